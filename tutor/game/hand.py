"""One of the player's hands, with the chips on it."""

from dataclasses import dataclass
from decimal import Decimal

from tutor.game.cards import Cards, Total, is_ace_and_ten, total_of


@dataclass(frozen=True, slots=True)
class Hand:
    cards: Cards
    bet: Decimal
    from_split: bool = False
    doubled: bool = False
    surrendered: bool = False

    @property
    def total(self) -> Total:
        return total_of(self.cards)

    @property
    def blackjack(self) -> bool:
        return not self.from_split and is_ace_and_ten(self.cards)

    @property
    def waits_for_dealer(self) -> bool:
        return not (self.total.bust or self.surrendered or self.blackjack)
