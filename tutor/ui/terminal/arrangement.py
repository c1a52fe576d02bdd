"""Where the parts of a view go in a window of any size, and the lines of those that are drawn."""

from collections.abc import Sequence

from msgspec import Struct
from textual.geometry import Region, Size

from tutor.ui.terminal import bars
from tutor.ui.terminal.banner import banner_lines
from tutor.ui.terminal.board import board_lines, board_width
from tutor.ui.terminal.button_grid import ButtonGrid, button_grid
from tutor.ui.terminal.felt import FEWEST_ROWS_FOR_CARDS, felt
from tutor.ui.terminal.lines import Line
from tutor.ui.terminal.notes import note_lines
from tutor.ui.terminal.picture import picture_lines
from tutor.ui.terminal.rows import choices_height, menu_width
from tutor.view.notes import heading
from tutor.view.scene import Scene
from tutor.view.view import Board, FieldKind, Form, Menu, Picture, Stage, View

_SMALLEST = Size(36, 16)
_FEWEST_ROWS = 5
_SIDE_BY_SIDE = 70
_READABLE = 76
_WIDE = 100
_WIDEST = 170
_ROOMY_HEIGHT = 36
_ROWS_FOR_THE_BANNER = 20
FRAME = Size(4, 2)
"""What a border and its padding take."""
_ASIDE_UNDER = Size(120, 30)
_ASIDE_BESIDE = 130
_ASIDE_WIDTH = 42
_LOWEST_FRAME = 22
_DIALOGS_FROM = Size(60, 20)
_LARGEST_DIALOG = Size(70, 26)
_ROWS_UNDER_A_DIALOGS_LIST = 3

Painted = Scene | Board | Picture


class Bars(Struct, frozen=True):
    """All that lies above and below the body."""

    title: list[Line]
    banner: list[Line]
    status: list[Line]
    legend: list[Line]
    buttons: ButtonGrid
    keys: list[Line]

    @property
    def height(self) -> int:
        drawn = (self.title, self.banner, self.status, self.legend, self.keys)
        return sum(map(len, drawn)) + self.buttons.height


class Body(Struct, frozen=True):
    reading: Size
    """Of the note, with its frame and its scrollbar."""
    stage: Size = Size()
    stacked: bool = False
    framed: bool = False
    short: bool = False
    """Whether it ends above the foot of the window, and the buttons come up to it."""
    above: int = 0
    between: int = 0
    aside: Region | None = None

    @property
    def text(self) -> Size:
        """The room for the note's text."""
        return self.reading - (FRAME if self.framed else (1, 0))


class Arrangement(Struct, frozen=True):
    bars: Bars
    body: Body
    painting: list[Line]
    note: list[Line]
    spare: int
    """The lines that the note and its answers leave free. Below zero, they scroll."""


def arrange(view: View, window: Size, in_dialog: bool = False) -> Arrangement | None:
    """None if the window is too small."""
    if not in_dialog and (window.width < _SMALLEST.width or window.height < _SMALLEST.height):
        return None
    around = _bars(view, window, in_dialog)
    rows = window.height - around.height - searches(view)
    if rows < _FEWEST_ROWS and not in_dialog:
        return None
    body, stage, note = _body(view, window.width, rows, in_dialog), view.stage, view.note
    # A page of a tabbed screen is there to be read whole, so a row that is cut is repeated.
    if isinstance(stage, Menu) and stage.tabs and menu_width(stage) > window.width:
        note = (heading(stage.rows[stage.selected].label), *note)
    width, height = body.text
    under = _under_the_note(view, width)
    lines = note_lines(note, width, height - (under and under + 1))
    painting = _painting(stage, view.chips, body.stage) if isinstance(stage, Painted) else []
    return Arrangement(around, body, painting, lines, height - len(lines) - under)


def dialog_size(view: View, window: Size) -> Size | None:
    """Inside its frame. None where the window is so small that a dialog takes all of it."""
    if window.width < _DIALOGS_FROM.width or window.height < _DIALOGS_FROM.height:
        return None
    largest = Size(min(window.width - 6, _LARGEST_DIALOG.width), window.height - 2)
    if view.stage:
        return largest.with_height(min(largest.height - 2, _LARGEST_DIALOG.height))
    plan = arrange(view, largest, in_dialog=True)
    assert plan
    return largest.with_height(largest.height - max(plan.spare - 2, 0))


def searches(view: View) -> bool:
    """A search goes over its list; an answer goes under its question."""
    return view.field is not None and view.field.kind is FieldKind.SEARCH


def answers(view: View) -> bool:
    return not (view.field is None or searches(view) or isinstance(view.stage, Form))


def _bars(view: View, window: Size, in_dialog: bool) -> Bars:
    width, height = window
    roomy = height >= _ROOMY_HEIGHT and width >= _SIDE_BY_SIDE and not in_dialog
    buttons = button_grid(view.buttons, width, roomy)
    status = bars.status_lines(view, width)
    legend = bars.legend_lines(view.legend, width)
    on_top = () if in_dialog or not bars.fit_on_top(view.common, width) else view.common
    keys = bars.key_lines(view.shortcuts if on_top else (*view.shortcuts, *view.common), width)
    if not (on_top or in_dialog) and height < _DIALOGS_FROM.height:
        # Every line counts here, and Help lists the rest.
        on_top = tuple(action for action in view.common if action.id in ("help", "back"))
        keys = bars.key_lines(view.shortcuts, width)
    if in_dialog:
        warning = bars.warning_lines(view.warning, width)
        return Bars(warning, [], status if view.status else [], legend, buttons, keys)
    title = [bars.title_line(view.title, on_top, width), *bars.warning_lines(view.warning, width)]
    plain = Bars(title, [], status, legend, buttons, keys)
    if view.banner and width >= _SIDE_BY_SIDE and height - plain.height >= _ROWS_FOR_THE_BANNER:
        return Bars(title, banner_lines(width), status, legend, buttons, keys)
    return plain


