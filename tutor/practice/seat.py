"""A learner's seat at the table: the shoe, the bet and the stack, from round to round."""

from collections.abc import Callable
from decimal import Decimal
from random import Random

from tutor.game.chips import DEFAULT_STACK
from tutor.game.round import Round
from tutor.game.rules import Rules
from tutor.game.script import Script
from tutor.game.shoe import Shoe
from tutor.practice.coached_round import CoachedRound
from tutor.progress.profile import Profile
from tutor.progress.records import PlayedRound
from tutor.strategy.table import strategy_for

_BETS = tuple(map(Decimal, (1, 2, 5, 10, 15, 20, 25, 50, 75, 100, 200, 500, 1000)))


class Seat:
    def __init__(self, profile: Profile, random: Random, clock: Callable[[], float]) -> None:
        self._profile, self._random, self._clock = profile, random, clock
        self._shoe: Shoe | None = None
        self._decks = 0
        self.shuffled = False
        """Whether the cut card had come out before the latest round."""

    @property
    def stack(self) -> Decimal:
        return self._profile.learner.stack

    @property
    def bet(self) -> Decimal:
        return min(self._profile.learner.settings.bet, self.stack)

    @property
    def broke(self) -> bool:
        return self.stack < _BETS[0]

    def next_bet(self, up: bool) -> Decimal:
        if up:
            return min(next((bet for bet in _BETS if bet > self.bet), self.bet), self.stack)
        return max((bet for bet in _BETS if bet < self.bet), default=self.bet)

    def take_new_stack(self) -> None:
        self._profile.add_chips(DEFAULT_STACK - self.stack)

    def new_round(self, rules: Rules) -> Round:
        if self._shoe is None or self._decks != rules.decks:
            self._shoe, self._decks = Shoe(rules.decks, self._random), rules.decks
        self.shuffled = self._shoe.start_round()
        return Round(rules, self._shoe, self.bet, self.stack)

    def settle(self, coached: CoachedRound) -> None:
        played = coached.round
        assert played.settlement
        edge, cost = strategy_for(played.rules).house_edge, sum(d.cost for d in coached.played)
        cards = played.rules, Script.of(played), tuple(played.moves)
        self._profile.record_round(
            PlayedRound(self._clock(), *cards, played.settlement.net, edge, cost)
        )
