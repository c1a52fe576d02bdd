import time

import pytest

from tests.driver import Driver
from tests.lessons.test_reading import SOURCE
from tutor.app.classroom.presenting import SlideShow
from tutor.app.course.lesson import LessonScreen
from tutor.lessons.checker import load_lesson
from tutor.lessons.library import own_folder
from tutor.progress.store import Store
from tutor.view.marks import Mark
from tutor.view.notes import sentences


@pytest.fixture
def path():
    own_folder().mkdir(parents=True)
    (own_folder() / "osemki.yml").write_text(SOURCE, encoding="utf-8")
    return own_folder() / "osemki.yml"


def taking(path, store=None, **settings):
    return Driver(lambda nav: LessonScreen(nav, load_lesson(path)), store, **settings)


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_a_miss_has_its_own_feedback_and_leads_back_once(path):
    driver = taking(path).press("enter", "3")
    assert "That is insurance." in driver.words
    assert "same value" in driver.press("enter").words
    assert "deal" in driver.press("enter").actions
    while not driver.exercise or "Blackjack pay" not in driver.words:
        driver.play_on()
    assert driver.view.choices[1].text != "3:2"
    (to_repeat,) = driver.answer(False).press("enter").listed
    assert to_repeat.startswith("What does a Blackjack pay?")
    assert "practise-misses" in driver.actions
    assert driver.session.profile.tallies()["lessons"].mistakes == 2


def test_a_scripted_hand_has_hints_the_real_coach_and_more_cards_if_needed(path):
    driver = taking(path).press("enter", "2", "enter", "enter", "t")
    assert "Sixteen is the worst total." in driver.words
    assert "The right move: SPLIT" in driver.press("t").words
    driver.press("p")
    while driver.view.buttons[0].answers:
        driver.press("h")
    assert driver.net < 0
    assert driver.session.profile.tallies()["pairs"].helped == 1
    assert driver.session.profile.learner.stack == 1000


@pytest.mark.parametrize(
    ("old", "new", "lands_on"),
    [
        ("steps:\n", "steps:\n  - say: New\n  - say: Newer\n", "What does a Blackjack pay?"),
        ("What does a Blackjack pay?", "How much is it?", "How much is it?"),
    ],
)
def test_a_lesson_resumes_after_its_file_was_edited(path, old, new, lands_on):
    store = Store(None)
    taking(path, store).press("enter")
    edit(path, old, new)
    assert sentences(taking(path, store).exercise.prompt()) == lands_on


def test_saving_reloads_in_place_and_an_error_shows_there(path):
    driver = taking(path).press("enter")
    edit(path, "answer: 3:2", "answer: 3:33")
    assert "osemki.yml:21: The answer “3:33” is not among the choices" in driver.wait(1).words
    edit(path, "3:33", "3:2")
    edit(path, "Blackjack pay", "natural pay")
    assert sentences(driver.wait(1).view.note) == "What does a natural pay?"


def test_only_the_author_sees_a_files_warnings(path):
    path.write_text("title: T\nsteps:\n  - say: Hello\n  - {id: x, remedial: true, say: Lost}")
    author = Driver(lambda nav: LessonScreen(nav, load_lesson(path), for_author=True))
    (warning,) = author.listed
    assert "never shown" in warning
    for driver in (author.press("enter"), taking(path)):
        _language_notice, step = driver.view.note
        assert (step.text, driver.listed, driver.view.status) == ("Hello", [], "")


def test_a_lesson_in_one_language_says_so_in_the_other(path):
    path.write_text("title: Para\nsteps:\n  - say: Dwie ósemki rozdziel.", encoding="utf-8")
    driver = taking(path)
    assert "no English version. Its language: Polski. Dwie ósemki" in driver.words
    view = driver.press("l").view
    assert (sentences(view.note), view.status) == ("Dwie ósemki rozdziel.", "")


