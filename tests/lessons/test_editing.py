"""A lesson as a document: opened, changed, checked and saved."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import Phase, given, reject, settings
from hypothesis import strategies as st

from tests.lessons.test_as_typed import HEAD, Typist
from tests.lessons.test_writing import texts
from tutor.game.cards import RANKS
from tutor.game.moves import Move
from tutor.game.rules import PRESETS
from tutor.game.table import Table
from tutor.lessons.authoring import template
from tutor.lessons.checker import lesson_from, load_lesson
from tutor.lessons.editing import findings
from tutor.lessons.editing.data import text_places, value_at, with_value
from tutor.lessons.editing.document import Document
from tutor.lessons.editing.findings import Weight
from tutor.lessons.editing.opening import lesson_data
from tutor.lessons.editing.review import Reviewer
from tutor.lessons.editing.shelf import copied_lesson, new_lesson
from tutor.lessons.editing.typed_text import for_typing, from_typing, with_pasted_tables
from tutor.lessons.library import lesson_files, library
from tutor.lessons.slides import lesson_slides
from tutor.lessons.writing import lesson_text
from tutor.messages import OczkoError
from tutor.paths import shipped
from tutor.wording.language import catalogue
from tutor.wording.narration import note_lines

SHIPPED = lesson_files(shipped("lessons"))
BY_HAND = """\
# Na pierwsze zajęcia
Title: Podstawy: część 1
steps:
  - say: >
      Dwa wiersze
      w jednym.

      I akapit.
  - ask: Jak nazywa się suma ponad 21?  # łatwe
    answer: bust;fura
  - ask: Ile płaci 5 za Blackjacka?
    choices: [5, "7,5", 10]
    answer: 7,5
  - ask: Co grasz?
    hand: miękkie 18 na dziewiątkę
    answer: dobierz
  - deal: {player: hard 20, dealer: [6, 10], draws: 5}
