"""A retry tests the very point that was missed, on new cards, all through the course."""

from random import Random

import pytest

from tests.app.course.test_responding import LESSONS, taking, to_the_end
from tests.driver import Driver
from tutor.app.course.lesson import LessonScreen, exam_screen
from tutor.app.practice.drill import DrillScreen
from tutor.coach.grading import Verdict, grade
from tutor.game.moves import legal_moves
from tutor.game.rules import CLASSIC
from tutor.lessons.checker import load_lesson
from tutor.lessons.library import shipped_lessons
from tutor.lessons.markup import one_line
from tutor.lessons.model import second_examples
from tutor.lessons.questions import Ask, AskMove
from tutor.lessons.retries import decisions_in
from tutor.paper.handout import Handout
from tutor.practice.drill import Drill, DrillPlan
from tutor.progress.knowledge import Knowledge
from tutor.progress.skill import Skill
from tutor.progress.store import Store
from tutor.view.marks import Mark
from tutor.view.notes import sentences
from tutor.wording.language import speaking

MAIN = [(one, step) for one in shipped_lessons() for step in one.steps if not step.remedial]
HANDS = [(lesson, step) for lesson, step in MAIN if step.task.plays]


def decisions(step):
    if isinstance(step.task, AskMove):
        return [step.task.situation]
    return decisions_in(step.rules, step.task.script)


def mistakes(rules, situation):
    moves = legal_moves(rules, situation)
    return {one for one in moves if grade(rules, situation, one).verdict is not Verdict.CORRECT}


def ranks(step):
    task = step.task
    if isinstance(task, AskMove):
        return sorted(card.rank for card in task.situation.cards), task.situation.upcard.rank
    return sorted(card.rank for card in task.script.player), task.script.dealer[0].rank


@pytest.mark.parametrize("seed", range(3))
def test_every_mistake_on_a_hand_fails_its_retry_too(seed):
    for lesson, step in HANDS:
        again = step.task.renewed(lesson, step, Random(seed))
        assert ranks(again) != ranks(step), (lesson.id, step.line)
        for old, new in zip(decisions(step), decisions(again), strict=True):
            assert mistakes(step.rules, new) == mistakes(step.rules, old), (lesson.id, step.line)


@pytest.mark.parametrize(
    ("lesson", "cards", "upcard", "upcards"),
    [
        ("chart", ["7", "A"], "5", {4, 6}),
        ("hard", ["4", "8"], "3", {2}),
        ("pairs", ["8", "8"], "K", {10}),
        ("pairs", ["9", "9"], "8", {9}),
        ("tables", ["5", "6"], "10", {10}),
    ],
)
def test_an_exception_comes_back_as_the_exception(lesson, cards, upcard, upcards):
    step = next(s for one, s in HANDS if one.id == lesson and ranks(s) == (cards, upcard))
    retries = [step.task.renewed(LESSONS[lesson], step, Random(seed)) for seed in range(8)]
    assert {decisions(one)[0].upcard.value for one in retries} == upcards


def test_the_first_lesson_deals_no_picture():
    steps = [step for lesson, step in HANDS if lesson.id == "deal"]
    for seed, step in enumerate(steps * 5):
        cards, upcard = ranks(step.task.renewed(LESSONS["deal"], step, Random(seed)))
        assert all(rank.isdigit() for rank in (*cards, upcard))


def answers(step, right):
    texts = [one.text for one in step.task.options if one.right == right]
    return {
        one_line(text, step.rules) for text in texts + list(step.task.accepted if right else ())
    }


@pytest.mark.parametrize("language", ["pl", "en"])
def test_every_question_has_a_second_example_that_no_wrong_answer_passes(language):
    with speaking(language):
        for lesson, step in MAIN:
            if isinstance(step.task, Ask):
                second = second_examples(lesson.steps)[step.key]
                assert second.task.question() != step.task.question()
                assert second.rules == step.rules
                assert not answers(step, False) & answers(second, True), (lesson.id, step.line)


def test_the_ban_on_splitting_again_is_asked_again():
    driver = taking("split")
    while "May you split again?" not in driver.words:
        driver.play_on()
    driver.press("1", "enter", "enter")
    assert "a new example" in driver.words
    assert "split sevens" in driver.words
    assert "✗ It should be: No" in driver.answer(right=False).words


