import pytest

from tests.driver import DAY, NOON, Driver
from tutor.activities.table import Table
from tutor.coach.cases import cases_for
from tutor.coach.grading import Verdict
from tutor.game.rules import CLASSIC
from tutor.progress.knowledge import Knowledge
from tutor.progress.records import Answer
from tutor.progress.statistics import costs
from tutor.strategy.table import strategy_for

COMMON, RARE = "hard:16:10:hit", "soft:18:9:hit"


def answer(item, cost=0.0, at=NOON, helped=False):
    verdict = Verdict.MISTAKE if cost else Verdict.CORRECT
    return Answer(at, "drill", item.partition(":")[0], item, verdict, CLASSIC, helped, cost)


def costs_after(answers):
    profile = Driver().session.profile
    for one in answers:
        profile.record_answer(one)
    return costs(profile, CLASSIC, profile.knowledge())


def test_cost_is_weighted_by_how_often_a_hand_is_dealt_not_asked():
    found = costs_after([answer(RARE, 0.1) for _ in range(50)] + [answer(COMMON, 0.1)])
    cases = cases_for(CLASSIC)
    assert found.per_round == pytest.approx(0.1 * (cases[RARE].frequency + cases[COMMON].frequency))
    assert [habit.item for habit in found.habits] == [COMMON, RARE]


def test_the_trend_falls_as_a_mistake_is_mended():
    found = costs_after([answer(COMMON, 0.1 * (n < 20)) for n in range(60)])
    assert found.trend[0] > 1000 * found.trend[-1]
    assert found.habits == ()


def test_frequencies_are_those_of_real_play():
    table, rounds = Driver(Table, coach="after"), 0
    while rounds < 1500:
        rounds += 1
        playing = table.press("enter").nav.current._playing
        while not playing.over:
            playing._attempt(strategy_for(CLASSIC).table_move(playing.round.situation))
    tallies = table.session.profile.tallies()
    for topic, tally in tallies.items():
        expected = sum(
            case.frequency for key, case in cases_for(CLASSIC).items() if key.startswith(topic)
        )
        assert tally.answers / rounds == pytest.approx(expected, abs=0.04)
    result = table.session.profile.table_result()
    assert result.mistakes == 0
    assert result.house_edge == pytest.approx(-0.004979 * 10 * rounds, rel=1e-3)
    assert 1000 + result.net == table.session.profile.learner.stack


def test_fsrs_spaces_reviews_out_and_a_miss_brings_one_back():
    known, gaps, now = Knowledge(COMMON).after(answer(COMMON, 0.1)), [], NOON
    for _review in range(4):
        assert not known.is_due(now + 60)
        gaps.append(known.due_at - now)
        now = known.due_at
        known = known.after(answer(COMMON, at=now))
    assert gaps == sorted(set(gaps))
    assert gaps[0] == DAY
    assert known.after(answer(COMMON, 0.1, at=now + DAY)).due_at < known.due_at


def test_a_helped_answer_does_not_count_as_known():
    assert Knowledge(COMMON).after(answer(COMMON, helped=True)).is_due(NOON + DAY)
    assert not Knowledge(COMMON).after(answer(COMMON)).is_due(NOON + DAY)
