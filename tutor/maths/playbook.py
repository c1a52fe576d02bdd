"""Hands as numbers, and a player's every decision laid out in arrays."""

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from tutor.game.cards import ACE, TEN, Cards, Total, card_of, is_ace_and_ten, total_of
from tutor.game.moves import Move, Situation, legal_moves
from tutor.game.rules import Rules
from tutor.maths.players import SimulatedPlayer
from tutor.strategy.cells import UPCARDS, cell_of
from tutor.strategy.hands import Floats, Ints
from tutor.strategy.indices import HIGHEST_INDEX

CODES = {move: code for code, move in enumerate(Move)}
INSURANCE_SPOT = 1
"""The number of the one spot that is not a hand to play."""
_NO_CHOICE = 0
_HIGHEST_COUNT = HIGHEST_INDEX + 1
"""Beyond this true count, either way, the play no longer changes."""
BUST = 22
_VALUES = range(1, 11)


class HandCodes:
    """Hands as numbers, so that a card can be added to thousands of them at once.

    Code 0 is the empty hand, and a single card's code is its value. Hands of two cards each have a
    code; longer ones share a code with all of the same total.
    """

    def __init__(self) -> None:
        self.examples: list[Cards] = [()]
        codes: dict[Cards | Total, int] = {}
        following = []
        for cards in self.examples:  # Grows until no card leads to a new hand.
            row = [0]
            for value in _VALUES:
                longer = (*cards, card_of(value))
                if _kind(longer) not in codes:
                    codes[_kind(longer)] = len(self.examples)
                    self.examples.append(longer)
                row.append(codes[_kind(longer)])
            following.append(row)
        self._following: Ints = np.array(following)
        self.points = np.array([min(total_of(cards).points, BUST) for cards in self.examples])
        self.ace_and_ten = np.array([is_ace_and_ten(cards) for cards in self.examples])

    def plus(self, hands: Ints, cards: Ints) -> Ints:
        places: Ints = hands * self._following.shape[1] + cards
        return self._following.take(places)


def _kind(cards: Cards) -> Cards | Total:
    if len(cards) <= 2:
        return cards
    total = total_of(cards)
    return Total(BUST, soft=False) if total.bust else total


@cache
def hand_codes() -> HandCodes:
    return HandCodes()


class Playbook:
    """A player's move for each spot: a row against an upcard, with one set of legal moves."""

    def __init__(self, player: SimulatedPlayer) -> None:
        self.rules = player.rules
        self.counts = player.counts
        self._spots, examples = _spots(player.rules)
        highest = _HIGHEST_COUNT if player.counts else 0
        shape = (2 * highest + 1, len(examples))
        self._moves = np.full(shape, CODES[Move.STAY])
        self._slips = self._moves.copy()
        self._chances = np.zeros(shape)
        for spot, situation in enumerate(examples):
            if situation is None:
                continue
            moves = [player.move(situation, count) for count in range(-highest, highest + 1)]
            slips = {move: player.slip(situation, move) for move in set(moves)}
            self._moves[:, spot] = [CODES[move] for move in moves]
            self._slips[:, spot] = [CODES[slips[move].move] for move in moves]
            self._chances[:, spot] = [slips[move].chance for move in moves]
        self._ever_slips = self._chances.any()

    def spots(self, hands: Ints, hands_held: Ints, upcards: Ints) -> Ints:
        _, codes, values = self._spots.shape
        places: Ints = (hands_held * codes + hands) * values + upcards
        return self._spots.take(places)

    def moves(self, spots: Ints, true_counts: Floats | None, random: np.random.Generator) -> Ints:
        if true_counts is not None:
            counts = np.floor(true_counts).astype(np.intp).clip(-_HIGHEST_COUNT, _HIGHEST_COUNT)
            spots = (counts + _HIGHEST_COUNT) * self._moves.shape[1] + spots
        moves = self._moves.take(spots)
        if self._ever_slips:
            slipped = random.random(len(spots)) < self._chances.take(spots)
            moves[slipped] = self._slips.take(spots[slipped])
        return moves


@lru_cache(maxsize=8)
def _spots(rules: Rules) -> tuple[Ints, list[Situation | None]]:
    """The spot by `[hands held, hand, upcard]`, and an example of each spot."""
    hands = hand_codes().examples
    insurance = Situation((card_of(TEN), card_of(9)), card_of(ACE), insurance_offered=True)
    examples: list[Situation | None] = [None, insurance]
    spots = np.full((rules.max_hands + 1, len(hands), TEN + 1), _NO_CHOICE)
    known: dict[object, range] = {}
    # All that the rules ask of the upcard is whether it is an ace.
    for upcards in ([ACE], [upcard for upcard in UPCARDS if upcard != ACE]):
        for held in range(1, rules.max_hands + 1):
            for code, cards in enumerate(hands):
                # Once a card is drawn, it no longer matters that the hand came from a split.
                split_into = held if len(cards) == 2 else 1
                situation = Situation(cards, card_of(upcards[0]), split_into)
                legal = legal_moves(rules, situation) if len(cards) >= 2 else ()
                if len(legal) < 2:
                    continue
                kind = cell_of(rules, situation), legal
                if kind not in known:
                    known[kind] = range(len(examples), len(examples) + len(upcards))
                    examples += [replace(situation, upcard=card_of(up)) for up in upcards]
                spots[held, code, upcards] = known[kind]
    return spots, examples