"""


def saved_again(source, path):
    return Reviewer(path).review(lesson_data(source, path)).text


def opened(tmp_path, source=BY_HAND):
    (tmp_path / "lekcja.yaml").write_text(source, encoding="utf-8")
    return Document(tmp_path / "lekcja.yaml")


def with_steps(tmp_path, *steps, **head):
    document = opened(tmp_path, lesson_text({"title": "T", **head, "steps": [{"say": "Start."}]}))
    document.insert_steps(1, steps)
    return document


def keys(path):
    return [step.key for step in load_lesson(path).steps]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_shipped_lesson_opens_and_saves_to_the_same_lesson(path):
    source = path.read_text(encoding="utf-8")

    saved = saved_again(source, path)

    assert lesson_from(saved, path, prove=False) == lesson_from(source, path, prove=False)
    assert saved_again(saved, path) == saved
    if "when:" in source:
        table = Table(PRESETS["european"])
        assert lesson_from(saved, path, given=table) == lesson_from(source, path, given=table)


worded = texts | st.fixed_dictionaries({"pl": texts, "en": texts})
cards = st.sampled_from([*RANKS, "K♥", "7♦"])
two_cards = st.lists(cards, min_size=2, max_size=2).map(" ".join)
seat = st.fixed_dictionaries({"cards": two_cards}, optional={"moves": st.just("hit")})
round_of_cards = st.fixed_dictionaries(
    {"player": two_cards, "dealer": two_cards | cards},
    optional={"draws": cards, "seats": st.lists(seat, min_size=1, max_size=2)},
)
choice = st.fixed_dictionaries({"text": worded}, optional={"right": st.just("true"), "why": worded})
any_step = st.one_of(
    st.fixed_dictionaries({"say": worded}, optional={"notes": worded}),
    st.fixed_dictionaries({"ask": worded, "choices": st.lists(choice, min_size=2, max_size=3)}),
    st.fixed_dictionaries({"ask": worded, "answer": st.lists(worded, min_size=1, max_size=2)}),
    st.fixed_dictionaries({"ask": worded, "hand": st.builds("{} vs {}".format, two_cards, cards)}),
    st.fixed_dictionaries({"deal": round_of_cards}, optional={"why": worded}),
    st.fixed_dictionaries(
        {
            "demo": round_of_cards,
            "moves": st.sampled_from(Move).map(str),
            "mistake": st.just("true"),
        }
    ),
    st.fixed_dictionaries({"drill": st.just("pairs"), "pass": st.sampled_from(["3", "80%", "x"])}),
)


@settings(max_examples=40, phases=[Phase.generate])
@given(worded, st.lists(any_step, max_size=3))
def test_any_lesson_opens_and_saves_to_the_same_lesson(title, steps):
    path = Path("any.yaml")
    first = Reviewer(path).review({"title": title, "steps": [{"say": "Start."}, *steps]})

    again = Reviewer(path).review(lesson_data(first.text, path))

    assert first.lesson is not None
    assert again.lesson == first.lesson
    assert again.text == first.text


@settings(max_examples=60)
@given(st.randoms(use_true_random=True))
def test_a_lesson_typed_with_slips_opens_and_saves_to_the_same_lesson(chance):
    typist, path = Typist(chance), Path("any.yaml")
    for number in range(2):
        typist.step(number)
    source = HEAD + "\n".join(typist.lines)
    try:
        lesson = lesson_from(source, path)
    except OczkoError:
        reject()

    assert lesson_from(saved_again(source, path), path) == lesson


@pytest.mark.parametrize("source", [BY_HAND, template(Path("lekcja.yaml"))], ids=["loose", "new"])
def test_a_file_written_by_hand_keeps_its_meaning_and_its_original(tmp_path, source):
    document = opened(tmp_path, source)
    before = load_lesson(document.path)
    assert [one.name for one in tmp_path.glob("lekcja*")] == ["lekcja.yaml"]

    document.put_text(("summary",), document.language, "Nowe")
    document.put_text(("summary",), document.language, "Nowsze")

    after = load_lesson(document.path)
    assert (after.summary(), replace(after, summary=before.summary)) == ("Nowsze", before)
    assert document.original.read_text(encoding="utf-8") == source
    Document(document.path).put_text(("summary",), document.language, "Najnowsze")
    assert len(list(tmp_path.glob("lekcja*"))) == 2


def test_steps_keep_their_keys_when_reworded_moved_or_pointed_at(tmp_path):
    document = opened(tmp_path)
    before = keys(document.path)

    document.put_text(("steps", 1, "ask"), "pl", "Co to jest ponad 21?")
    document.put_cards(("steps", 4, "deal", "player"), "10 9")
    document.point_at(("steps", 2, "if_wrong"), 0)
    document.move(("steps", 4), 3)

    assert keys(document.path) == [*before[:3], before[4], before[3]]
    assert load_lesson(document.path).steps[2].if_wrong == before[0]


def test_a_change_made_outside_stays_and_so_does_the_edit():
    document = Document(new_lesson("Żetony"))
    document.put(("id",), "zetony-1")
    theirs = document.path
    theirs.write_text("id: zetony-1\ntitle: Z Notatnika\nsteps:\n  - say: Tak.\n", encoding="utf-8")

    document.insert_steps(0, [{"say": "Z edytora."}])
    document.insert_steps(1, [{"say": "Dalej."}])

    assert (document.left, library().broken) == (theirs, {})
    lessons = {one.title(): [step.say() for step in one.steps] for one in library().own}
    assert lessons == {"Z Notatnika": ["Tak."], "Żetony": ["Z edytora.", "Dalej."]}


def test_a_failed_save_leaves_the_file_whole_and_is_tried_again(tmp_path, monkeypatch):
    document = with_steps(tmp_path, {"say": "Raz."})

    def full(_file):
        raise OSError(28, "No space")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        document.insert_steps(2, [{"say": "Dwa."}])
    assert document.unsaved
    assert len(keys(document.path)) == 2

    document.save()
    assert (document.unsaved, len(keys(document.path))) == (None, 3)


def test_an_unfinished_step_is_kept_and_spoils_no_other(tmp_path):
    steps = [
        {"say": "", "id": "rule"},
        {"ask": "Ile?", "answer": ["21"], "if_wrong": "rule"},
        {"ask": "Które?", "choices": [{"text": "K"}, {"text": ""}]},
        {"ask": "A inaczej?", "answer": ["10"], "remedial": "true"},
        {"deal": {"player": "8", "dealer": ""}},
    ]
    document = with_steps(tmp_path, *steps)

    lesson = load_lesson(document.path)

    assert [(one.say() or one.task.asked()(), one.if_wrong) for one in lesson.steps] == [
        ("Start.", None),
        ("Ile?", None),
    ]
    assert len(lesson.warnings) == 3
    reopened = Document(document.path).steps[1:]
    assert [
        {key: one[key] for key in step} for one, step in zip(reopened, steps, strict=True)
    ] == steps


def test_typing_is_undone_at_once_and_undo_is_saved(tmp_path):
    document = with_steps(tmp_path, {"say": "Raz."})
    for typed in ("D", "Dw", "Dwa."):
        document.put_text(("steps", 1, "say"), document.language, typed, typing=True)
    document.delete_step(0)

    def said():
        return [step.say() for step in load_lesson(document.path).steps]

    document.undo()
    assert said() == ["Start.", "Dwa."]
    document.undo()
    assert said() == ["Start.", "Raz."]
    document.redo()
    assert said() == ["Start.", "Dwa."]


@settings(max_examples=40, phases=[Phase.generate])
@given(round_of_cards, st.sampled_from(["classic", "european"]))
def test_the_engine_finishes_any_round_that_has_its_first_cards(table, rules):
    seats = [{"cards": one["cards"]} for one in table.get("seats", [])]
    steps = [
        {"deal": table | {"seats": seats}},
        {"dealing": {"seats": [*seats, {"cards": table["player"]}], "dealer": table["dealer"]}},
    ]

    review = Reviewer(Path("any.yaml")).review({"title": "T", "rules": rules, "steps": steps})

    assert review.findings == []
    assert len(review.lesson.steps) == 2


def test_the_engine_goes_on_from_a_wrong_move_in_a_demonstration(tmp_path):
    step = {
        "demo": {"player": "8 8", "dealer": "6", "draws": "2"},
        "moves": "hit",
        "mistake": "true",
    }

    document = with_steps(tmp_path, step)

    assert load_lesson(document.path).steps[1].task.moves == (Move.HIT, Move.STAY)


@pytest.mark.parametrize(
    ("step", "place", "weight"),
    [
        ({"deal": {"player": "10 10", "dealer": "6"}, "moves": "hit"}, ("moves",), Weight.ERROR),
        ({"deal": {"player": "9 9", "dealer": "6", "bet": "?"}}, ("deal", "bet"), Weight.ERROR),
        ({"demo": {"player": "9 9", "dealer": "7"}, "mistake": "true"}, ("demo",), Weight.ERROR),
        ({"say": "A", "notes": "{{edge"}, ("notes",), Weight.ERROR),
        ({"say": "![Stół](brak.png)"}, ("say",), Weight.ERROR),
        ({"say": "A", "remedial": "true"}, ("remedial",), Weight.WARNING),
        ({"drill": "pairs", "count": "5", "pass": "80"}, ("pass",), Weight.ERROR),
        ({"ask": "Jaka szansa?", "answer": ["4/13"]}, ("answer",), Weight.WARNING),
        ({"ask": "Co?", "answer": ["as"], "tolerance": "1"}, ("tolerance",), Weight.ERROR),
        ({"ask": "Co?", "choices": [{"text": "A"}, {"text": "B"}]}, ("choices",), Weight.BLANK),
        (
            {"ask": "Co?", "choices": [{"text": "A", "right": "true"}, {"text": "A"}]},
            ("choices", 1),
            Weight.ERROR,
        ),
    ],
)
def test_a_finding_has_its_place_and_speaks_of_no_key_or_line(tmp_path, step, place, weight):
    (finding,) = with_steps(tmp_path, step, format=2).review.findings

    assert (finding.place[2:][: len(place)], finding.weight) == (place, weight)
    assert not re.search(r"“[a-z_]+[”:]|\bline\b|\bkey\b|quotes", finding.text)


def test_every_reworded_finding_is_still_one_of_the_checkers():
    assert [one for one in findings._REWORDED if catalogue("pl").text(one) == one] == []


@pytest.mark.parametrize(
    "step",
    ["say: A\n    colour: red", "say: [A, B]", "ask: A?\n    choices: [B, C]\n    answer: D"],
)
def test_a_file_that_the_editor_would_lose_a_part_of_is_refused_with_its_line(tmp_path, step):
    with pytest.raises(OczkoError) as refusal:
        opened(tmp_path, f"title: T\nsteps:\n  - {step}\n")

    assert refusal.value.problems[0].line == 3 + step.count("\n")


def test_a_copy_is_a_lesson_of_its_own_and_can_lose_its_translation():
    original = load_lesson(SHIPPED[0])
    document = Document(copied_lesson(SHIPPED[0]))
    assert document.translated_into == "pl"

    document.drop_translations()

    (copy,) = library().own
    assert (copy.languages, document.original) == (("en",), None)
    assert copy.written_id != original.id
    assert [one.say() for one in copy.steps] == [one.say() for one in original.steps]


def test_pasted_cells_become_a_table_and_a_pasted_list_does_not():
    assert with_pasted_tables("Wypłaty:\nZakład\tWypłata\n10\t7,5\n") == (
        "Wypłaty:\n\n| Zakład | Wypłata |\n| --- | --- |\n| 10 | 7,5 |\n\n"
    )
    for listed in ("1.\tRaz\n2.\tDwa", "•\tRaz\n•\tDwa", "\tAkapit\n\tDrugi"):
        assert with_pasted_tables(listed) == listed


@pytest.mark.parametrize("path", SHIPPED[::6], ids=lambda path: path.stem)
def test_a_text_that_is_retyped_as_it_is_shown_reads_the_same(path):
    data = lesson_data(path.read_text(encoding="utf-8"), path)
    retyped = data
    for place in text_places(data):
        if isinstance(text := value_at(data, place), dict):
            again = {code: from_typing(for_typing(one)) for code, one in text.items()}
            retyped = with_value(retyped, place, again)

    def notes(values):
        return [
            note_lines(one.note()) for one in lesson_slides(Reviewer(path).review(values).lesson, 0)
        ]

    assert notes(retyped) == notes(data)
