"""Lines of pieces on the screen: as a widget of their own, and as a row of one of Textual's."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import groupby

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style as RichStyle
from textual import events
from textual.css.styles import RulesMap
from textual.geometry import Region, Size
from textual.message import Message
from textual.selection import Selection
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widget import Widget

from tutor.inputs.words import printable
from tutor.progress.settings import Theme
from tutor.ui.terminal.lines import Line, Piece, fit, restyled
from tutor.ui.terminal.themes import style_of

_LINES_KEPT = 1024


class Chosen(Message):
    """A widget asks for one of the view's actions."""

    def __init__(self, action: str) -> None:
        super().__init__()
        self.action = action


class Box(Widget):
    """Holds other widgets. With no border to draw, Textual's slower way is skipped."""

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.styles.border:
            return super().render_lines(crop)
        return [Strip.blank(crop.width, self.visual_style.rich_style)] * crop.height


class Drawing(Widget):
    """Lines as they are given. Pieces with an action are links."""

    ALLOW_SELECT = False
    POINTED_AT = "pointed-at"

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self._drawn: list[Line] = []
        self._pointed_at = ""

    def show(self, lines: list[Line]) -> None:
        """Only the lines that differ are painted anew."""
        before, self._drawn = self._drawn, lines
        if len(lines) != len(before):
            self.refresh(layout=True)
        elif changed := [y for y, line in enumerate(lines) if line != before[y]]:
            self.refresh(Region(0, changed[0], self.size.width, changed[-1] - changed[0] + 1))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._drawn)

    def render_lines(self, crop: Region) -> list[Strip]:
        """A drawing has no border or padding, so Textual's slower way with them is skipped."""
        width, theme, base = self.size.width, Theme(self.app.theme), self.visual_style.rich_style
        lines = self._marked(self._drawn)
        shown = (lines[y] if y < len(lines) else [] for y in crop.line_range)
        strips = [
            _strip(tuple(line), width, theme, base).crop(crop.x, crop.right) for line in shown
        ]
        for line_filter in self.app.get_line_filters():
            strips = [strip.apply_filter(line_filter, self.styles.background) for strip in strips]
        return strips

    def _marked(self, lines: list[Line]) -> list[Line]:
        return restyled(lines, self._pointed_at, self.POINTED_AT)

    def _action_at(self, event: events.MouseEvent) -> str:
        x = event.x
        for piece in self._drawn[event.y] if 0 <= event.y < len(self._drawn) else ():
            x -= cell_len(piece.text)
            if x < 0:
                return piece.action
        return ""

    def _point_at(self, action: str) -> None:
        if action != self._pointed_at:
            self._pointed_at = action
            self.refresh()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at(self._action_at(event))

    def on_leave(self) -> None:
        self._point_at("")

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and (action := self._action_at(event)):
            self._point_at("")
            self.post_message(Chosen(action))


class Prose(Drawing):
    """A drawing whose text can be selected with the mouse, and copied."""

    ALLOW_SELECT = True

    def render_line(self, y: int) -> Strip:
        """Textual asks for a single line to find the letter under the pointer."""
        texts = self._texts()
        return Strip([Segment(texts[y] if y < len(texts) else "")]).apply_offsets(0, y)

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        return selection.extract("\n".join(self._texts())), "\n"

    def on_click(self, event: events.Click) -> None:
        if self.text_selection:
            event.prevent_default()

    def _texts(self) -> list[str]:
        return [printable("".join(piece.text for piece in line)) for line in self._drawn]

    def _marked(self, lines: list[Line]) -> list[Line]:
        if selection := self.text_selection:
            return [_selected(line, selection.get_span(y)) for y, line in enumerate(lines)]
        return super()._marked(lines)


def _selected(line: Line, span: tuple[int, int] | None) -> Line:
    if span is None:
        return line
    letters = [Piece(letter, piece.style) for piece in line for letter in piece.text]
    start, end = span[0], len(letters) if span[1] < 0 else span[1]
    letters[start:end] = [Piece(one.text, "selected") for one in letters[start:end]]
    return letters


class DrawnRow(Visual):
    """The lines that a function draws for a width, as the prompt of an option."""

    def __init__(self, owner: Widget, draw: Callable[[int], list[Line]]) -> None:
        self._owner, self._draw = owner, cache(draw)

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        theme = Theme(self._owner.app.theme)
        return [_strip(tuple(line), width, theme, style.rich_style) for line in self._draw(width)]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self._draw(width))


@lru_cache(maxsize=_LINES_KEPT)
def _strip(line: tuple[Piece, ...], width: int, theme: Theme, base: RichStyle) -> Strip:
    segments = [
        Segment(printable("".join(piece.text for piece in run)), base + style_of(theme, style))
        for style, run in groupby(fit([*line], width), key=lambda piece: piece.style)
    ]
    return Strip(segments, width)
