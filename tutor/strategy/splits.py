"""The value of splitting a pair, resplits included.

Each split hand is played as is best for its own cards, just as the coach grades it. Under one
fixed strategy the order of the hands does not matter, so the value of a split is a weighted sum
of single hands, each dealt from a shoe that lacks a few more pair cards.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np

from tutor.game.cards import ACE, TEN
from tutor.game.moves import Move
from tutor.game.rules import Rules
from tutor.strategy import dealer
from tutor.strategy.hands import Floats, all_hands, falling_factorials
from tutor.strategy.sweep import RETURNED, sweep

_OTHER, _PAIR = 0, 1
"""The two kinds of second card."""


@dataclass(frozen=True)
class Split:
    """One pair against one upcard. Values are joint with passing the dealer's peek."""

    single_hand: Floats
    """`[k, kind]`: one hand's value, joint with its kind of second card, k pair cards out."""
    pair_cards: int
    all_cards: int

    def value(self, max_hands: int) -> float:
        """The value of splitting again whenever that is possible, up to `max_hands`."""
        total = 0.0
        for hands in range(2, max_hands):
            weight = self._pair_cards_arrive(hands) * _orders(hands, hands - 1)
            total += weight * hands * self._beside_others(hands, hands - 1)[_OTHER]
        for finished in range(max(max_hands - 1, 1)):
            last_split = _orders(max_hands - 1, finished) if max_hands > 2 else 1
            weight = self._pair_cards_arrive(max_hands) * last_split
            unfinished = max_hands - finished
            total += weight * unfinished * self._beside_others(max_hands, finished).sum()
            if finished:
                total += weight * finished * self._beside_others(max_hands, finished - 1)[_OTHER]
        return float(total)

    def _pair_chance(self, out: int) -> float:
        return max(self.pair_cards - out, 0) / (self.all_cards - out)

    def _pair_cards_arrive(self, hands: int) -> float:
        return float(np.prod([self._pair_chance(out) for out in range(2, hands)]))

    def _beside_others(self, out: int, others: int) -> Floats:
        """One hand's value, joint with `others` further cards not being pair cards."""
        if others == 0:
            return np.asarray(self.single_hand[out])
        any_card = self._beside_others(out, others - 1)
        return any_card - self._pair_chance(out) * self._beside_others(out + 1, others - 1)


@cache
def _orders(hands: int, finished: int) -> int:
    """Orders of second cards that lead to `hands` hands with `finished` of them not pairs."""
    cards = hands - 2 + finished
    return comb(cards, finished) - (comb(cards, finished - 2) if finished >= 2 else 0)


def solve_splits(
    rules: Rules, upcard: int, pairs: list[int], first_move: Callable[[int, int], Move]
) -> dict[int, Split]:
    """`first_move(pair card, second card)` is how a split hand of two cards is played."""
    hands = all_hands()
    shoe = dealer.shoe_without(rules.decks, upcard)
    stake, endings = _play_out(rules, upcard, pairs, first_move)
    outs = np.arange(2, 2 * rules.max_hands - 1)

    # One row for each hand that a split hand can end on, and each number of pair cards out.
    hand, pair = np.nonzero(endings.any(axis=2))
    pair_card = np.eye(10, dtype=np.int64)[np.array(pairs) - 1]
    drawn = hands.counts[hand] - pair_card[pair]
    left = np.maximum(shoe - outs[:, None, None] * pair_card[pair], 0)
    chance = falling_factorials()[left, drawn].prod(2)
    chance /= falling_factorials()[shoe.sum() - outs[:, None], hands.length[hand] - 1]
    out, row = np.nonzero(chance)
    removed = dealer.Removals(drawn[row] + outs[out, None] * pair_card[pair[row]])
    chances = dealer.outcomes(rules.decks, rules.dealer_hits_soft_17, upcard, removed)
    returned = chance[out, row] * (dealer.showdown(chances, hands.total[hand[row]]) @ RETURNED)

    single_hand = np.zeros((len(pairs), outs[-1] + 1, 2))
    np.add.at(single_hand, (pair[row], outs[out]), returned[:, None] * endings[hand, pair][row])

    left = np.maximum(shoe - outs[:, None] * pair_card[:, None, :], 0)
    cards_left = (shoe.sum() - outs)[:, None]
    staked = stake[:, None, :] * left / cards_left
    if rules.peeks_under(upcard):
        hole = (TEN if upcard == ACE else ACE) - 1
        staked *= 1 - (left[:, :, hole, None] - np.eye(10)[hole]) / (cards_left - 1)
    kinds = np.stack([1 - pair_card, pair_card], axis=2)
    single_hand[:, outs] -= staked @ kinds
    return {
        value: Split(single_hand[index], int(shoe[value - 1]), int(shoe.sum()))
        for index, value in enumerate(pairs)
    }


def _play_out(
    rules: Rules, upcard: int, pairs: list[int], first_move: Callable[[int, int], Move]
) -> tuple[Floats, Floats]:
    """The stake `[pair, second card]`, and orders times stake `[final hand, pair, kind]`."""
    hands = all_hands()
    stake = np.ones((len(pairs), 10))
    finished = np.zeros((hands.size + 1, len(pairs), 2))
    drawing = np.zeros_like(finished)
    for index, value in enumerate(pairs):
        for second in range(1, 11):
            hand, kind = hands.number([value, second]), _PAIR if second == value else _OTHER
            move = first_move(value, second)
            if move is Move.STAY:
                finished[hand, index, kind] += 1
            elif move is Move.HIT:
                drawing[hands.plus_card[hand], index, kind] += 1
            else:
                stake[index, second - 1] = 2
                finished[hands.plus_card[hand], index, kind] += 2
    hits = sweep(rules.decks, rules.dealer_hits_soft_17, upcard).hits
    orders = hands.count_orders(drawing[:-1].reshape(hands.size, -1), hits)
    orders[hits] = 0
    return stake, finished[:-1] + orders.reshape(hands.size, -1, 2)
