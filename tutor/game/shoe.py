"""Where cards come from: a shuffled shoe, or a script."""

from collections.abc import Iterable
from random import Random
from typing import Protocol

from tutor.game.cards import DECK, Card, Cards

SHARE_BEHIND_CUT_CARD = 0.25


class CardSource(Protocol):
    def draw(self) -> Card: ...


class Shoe:
    def __init__(self, decks: int, random: Random) -> None:
        self._random = random
        self.size = decks * len(DECK)
        self.cards = list(DECK * decks)
        self.in_play: list[Card] = []
        self.discards: list[Card] = []
        self._ran_dry = False
        random.shuffle(self.cards)

    def start_round(self) -> bool:
        """Clear the table, and shuffle if the cut card has come out. True if it shuffled."""
        self.discards += self.in_play
        self.in_play = []
        if len(self.cards) > self.size * SHARE_BEHIND_CUT_CARD and not self._ran_dry:
            return False
        self._shuffle_discards_in()
        self._ran_dry = False
        return True

    def draw(self) -> Card:
        if not self.cards:
            self._shuffle_discards_in()
            self._ran_dry = True
        self.in_play.append(self.cards.pop())
        return self.in_play[-1]

    def _shuffle_discards_in(self) -> None:
        self.cards += self.discards
        self.discards = []
        self._random.shuffle(self.cards)


class OutOfCardsError(Exception):
    """A scripted round needs a card that its script does not have."""


class ScriptedCards:
    """Deals the given cards, and after them those of `then`."""

    def __init__(
        self, player: Cards, dealer: Cards, draws: Iterable[Card], then: CardSource | None = None
    ) -> None:
        self._cards = iter((player[0], dealer[0], player[1], dealer[1], *draws))
        self._then = then

    def draw(self) -> Card:
        if card := next(self._cards, None):
            return card
        if self._then is None:
            raise OutOfCardsError
        return self._then.draw()