def test_a_mastered_lesson_deals_other_rounds_when_taken_again():
    def dealt(driver):
        while not (driver.view.buttons and driver.view.buttons[0].id == "hit"):
            driver.play_on()
        scene = driver.view.stage
        to_the_end(driver)
        return scene.dealer[0].value

    store = Store(None)
    assert dealt(taking("soft", store)) != dealt(taking("soft", store))


def test_practised_misses_leave_the_list_and_the_lost_take_the_lesson_again():
    driver = taking("deal")
    to_the_end(driver, right=False)
    assert "You put your bet in the betting circle before" in driver.words
    to_the_end(driver.press("r"))
    assert (driver.listed, "practise-misses" in driver.actions) == ([], False)
    assert "every miss right. To master the lesson, take it from the start." in driver.words
    assert driver.press("enter").view.title == "Your first round"


def test_a_missed_round_is_listed_with_its_right_moves():
    driver = taking("deal")
    to_the_end(driver, right=False)
    assert "against an eight: 5♠ 3♥ – HIT; 5♠ 3♥ 2♦ – HIT; 5♠ 3♥ 2♦ 10♥ – STAY." in driver.words


def test_an_unfinished_lesson_is_not_called_the_next():
    store = Store(None)
    taking("cards", store).press("enter")
    to_the_end(driver := taking("hit-stay", store))
    assert "“Cards and points” is still unfinished" in driver.words


def test_the_first_round_offers_and_names_only_what_is_taught():
    driver = taking("deal")
    while not (driver.view.buttons and driver.view.buttons[0].id == "hit"):
        driver.play_on()
    assert [button.label for button in driver.view.buttons] == ["HIT", "STAY"]
    assert "1:1" not in driver.press("s").words


def test_the_tables_that_a_lesson_borrows_are_no_change_of_rules():
    store = Store(None)
    to_the_end(taking("tables", store))
    drill = Driver(lambda nav: DrillScreen(nav, DrillPlan()), store)
    assert sentences(drill.view.note) == sentences(drill.exercise.prompt())


def test_misses_take_at_most_half_of_a_lessons_drill():
    missed = [f"soft:{row}:{up}:hit" for row in (13, 18) for up in ("9", "10", "A")]
    known = {item: Knowledge(item, answers=1, misses=1, owed=2) for item in missed}
    drill, rows = Drill(DrillPlan("soft", length=10), Skill(CLASSIC, 0, known), Random(1), 20), []
    while exercise := drill.next():
        rows.append(exercise.situation.total.points)
        drill.take(exercise, exercise.mark(exercise.right_reply))
    assert len(set(rows)) >= 5


def test_a_lesson_quotes_the_coachs_own_cost():
    driver = taking("pairs")
    while not (driver.exercise and driver.exercise.situation.total.points == 20):
        driver.play_on()
    driver.press("p", "f")
    cost = driver.words.partition("Splitting brings ")[2].split()[0]
    assert f"SPLIT costs you about {cost} chips" in driver.words


@pytest.mark.parametrize(
    ("answer", "right"), [("bust;fura", True), ("bust / fura", True), ('"bust;fura"', False)]
)
def test_words_that_an_author_ran_together_are_each_accepted(tmp_path, answer, right):
    path = tmp_path / "mine.yaml"
    path.write_text(f"title: T\nsteps:\n  - ask: Over 21?\n    answer: {answer}")
    assert bool(load_lesson(path).warnings) == right
    for word in ("bust", "fura"):
        driver = Driver(lambda nav: LessonScreen(nav, load_lesson(path)))
        assert (Mark.RIGHT in driver.type(word).press("enter").verdicts) == right


@pytest.mark.parametrize("lesson", ["deal", "hit-stay"])
def test_steps_about_keys_are_on_the_screen_but_not_on_paper(lesson):
    assert any(" keys" in words for words in to_the_end(taking(lesson)))
    with speaking("en"):
        assert " keys" not in Handout(LESSONS[lesson], answers=True).text()


def test_the_exam_says_which_miss_leads_to_a_lesson():
    driver = Driver(exam_screen).press("enter")
    while driver.exercise:
        driver.answer(right=not driver.exercise.item.startswith("terms:"))
    assert [row.text.split(":")[0] for row in driver.view.choices if "missed" in row.text] == [
        "Terms"
    ]
