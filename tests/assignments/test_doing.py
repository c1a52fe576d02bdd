"""An assignment on the learner's screens."""

import json
from dataclasses import replace as changed
from datetime import date
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.assignments.doing import DOT, QUIZ, Learner, collected, lesson_file, set_work
from tests.driver import DAY, NOON
from tutor.app.course.lesson import LessonScreen
from tutor.app.files.assignment import AssignmentScreen
from tutor.app.files.progress_file import ProgressFile
from tutor.assignments.formats import decode_work, encode, link_to
from tutor.assignments.kept import MOST_RULE_SETS, kept_assignments
from tutor.game.limits import Limits
from tutor.game.rules import PRESETS
from tutor.game.table import CLASSIC_TABLE, Table
from tutor.groups.archive import new_group
from tutor.groups.collecting import Fate
from tutor.lessons.checker import load_lesson
from tutor.lessons.course_progress import CourseProgress, LessonState
from tutor.lessons.library import course, find_lesson, shipped_lessons
from tutor.progress.export_format import encode_export
from tutor.progress.history import history_of
from tutor.progress.store import Store
from tutor.view.marks import Mark
from tutor.view.notes import Image

SAMPLES = Path(__file__).parents[1] / "samples"
CASINO = Table(PRESETS["european"], "Kasyno", Limits(20, 1000))
OCZKOS_EXAM = "title: E\nsteps:\n  - exam: true\n"


@pytest.fixture
def group():
    return new_group("Krupierzy", ["Anna Nowak", "Jan Kos"])


@pytest.fixture
def quiz(group, tmp_path):
    return set_work(group, lesson_file(tmp_path))


def score(data):
    work = decode_work(data)
    return work.right, work.asked


def test_the_file_holds_this_work_only(quiz):
    app = Learner().opens(set_work(new_group("Other"), "totals")).works()
    work = decode_work(app.opens(quiz).works(misses=1).hands_in("Anna Nowak"))
    assert (work.name, work.assignment, work.right, work.asked) == ("Anna Nowak", quiz.uid, 2, 3)
    assert [one.right for one in work.answers] == [False, True, True]
    assert app.session.profile.learner.uid not in repr(work)


def test_the_assignment_holds_no_name_of_the_roster(quiz):
    assert b"Nowak" not in encode(quiz)


def test_the_name_is_asked_once_and_can_be_corrected(group, quiz):
    app = Learner().opens(quiz).works()
    app.hands_in("Ana Nowak")
    assert decode_work(app.opens(set_work(group, "hard")).works().hands_in()).name == "Ana Nowak"
    app.invoke("sign").nav.invoke("confirm", app.view.revision, "Anna Nowak")
    assert decode_work(app.downloaded()).name == "Anna Nowak"


def test_a_second_try_changes_nothing(quiz):
    app = Learner().opens(quiz).works(misses=3)
    first = app.hands_in("Anna Nowak")
    assert app.invoke("again").works().hands_in() == first
    assert score(first) == (0, 3)


def test_a_restart_after_a_miss_changes_nothing(quiz):
    store = Store(None)
    Learner(store=store).opens(quiz).press("enter", "enter").answer(right=False)
    app = Learner(store=store, at=NOON + 100).click("Quiz").works()
    assert score(app.hands_in("Anna Nowak")) == (2, 3)


def test_removing_it_does_not_give_a_new_first_try(quiz):
    app = Learner().opens(quiz).works(misses=2)
    app.hands_in("Anna Nowak")
    app.invoke("remove").invoke("yes")
    assert not kept_assignments()
    assert score(app.opens(quiz).invoke("hand-in").downloaded()) == (1, 3)


def test_earlier_work_on_the_same_lesson_does_not_count(quiz, tmp_path):
    lesson = changed(load_lesson(tmp_path / "quiz.yaml"), id="lesson")
    app = Learner(lambda trail: LessonScreen(trail, lesson))
    while "again" not in app.actions:
        app.play_on()
    work = decode_work(app.opens(quiz).works(misses=2).hands_in("Anna Nowak"))
    assert (work.right, len(work.answers)) == (1, 3)


def test_a_newcomer_finds_it_first_on_the_home_screen(quiz):
    Learner().opens(quiz)
    app = Learner()
    row = app.view.stage.rows[0]
    assert not app.session.settings.welcomed
    assert "Quiz" in row.label
    assert str(quiz.due.day) in row.value
    assert isinstance(app.press("enter").screen, AssignmentScreen)


