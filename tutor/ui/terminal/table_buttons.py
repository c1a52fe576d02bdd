"""The buttons under the felt. They are painted, since other widgets for each step of a round
would need a new layout, which alone takes half of the time that a verdict may."""

from collections.abc import Sequence

from tutor.ui.terminal.button_grid import CAPTION_HEIGHT, ButtonGrid, captions
from tutor.ui.terminal.drawing import Drawing
from tutor.ui.terminal.lines import Line, Piece, beside, blank, centred, gap, restyled
from tutor.view.view import Action


class TableButtons(Drawing):
    FOCUS_ON_CLICK = False
    POINTED_AT = "lit"

    def __init__(self) -> None:
        super().__init__()
        self._actions: Sequence[Action] = ()
        self._cursor = 0

    @property
    def offered(self) -> Action:
        """The one that has the focus, while the row has it."""
        return self._actions[self._cursor]

    def offer(self, actions: Sequence[Action], grid: ButtonGrid, width: int) -> None:
        if [one.id for one in actions] != [one.id for one in self._actions]:
            self.blur()
            self._cursor = 0
        self._actions = actions
        self.show(_button_lines(actions, grid, width) if actions else [])

    def allow_focus(self) -> bool:
        return bool(self._actions)

    def enter(self, by: int) -> None:
        """Tab comes in at the first button, and Shift+Tab at the last."""
        self._cursor = 0 if by > 0 else len(self._actions) - 1
        self.refresh()

    def step(self, by: int) -> bool:
        """False if there is no further button that way."""
        if further := 0 <= self._cursor + by < len(self._actions):
            self._cursor += by
            self.refresh()
        return further

    def _marked(self, lines: list[Line]) -> list[Line]:
        if self.screen.focused is self:
            lines = restyled(lines, self.offered.id, "cursor link")
        return super()._marked(lines)


def _button_lines(actions: Sequence[Action], grid: ButtonGrid, width: int) -> list[Line]:
    across = len(grid.widths)
    left = [[gap((width - sum(grid.widths) - across + 1) // 2)]] * grid.tall
    lines: list[Line] = []
    for start in range(0, len(actions), across):
        row = zip(actions[start : start + across], grid.widths, strict=False)
        lines += beside(left, *(_button(action, wide, grid.tall) for action, wide in row))
    return [*lines, *blank(grid.height - len(lines))]


def _button(action: Action, width: int, height: int) -> list[Line]:
    style = f"button {action.look} button-shape" if action.allowed else "off"
    top, under = captions(action, action.allowed)
    edge = [("", style)] * ((height - CAPTION_HEIGHT) // 2)
    rows = (*edge, (top, f"{style} bold"), (under, style), *edge)
    return [
        [*centred([Piece(text, ink, action.id)], width, ink, action.id), gap(1)]
        for text, ink in rows
    ]
