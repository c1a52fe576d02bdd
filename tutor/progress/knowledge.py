"""What the answers so far say about one term, rule or cell, and when it is due again."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache
from typing import TYPE_CHECKING

from tutor.progress.records import Answer, rules_to_text, to_json

if TYPE_CHECKING:
    from fsrs import Scheduler

RIGHT_TO_CLEAR_A_MISS = 2
_HOUR = 3600.0
_SAME_SITTING = 8 * _HOUR


@dataclass(frozen=True, slots=True)
class Knowledge:
    item: str
    answers: int = 0
    misses: int = 0
    streak: int = 0
    owed: int = 0
    """Right answers still needed to clear the last miss."""
    last_at: float = 0.0
    last_rules: str = "{}"
    miss_cost: float = 0.0
    miss_facts: str = "{}"
    stability: float = 0.0
    difficulty: float = 0.0
    reviewed_at: float = 0.0
    due_at: float = 0.0

    def is_due(self, now: float) -> bool:
        # A review that falls due later in the day is offered in today's sitting.
        return self.due_at <= now + _SAME_SITTING

    def after(self, answer: Answer) -> "Knowledge":
        unaided = answer.right and not answer.helped
        known = replace(
            self,
            answers=self.answers + 1,
            misses=self.misses + (not answer.right),
            streak=self.streak + 1 if unaided else 0,
            owed=max(self.owed - unaided, answer.helped) if answer.right else RIGHT_TO_CLEAR_A_MISS,
            last_at=answer.at,
            last_rules=rules_to_text(answer.rules),
        )
        if not answer.right:
            facts = to_json(answer.facts)
            known = replace(known, miss_cost=answer.cost, miss_facts=facts)
        # Repeating a thing within one sitting says little about how long it will be remembered.
        repeated = self.answers and answer.at - self.reviewed_at < _SAME_SITTING
        return known if repeated and (unaided or self.owed) else _reviewed(known, answer)


@cache
def scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # Repeats within a drill are the picker's job, so FSRS plans whole days only.
    return Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def _reviewed(known: Knowledge, answer: Answer) -> Knowledge:
    from fsrs import Card, Rating, State

    at = max(answer.at, known.reviewed_at)
    now = datetime.fromtimestamp(at, UTC)
    card = Card(card_id=0, due=now)
    if known.stability:
        last = datetime.fromtimestamp(known.reviewed_at, UTC)
        card = Card(0, State.Review, None, known.stability, known.difficulty, now, last)
    rating = Rating.Good if known.stability else Rating.Easy
    if answer.helped or not answer.right:
        rating = Rating.Again
    card, _log = scheduler().review_card(card, rating, now)
    return replace(
        known,
        stability=card.stability or 0.0,
        difficulty=card.difficulty or 0.0,
        reviewed_at=at,
        due_at=card.due.timestamp(),
    )
