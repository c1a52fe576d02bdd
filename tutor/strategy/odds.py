"""Plain figures that the solver hands out."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Odds:
    """How one hand ends."""

    win: float
    push: float

    @property
    def lose(self) -> float:
        return 1 - self.win - self.push

    @property
    def value(self) -> float:
        return self.win - self.lose


@dataclass(frozen=True, slots=True)
class DealerOdds:
    """How the dealer's hand ends, given that any peek found nothing."""

    totals: dict[int, float]
    blackjack: float

    @property
    def bust(self) -> float:
        return 1 - self.blackjack - sum(self.totals.values())
