"""Every multiset of card values that does not exceed 21, linked by adding one card."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

VALUES = np.arange(1, 11)
_KEY_OF_CARD = 32 ** np.arange(10, dtype=np.int64)


def keys_of(counts: Ints) -> Ints:
    """One number for each row of counts, which may hold the first few values only."""
    return counts @ _KEY_OF_CARD[: counts.shape[1]]


class Hands:
    """Hands are numbered from the shortest. Number `size` stands for "no such hand"."""

    def __init__(self) -> None:
        counts = _all_multisets()
        self.counts: Ints = counts[np.argsort(counts.sum(1), kind="stable")][1:]
        self.size = len(self.counts)
        self.length: Ints = self.counts.sum(1)
        hard = self.counts @ VALUES
        self.soft: Flags = (self.counts[:, 0] > 0) & (hard <= 11)
        self.total: Ints = hard + 10 * self.soft
        edges = np.searchsorted(self.length, np.arange(1, 23)).tolist()
        self.by_length = [slice(start, stop) for start, stop in pairwise(edges)]

        keys = keys_of(self.counts)
        self._numbers: dict[int, int] = dict(zip(keys.tolist(), range(self.size), strict=True))
        order = np.argsort(keys)
        hand, card = np.nonzero(hard[:, None] + VALUES <= 21)
        longer = order[np.searchsorted(keys[order], keys[hand] + _KEY_OF_CARD[card])]
        self.plus_card: Ints = np.full((self.size, 10), self.size)
        self.plus_card[hand, card] = longer
        self._minus_card: Ints = np.full((self.size, 10), self.size)
        self._minus_card[longer, card] = hand

    def number(self, values: Iterable[int]) -> int:
        return self._numbers[sum(32 ** (value - 1) for value in values)]

    def count_orders(self, starts: Floats, draws: Flags) -> Floats:
        """In how many orders each hand arises from each column of `starts`.

        A further card is taken only on the hands that `draws` marks.
        """
        orders = starts.copy()
        drawing = np.zeros((self.size + 1, starts.shape[1]))
        for level in self.by_length:
            orders[level] += drawing.take(self._minus_card[level].T, axis=0).sum(0)
            drawing[level] = orders[level] * draws[level, None]
        return orders


def _all_multisets() -> Ints:
    counts = np.zeros((1, 10), dtype=np.int64)
    for value in range(10, 0, -1):
        choices = (21 - counts @ VALUES) // value + 1
        counts = np.repeat(counts, choices, axis=0)
        counts[:, value - 1] = np.arange(len(counts)) - np.repeat(
            choices.cumsum() - choices, choices
        )
    return counts


@cache
def all_hands() -> Hands:
    return Hands()


@cache
def falling_factorials() -> Floats:
    """`[n, k]` is n·(n−1)·…·(n−k+1): the ordered ways to draw k cards out of n."""
    factors = np.maximum(np.arange(8 * 52 + 1)[:, None] - np.arange(22), 0).astype(float)
    return np.hstack([np.ones((len(factors), 1)), factors.cumprod(1)])
