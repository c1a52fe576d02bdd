"""The lesson editor's screens, and once in Chromium."""

import io
from random import Random

import pytest
from PIL import Image as Photo
from playwright.sync_api import expect, sync_playwright

from tests.app.desk import running
from tests.app.desk.instructor import Instructor, own_lesson
from tests.driver import Driver
from tests.ui.web.chromium import DESKTOP, NEEDS_BROWSER, launch
from tutor.app.course.course import Course
from tutor.app.desk.editor.lesson import StepList
from tutor.app.desk.lessons import LessonList
from tutor.app.device import File
from tutor.game.moves import Move
from tutor.game.rules import PRESETS
from tutor.game.table import Table
from tutor.groups.archive import new_group
from tutor.lessons import kinds
from tutor.lessons.checker import load_lesson
from tutor.lessons.editing.data import forms
from tutor.lessons.keys import StepForm, flag_key
from tutor.lessons.library import library
from tutor.messages import later
from tutor.view.notes import Image, ProseTable, sentences
from tutor.view.view import Form
from tutor.wording.language import say

PASTED = """\
1. What does a king count?
a) 1
*b) 10

2. Who wins a tie?
a) The player
b) Nobody
"""
THREE = "title: Three\nsteps:\n  - say: One.\n  - say: Two.\n  - say: Three.\n"


@pytest.fixture
def desk():
    with Instructor(LessonList) as instructor:
        yield instructor


def begin(desk, form):
    desk.go("New lesson").type("Mine").press("enter")
    return desk.go("Add the first step", form)


def reopened(desk, title):
    return desk.home().go("Lessons", title)


def use(desk, label, tool):
    row = desk.row(label)
    (found,) = (one for one in (*row.tools, *(row.cards or ())) if one.label == tool)
    return desk.invoke(found.action)


def pick(desk, label, *ranks):
    for rank in ranks:
        desk.invoke(next(one.action for one in desk.row(label).tools if str(one.sign) == rank))


def saved():
    (lesson,) = library().own
    return lesson


def photograph(size=(60, 40)):
    file = io.BytesIO()
    Photo.effect_noise(size, 90).convert("RGB").save(file, "JPEG", quality=98)
    return file.getvalue()


def test_a_question_is_saved_once_it_is_filled_in_and_previewed_on_both_screens(desk):
    begin(desk, "Question with choices").put("Question", "What does a king count?")
    desk.put("Answer 1", "1").put("Answer 2", "10")
    assert (desk.view.preview.view, library().own) == (None, ())
    assert [row.label for row in desk.view.stage.rows if row.caution] == ["Add an answer"]

    use(desk, "Answer 2", "Right answer")

    assert [(one.text(), one.right) for one in saved().steps[0].task.options] == [
        ("1", False),
        ("10", True),
    ]
    phone = desk.view.preview.view
    wall = desk.invoke("preview:wall").view.preview.view
    assert [(one.large, len(one.choices)) for one in (phone, wall)] == [(False, 2), (True, 2)]
    assert desk.invoke("preview:open").view.preview.view.choices == ()


def test_a_warning_stands_beside_its_answer_and_the_step_is_still_used(desk):
    begin(desk, "Question with a typed answer").put("Question", "What is the chance of a ten?")
    desk.put("Answer 1", "4/13")

    assert [row.label for row in desk.view.stage.rows if row.caution] == ["Answer 1"]
    assert len(saved().steps) == 1


def test_a_hand_needs_three_cards_and_a_wrong_move_is_named_beside_it(desk):
    begin(desk, "Hand to play")
    pick(desk, "The player’s cards", "8", "8")
    pick(desk, "The dealer’s cards", "6")

    first = next(row for row in desk.view.stage.rows if row.label.startswith("Move 1"))
    assert first.value == "SPLIT (the right move)"
    added = [one.sign for one in desk.row("Further cards").cards if not one.action]
    assert list(saved().steps[0].task.script.draws) == added != []

    desk.put(first.label, "STAY")
    assert [row.label for row in desk.view.stage.rows if row.error] == [first.label]
    assert library().own == ()
    desk.invoke("undo")
    assert len(saved().steps) == 1