def _under_the_note(view: View, width: int) -> int:
    return choices_height(view.choices, width) + answers(view)


def _body(view: View, width: int, height: int, in_dialog: bool) -> Body:
    stage = view.stage
    if stage is None:
        return _note_alone(view, width, height, in_dialog)
    wide_page = isinstance(stage, Menu) and stage.tabs and menu_width(stage) > width * 11 // 20
    if in_dialog or width < _SIDE_BY_SIDE or wide_page:
        rows = _stacked_rows(view, stage, width, height)
        if in_dialog:
            rows = height - _ROWS_UNDER_A_DIALOGS_LIST
        width = min(width, _WIDE)
        return Body(Size(width - 1, height - rows), Size(width, rows), stacked=True)
    if isinstance(stage, Menu):
        return _list_and_note(view, stage, width, height)
    return _painting_and_note(view, stage, width, height)


def _note_alone(view: View, width: int, height: int, in_dialog: bool) -> Body:
    if in_dialog or width < _WIDE or height < _ASIDE_UNDER.height:
        return Body(Size(min(width - 1, _READABLE + 1), height - 1), above=1)
    wanted = len(note_lines(view.note, _READABLE, 2 * height)) + 2 * _under_the_note(
        view, _READABLE
    )
    tall = min(max(wanted + 1 + FRAME.height, _LOWEST_FRAME), height - 2)
    above = 1 if tall > height - 4 else 3
    return Body(Size(_READABLE + FRAME.width, tall), framed=True, short=True, above=above)


def _list_and_note(view: View, menu: Menu, width: int, height: int) -> Body:
    left = min(max(menu_width(menu), min(width // 3, 44)), width * 11 // 20) + 3
    right = min(width - left, _READABLE + FRAME.width)
    above = int(height > 24)
    rows = height
    if above:
        note = len(note_lines(view.note, right - FRAME.width, 2 * height))
        rows = min(height - 2, max(2 * len(menu.rows) + 1, note + FRAME.height, _LOWEST_FRAME))
    return Body(Size(right, rows), Size(left, rows), framed=True, short=bool(above), above=above)


def _painting_and_note(view: View, stage: Painted, window: int, height: int) -> Body:
    width, above = min(window, _WIDEST), int(height > 22)
    under = bool(view.aside) and width >= _ASIDE_UNDER.width and height >= _ASIDE_UNDER.height
    beside = bool(view.aside) and not under and width >= _ASIDE_BESIDE
    width -= _ASIDE_WIDTH * beside
    left = _stage_width(view, stage, width, height)
    framed = beside or (width >= _WIDE and width - left > 50)
    right = min(width - left - 2, _READABLE + (FRAME.width if framed else 1))
    rows = height - above
    lone_seat = isinstance(stage, Scene) and not stage.neighbours
    tall = rows - 1 if (lone_seat or framed) and height > 18 else rows
    reading, aside = Size(right, tall if framed else rows), None
    if under:
        reading = Size(right, max(tall * 9 // 20, 14))
        aside = Region(left + 1, reading.height, right, tall - reading.height)
    elif beside:
        aside = Region(left + 1 + right, 0, _ASIDE_WIDTH, tall)
    return Body(reading, Size(left, tall), framed=framed, above=above, between=1, aside=aside)


def _stage_width(view: View, stage: Painted, width: int, height: int) -> int:
    if isinstance(stage, Board):
        return board_width(width, height - 1)
    if isinstance(stage, Picture):
        return len(picture_lines(stage, width // 2, height - 1)[0][0].text)
    if width >= _WIDE and (view.large or stage.neighbours):
        return min(width * 3 // 5, width - 54) if stage.neighbours else width * 11 // 20
    return max(39 if stage.neighbours else 35, min(width - 45, width // 2))


def _stacked_rows(view: View, stage: Stage, width: int, height: int) -> int:
    if isinstance(stage, Menu) and stage.tabs:
        return min(len(stage.rows) + 2, height * 3 // 4)
    if isinstance(stage, Form) and any(row.error for row in stage.rows):
        return height * 3 // 5
    if isinstance(stage, Menu):
        return min(len(stage.rows) + 1, height * 3 // 5)
    if isinstance(stage, Board | Picture):
        return min(19, height * 3 // 5)
    wanted = len(note_lines(view.note, width - 2, 0)) + choices_height(view.choices, width - 2)
    fewest = 16 if len(stage.hands) > 2 else 12
    seats = len(stage.neighbours)
    rows = height - wanted - max(len(view.choices), 1)
    if height - 3 < FEWEST_ROWS_FOR_CARDS:
        return min(2 + len(stage.hands) + seats, max(height - 3, 2))
    return min(max(rows, fewest + seats), 18 + seats, height - 3)


def _painting(stage: Painted, chips: str, size: Sequence[int]) -> list[Line]:
    if isinstance(stage, Board):
        return board_lines(stage, *size)
    if isinstance(stage, Picture):
        return picture_lines(stage, *size)
    return felt(stage, chips, *size)
