from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.learner import after, questions_to_mend
from benchmarks.players import KEPT_BACK, Nature, casual, copies_the_dealer, faultless, timid
from tests.driver import DAY, NOON
from tutor.coach.cases import cases_for
from tutor.game.rules import CLASSIC, PRESETS
from tutor.practice.drill import Drill, DrillPlan
from tutor.practice.picker import Picker
from tutor.practice.topics.registry import items_of
from tutor.progress.knowledge import Knowledge
from tutor.progress.skill import Skill
from tutor.strategy.table import strategy_for

pytestmark = pytest.mark.slow


def run(plan, known, right=lambda exercise: True, rules=CLASSIC, now=NOON, length=20):
    """Takes a drill, keeping `known` up to date."""
    drill, asked = Drill(plan, Skill(rules, now, known), Random(1), length), []
    while exercise := drill.next():
        marked = exercise.mark(exercise.right_reply if right(exercise) else "")
        drill.take(exercise, marked)
        now += 5
        known[marked.item] = known.get(marked.item, Knowledge(marked.item)).after(
            marked.as_answer(now, "drill", 5)
        )
        asked.append(exercise)
    return asked


@settings(max_examples=12)
@given(st.lists(st.booleans(), min_size=40, max_size=40), st.sampled_from(["soft", "rules"]))
def test_misses_take_at_most_every_third_question_while_there_are_others(answers, topic):
    items = items_of(topic, CLASSIC)
    picker, owed, returns = Picker(items, Skill(CLASSIC, NOON), Random(2)), Counter(), []
    for turn, right in enumerate(answers[: len(items)]):
        item = picker.next()
        if owed[item]:
            returns.append(turn)
        picker.take(item, right)
        owed[item] = max(owed[item] - 1, 0) if right else 2
    assert all(later - earlier >= 3 for earlier, later in pairwise(returns))
    assert returns or all(answers[: len(items) - 6])


@pytest.mark.parametrize(
    ("nature", "questions"),
    [(Nature(timid), 60), (Nature(copies_the_dealer), 150), (Nature(casual), 160)]
    + [
        (KEPT_BACK[name], 160)
        for name in ("Reads soft totals as hard", "Adds no bet against 2 or 3")
    ],
)
def test_four_fifths_of_a_habits_cost_is_soon_gone(nature, questions):
    assert questions_to_mend(nature, seed=20) <= questions


def test_a_faultless_player_is_asked_the_whole_chart():
    assert set(after(450, Nature(faultless), seed=1).asked) == set(cases_for(CLASSIC))


def test_a_drill_does_not_stick_on_misses_that_are_never_mended():
    asked = Counter(after(200, Nature(timid, learns=0), seed=1).asked)
    assert len(asked) > 130
    assert max(asked.values()) <= 10


def test_a_miss_returns_with_different_cards():
    answers = iter([False])
    first, *later = run(DrillPlan("hard"), {}, lambda exercise: next(answers, True))
    again = [one for one in later if one.item == first.item]
    assert len(again) == 2
    assert sorted(c.rank for c in again[0].situation.cards) != sorted(
        c.rank for c in first.situation.cards
    )


def test_a_first_drill_asks_what_people_get_wrong_and_not_what_would_cost_most():
    asked = [one.situation.total for one in run(DrillPlan(), {})]
    assert not any(total.points >= 19 for total in asked[:2])
    assert sum(total.points >= 18 and not total.soft for total in asked) <= 3


def test_mistakes_come_as_they_were_dealt_costliest_first():
    known = {}
    missed = run(DrillPlan(), known, lambda exercise: False, length=3)
    costliest = sorted(missed, key=lambda exercise: -exercise.mark("").cost)
    again = run(DrillPlan("mistakes"), known)
    assert [one.situation for one in again[:3]] == [one.situation for one in costliest]
    assert len(again) == 6


def test_a_drill_of_mistakes_that_stay_wrong_ends_after_three_tries_at_each():
    known = {}
    run(DrillPlan(), known, lambda exercise: False, length=3)
    again = run(DrillPlan("mistakes"), known, lambda exercise: False)
    assert list(Counter(one.item for one in again).values()) == [3, 3, 3]


def test_only_what_is_due_is_reviewed():
    known, answers = {}, iter([False])
    missed = run(DrillPlan("terms"), known, lambda exercise: next(answers, True))[0]
    assert run(DrillPlan("due"), known, now=NOON + 600) == []
    assert [one.item for one in run(DrillPlan("due"), known, now=NOON + DAY)] == [missed.item]


def test_knowledge_carries_over_and_changed_cells_take_every_other_question():
    known, european = {}, PRESETS["european"]
    learnt = {one.item for one in run(DrillPlan(), known, length=40)}
    asked = run(DrillPlan(), known, rules=european, now=NOON + 600, length=40)
    old, new = strategy_for(CLASSIC).chart, strategy_for(european).chart
    changed = {cell for cell in old if old[cell].move != new[cell].move} & {
        c.cell for c in cases_for(european).values()
    }
    favoured = {cases_for(european)[one.item].cell for one in asked[::2]}
    assert favoured <= changed or changed <= favoured
    others = [one for one in asked[1:20:2] if cases_for(european)[one.item].cell not in changed]
    assert len(others) >= 8
    assert not learnt & {one.item for one in others}


def test_a_first_drill_ranges_over_the_chart():
    asked = run(DrillPlan(), {})
    assert {one.right_reply for one in asked} >= {"hit", "stay", "double", "split"}
    assert sum(one.situation.upcard.value == 10 for one in asked) <= 8
