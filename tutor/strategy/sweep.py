"""The chances to win and to push with every hand against one upcard.

They are joint with "the dealer has no blackjack", so they hold for every kind of peek.
"""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from tutor.strategy import dealer
from tutor.strategy.hands import Flags, Floats, all_hands

RETURNED = np.array([2.0, 1.0])
"""What comes back for each chip staked, on a win and on a push."""


@dataclass(frozen=True)
class Sweep:
    dealer: Floats
    stay: Floats
    hit: Floats
    one_card: Floats
    hits: Flags
    """Hands on which HIT is worth more than STAY."""


@cache
def _every_hand_removed() -> dealer.Removals:
    return dealer.Removals(all_hands().counts)


@lru_cache(maxsize=30)
def sweep(decks: int, hits_soft_17: bool, upcard: int) -> Sweep:
    hands = all_hands()
    chances = dealer.outcomes(decks, hits_soft_17, upcard, _every_hand_removed())
    shoe = dealer.shoe_without(decks, upcard)
    next_card = np.maximum(shoe - hands.counts, 0) / (shoe.sum() - hands.length)[:, None]
    next_card = next_card[:, None, :]

    # The extra last row is a bust: it neither wins nor pushes.
    stay = np.vstack([dealer.showdown(chances, hands.total), np.zeros(2)])
    best, hit = stay.copy(), np.zeros_like(stay)
    hits = np.zeros(hands.size, dtype=bool)
    for level in reversed(hands.by_length[1:]):
        hit[level] = (next_card[level] @ best.take(hands.plus_card[level], axis=0))[:, 0]
        hits[level] = ((hit[level] - stay[level]) @ RETURNED > 0) & (hands.total[level] < 21)
        best[level] = np.where(hits[level, None], hit[level], stay[level])
    short = slice(0, hands.by_length[1].stop)
    one_card = (next_card[short] @ stay.take(hands.plus_card[short], axis=0))[:, 0]
    return Sweep(chances, stay, hit, one_card, hits)
