"""The model of the learner, held against made-up players whose truth is known."""

import json
from dataclasses import replace
from random import Random

import pytest

from benchmarks.learner import after, is_near
from benchmarks.players import (
    KEPT_BACK,
    TUNED_ON,
    MadeUpPlayer,
    Nature,
    copies_the_dealer,
    faultless,
    timid,
)
from tests.driver import DAY, NOON
from tutor.coach.cases import cases_for
from tutor.game.moves import Move
from tutor.game.rules import CLASSIC, PRESETS, Rules
from tutor.practice.report import Report
from tutor.practice.report_notes import habit_text
from tutor.progress.export_format import encode_export
from tutor.progress.habits import habits_in
from tutor.progress.history import history_of
from tutor.progress.inference import Belief
from tutor.progress.knowledge import Knowledge
from tutor.progress.profile import AnswerOutcome
from tutor.progress.skill import Skill
from tutor.view.marks import Mastery

pytestmark = pytest.mark.slow
PLAYERS = TUNED_ON | KEPT_BACK
FIFTEEN = "hard:15:9:hit"


def dealt(count, seed=0):
    cases = cases_for(CLASSIC)
    items = Random(seed).choices(list(cases), [case.frequency for case in cases.values()], k=count)
    return [AnswerOutcome(item, NOON, missed=False) for item in items]


def skill_after(responses):
    return Skill(CLASSIC, NOON, responses=responses)


def missed(item, move=Move.STAY):
    return AnswerOutcome(item, NOON, missed=True, move=move)


@pytest.mark.parametrize("way", [MadeUpPlayer.drilling, MadeUpPlayer.playing])
@pytest.mark.parametrize("name", [*list(TUNED_ON)[:3], *list(KEPT_BACK)[:3]])
def test_an_unchanging_habit_is_priced_after_100_answers(name, way):
    player = after(100, replace(PLAYERS[name], learns=0), seed=20, way=way)
    cost = player.skill().cost
    assert is_near(cost.mean, player.true_cost)
    assert cost.low < cost.mean < cost.high


def test_the_range_allows_that_a_faultless_player_loses_nothing():
    assert after(100, Nature(faultless, slips=0), seed=20).skill().cost.low == 0


def test_the_cost_is_judged_from_50_answers_that_cover_a_fifth_of_real_decisions():
    assert skill_after(dealt(49)).cost is None
    assert skill_after(dealt(50)).cost
    cases = cases_for(CLASSIC)
    commonest = sorted(cases, key=lambda item: cases[item].frequency, reverse=True)
    skill = skill_after([AnswerOutcome(commonest[0], NOON, missed=False)] * 50)
    for item in commonest[1:]:
        if skill.coverage >= 0.2:
            break
        assert skill.cost is None
        skill.take(AnswerOutcome(item, NOON, missed=False))
    assert skill.cost


def test_the_range_is_the_middle_nine_tenths_of_what_the_model_believes(monkeypatch):
    """A gamma distribution of shape 4 has its 5th and 95th percentiles at 1.366 and 7.754."""
    monkeypatch.setattr(Belief, "loss", lambda *_stakes: (4.0, 4.0))
    assert skill_after(dealt(50)).cost == pytest.approx((4, 1.366, 7.754), rel=0.01)


@pytest.mark.parametrize(
    ("forgotten", "level"),
    [(0.14, Mastery.KNOWN), (0.15, Mastery.SHAKY), (0.39, Mastery.SHAKY), (0.4, Mastery.MISSED)],
)
def test_what_has_probably_been_forgotten_is_not_known(monkeypatch, forgotten, level):
    monkeypatch.setattr(Knowledge, "chance_forgotten", lambda _known, _now: forgotten)
    skill = Skill(CLASSIC, NOON, {"terms:bust": Knowledge("terms:bust", answers=1, streak=1)})
    assert skill.knows("terms:bust") is (level is Mastery.KNOWN)
    assert (skill.mastery(["terms:bust"]) is Mastery.MISSED) is (level is Mastery.MISSED)


def test_no_single_slip_in_100_reads_as_one_percent():
    answers, cases = dealt(100), cases_for(CLASSIC)
    for place in range(0, 100, 3):
        item = answers[place].item
        for move in cases[item].costs:
            slipped = skill_after([*answers[:place], missed(item, move), *answers[place + 1 :]])
            assert slipped.cost.mean < 0.01, (item, move)
            assert habits_in(slipped) == []