def test_other_cards_get_the_moves_that_are_right_for_them(desk):
    own_lesson("title: T\nsteps:\n- deal: {player: 10 9, dealer: 10 7}\n  moves: stay\n")
    reopened(desk, "T").invoke("row:0")

    desk.invoke(desk.row("The player’s cards").cards[1].action)
    pick(desk, "The player’s cards", "2")

    step = saved().steps[0]
    assert step.task.slides(saved(), step, 0)[0].exercise.right_reply == Move.HIT


def test_a_hand_is_previewed_at_the_groups_table_unless_the_lesson_has_rules(desk):
    new_group("Evening", ["Ola"]).put_table(Table(PRESETS["vegas"], "Strip"))
    begin(desk, "Hand to play")
    pick(desk, "The player’s cards", "6", "5")
    pick(desk, "The dealer’s cards", "10")

    def revealed():
        return sentences(desk.invoke("preview:open").view.preview.view.note)

    assert desk.view.preview.place.startswith("Strip")
    move = next(row for row in desk.view.stage.rows if row.label.startswith("Move 1"))
    assert "At the table “Strip” the right move is DOUBLE DOWN." in move.about
    assert "The right move: DOUBLE DOWN" in revealed()

    for row, value in (("Table in the preview", "No group"), ("Rules", "classic")):
        reopened(desk, "Mine").invoke("tab:settings").put(row, value).invoke("tab:steps")
        assert "Strip" not in desk.view.preview.place
        assert "The right move: HIT" in revealed()


def test_a_hand_gets_the_cards_that_it_needs_at_the_groups_table(desk):
    begin(desk, "Hand to play")
    pick(desk, "The player’s cards", "A", "2")
    pick(desk, "The dealer’s cards", "6")

    (step,) = load_lesson(saved().path, given=Table(PRESETS["european"])).steps

    written, dealt = saved().steps[0].task.script.draws, step.task.script.draws
    assert dealt[: len(written)] == written != dealt


def test_a_step_that_the_groups_table_refutes_has_no_preview(desk):
    new_group("Evening", ["Ola"]).put_table(Table(PRESETS["european"]))
    own_lesson(
        "title: T\nsteps:\n- deal: {player: A 2, dealer: 6 10, draws: 4 9}\n  moves: double\n"
    )

    preview = reopened(desk, "T").view.preview

    assert (preview.view, preview.place) == (None, "Evening")
    assert "does not hold" in preview.instead


def test_a_lesson_that_is_only_begun_is_not_shown_to_a_learner_as_broken(desk):
    begin(desk, "Text")
    reopened(desk, "Mine").home().go("Lessons", "New lesson").type("Empty").press("enter")
    own_lesson("title: T\nsteps:\n- sey: Hello\n", "typo.yaml")

    rows = Driver(Course).view.stage.rows

    assert [row.label for row in rows if row.label.endswith(".yaml")] == ["typo.yaml"]


def test_steps_are_moved_copied_deleted_and_brought_back(desk):
    own_lesson(THREE)
    reopened(desk, "Three")

    def said():
        return [step.say() for step in saved().steps]

    use(desk, "Three.", "Move up")
    use(desk, "One.", "Copy")
    use(desk, "Two.", "Delete")
    assert said() == desk.rows == ["One.", "One.", "Three."]
    desk.invoke("undo").invoke("undo").invoke("undo").invoke("redo")
    assert said() == ["One.", "Three.", "Two."]


def test_enter_starts_a_paragraph_and_the_field_stays_as_typed(desk):
    typed = "One.\nTwo:\n- a\n- b "
    begin(desk, "Text").put("Text", typed)

    assert desk.row("Text").value == typed
    assert [one.text for one in desk.view.preview.view.note] == ["One.", "Two:", "a", "b"]


