"""The one path: what comes next, what may be asked, and a beginner's walk along it."""

from datetime import date, timedelta
from random import Random

import pytest

from tests.app.visit.beginner import Beginner
from tests.driver import DAY, NOON, Driver
from tutor.app.course.course import Course
from tutor.app.course.lesson import LessonScreen, exam_screen
from tutor.app.practice.drill import DrillScreen
from tutor.app.table.free_rounds import ROUNDS, FreeRounds
from tutor.app.table.summary import TableSummary
from tutor.app.table.table import TableScreen
from tutor.app.visit.next_step import step_for
from tutor.app.visit.ready import AmIReady, WhereWillYouPlay
from tutor.app.visit.rehearsal import RehearsalScreen
from tutor.coach.grading import Verdict
from tutor.exercises.exercise import ChoiceExercise
from tutor.game.moves import Move
from tutor.game.rules import CLASSIC, PRESETS
from tutor.game.table import Table
from tutor.lessons.course_progress import CourseProgress, lesson_teaching
from tutor.lessons.library import course, track_lessons
from tutor.lessons.taught import moves_taught_by
from tutor.paper.plain_text import plain_text
from tutor.practice.drill import DrillPlan
from tutor.practice.topics.registry import exercise_for, items_of
from tutor.practice.tracks import Track
from tutor.progress.records import Answer, ExamResult, Place
from tutor.progress.settings import Settings, Venue
from tutor.strategy.table import strategy_for
from tutor.visit.next_step import Doing, minutes_of, short_road
from tutor.visit.readiness import Readiness, ReadinessPart
from tutor.wording.language import speaking
from tutor.wording.names import move_name

pytestmark = pytest.mark.slow
LESSONS = {lesson.id: lesson for lesson in course()}
A_SPLIT, A_TERM = "pairs:8:6:split", "terms:upcard"


def in_days(days):
    return date.fromtimestamp(NOON) + timedelta(days=days)


def finish(driver, last):
    """Every lesson up to this one, mastered."""
    profile = driver.session.profile
    for lesson in course()[: course().index(LESSONS[last]) + 1]:
        driver.clock.now += 1
        now = driver.clock.now
        profile.keep_place(lesson.id, Place(now, done=True))
        profile.record_exam(ExamResult(now, f"lesson:{lesson.id}", 1, CLASSIC, 1, 1, True))
    return driver


def miss(driver, *items, source="drill"):
    for item in items:
        driver.clock.now += 1
        topic, rules = item.partition(":")[0], driver.session.rules
        answer = Answer(driver.clock.now, source, topic, item, Verdict.MISTAKE, rules)
        driver.session.profile.record_answer(answer)
    return driver


def opened(driver, opener):
    driver.nav.trail.open(opener(driver.nav.trail))
    driver.nav.refresh()
    return driver


def drilled(driver, topic, right=True):
    """The items that are asked, up to the summary."""
    opened(driver, lambda trail: DrillScreen(trail, DrillPlan(topic)))
    items = []
    while driver.exercise or driver.view.stage:
        items += [driver.exercise.item] if driver.exercise else []
        driver.play_on(right)
    return items


def next_of(driver, after=None):
    step = step_for(driver.session, after)
    return step.lesson.id if step.doing is Doing.LESSON else step.doing


def test_a_beginner_who_only_takes_the_suggested_step_becomes_ready():
    beginner = Beginner(seed=1).practise(until=lambda one: one.readiness.ready, most_days=14)
    assert not beginner.readiness.standing.ahead()
    assert beginner.screens.count(FreeRounds) == 5
    assert beginner.driver.session.profile.table_result().rounds == 5 * ROUNDS
    assert RehearsalScreen in beginner.screens


def test_the_short_road_takes_about_an_hour_and_ends_with_a_rehearsal():
    beginner = Beginner(seed=1, welcomed=True, ready_by=in_days(9), daily_minutes=60)
    promised = minutes_of(short_road(beginner.readiness))
    beginner.practise(until=lambda one: not short_road(one.readiness), minutes_a_day=120)
    assert beginner.screens[1] is WhereWillYouPlay
    assert beginner.screens[-1] is RehearsalScreen
    assert beginner.driver.session.settings.sheet_read
    assert 45 < beginner.seconds / 60 < 80
    assert abs(promised - beginner.seconds / 60) < 15
    assert beginner.readiness.standing.advised() is LESSONS["chart"]