def test_a_failed_drill_comes_again(path):
    path.write_text(
        "title: T\nsteps:\n  - drill: insurance\n    count: 2\n    pass: 2", encoding="utf-8"
    )
    driver = taking(path).press("i", "enter", "n")
    score, _pace, pass_mark, *_misses = driver.figures
    assert (score, pass_mark, "skip" in driver.actions) == ([1, 2], [2], True)
    (result,) = driver.press("enter", "n", "n", "enter").results("lesson:osemki")
    assert (result.right, result.questions) == (1, 2)


def test_a_demonstration_plays_itself_and_records_nothing(path):
    demo = (
        "  - demo: {player: 10 10, dealer: 6 10, draws: 5}\n    moves: hit\n    mistake: "
        "yes\n    comments: [Watch]"
    )
    path.write_text("title: T\nsteps:\n" + demo, encoding="utf-8")
    driver = taking(path)
    assert "Watch The move played: HIT (take a card). ✗ A blunder" in driver.wait(1).words
    assert driver.wait(60).net == -10
    assert driver.session.profile.tallies() == {}


def test_several_answers_are_ticked_and_confirmed(path):
    path.write_text(
        "title: T\nsteps:\n  - ask: Tens?\n    choices: [K, A, Q]\n    answer: [K, Q]\n    about: "
        "ten-cards"
    )
    assert taking(path).press("1", "enter").verdicts == [Mark.WRONG]
    driver = taking(path).press("3", "2", "2", "1", "enter")
    assert "✓ Correct: K; Q" in driver.words
    assert list(driver.session.profile.knowledge()) == ["rules:ten-cards"]


def test_one_broken_file_hides_no_other(path, oczko):
    (own_folder() / "broken.yaml").write_text("title: [")
    screen = Driver(welcomed=True).press("1", "1")
    assert "A pair of eights" in [row.label for row in screen.view.stage.rows]
    assert "broken.yaml:1" in screen.press("end", "up").words
    listed = oczko("lesson", "list", "--json")
    assert (
        '{"id": "osemki", "title": "A pair of eights", "steps": 5, "languages": ["pl", "en"]}'
        in listed.out
    )
    assert (listed.status, "broken.yaml:1" in listed.err) == (0, True)


def test_presenting_reveals_on_a_key_hides_notes_and_records_nothing(path):
    driver = Driver(lambda nav: SlideShow(nav, load_lesson(path)))
    assert "instructor sees" not in driver.text
    assert "instructor sees" in driver.press("n").text
    asked = driver.press("pagedown").view
    assert sentences(asked.note) == "What does a Blackjack pay?"
    assert [row.text for row in asked.choices] == ["1:1", "3:2", "2:1"]
    assert driver.press("2").view == asked
    assert "The right answer: 3:2" in driver.press("pagedown").words
    assert "The right move: HIT" in driver.press("v").type("a 7 vs 9").press("enter").words
    assert "same value" in driver.press("escape", "pageup").words
    assert driver.session.profile.tallies() == driver.session.profile.places() == {}


@pytest.mark.parametrize(("keys", "shown"), [("s", True), ("hs", True), ("hh", False)])
def test_closing_words_follow_only_the_lessons_own_line_of_play(path, keys, shown):
    path.write_text(
        "title: T\nsteps:\n  - deal: {player: 10 9, dealer: 7 10, draws: K}\n    why: Well stayed."
    )
    assert ("Well stayed." in taking(path).press("enter", *keys).words) == shown


def test_a_failed_exam_does_not_finish_its_lesson_and_leads_to_the_mistakes(path):
    path.write_text("title: T\nsteps:\n  - say: Ready?\n  - exam: true")
    driver = taking(path).change(on_course=False).press("enter", "enter")
    while driver.exercise:
        driver.answer(right=False)
    assert driver.press("enter").view.title == "My mistakes"
    assert not driver.session.profile.places()["osemki"].done


def test_keys_pressed_while_a_step_is_being_solved_skip_nothing(path):
    edit(path, "rules: classic", "rules: {decks: 5}")
    driver = taking(path, threaded=True).press("enter", "enter")
    while not driver.wait(0).nav.trail.current.prepare():
        time.sleep(0.01)
    assert "same value" in driver.wait(0).words
    driver.session.solving.stop()
