"""Playing cards and what they add up to."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

ACE = 1
TEN = 10
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_VALUES = {rank: min(position, TEN) for position, rank in enumerate(RANKS, 1)}


class Suit(StrEnum):
    SPADES = "♠"
    HEARTS = "♥"
    CLUBS = "♣"
    DIAMONDS = "♦"


@dataclass(frozen=True, slots=True)
class Card:
    """A playing card. Its suit may be unknown."""

    rank: str
    suit: Suit | None = None

    @property
    def value(self) -> int:
        """1 for an ace, 10 for a ten or a picture."""
        return _VALUES[self.rank]

    @property
    def is_red(self) -> bool:
        return self.suit in (Suit.HEARTS, Suit.DIAMONDS)

    def __str__(self) -> str:
        return self.rank + (self.suit or "")


Cards = tuple[Card, ...]
DECK: Cards = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)


@cache
def card_of(value: int) -> Card:
    return Card(RANKS[value - 1])


def copies_in_shoe(value: int, decks: int) -> int:
    return decks * (16 if value == TEN else 4)


@dataclass(frozen=True, slots=True)
class Total:
    """What a hand counts."""

    points: int
    soft: bool

    @property
    def bust(self) -> bool:
        return self.points > 21


def total_of(cards: Iterable[Card]) -> Total:
    hard, has_ace = 0, False
    for card in cards:
        hard += _VALUES[card.rank]
        if card.rank == "A":
            has_ace = True
    return _total(hard, has_ace)


@cache
def _total(hard: int, has_ace: bool) -> Total:
    if has_ace and hard <= 11:
        return Total(hard + 10, soft=True)
    return Total(hard, soft=False)


def is_pair(cards: Cards) -> bool:
    return len(cards) == 2 and cards[0].value == cards[1].value


def is_ace_and_ten(cards: Cards) -> bool:
    return len(cards) == 2 and total_of(cards).points == 21