def test_a_player_who_has_learnt_reads_under_one_percent_also_the_day_after():
    player = after(300, Nature(copies_the_dealer), seed=20)
    assert player.true_cost < 0.0005
    skill = player.skill()
    assert skill.cost.mean < 0.01
    assert skill.trend()[0].cost > 3 * skill.trend()[-1].cost
    assert skill.cost.mean < Skill.of(player.profile, CLASSIC, player.now + DAY).cost.mean < 0.01


def test_whoever_learns_the_chart_elsewhere_is_believed():
    player = after(200, Nature(copies_the_dealer, learns=0), seed=1, way=MadeUpPlayer.playing)
    assert player.skill().cost.mean > 0.03
    player.nature = Nature(faultless)
    next(number for number in player.drilling() if number == 400)
    assert player.skill().cost.mean < 0.01


def test_the_habits_are_named_as_a_person_would_and_make_up_the_figure():
    player = after(100, Nature(timid, learns=0), seed=20)
    report = Report(player.profile, CLASSIC, player.now)
    assert habit_text(report.habits[0]) == "You stay on hard 15 and 16 against 7–10 and A."
    assert sum(one.cost for one in report.habits) == pytest.approx(player.true_cost, rel=0.15)
    assert 0 < report.skill.cost.mean - sum(one.cost for one in report.habits) < 0.003


@pytest.mark.parametrize("name", list(TUNED_ON)[:6])
def test_a_habit_accuses_hardly_any_case_that_is_played_right(name):
    player = after(150, replace(PLAYERS[name], learns=0), seed=21)
    accused = [item for habit in habits_in(player.skill()) for item in habit.items]
    assert sum(map(player.errs_on, accused)) >= 0.8 * len(accused) > 0


def test_a_miss_makes_its_neighbours_suspect_and_not_the_rest():
    before, now = skill_after([]), skill_after([missed(FIFTEEN), missed("hard:15:7:hit")])
    assert now.unknown("hard:15:8:hit") > max(0.8, now.unknown("hard:14:8:hit"))
    assert now.unknown("hard:14:8:hit") > 2 * before.unknown("hard:14:8:hit")
    assert now.unknown("hard:20:10:stay") < 0.02


def test_echoing_a_correction_shows_less_than_recalling_it_later():
    right, others = AnswerOutcome(FIFTEEN, NOON, missed=False), dealt(40)
    others = [one for one in others if not one.item.startswith("hard:15")]
    echoed = skill_after([missed(FIFTEEN), right, *others])
    recalled = skill_after([missed(FIFTEEN), *others, right])
    assert echoed.unknown(FIFTEEN) > 2 * recalled.unknown(FIFTEEN)


def test_one_right_answer_does_not_master_a_rule_of_thumb():
    row = [f"hard:15:{upcard}:hit" for upcard in ("7", "8", "9", "10", "A")]
    right = [AnswerOutcome(item, NOON, missed=False) for item in row]
    assert skill_after(right[:1]).mastery(row) is Mastery.UNSEEN
    assert skill_after(right).mastery(row) is Mastery.KNOWN
    assert skill_after([*right, missed(FIFTEEN), missed(FIFTEEN)]).mastery(row) is Mastery.MISSED


@pytest.mark.parametrize("rules", [PRESETS["vegas"], PRESETS["european"], Rules(max_hands=1)])
def test_it_holds_under_other_rules(rules):
    player = MadeUpPlayer(Nature(copies_the_dealer, learns=0), seed=1, rules=rules)
    next(number for number in player.drilling() if number == 100)
    assert is_near(player.skill().cost.mean, player.true_cost)


def test_the_json_has_the_range_and_the_habits(oczko, tmp_path):
    player = MadeUpPlayer(Nature(timid, learns=0), seed=20)
    next(number for number in player.drilling() if number == 100)
    file = tmp_path / "timid.json"
    file.write_bytes(encode_export([history_of(player.profile.store, player.profile.learner)]))
    assert oczko("progress", "import", file).status == 0
    report = json.loads(oczko("progress", "--json").out)
    low, high = report["mistake_cost_range"]
    assert low < report["mistake_cost"] < high
    assert report["habits"][0]["played"] == "stay"
    assert report["habits"][0]["item"] in report["habits"][0]["items"]