@pytest.mark.parametrize(
    ("days", "first"), [(3, "deal"), (2, "first-visit"), (0, "first-visit"), (-1, "deal")]
)
def test_in_the_last_two_days_the_visit_comes_first(days, first):
    assert next_of(Driver(ready_by=in_days(days), venue=Venue.UNKNOWN)) == first


@pytest.mark.parametrize(
    ("key", "venue", "rules"),
    [("1", Venue.UNKNOWN, CLASSIC), ("2", Venue.KNOWN, PRESETS["european"])],
)
def test_a_date_brings_the_question_where_and_not_knowing_is_an_answer(key, venue, rules):
    driver = Driver(AmIReady).press("down", "down", "enter").type("9").press("enter")
    assert isinstance(driver.nav.trail.current, WhereWillYouPlay)
    stored = driver.press(key).session.profile.learner.settings
    assert (stored.venue, stored.rules) == (venue, rules)
    assert Settings.from_data(stored.to_data()) == stored
    assert isinstance(driver.press("enter").nav.trail.current, LessonScreen)


def test_a_review_leads_back_to_the_course_and_does_not_offer_to_repeat_nothing():
    driver = miss(finish(Driver(), "dealer"), A_TERM)
    driver.clock.now += DAY
    assert next_of(driver) is Doing.REVIEW
    drilled(driver, "due")
    assert [button.id for button in driver.view.buttons] == ["go-on"]
    assert driver.press("enter").view.title == LESSONS["blackjack"].title.versions["en"]


def test_the_bar_of_a_review_is_not_full_while_a_question_waits_and_an_empty_one_has_none():
    driver = miss(finish(Driver(), "dealer"), A_TERM)
    opened(driver, lambda trail: DrillScreen(trail, DrillPlan("due")))
    assert driver.view.progress is None
    driver.clock.now += DAY
    opened(driver, lambda trail: DrillScreen(trail, DrillPlan("due"))).answer(right=False)
    for _turn in range(6):
        if driver.exercise:
            assert driver.view.progress[0] < driver.view.progress[1]
        driver.play_on()


def test_repeating_a_drill_is_the_second_button():
    driver = finish(Driver(drill_length=10), "dealer")
    drilled(driver, "hard", right=False)
    assert [button.id for button in driver.view.buttons[:2]] == ["go-on", "again"]
    assert driver.press("a").exercise.item.startswith("hard:")


@pytest.mark.parametrize("topic", ["due", "mistakes"])
def test_reviews_wait_for_the_lesson_until_the_course_is_left(topic):
    driver = miss(finish(Driver(), "dealer"), A_TERM, A_SPLIT, source="table")
    driver.clock.now += DAY
    assert set(drilled(driver, topic)) == {A_TERM}
    opened(driver, Course).press("end", "enter")
    assert driver.session.profile.learner.settings.on_course is False
    assert A_SPLIT in drilled(driver, topic)
    assert next_of(driver) != "blackjack"
    opened(driver, Course).press("end", "enter")
    assert next_of(driver) == "blackjack"


@pytest.mark.parametrize("preset", ["classic", "vegas"])
def test_no_question_names_a_move_that_comes_after_its_lesson(preset):
    rules, later = PRESETS[preset], (Move.DOUBLE, Move.SPLIT, Move.SURRENDER, Move.INSURE)
    strategy_for(rules)
    for item in items_of("due", rules):
        untaught = set(later) - moves_taught_by(lesson_teaching(item))
        assert item.rpartition(":")[2] not in untaught
        for seed in range(4 if untaught and item.count(":") == 1 else 0):
            exercise = exercise_for(item, Table(rules), Random(seed))
            with speaking("en"):
                words = plain_text(exercise.prompt())
                if isinstance(exercise, ChoiceExercise):
                    words += " ".join(choice.text() for choice in exercise.choices if choice.right)
                assert not [move for move in untaught if move_name(move) in words], item