def test_it_leaves_the_home_screen_a_day_after_the_learner_says_it_is_sent(quiz):
    store = Store(None)
    Learner(store=store).opens(quiz).works().hands_in("Anna Nowak")
    # The browser may have dropped the file, so it waits for the learner's word.
    reloaded = Learner(store=store)
    assert reloaded.view.stage.rows[0].mark is None
    assert reloaded.click("Quiz").can_hand_in
    reloaded.invoke("sent")
    assert Learner(store=store, at=NOON + 100).view.stage.rows[-1].mark is Mark.DONE
    later = Learner(store=store, at=NOON + 2 * DAY)
    assert "Quiz" not in later.text
    assert "Quiz" in later.click("Learn").click("Homework").text


def test_it_runs_at_its_table_and_leaves_the_settings_alone():
    app = Learner().opens(set_work(new_group("A", table=CASINO), "payouts")).press("enter")
    while not app.can_hand_in:
        assert app.exercise is None or app.exercise.rules == CASINO.rules
        app.play_on()
    assert score(app.hands_in("Anna Nowak")) == (20, 20)
    assert app.session.table == Learner(store=app.session.store).session.table == CLASSIC_TABLE


def test_with_no_table_it_is_classic_whatever_the_learner_plays(group):
    app = Learner(table=CASINO).opens(set_work(group, find_lesson("hard"))).works()
    assert app.session.store.read("SELECT DISTINCT rules FROM answers") == [("{}",)]


def test_a_drill_ends_with_its_score_and_is_not_called_a_lesson(group):
    words = Learner().opens(set_work(group, "hard")).works(misses=9).words
    assert "Right at the first try: " in words
    assert "lesson" not in words.lower()


def test_a_lesson_of_the_course_counts_there_too(group):
    app = Learner().opens(set_work(group, find_lesson("2"))).works()
    assert CourseProgress(app.session.profile).state(course()[1]) is LessonState.MASTERED


@pytest.mark.parametrize("name", ["deal", "insurance", "dealer-exam"])
def test_a_shipped_lesson_is_done_at_a_table_with_no_hole_card(name):
    assignment = set_work(new_group("A", table=CASINO), find_lesson(name))
    right, asked = score(Learner().opens(assignment).works().hands_in("Anna Nowak"))
    assert right == asked > 0


def test_a_failed_exam_is_handed_in_as_failed_after_a_pass(group, tmp_path):
    exam = set_work(group, lesson_file(tmp_path, OCZKOS_EXAM))
    app = Learner().opens(exam).works(misses=10).invoke("again")
    work = decode_work(app.works().hands_in("Anna Nowak"))
    assert (work.right, work.asked, work.passed, len(work.answers)) == (30, 40, False, 40)
    assert len(app.logged) == 80


def test_an_exam_that_was_broken_off_cannot_be_started_anew(group, tmp_path):
    exam, store = set_work(group, lesson_file(tmp_path, OCZKOS_EXAM)), Store(None)
    Learner(store=store).opens(exam).press("enter", "enter").answer(right=False)
    app = Learner(store=store, seed=2).opens(exam).press("enter")
    assert "again" not in app.actions
    assert score(app.works().hands_in("Anna Nowak")) == (39, 40)


def test_an_own_exam_is_handed_in_with_its_first_sitting(group, tmp_path):
    exam = set_work(group, lesson_file(tmp_path, "format: 2\nexam:\n  pass: 80%\n" + QUIZ))
    app = Learner().opens(exam).works(misses=1)
    first = app.hands_in("Anna Nowak")
    assert app.invoke("again").works().hands_in() == first
    assert (*score(first), decode_work(first).passed) == (2, 3, False)


def test_a_lesson_that_asks_nothing_is_handed_in_with_no_score(group, tmp_path):
    (tmp_path / "stół.png").write_bytes(DOT)
    source = "format: 2\ntitle: T\nsteps:\n  - say: '![A table](stół.png)'\n"
    assignment = set_work(group, lesson_file(tmp_path, source))
    (tmp_path / "stół.png").unlink()
    app = Learner().opens(assignment).press("enter")
    assert app.blocks(Image)
    assert score(app.works().hands_in("Anna Nowak")) == (0, 0)


