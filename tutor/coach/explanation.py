"""The facts that explain why the table's move beats another."""

from enum import Enum, auto
from functools import cached_property

from tutor.coach.grading import CLOSE
from tutor.coach.table_rules import DecidingRule, deciding_rule
from tutor.coach.thumb import Thumb, thumb_for
from tutor.game.cards import ACE, TEN, card_of, total_of
from tutor.game.moves import Move, Refusal, Situation, refusal
from tutor.game.rules import Rules
from tutor.strategy.cells import Cell, cell_of, deal_chance, rules_for_reading
from tutor.strategy.odds import Odds
from tutor.strategy.table import strategy_for


class Reason(Enum):
    INSURANCE = auto()
    INSURANCE_ON_BLACKJACK = auto()
    BLACKJACK = auto()
    NOTHING_TO_DECIDE = auto()
    EXCEPTION = auto()
    CANNOT_BUST = auto()
    SOFT_CANNOT_BUST = auto()
    SOFT_TOO_WEAK = auto()
    STAYING_LOSES_MORE = auto()
    LET_DEALER_BUST = auto()
    RISK_TOO_HIGH = auto()
    SOFT_GOOD_ENOUGH = auto()
    DOUBLE_AS_FAVOURITE = auto()
    DOUBLE_NOT_SPLIT = auto()
    DOUBLE_MAY_BUST = auto()
    DOUBLE_AS_UNDERDOG = auto()
    DOUBLE_GIVES_UP_CARDS = auto()
    DOUBLE_SPOILS_HAND = auto()
    SPLIT_ACES = auto()
    SPLIT_TO_WIN = auto()
    SPLIT_TO_LOSE_LESS = auto()
    KEEP_STRONG_HAND = auto()
    SPLIT_MAKES_WEAK_HANDS = auto()
    HOPELESS = auto()
    WORTH_PLAYING = auto()
    BETTER_ON_AVERAGE = auto()


class Explanation:
    """Compares the table's move with `chosen`, or with the best other move."""

    def __init__(self, rules: Rules, situation: Situation, chosen: Move | None = None) -> None:
        self.rules = rules
        self.situation = situation
        self._strategy = strategy_for(rules)
        values = self._strategy.values(situation)
        self.values = dict(sorted(values.items(), key=lambda item: -item[1]))
        self.right = self._strategy.table_move(situation)
        self.chosen = None if chosen is self.right else chosen
        self.rival = self.chosen or next(
            (m for m in self.values if m is not self.right), self.right
        )
        self.margin = values[self.right] - values[self.rival]

    @classmethod
    def of_cell(cls, rules: Rules, cell: Cell) -> "Explanation":
        """Explains a cell by its most common hand that is no exception to it."""
        examples = [cls(rules_for_reading(rules, cell), one) for one in cell.situations()]
        return max(examples, key=lambda e: (e.margin > 0, deal_chance(rules.decks, e.situation)))

    @property
    def best(self) -> Move:
        return self.right if self.margin >= 0 and not self.chosen else next(iter(self.values))

    @property
    def close(self) -> bool:
        return self.rival is not self.right and abs(self.margin) < CLOSE

    def odds(self, move: Move) -> Odds:
        return self._strategy.column(self.situation.upcard.value).odds(self.situation, move)

    @property
    def dealer_bust(self) -> float:
        return self._strategy.column(self.situation.upcard.value).dealer_odds(self.situation).bust

    @property
    def tens(self) -> float:
        return self._strategy.next_card_chances(self.situation)[TEN]

    @property
    def next_card_busts(self) -> float:
        return self._next_total_in(range(22, 32))

    @property
    def next_card_improves(self) -> float:
        return self._next_total_in(range(self.situation.total.points + 1, 22))

    @cached_property
    def thumb(self) -> Thumb | None:
        return thumb_for(self._strategy, self.situation)

    @cached_property
    def deciding_rule(self) -> DecidingRule | None:
        return deciding_rule(self.rules, self.situation, self.chosen)

    @property
    def barred(self) -> tuple[Move, Refusal] | None:
        """The move that the chart shows, when this hand may not make it."""
        if cell := cell_of(self.rules, self.situation):
            move = self._strategy.entry(cell).move
            if reason := refusal(self.rules, self.situation, move):
                return move, reason
        return None

    @property
    def reason(self) -> Reason:
        blackjack = self.situation.blackjack
        if self.situation.insurance_offered:
            return Reason.INSURANCE_ON_BLACKJACK if blackjack else Reason.INSURANCE
        if self.rival is self.right:
            return Reason.BLACKJACK if blackjack else Reason.NOTHING_TO_DECIDE
        if self.margin <= 0:
            return Reason.EXCEPTION
        moves = (self.right, self.rival)
        if Move.SURRENDER in moves:
            return Reason.HOPELESS if self.right is Move.SURRENDER else Reason.WORTH_PLAYING
        if self.right is Move.SPLIT:
            return self._reason_to_split()
        if moves == (Move.DOUBLE, Move.SPLIT):
            return Reason.DOUBLE_NOT_SPLIT
        if self.right is Move.DOUBLE:
            favourite = self.values[Move.DOUBLE] > 0
            return Reason.DOUBLE_AS_FAVOURITE if favourite else Reason.BETTER_ON_AVERAGE
        if self.rival is Move.SPLIT:
            return self._reason_not_to_split()
        if self.rival is Move.DOUBLE:
            return self._reason_not_to_double()
        return self._reason_to_hit() if self.right is Move.HIT else self._reason_to_stay()

    def _next_total_in(self, totals: range) -> float:
        chances = self._strategy.next_card_chances(self.situation)
        return sum(
            chance
            for value, chance in chances.items()
            if total_of((*self.situation.cards, card_of(value))).points in totals
        )

    def _reason_to_split(self) -> Reason:
        if self.situation.cards[0].value == ACE:
            return Reason.SPLIT_ACES
        return Reason.SPLIT_TO_WIN if self.values[Move.SPLIT] > 0 else Reason.SPLIT_TO_LOSE_LESS

    def _reason_not_to_split(self) -> Reason:
        if self.right is Move.STAY and self.values[Move.STAY] > 0:
            return Reason.KEEP_STRONG_HAND
        losing = self.values[Move.SPLIT] < 0
        return Reason.SPLIT_MAKES_WEAK_HANDS if losing else Reason.BETTER_ON_AVERAGE

    def _reason_not_to_double(self) -> Reason:
        if self.values[Move.DOUBLE] < 0:
            return Reason.DOUBLE_MAY_BUST if self.next_card_busts else Reason.DOUBLE_AS_UNDERDOG
        return Reason.DOUBLE_GIVES_UP_CARDS if self.right is Move.HIT else Reason.DOUBLE_SPOILS_HAND

    def _reason_to_hit(self) -> Reason:
        total = self.situation.total
        if total.soft:
            return Reason.SOFT_CANNOT_BUST if total.points <= 17 else Reason.SOFT_TOO_WEAK
        return Reason.CANNOT_BUST if total.points <= 11 else Reason.STAYING_LOSES_MORE

    def _reason_to_stay(self) -> Reason:
        total = self.situation.total
        if total.soft:
            return Reason.SOFT_GOOD_ENOUGH
        return Reason.LET_DEALER_BUST if total.points <= 16 else Reason.RISK_TOO_HIGH
