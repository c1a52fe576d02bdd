"""Fixed sets of questions: the exam, the placement test, worksheets and drills for a class."""

from collections.abc import Mapping, Sequence
from math import ceil
from random import Random

from tutor.coach.cases import topic_of
from tutor.game.rules import Rules
from tutor.practice.exercise import Exercise
from tutor.practice.picker import candidates
from tutor.practice.topics.registry import TOPICS, exercise_for, items_of
from tutor.progress.settings import Level

EXAM = {"terms": 6, "rules": 7, "payouts": 5, "hard": 9, "soft": 6, "pairs": 6, "insurance": 1}
PLACEMENT = {"terms": 2, "totals": 1, "rules": 2, "payouts": 1, "hard": 2, "soft": 2, "pairs": 2}
_SHARE_TO_PASS = 0.9


def paper(parts: Mapping[str, int], rules: Rules, seed: object) -> list[Exercise]:
    """The same for the same seed and rules, in any language and for any learner."""
    random = Random(f"paper {seed}")
    return [
        exercise_for(item, rules, random)
        for topic, count in parts.items()
        for item in _spread(topic, count, rules, random)
    ]


def _spread(topic: str, count: int, rules: Rules, random: Random) -> list[str]:
    """Favours what matters, but takes one case from each rule of thumb before a second."""
    personal = topic in ("due", "mistakes")
    # At a table without splitting, an exam asks about hard hands in place of pairs.
    items = items_of("strategy" if personal else topic, rules) or items_of("hard", rules)
    pool = candidates(rules, items)
    chosen: list[str] = []
    left = list(pool)
    while len(chosen) < count:
        left = left or list(pool)
        (picked,) = random.choices(left, [max(one.weight, 1e-12) ** 0.3 for one in left])
        chosen.append(picked.item)
        left = [one for one in left if one.band != picked.band]
    return chosen


def pass_mark(questions: int) -> int:
    return ceil(questions * _SHARE_TO_PASS)


def placement_level(results: Sequence[tuple[Exercise, bool]]) -> Level:
    """One miss is forgiven in the basics, and none in the strategy."""
    missed = [topic_of(exercise.item) for exercise, right in results if not right]
    in_strategy = sum(topic in TOPICS["strategy"].generators for topic in missed)
    if len(missed) - in_strategy > 1:
        return Level.NONE
    return Level.BASICS if in_strategy else Level.STRATEGY
