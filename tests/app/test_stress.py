"""Seeded random input, on every screen that it can reach."""

import pickle
import re
from functools import partial
from random import Random

import pytest

from tests.classroom.test_class import Class
from tests.driver import Driver, targets
from tests.lessons.test_reading import SAMPLE
from tests.soak import extent
from tutor.app import doors
from tutor.app.analysis import board_for
from tutor.app.classroom.presenting import SlideShow
from tutor.app.counting.indices import indices_screen
from tutor.app.course.lesson import LessonScreen, exam_screen
from tutor.app.dealer.place import DealersPlace
from tutor.app.dealer.table import DealersTable
from tutor.app.home import Home
from tutor.app.maths.side_bets import SideBetsScreen
from tutor.app.practice.drill_menu import drill_on
from tutor.app.settings.my_table import SetUpMyTable
from tutor.app.table.table import TableScreen
from tutor.app.visit.ready import AmIReady
from tutor.app.visit.rehearsal import RehearsalScreen
from tutor.game.rules import CHOICES, PRESETS, Rules
from tutor.lessons.checker import load_lesson
from tutor.lessons.library import course
from tutor.ui.terminal.lines import width_of
from tutor.view.scene import Scene

SEEDS = range(extent(2, soak=30))
SIZES = [(80, 24), (80, 24), (140, 40), (42, 34), (20, 5), (36, 16), (70, 18), (250, 70), (1, 1)]
KEYS = [*"/hsdpxint123456789lgrcobuvmejfw?+- [ż", *["enter"] * 6]
KEYS += ["escape", "up", "down", "left", "right", "tab", "backspace", "f2"]
TEXTS = ["", "10", "A 7 vs 9", "[/b]ż"]


def full_table(trail):
    trail.session.change(seats=7)
    return TableScreen(trail)


STARTS = {
    "home": Home,
    "table": TableScreen,
    "analysis": board_for("8 8 vs A"),
    "full table": full_table,
    "my table": SetUpMyTable,
    "exam": exam_screen,
    "indices": indices_screen,
    "countdown": partial(drill_on, "countdown"),
    "rehearsal": RehearsalScreen,
    "dealer’s place": partial(DealersPlace, lesson_screen=LessonScreen),
    "dealing": DealersTable,
    "am I ready": AmIReady,
    "forecast": doors.forecast,
    "simulator": doors.simulator,
    "side bets": SideBetsScreen,
    "present": lambda nav: SlideShow(nav, course()[nav.session.seed % len(course())]),
    "lesson": lambda nav: LessonScreen(nav, course()[(7 * nav.session.seed + 6) % len(course())]),
    "own lesson": lambda nav: LessonScreen(nav, load_lesson(SAMPLE)),
    **{topic: partial(drill_on, topic) for topic in ("strategy", "terms", "rules", "chart")},
}


def poke(driver, chance):
    """One key, click, resize or pause. The screen must still fill its window exactly."""
    roll = chance.random()
    driver.clock.now += chance.choice((0.02, 0.3, 2))
    driver.nav.refresh()  # A countdown shows the new time, even if the poke does nothing.
    view = driver.view
    if roll < 0.08:
        driver.size = chance.choice([*SIZES, (chance.randint(20, 160), chance.randint(5, 50))])
    elif roll < 0.2:
        driver.nav.tick()
    elif roll < 0.5:
        _label, action = chance.choice(targets(view))
        driver.nav.invoke(action, view.revision, chance.choice(TEXTS))
    elif pressed := view.action_for(chance.choice(KEYS)):
        driver.nav.invoke(pressed.id, view.revision, chance.choice(TEXTS))
    if plan := driver.arrangement:
        width, height = plan.body.stage
        if isinstance(driver.view.stage, Scene):
            assert [width_of(line) for line in plan.painting] == [width] * height
        beside = 0 if plan.body.stacked else width + plan.body.between
        assert beside + plan.body.reading.width <= driver.size[0]
        assert plan.bars.height + max(height, plan.body.reading.height) <= driver.size[1]
    assert not re.search(r"\{\w+\}", driver.text)
    check_plain_data(driver)


def check_plain_data(driver):
    """The view can be hashed and sent, and making it again changes nothing."""
    view, changes = driver.view, driver.session.store.read("SELECT total_changes()")
    assert hash(pickle.loads(pickle.dumps(view))) == hash(view)
    assert not re.search(r"[✓✗⊘○●◆↵]|\[[x ]\]", repr(view))
    driver.nav.refresh()
    assert driver.view == view
    assert driver.session.store.read("SELECT total_changes()") == changes


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("start", STARTS)
@pytest.mark.slow
def test_random_input_never_crashes_or_records_twice(start, seed):
    chance = Random(f"{start} {seed}")
    custom = Rules(**{key: chance.choice(values) for key, values in CHOICES.items()})
    rules = chance.choice([custom, custom, *PRESETS.values()])
    driver = Driver(STARTS[start], seed=seed, rules=rules, animation=bool(seed % 2))
    for _poke in range(extent(120, soak=250)):
        poke(driver, chance)
    # A question is known by what it was and when it appeared.
    repeats = (
        "SELECT item FROM answers GROUP BY round(at - seconds, 3), item, facts HAVING count(*) > 1"
    )
    assert driver.session.store.read(repeats) == []


@pytest.mark.parametrize("seed", SEEDS)
def test_a_class_survives_random_input_on_both_sides(seed):
    chance, room = Random(seed), Class()
    drivers = [room.console, room.join("Ala"), room.join("Ola")]
    # Random keys may end the class before anyone votes.
    room.press("right")
    room.seats["Ala"].press("1")
    counted = set(room.leading.file.votes())
    assert counted
    for _poke in range(extent(200, soak=400)):
        poke(chance.choice(drivers), chance)
        votes = set(room.leading.file.votes())
        present = {learner.id for learner in room.leading.file.learners()}
        assert votes >= {vote for vote in counted if vote.learner in present}
        counted = votes


def test_a_tiny_window_says_so_politely():
    assert "too small" in " ".join(Driver(size=(20, 5)).painted.split())
