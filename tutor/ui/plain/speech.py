"""A view as lines in reading order: what has changed, and then what can be done."""

from itertools import count, takewhile

from tutor.game.cards import RANKS
from tutor.strategy.cells import CELLS, UPCARDS, Cell
from tutor.view.marks import Mark
from tutor.view.notes import Block, Paragraph
from tutor.view.scene import Scene
from tutor.view.view import Action, Board, ChoiceRow, FieldKind, Form, FormRow, Menu, MenuRow, View
from tutor.wording.key_names import key_word
from tutor.wording.language import _
from tutor.wording.marks import mark_name
from tutor.wording.names import row_name
from tutor.wording.narration import grid_row_line, main_lines, note_lines, scene_lines, sentence
from tutor.wording.numbers import progress_text

_VERDICTS = (Mark.RIGHT, Mark.WRONG, Mark.FORBIDDEN)
COMMAND_SIGN = "/"
"""Where a line would be taken for an answer, a key comes after this."""


def lines_for(view: View, before: View | None) -> list[str]:
    """With no `before`, everything."""
    if before and (before.title != view.title or before.reader.language != view.reader.language):
        before = None
    stage = _stage_lines(view)
    new_stage = _new(stage, _stage_lines(before) if before else [])
    verdicts: list[str] = []
    note: list[str] = []
    # A form's error is all the news: its note is still about the old values.
    retold = new_stage and not isinstance(view.stage, Form)
    if before is None or retold or (view.note, view.progress) != (before.note, before.progress):
        blocks = _without_the_question(view.note, before.note if before else ())
        verdicts = note_lines(takewhile(_is_verdict, blocks))
        note = note_lines(blocks)[len(verdicts) :]
    if isinstance(view.stage, Scene) and new_stage:
        # Cards mean nothing without those that they are up against.
        main = main_lines(view.stage)
        new_stage = [line for line in stage if line in new_stage or line in main]
    heading = _new(_heading(view), _heading(before) if before else [])
    return [*verdicts, *heading, *new_stage, *note, *_what_to_do(view, before)]


def row_keys(menu: Menu) -> dict[str, MenuRow]:
    """Each row by what to type for it: its own key, or else a free number."""
    taken = {row.key for row in menu.rows}
    free = (str(number) for number in count(1) if str(number) not in taken)
    return {row.key or next(free): row for row in menu.rows if row.choose}


def _new(lines: list[str], said: list[str]) -> list[str]:
    return [line for line in lines if line not in said]


def _is_verdict(block: Block) -> bool:
    return isinstance(block, Paragraph) and block.mark in _VERDICTS


def _without_the_question(note: tuple[Block, ...], asked: tuple[Block, ...]) -> tuple[Block, ...]:
    """A screen repeats a question above its verdict, but a listener has just heard it."""
    above = list(takewhile(lambda block: not _is_verdict(block), note))
    repeated = len(above) < len(note) and not _new(note_lines(above), note_lines(asked))
    return note[len(above) :] if repeated else note


def _heading(view: View) -> list[str]:
    parts = [view.warning, view.title, view.status, view.chips]
    if view.progress and view.working:
        parts.append(progress_text(view.progress, working=True))
    elif view.progress:
        parts.append(_("{done} of {all}", done=view.progress[0], all=view.progress[1]))
    return [sentence(part) for part in parts if part]


def _stage_lines(view: View) -> list[str]:
    match view.stage:
        case Scene():
            return scene_lines(view.stage)
        case Menu():
            keys = {row.choose: key for key, row in row_keys(view.stage).items()}
            return [_row_line(row, keys.get(row.choose)) for row in view.stage.rows]
        case Board(cells=cells, cursor=cursor):
            first = CELLS.index(Cell(cursor.row, UPCARDS[0]))
            upcards = [RANKS[upcard - 1] for upcard in UPCARDS]
            return [grid_row_line(row_name(cursor.row), upcards, cells[first:][: len(UPCARDS)])]
    return []


def _row_line(row: MenuRow, key: str | None) -> str:
    if key is None:
        return f"{row.label}:"
    details = [row.label.strip(), row.value, mark_name(row.mark) if row.mark else ""]
    line = f"{key.upper()}: " + sentence(", ".join(filter(None, details)))
    return f"{line} {row.error}" if isinstance(row, FormRow) and row.error else line


def _what_to_do(view: View, before: View | None) -> list[str]:
    lines = [_choice_line(choice) for choice in view.choices]
    if before and view.choices and (view.note, view.stage) == (before.note, before.stage):
        lines = _new(lines, [_choice_line(choice) for choice in before.choices])
    if before is None or type(before.stage) is not type(view.stage):
        lines += _how_to_point(view)
    if isinstance(view.stage, Form) and before and (view.field or view.note[:2] != before.note[:2]):
        lines += _options_line(view.stage.rows[view.stage.selected])
    if view.field:
        lines.append(_field_line(view))
    if view.buttons:
        lines.append(_action_line(view, view.buttons))
    for actions, earlier in (
        (view.shortcuts, before.shortcuts if before else ()),
        (view.common, before.common if before else ()),
    ):
        line = _action_line(view, actions)
        if line and line != _action_line(view, earlier):
            lines.append(line)
    return lines


def _choice_line(choice: ChoiceRow) -> str:
    text = _("{choice}, ticked", choice=choice.text) if choice.ticked else choice.text
    return f"{choice.key}: {sentence(text)}"


def _options_line(row: FormRow) -> list[str]:
    return [_("Possible values: {values}.", values=", ".join(row.options))] if row.options else []


def _how_to_point(view: View) -> list[str]:
    if isinstance(view.stage, Form):
        example = next(row for row in view.stage.rows if row.put and row.value)
        typed = f"{example.label} {example.value}"
        text = _(
            "Type a row’s number or name, and then its value, as in “{example}”. After a question "
            "mark, a row is only described, with its values.",
            example=typed,
        )
        return [text]
    if isinstance(view.stage, Menu):
        return [_("Type a row’s number or name. After a question mark, it is only described.")]
    if isinstance(view.stage, Board):
        return [_("Type a hand, such as “A 7 vs 9”, to go to its cell.")]
    return []


def _field_line(view: View) -> str:
    assert view.field
    if view.field.kind is FieldKind.SEARCH:
        return _("Type a word to search for it.")
    if isinstance(view.stage, Form):
        return _("{name}: type the new value.", name=view.field.label)
    return _("Type your answer. For anything else, start with a slash.")


def _action_line(view: View, actions: tuple[Action, ...]) -> str:
    return " ".join(_action_text(view, action) for action in actions if action.label)


def _action_text(view: View, action: Action) -> str:
    key = key_word(action.keys[0]) if action.keys else action.label
    if view.field and "enter" not in action.keys:
        key = COMMAND_SIGN + key
    parts = [action.label, action.meaning]
    if action.answers and not action.allowed:
        parts.append(_("not allowed now"))
    return f"{key}: " + sentence(", ".join(filter(None, parts)))