def test_a_picture_needs_its_description_and_cells_become_a_table(desk):
    begin(desk, "Poll").put("Question", "Which?\nBet\tPays\n10\t15\n").put("Answer 2", "None")
    desk.session.device.picked = (File("notes.txt", b"No picture."),)
    assert "notes.txt" in use(desk, "Answer 1", "Add a picture").words

    desk.session.device.picked = (File("IMG 1.jpg", photograph()),)
    use(desk, "Answer 1", "Add a picture").invoke("insert")
    desk.put("What does the picture show?", "Our table").invoke("insert")
    use(desk, "Answer 2", "Add a table").put("The table’s cells", "a;b\n1;2").invoke("insert")

    view = desk.view.preview.view
    assert isinstance(view.note[1], ProseTable)
    assert [type(one.note[-1]) for one in view.choices] == [Image, ProseTable]
    assert [one.description for one in desk.view.images] == ["Our table"]
    assert len(saved().pictures) == 1


def test_the_settings_make_an_exam_under_other_rules_in_two_languages(desk):
    begin(desk, "Drill").invoke("done").invoke("tab:settings")
    desk.put("The lesson is an exam", "yes").put("Time in minutes", "soon")
    assert [row.label for row in desk.view.stage.rows if row.error] == ["Time in minutes"]
    assert desk.invoke("tab:uses").rows == ["The lesson is not ready yet"]

    desk.invoke("tab:settings").put("Time in minutes", "20").put("Second language", "Polski")
    desk.put("Title (Polski)", "Moja")
    use(desk, "Rules", "Change…").put("Decks", "2").invoke("back")

    lesson = saved()
    assert (lesson.exam.minutes, lesson.exam.pass_mark(10), lesson.rules.decks) == (20, 8, 2)
    assert lesson.title.versions == {"en": "Mine", "pl": "Moja"}


def test_an_import_shows_what_is_left_out_and_goes_into_a_new_or_the_open_lesson(desk):
    desk.go("Import questions").put("Paste the questions here", PASTED)
    assert "Line 5, “2. Who wins a tie?”:" in desk.words
    assert "Put a star before the right choice" in desk.words
    assert "What does a king count? → 10" in desk.words

    desk.invoke("import").invoke("import")
    desk.drop({"more.csv": b"What does an ace count?;1 or 11;10\n"}).invoke("import")

    asked = [step.task.asked()() for step in saved().steps]
    assert asked == desk.rows == ["What does a king count?", "What does an ace count?"]


def test_a_shipped_lesson_is_copied_deleted_and_restored(desk):
    desk.go("Oczko’s lessons")
    title = desk.rows[1]
    desk.go(title, "Copy and edit")
    assert isinstance(desk.screen, StepList)

    use(desk.invoke("back"), f"{title} (copy)", "Delete")
    assert library().own == ()
    desk.go(f"{title} (copy)")
    assert saved().title() == f"{title} (copy)"


def test_a_dropped_file_with_a_wrong_move_can_be_used_without_that_step(desk):
    source = THREE + "  - deal: {player: 10 10, dealer: 6 10, draws: 5 5}\n    moves: split\n"

    desk.drop({"theirs.yaml": source.encode()}).invoke("tab:uses")

    assert len(saved().steps) == 3
    assert "theirs.original.txt" in desk.words


def test_a_round_for_another_table_is_listed_without_being_played(desk):
    round_ = "  - deal: {player: 10 2, dealer: 10 10}\n    moves: hit\n"
    source = THREE + round_ + "    when: {shuffler: true}\n"

    desk.drop({"theirs.yaml": source.encode()})

    assert any("The round that began" in row.label for row in desk.view.stage.rows)


def test_a_change_from_outside_is_told_of(desk):
    path = own_lesson(THREE)
    reopened(desk, "Three")
    own_lesson(THREE + "  - say: Four.\n")

    use(desk, "One.", "Delete")

    assert path.read_text(encoding="utf-8").endswith("Four.\n")
    assert "mine-2.yaml" in desk.words


