"""The one model of a learner: what they would get wrong now, and what that costs.

It is derived from the stored answers whenever it is wanted, and is never stored itself.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from tutor.coach.cases import cases_for
from tutor.coach.temptations import temptations_for
from tutor.game.moves import Move
from tutor.game.rules import Rules
from tutor.progress.knowledge import Knowledge, day_of
from tutor.progress.profile import AnswerOutcome, Profile
from tutor.view.marks import Mastery

if TYPE_CHECKING:
    from tutor.progress.inference import Belief, Observation, Tree

RECENT_ANSWERS = 3000
FEWEST_ANSWERS = 50
LEAST_COVERAGE = 0.2
"""With less of either, the cost of mistakes is not judged."""
KNOWN_BELOW, MISSED_FROM = 0.15, 0.4
"""Chances of not knowing an item."""

_ANSWERS_OF_A_CASE = 6
_NINE_TIMES_IN_TEN = 1.645
_TREND_POINTS = 6
_SHARE_TO_KNOW_A_RULE = 0.6
# Outside the chart: the chance of not knowing an item that is new, or owes 0, 1 or 2 right answers.
_NEW, _OWING = 0.5, (0.0, 0.3, 0.7)


class Cost(NamedTuple):
    """The cost of mistakes per round, in units of the bet. The range holds nine times in ten."""

    mean: float
    low: float
    high: float


class TrendPoint(NamedTuple):
    at: float
    cost: float


class Skill:
    """A learner's model, under solved rules. `known` has the schedules and items off the chart."""

    def __init__(
        self,
        rules: Rules,
        now: float,
        known: Mapping[str, Knowledge] | None = None,
        responses: Iterable[AnswerOutcome] = (),
    ) -> None:
        # Imported here so that the first screen does not wait for NumPy.
        from tutor.progress.inference import Evidence

        self.rules, self.now, self.known = rules, now, dict(known or {})
        self.cases, self.temptations = cases_for(rules), temptations_for(rules)
        self._numbers, tree = _tree_for(rules)
        self._evidence = Evidence(tree)
        self._responses: list[AnswerOutcome] = []
        self._seen: defaultdict[str, deque[Observation]] = defaultdict(
            lambda: deque(maxlen=_ANSWERS_OF_A_CASE)
        )
        self._played: dict[str, Move] = {}
        self._played_in: defaultdict[str, Counter[Move]] = defaultdict(Counter)
        self._stakes: dict[str, float] = {}
        self._forgotten = [
            self.known[item].chance_forgotten(now) if item in self.known else 0.0
            for item in self._numbers
        ]
        self._unweighed: set[str] = set()
        for response in responses:
            self._observe(response)

    @classmethod
    def of(
        cls,
        profile: Profile,
        rules: Rules,
        now: float,
        known: Mapping[str, Knowledge] | None = None,
    ) -> "Skill":
        known = profile.knowledge() if known is None else known
        recent = profile.recent_responses(RECENT_ANSWERS)
        asked = {response.item for response in recent}
        # The schedule still tells how a case went that was last asked before these.
        older = [
            AnswerOutcome(one.item, one.last_at, missed=not one.streak)
            for one in sorted(known.values(), key=lambda one: one.last_at)
            if one.item not in asked and (one.streak or one.misses)
        ]
        return cls(rules, now, known, [*older, *recent])

    def take(self, response: AnswerOutcome) -> None:
        """An answer that has just been given."""
        if response.item in self.cases:
            self._observe(response)
            self._forgotten[self._numbers[response.item]] = 0.0
            self.__dict__.pop("_belief", None)

    @property
    def answers(self) -> int:
        """Unaided ones, to the chart."""
        return len(self._responses)

    @property
    def coverage(self) -> float:
        """The share of real decisions that fall on cases which have been answered."""
        met = sum(self.cases[item].frequency for item in self._seen)
        return met / sum(case.frequency for case in self.cases.values())

    @property
    def slips(self) -> float:
        """How often a case that is known goes wrong all the same."""
        return self._belief.slips

    def was_asked(self, item: str) -> bool:
        return item in self._seen or item in self.known

    def misses(self, item: str) -> int:
        """Among the latest answers to a case."""
        return sum(one.missed for one in self._seen.get(item, ()))

    def answers_since(self, item: str) -> int | None:
        """How many cases have been answered after this one."""
        return self.answers - self._seen[item][-1].number if item in self._seen else None

    def unknown(self, item: str) -> float:
        """The chance that the item is not known now."""
        if item in self.cases:
            return self._belief.unknown[self._numbers[item]]
        if item not in self.known:
            return _NEW
        one = self.known[item]
        return max(_OWING[one.owed], one.chance_forgotten(self.now))

    def knows(self, item: str) -> bool:
        return self._level(item) is Mastery.KNOWN

    def mastery(self, items: Collection[str]) -> Mastery:
        """Of a cell or a rule of thumb: that of its weakest case, once enough have been asked."""
        level = min(map(self._level, items), key=list(Mastery).index, default=Mastery.UNSEEN)
        too_few = level is Mastery.KNOWN and self.share_known(items) < _SHARE_TO_KNOW_A_RULE
        return Mastery.UNSEEN if too_few else level

    def share_known(self, items: Iterable[str]) -> float:
        """Of the real decisions that fall on these cases."""
        weights = {item: self.cases[item].frequency for item in items if item in self.cases}
        known = sum(weight for item, weight in weights.items() if self.knows(item))
        return known / sum(weights.values()) if weights else 0.0

    def wrong_move(self, item: str) -> Move:
        """What is played if the case is not known: as before, as beside it, or as most do."""
        temptation, legal = self.temptations[item], self.cases[item].costs
        if item in self._played:
            return self._played[item]
        beside = self._played_in.get(temptation.family)
        if beside and (made := [move for move in temptation.moves if beside[move]]):
            return max(made, key=beside.__getitem__)
        if beside and (made := [move for move in legal if beside[move] > 1]):
            return max(made, key=beside.__getitem__)
        return temptation.moves[0]

    def stake(self, item: str) -> float:
        """What the case costs a round if it is not known, in units of the bet."""
        if item not in self._stakes:
            case = self.cases[item]
            self._stakes[item] = case.frequency * case.costs[self.wrong_move(item)]
        return self._stakes[item]

    def expected_loss(self, item: str) -> float:
        return self.unknown(item) * self.stake(item)

    @property
    def cost(self) -> Cost | None:
        """None while there is too little to judge."""
        if self.answers < FEWEST_ANSWERS or self.coverage < LEAST_COVERAGE:
            return None
        cases = [self.cases[item] for item in self._numbers]
        if_slipped = [one.frequency * one.slip_cost for one in cases]
        mean, variance = self._belief.loss(list(map(self.stake, self._numbers)), if_slipped)
        # Wilson and Hilferty's percentiles of a gamma distribution with this mean and variance.
        skew = min(variance / mean**2 / 9, 0.25)
        low, high = (
            mean * max(1 - skew + side * _NINE_TIMES_IN_TEN * sqrt(skew), 0) ** 3
            for side in (-1, 1)
        )
        # The model never believes in no slips at all, but the range must allow for it.
        return Cost(mean, max(low - self._belief.fewest_slips * sum(if_slipped), 0.0), high)

    def trend(self) -> list[TrendPoint]:
        """The cost as it was judged at up to six points along the answers, the last being now."""
        if (now := self.cost) is None:
            return []
        points = min(_TREND_POINTS, self.answers // FEWEST_ANSWERS)
        earlier, trend = Skill(self.rules, self.now), []
        for point in range(1, points):
            for response in self._responses[earlier.answers : self.answers * point // points]:
                earlier.take(response)
            if cost := earlier.cost:
                trend.append(TrendPoint(earlier._responses[-1].at, cost.mean))
        return [*trend, TrendPoint(self.now, now.mean)]

    def _level(self, item: str) -> Mastery:
        if not self.was_asked(item):
            return Mastery.UNSEEN
        owed, unknown = self.known[item].owed if item in self.known else 0, self.unknown(item)
        if unknown >= MISSED_FROM or owed > 1:
            return Mastery.MISSED
        return Mastery.SHAKY if unknown >= KNOWN_BELOW or owed else Mastery.KNOWN

    @cached_property
    def _belief(self) -> "Belief":
        answers: dict[int, Sequence[Observation]] = {
            self._numbers[item]: list(self._seen[item]) for item in self._unweighed
        }
        self._evidence.replace(answers)
        self._unweighed.clear()
        return self._evidence.belief(self.answers, self._forgotten)

    def _observe(self, response: AnswerOutcome) -> None:
        from tutor.progress.inference import Observation

        item, move = response.item, response.move
        if item not in self.cases:
            return
        temptation, odd = self.temptations[item], False
        if response.missed and move in self.cases[item].costs:
            beside = self._played_in[temptation.family]
            odd = move not in temptation.moves and not beside[move]
            self._played[item] = move
            beside[move] += 1
            self._stakes.clear()
        self._responses.append(response)
        self._seen[item].append(
            Observation(self.answers, day_of(response.at), response.missed, odd)
        )
        self._unweighed.add(item)


@lru_cache(maxsize=8)
def _tree_for(rules: Rules) -> tuple[dict[str, int], "Tree"]:
    """With the number of each case in it."""
    from tutor.progress.inference import Tree

    temptations = temptations_for(rules)
    items = sorted(temptations, key=lambda i: temptations[i].half_row)
    return {item: n for n, item in enumerate(items)}, Tree([temptations[item] for item in items])