def test_a_hand_at_the_table_does_not_drop_the_course():
    driver = opened(Driver(welcomed=True, daily_minutes=10), TableScreen).press("enter")
    while not driver.session.profile.tallies() or driver.view.buttons[0].answers:
        driver.play_on(right=False)
    assert next_of(driver.press("escape")) == "deal"
    assert driver.view.buttons[0].label == driver.nav.trail.next_step().label
    session = driver.session
    readiness = Readiness(session.profile, session.settings, driver.clock())
    assert readiness.missing[0].part is ReadinessPart.COURSE


@pytest.mark.parametrize(("key", "on_course"), [("1", True), ("3", False)])
def test_whoever_has_practised_much_without_the_course_is_asked_once(key, on_course):
    driver = miss(Driver(welcomed=True), *[A_SPLIT] * 20)
    driver.nav.trail.restart()
    driver.nav.refresh()
    assert next_of(driver) is Doing.CHOOSE_THE_COURSE
    driver.press("enter", key)
    assert driver.session.profile.learner.settings.on_course is on_course
    assert isinstance(driver.nav.trail.current, LessonScreen if on_course else DrillScreen)


def test_mistakes_from_the_table_come_next_and_those_of_a_drill_do_not():
    driver = miss(finish(Driver(), "dealer"), A_TERM)
    assert next_of(driver) == "blackjack"
    assert next_of(miss(driver, A_TERM, source="table")) is Doing.MISTAKES


@pytest.mark.parametrize(
    ("preset", "lesson", "new"),
    [
        ("classic", "hit-stay", Move.HIT),
        ("vegas", "hit-stay", Move.HIT),
        ("european", "double", Move.DOUBLE),
        ("classic", "split", Move.SPLIT),
        ("classic", "insurance", Move.DECLINE),
        ("vegas", "tables", Move.SURRENDER),
    ],
)
def test_free_rounds_follow_a_new_move_and_ask_for_no_later_one(preset, lesson, new):
    driver = finish(Driver(welcomed=True, rules=PRESETS[preset], seats=5), lesson)
    assert next_of(driver) is Doing.FREE_ROUNDS
    opened(driver, driver.nav.trail.next_step().opener)
    known, called_for = moves_taught_by(LESSONS[lesson]), set()
    while isinstance(driver.nav.trail.current, FreeRounds):
        assert {action.id for action in driver.view.actions} & set(Move) <= known
        if driver.view.buttons[0].answers:
            played = driver.nav.question.seat_view
            called_for.add(strategy_for(played.rules).table_move(played.situation))
        driver.play_on()
    assert new in called_for <= known
    assert isinstance(driver.nav.trail.current, TableSummary)
    assert driver.session.profile.table_result().rounds == ROUNDS
    assert next_of(driver) == course()[course().index(LESSONS[lesson]) + 1].id


def test_no_free_rounds_are_offered_for_a_move_that_the_table_lacks():
    assert next_of(finish(Driver(), "tables")) == "edge"


def test_a_track_leads_through_its_own_lessons_to_its_table():
    driver, lessons = Driver(), track_lessons(Track.DEALER)
    assert next_of(driver, Track.DEALER) == lessons[0].id
    for lesson in lessons:
        driver.session.profile.keep_place(lesson.id, Place(NOON, done=True))
    assert next_of(driver, lessons[-1]) is Doing.DEAL
    assert CourseProgress(driver.session.profile).advised() is course()[0]


def test_an_exam_that_was_broken_off_is_the_next_step_for_a_day():
    driver = Driver(exam_screen).press("enter").answer().answer()
    later = Driver(store=driver.session.store, clock=driver.clock)
    assert later.press("enter", "enter").view.progress == (2, 40)
    driver.clock.now += 2 * DAY
    assert next_of(later) == "deal"


def test_going_to_a_casino_asks_when_and_where_and_shows_the_short_road():
    driver = Driver().click("I am going to a casino").type("5").press("enter")
    assert isinstance(driver.nav.trail.current, WhereWillYouPlay)
    assert "The short road" in driver.press("1").words
    assert isinstance(driver.nav.trail.current, AmIReady)


def test_going_to_a_casino_needs_no_date():
    driver = Driver().click("I am going to a casino").press("enter")
    assert isinstance(driver.nav.trail.current, AmIReady)