def test_a_new_kind_of_step_needs_no_line_in_the_editor(desk, monkeypatch):
    class Pause(kinds.Say):
        keys = {"pause": flag_key(later("With tea"), needed=True, start="true")}  # noqa: RUF012
        forms = (StepForm(later("A break"), later("Five minutes.")),)

    monkeypatch.setitem(kinds.KINDS, "pause", Pause)
    monkeypatch.setattr("tutor.lessons.step_reader.STEP_KEYS", (*kinds.STEP_KEYS, "pause"))

    begin(desk, "A break").put("With tea", "no")

    assert "pause: false" in saved().path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "name", [form.name for _kind, form in forms()], ids=lambda one: one.template
)
def test_whatever_is_pressed_in_a_form_the_file_holds_what_the_editor_shows(desk, name):
    random = Random(name.template)
    begin(desk, say(name)).go("More options")
    screen, document = desk.screen, desk.screen.document
    for _turn in range(25):
        assert isinstance(desk.view.stage, Form)
        rows = [one for one in desk.view.stage.rows if one.choose and one.label != "Rules"]
        row = random.choice([one for one in rows if one.caution] * 4 + rows)
        tools = [one.action for one in (*row.tools, *(row.cards or ())) if one.action]
        if row.put and (not tools or random.random() < 0.6):
            text = random.choice(row.options or ["5", "5", "a: b", "", "{{x", "1\t2\n3\t4"])
            desk.nav.invoke(row.put, desk.view.revision, text)
        else:
            desk.invoke(random.choice(tools or [row.choose]))
        if desk.screen is not screen:
            desk.invoke("back")
        assert sentences(desk.view.note[desk.view.stage.row_blocks :]) == ""
    assert type(document)(document.path).review.text == document.path.read_text(encoding="utf-8")


class TestInChromium:
    pytestmark = NEEDS_BROWSER

    def test_leaving_the_page_is_asked_about_only_until_the_typing_is_saved(self):
        with running.teaching() as (_process, address), sync_playwright() as playwright:
            page = launch(playwright).new_page(**DESKTOP)
            page.goto(address)
            running.click(page, "Lessons", "New lesson")
            page.keyboard.type("Mine\n")
            running.click(page, "Add the first step", "Text")
            page.get_by_role("textbox").click()
            page.evaluate("setTimeout = () => 0")  # However slow the machine, no pause comes.
            page.keyboard.type("Last words")

            asked = []
            page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
            page.evaluate("location.reload()")

            expect(page.frame_locator("iframe").locator(".note")).to_have_text("Last words")
            page.reload()
            assert asked == ["beforeunload"]
        assert saved().steps[0].say() == "Last words"

    def test_typing_a_photograph_and_the_preview(self, tmp_path):
        with running.teaching() as (_process, address), sync_playwright() as playwright:
            page = launch(playwright).new_page(**DESKTOP)
            page.goto(address)
            running.click(page, "Lessons", "New lesson")
            page.keyboard.type("Mine\n")
            running.click(page, "Add the first step", "Text")
            field, preview = page.get_by_role("textbox"), page.frame_locator("iframe")

            field.press_sequentially("Look ")
            expect(preview.locator(".note")).to_have_text("Look")
            field.press_sequentially("here\nquick")
            page.keyboard.press("Control+Shift+ArrowLeft")
            page.keyboard.press("Control+b")
            large = tmp_path / "IMG.jpg"
            assert large.write_bytes(photograph((4000, 3400))) > 12 * 2**20
            with page.expect_file_chooser() as chooser:
                page.get_by_role("button", name="Add a picture").click()
            chooser.value.set_files(large)
            running.fill(page, "What does the picture show?", "Our table")
            running.click(page, "Add the picture")

            expect(preview.locator(".note p b")).to_have_text("quick")
            expect(preview.locator("img")).not_to_have_js_property("naturalWidth", 0)
            frame = page.frames[1]
            assert frame.evaluate("innerWidth") == 360
            running.click(page, "Projector")
            expect(preview.locator(".screen.large")).to_be_visible()
            assert frame.evaluate("innerWidth") == 1280
        assert saved().steps[0].say().startswith("Look here\n\n**quick**\n\n![Our table](")
