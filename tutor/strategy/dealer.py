"""The chances of each of the dealer's final totals, for many shoes at once."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from tutor.game.cards import copies_in_shoe
from tutor.strategy.hands import Floats, Ints, all_hands, falling_factorials, keys_of

BLACKJACK = 5
"""Column of the outcomes after 17, 18, 19, 20 and 21. A bust is what the six leave."""

_LOW, _HIGH = slice(0, 3), slice(3, 10)
_ROWS_IN_CPU_CACHE = 64


def shoe_without(decks: int, upcard: int) -> Ints:
    return np.array([copies_in_shoe(value, decks) - (value == upcard) for value in range(1, 11)])


@dataclass(frozen=True)
class _Endings:
    """The sets of cards that the dealer can add to one upcard without busting."""

    counts: Ints
    length: Ints
    orders: Floats
    """Legal orders of each set, in the column of its outcome."""


@cache
def _endings(hits_soft_17: bool) -> tuple[_Endings, ...]:
    hands = all_hands()
    draws = (hands.total <= 16) | (hits_soft_17 & hands.soft & (hands.total == 17))
    starts = np.zeros((hands.size, 10))
    starts[[hands.number([value]) for value in range(1, 11)], range(10)] = 1
    orders = hands.count_orders(starts, draws)
    outcome = np.where((hands.total == 21) & (hands.length == 2), BLACKJACK, hands.total - 17)
    endings = []
    for column in range(10):
        final = np.flatnonzero((orders[:, column] > 0) & ~draws)
        weights = np.eye(6)[outcome[final]] * orders[final, column, None]
        drawn = hands.counts[final] - np.eye(10, dtype=np.int64)[column]
        endings.append(_Endings(drawn, hands.length[final] - 1, weights))
    return tuple(endings)


class Removals:
    """Sets of cards missing from the shoe, grouped so that they can share work."""

    def __init__(self, counts: Ints) -> None:
        size = counts.sum(1)
        self.order = np.argsort(size, kind="stable")
        self.size = size[self.order]
        self.low, self.low_row = _distinct(counts[self.order, _LOW])
        self.high, self.high_row = _distinct(counts[self.order, _HIGH])
        self.edges = [0, *(np.flatnonzero(np.diff(self.size)) + 1).tolist(), len(size)]


def _distinct(counts: Ints) -> tuple[Ints, Ints]:
    _, first, row = np.unique(keys_of(counts), return_index=True, return_inverse=True)
    return counts[first], row


def _ways(left: Ints, drawn: Ints) -> Floats:
    """`[i, j]`: ordered ways to draw the cards `drawn[j]` out of `left[i]`."""
    patterns, column = _distinct(drawn)
    ways = np.ones((len(left), len(patterns)))
    for value in range(left.shape[1]):
        rows = falling_factorials().take(np.maximum(left[:, value], 0), axis=0)
        ways *= rows.take(patterns[:, value], axis=1)
    return ways.take(column, axis=1)


def outcomes(decks: int, hits_soft_17: bool, upcard: int, removals: Removals) -> Floats:
    """For each removal, the chances of 17 to 21 and of a blackjack.

    All orders of one set of cards are equally likely, so its chance is a product of falling
    factorials. The product is tabulated for the low values and for the high ones.
    """
    endings = _endings(hits_soft_17)[upcard - 1]
    shoe = shoe_without(decks, upcard)
    low = _ways(shoe[_LOW] - removals.low, endings.counts[:, _LOW])
    high = _ways(shoe[_HIGH] - removals.high, endings.counts[:, _HIGH])
    chances = np.empty((len(removals.order), 6))
    for start, stop in pairwise(removals.edges):
        sequences = falling_factorials()[shoe.sum() - removals.size[start], endings.length]
        weights = endings.orders / sequences[:, None]
        for first in range(start, stop, _ROWS_IN_CPU_CACHE):
            rows = slice(first, min(first + _ROWS_IN_CPU_CACHE, stop))
            ways = low.take(removals.low_row[rows], axis=0)
            ways *= high.take(removals.high_row[rows], axis=0)
            chances[removals.order[rows]] = ways @ weights
    return chances


def showdown(chances: Floats, total: Ints) -> Floats:
    """The chances to win and to push (two columns) by staying on `total`."""
    dealer_total = np.arange(17, 22)
    made = chances[:, :BLACKJACK]
    win = 1 - chances[:, BLACKJACK] - (made * (dealer_total >= total[:, None])).sum(1)
    push = (made * (dealer_total == total[:, None])).sum(1)
    return np.stack([win, push], axis=1)