def test_a_link_sets_the_same_assignment_as_the_file(group):
    assignment = set_work(group, find_lesson("double"))
    link = link_to(assignment, "example.org/oczko/#old")
    assert link.startswith("https://example.org/oczko/#homework=")
    app = Learner()
    app.nav.follow(link + ").")
    assert kept_assignments() == [replace(assignment, lesson="")]
    assert isinstance(app.screen, AssignmentScreen)


@pytest.mark.parametrize("cut", [1, 2, 3, 4, 50])
def test_a_link_that_is_cut_short_gets_a_message(group, cut):
    app = Learner()
    app.nav.follow(link_to(set_work(group, "hard"), "https://example.org")[:-cut])
    assert "link is damaged" in app.words
    assert not kept_assignments()


def test_a_copy_of_oczko_that_lacks_the_lesson_takes_it_from_the_file(group):
    assignment = replace(set_work(group, find_lesson("2")), shipped="not-here-yet")
    assert "newer version" in Learner().opens(replace(assignment, lesson="")).words
    assert Learner().opens(assignment).works().can_hand_in


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"format": 2, "uid": 5}, "newer version"),
        ({"uid": "../../progress"}, "damaged"),
        ({"uid": "0" * 20 + "\n"}, "damaged"),
        ({"table": {"rules": {"decks": 10**30}}}, "damaged"),
        ({"due": "2027-02-30"}, "damaged"),
        ({"lesson": ""}, "damaged"),
        ({"lesson": "steps: 3"}, "steps"),
        ({"lesson": "format: 2\ntitle: T\nsteps:\n- say: '![a](../a.png)'"}, "folder"),
        ({"lesson": "format: 2\ntitle: T\nsteps:\n- say: '![a](a.png)'"}, "did not come"),
    ],
)
def test_a_bad_assignment_is_named_and_not_kept(quiz, home, change, said):
    data = json.dumps(json.loads(encode(quiz)) | change).encode()
    words = Learner().picks("x.oczko", data).words
    assert "x.oczko" in words
    assert said in words
    assert not (home / "assignments").exists()


def test_an_assignment_may_not_ask_for_endless_solving(quiz):
    tables = [f"{{decks: {n}, max_hands: {hands}}}" for n in (1, 2, 4, 6, 8) for hands in (2, 3, 4)]
    source = "title: T\nsteps:\n" + "".join(f"  - say: A\n    rules: {one}\n" for one in tables)
    assert "sets of rules" in Learner().opens(replace(quiz, lesson=source)).words
    for lesson in shipped_lessons():
        assert len({one for step in lesson.steps for one in step.rules_needed()}) <= MOST_RULE_SETS


def test_one_picker_tells_the_kinds_of_file_apart(quiz):
    app = Learner()
    assert "added to the course" in app.picks("a.txt", QUIZ.encode()).words
    backup = (SAMPLES / "progress-1.json").read_bytes()
    assert Learner().picks("a.bin", backup).logged
    assert isinstance(Learner().picks("a.json", b"{").screen, ProgressFile)
    assert isinstance(app.picks("a.bin", encode(quiz)).screen, AssignmentScreen)
    work = app.works().hands_in("Anna Nowak")
    assert "finished work" in app.picks("a.txt", work).words


def test_the_work_moves_to_another_device_with_the_progress(group, quiz):
    app = Learner().opens(quiz).works(misses=1)
    first = app.hands_in("Anna Nowak")
    backup = encode_export([history_of(app.session.store, app.session.profile.learner)])
    other = Learner().picks("copy.json", backup).opens(quiz).invoke("hand-in")
    assert [one.fate for one in collected(group, other.downloaded(), first)] == [
        Fate.TAKEN,
        Fate.KNOWN,
    ]
    assert group.work()[0].right == 2


def test_the_sample_of_version_1_opens_whole():
    app = Learner().picks("a.oczko", (SAMPLES / "assignment-1.oczko").read_bytes())
    (assignment,) = kept_assignments()
    assert (assignment.group, assignment.due) == ("Krupierzy A", date(2027, 1, 16))
    assert assignment.casino_table == CASINO
    assert app.press("enter").blocks(Image)
    assert score(app.works().hands_in("Anna Nowak")) == (2, 2)
