"""Typed cards and hands."""

import re
from collections import Counter

from tutor.game.cards import RANKS, Card, Cards, Suit, total_of
from tutor.game.moves import Situation
from tutor.game.rules import Rules
from tutor.inputs.words import echo, fold, nearest
from tutor.messages import OczkoError, Problem, later

_RANKS = {rank: rank for rank in RANKS} | {"T": "10", "W": "J", "D": "Q"}
_NAMES = {"ace": "A", "king": "K", "queen": "Q", "jack": "J"}
_NAMES |= {"as": "A", "krol": "K", "dama": "Q", "walet": "J", "1": "A", "11": "A", "1o": "10"}
_FILLED_SUITS = str.maketrans("♤♡♧♢", "♠♥♣♦", "\ufe0e\ufe0f")
_CARD = re.compile(r"([♠♥♣♦]?)([^\s,;♠♥♣♦]+)(?:\s?([♠♥♣♦])(?![^\s,;])|([♠♥♣♦]))?")
_VERSUS = re.compile(r"(?<![^\s,;])(?:vs\.?|v|przeciw|kontra|na)(?![^\s,;])", re.IGNORECASE)


def parse_cards(text: str) -> Cards:
    cards = []
    for before, rank, *after in _CARD.findall(text.translate(_FILLED_SUITS)):
        if rank.upper() not in _RANKS:
            raise _unknown_card(rank)
        suit = before or "".join(after)
        cards.append(Card(_RANKS[rank.upper()], Suit(suit) if suit else None))
    return tuple(cards)


def _unknown_card(word: str) -> OczkoError:
    advice = later("Cards are A, 2 to 10, J, Q and K, with spaces between them.")
    if name := fold(word) if fold(word) in _NAMES else word.isalpha() and nearest(word, _NAMES):
        advice = later("Did you mean “{word}”?", word=_NAMES[name])
    return OczkoError(Problem(later("Unknown card “{word}”.", word=echo(word)), advice))


def parse_two_cards(text: str) -> Cards:
    cards = parse_cards(text)
    if len(cards) != 2:
        message = later("Exactly two cards are needed, not “{text}”.", text=echo(text))
        raise OczkoError(
            Problem(message, later("The dealer’s are the upcard, then the hole card."))
        )
    return cards


def check_supply(rules: Rules, cards: Cards) -> None:
    for rank, count in Counter(card.rank for card in cards).items():
        # People write 10 for any card that counts ten.
        supply = rules.decks * (16 if rank == "10" else 4)
        if rank == "10":
            count = sum(card.value == 10 for card in cards)
        if count > supply:
            raise OczkoError(
                later(
                    "Impossible cards: {count} × {rank}, but the shoe holds only {supply}.",
                    count=count,
                    rank=rank,
                    supply=supply,
                )
            )


def parse_situation(rules: Rules, hand: str, dealer: str) -> Situation:
    cards, upcards = parse_cards(hand), parse_cards(dealer)
    if len(cards) < 2:
        raise OczkoError(later("A hand has at least two cards, for example “10 6”."))
    if len(upcards) != 1:
        raise OczkoError(later("Give exactly one card for the dealer: the one that is face up."))
    check_supply(rules, cards + upcards)
    if (total := total_of(cards)).bust:
        raise OczkoError(
            later("This hand is bust with {total}: nothing is left to decide.", total=total.points)
        )
    return Situation(cards, upcards[0])


def parse_versus(rules: Rules, line: str) -> Situation:
    """A line such as `A 7 vs 9`."""
    sides = _VERSUS.split(line)
    if len(sides) != 2:
        raise OczkoError(
            Problem(
                later("Cannot read “{text}” as a hand.", text=echo(line)),
                later("Write it like “A 7 vs 9”."),
            )
        )
    return parse_situation(rules, *sides)


def is_versus(line: str) -> bool:
    return bool(_VERSUS.search(line))
