"""A learner's seat at the table: the bet and the stack, and the record of one sitting."""

from collections.abc import Callable
from decimal import Decimal
from typing import TYPE_CHECKING

from msgspec import Struct, field

from tutor.coach.grading import Decision
from tutor.game.chips import DEFAULT_STACK
from tutor.game.script import Script
from tutor.game.seats import Player
from tutor.game.table import Table
from tutor.play.casino_table import SeatedPerson
from tutor.progress.profile import Profile
from tutor.progress.records import PlayedRound
from tutor.progress.settings import CoachMode
from tutor.strategy.table import strategy_for

if TYPE_CHECKING:
    from tutor.play.coached_round import CoachedRound

_BETS = tuple(map(Decimal, (1, 2, 5, 10, 15, 20, 25, 50, 75, 100, 200, 500, 1000)))


class Seat:
    def __init__(self, profile: Profile, clock: Callable[[], float], table: Table) -> None:
        self.profile, self._clock, self._table = profile, clock, table

    @property
    def name(self) -> str:
        return self.profile.learner.shown_name

    @property
    def person(self) -> SeatedPerson:
        return SeatedPerson(self.profile.learner.name, Player(self.bet, self.stack))

    @property
    def stack(self) -> Decimal:
        return self.profile.learner.stack

    @property
    def bet(self) -> Decimal:
        return self._possible(self.profile.learner.settings.bet)

    @property
    def broke(self) -> bool:
        return self.stack < self._table.players_bet(_BETS[0])

    def next_bet(self, up: bool) -> Decimal:
        bets = [self._possible(bet) for bet in _BETS]
        if up:
            return next((bet for bet in bets if bet > self.bet), self.bet)
        return max((bet for bet in bets if bet < self.bet), default=self.bet)

    def take_new_stack(self) -> None:
        self.profile.add_chips(DEFAULT_STACK - self.stack)

    def settle(self, coached: "CoachedRound") -> None:
        played = coached.seat_view
        assert played.settlement
        seen = tuple(one.count.tally if one.count else () for one in coached.played)
        self.profile.record_round(
            PlayedRound(
                at=self._clock(),
                rules=played.rules,
                script=Script.of(played),
                moves=tuple(played.moves),
                net=played.settlement.net,
                edge=strategy_for(played.rules).house_edge,
                cost=sum(one.cost for one in coached.played),
                seen=seen if any(seen) else (),
            )
        )

    def _possible(self, wanted: Decimal) -> Decimal:
        bet = self._table.players_bet(min(wanted, self.stack))
        if bet > self.stack and self._table.has_own_chips:
            return max(self._table.bets(1, int(self.stack)), default=self.stack)
        return min(bet, self.stack)


class SittingRecord(Struct):
    """What happened between sitting down and leaving."""

    rounds: int = 0
    net: Decimal = Decimal(0)
    decisions: int = 0
    mistakes: list[Decision] = field(default_factory=list)
    rounds_with_refusals: int = 0
    counts: list[bool] = field(default_factory=list)
    """Whether each of the coach's questions on the count was answered right."""
    untold_decisions: int = 0
    untold: list[Decision] = field(default_factory=list)
    """The mistakes that a silent coach has kept to itself."""

    def add(self, coached: "CoachedRound") -> None:
        """A round that was left unfinished adds only its decisions."""
        if coached.seat_view.settlement:
            self.rounds += 1
            self.net += coached.seat_view.settlement.net
        answers = coached.first_answers[coached.summed_up :]
        mistakes = [one for one in answers if any(one is miss for miss in coached.mistakes)]
        self.decisions += len(answers)
        self.mistakes += mistakes
        if coached.refused and not coached.refusal_summed_up:
            self.rounds_with_refusals += 1
        if coached.mode is CoachMode.SILENT:
            self.untold_decisions += len(answers)
            self.untold += mistakes
        coached.summed_up, coached.refusal_summed_up = len(coached.first_answers), coached.refused

    def tell(self) -> None:
        self.untold_decisions, self.untold = 0, []
