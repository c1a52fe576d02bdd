from functools import partial

import pytest

from tests.driver import DAY, Driver
from tutor.activities.drill_menu import drill_on
from tutor.activities.exam import Exam
from tutor.activities.table import Table
from tutor.game.rules import PRESETS, Rules
from tutor.practice.topics.registry import TOPICS
from tutor.progress.settings import CoachMode
from tutor.progress.store import Store
from tutor.strategy.cells import CELLS
from tutor.strategy.table import strategy_for


def drill(topic, **options):
    return Driver(partial(drill_on, topic), **options)


def answers(driver):
    return sum(tally.answers for tally in driver.session.profile.tallies().values())


def finish(driver, right=lambda number: True):
    while (
        driver.view.progress[0] < driver.view.progress[1]
        or driver.view.stage
        or "Right:" not in driver.words
    ):
        if driver.exercise:
            driver.answer(right(driver.view.progress[0]))
        else:
            driver.press("enter")
    return driver


@pytest.mark.parametrize("topic", sorted(TOPICS.keys() - {"chart", "due", "mistakes"}))
def test_a_drill_runs_to_a_summary_with_a_next_step(topic):
    driver = finish(drill(topic, drill_length=10), lambda number: number != 1)
    asked = answers(driver)
    assert f"Right: {asked - 1} of {asked}" in driver.words
    assert f"Longest streak: {asked - 2}" in driver.words
    assert "✗" in driver.press("r").words
    assert driver.press("enter", "enter").exercise


def test_the_clock_counts_no_answer_as_a_miss():
    driver = drill("hard")
    driver.session.change(clock=5)
    assert "Time: 5 s" in driver.view.status
    assert "Time: 3 s" in driver.wait(2).view.status
    assert "Time is up. The right move" in driver.wait(4).words
    assert driver.session.profile.tallies()["hard"].mistakes == 1


def test_a_held_key_answers_once():
    driver = drill("insurance")
    driver.press("n")
    for gap in (0.5, *[0.03] * 30):
        driver.wait(gap).nav.press("type:n")
    assert answers(driver.wait(1)) == 1


def test_a_key_pressed_again_quickly_answers_again():
    driver = drill("insurance").press("n")
    driver.wait(0.4).nav.press("type:n")
    assert answers(driver.wait(0.12)) == 2


def test_the_blank_chart_can_be_filled_in():
    driver = drill("chart", rules=PRESETS["vegas"])
    assert "·" in driver.text
    for cell in CELLS:
        move = strategy_for(PRESETS["vegas"]).entry(cell).move
        driver.press(next(button.keys[0] for button in driver.view.buttons if button.look == move))
    assert "The chart is full. Mistakes: 0." in driver.words
    assert "✗ A blunder" in drill("chart").press("s").words


@pytest.mark.parametrize(
    ("key", "title"), [("enter", "Hard 12 against a two"), ("r", "Hard 12"), ("c", "Against a two")]
)
def test_a_cell_a_row_or_a_column_is_drilled_from_the_chart(key, title):
    driver = Driver(welcomed=True).press("5", key)
    assert driver.view.title == title
    for _question in range(4):
        situation = driver.exercise.situation
        assert key == "c" or situation.total.points == 12
        assert key == "r" or situation.upcard.value == 2
        driver.answer()


@pytest.mark.parametrize(("misses", "outcome"), [(4, "Exam passed"), (5, "Not passed")])
def test_an_exam_gives_no_help_and_reviews_each_miss(misses, outcome):
    driver = Driver(Exam)
    for number in range(40):
        assert not any(sign in driver.text for sign in ("✓", "✗", "⊘", "Hint", "Glossary"))
        driver.answer(number % 8 > 0 or number // 8 >= misses)
    assert outcome in driver.words
    assert driver.press("r").view.progress == (1, misses)


def test_the_placement_test_skips_ahead():
    driver = Driver().press("2")
    while driver.exercise:
        driver.answer()
    assert "Next: Other tables" in driver.press("enter").words


def test_a_mistake_at_the_table_is_due_the_next_day_and_is_a_habit_one_key_from_its_drill():
    store = Store(None)
    table = Driver(Table, store, coach=CoachMode.AFTER)
    for _round in range(6):
        table.press("enter", "n", "d", "h", "h", "h", "h")
    table.clock.now += DAY
    home = Driver(store=store, clock=table.clock)
    assert "Continue: review" in home.text
    assert "Costliest habits" in home.press("8").text
    habit = home.nav.current._report.costs.habits[0]
    assert home.press("1").exercise.item == habit.item
    assert "✗" in home.press("escape", "m").text
    assert "The move played" in home.press("escape", "r").click("against").words
    assert "DEAL" in home.press("r").text


def test_a_term_is_reachable_from_where_it_appears():
    assert "an ace counts 11" in drill("soft").click("soft").words
    assert drill("soft").press("g").view.stage.rows[0].label == "soft hand"
    assert drill("soft").press("g").type("fura").view.stage.rows[0].label == "bust"


def test_learners_are_added_renamed_and_deleted():
    driver = Driver(welcomed=True).press("u").click("New learner").type("Ala [/b]").press("enter")
    assert "Learner: Ala [/b]" in driver.text
    assert "Ala [/b]!" in driver.press("u", "r", "!", "enter").text
    assert "Learner: Guest" in driver.press("x", "1").text


def test_the_pairs_drill_at_a_table_without_splitting():
    assert "does not allow splitting" in drill("pairs", rules=Rules(max_hands=1)).words
