"""A view's buttons, away from the table."""

from collections.abc import Sequence
from itertools import cycle

from textual.content import Content
from textual.widgets import Button

from tutor.inputs.words import printable
from tutor.ui.terminal.button_grid import ButtonGrid, captions
from tutor.ui.terminal.drawing import Box, Chosen
from tutor.view.view import Action


class ActionButton(Button, inherit_css=False):
    DEFAULT_CSS = """
    ActionButton {
        width: 100%;
        height: 100%;
        content-align: center middle;
        text-wrap: nowrap;
        text-overflow: ellipsis;
        pointer: pointer;
        color: $button;
        background: $button-ground;
        text-style: $button-style;
        &.primary { color: $primary; background: $primary-ground; }
        &.hit { color: $hit; background: $hit-ground; }
        &.stay { color: $stay; background: $stay-ground; }
        &.double { color: $double; background: $double-ground; }
        &.split { color: $split; background: $split-ground; }
        &.surrender { color: $surrender; background: $surrender-ground; }
        &.insure { color: $insure; background: $insure-ground; }
        &.decline { color: $decline; background: $decline-ground; }
        &.off { color: $off; background: $off-ground; text-style: none; }
        &:hover { background-tint: $foreground 15%; }
        &:hover:ansi { text-style: reverse underline; }
        &:focus { color: $cursor; background: $cursor-ground; text-style: bold underline; }
    }
    """
    # After a click, Enter still means what the screen says that it does.
    FOCUS_ON_CLICK = False

    def __init__(self, action: Action, width: int) -> None:
        """One that is not allowed is not disabled: pressed, it says why not."""
        # Padded, since with no colour it is the reversed text that makes the button's shape.
        top, under = (printable(text).center(width) for text in captions(action, action.allowed))
        label = Content.assemble((top, "bold"), "\n", under)
        super().__init__(label, classes=action.look if action.allowed else "off")
        self.active_effect_duration = 0
        self.offered = action

    def on_button_pressed(self) -> None:
        self.post_message(Chosen(self.offered.id))


class Buttons(Box):
    DEFAULT_CSS = "Buttons { layout: grid; grid-gutter: 0 1; align-horizontal: center; }"

    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None

    async def show(self, actions: Sequence[Action], grid: ButtonGrid) -> None:
        if (actions, grid) == self._shown:
            return
        self._shown = actions, grid
        await self.remove_children()
        self.styles.grid_size_columns, self.styles.grid_columns = len(grid.widths), grid.widths
        self.styles.grid_rows, self.styles.height = [grid.tall], grid.height
        await self.mount_all(ActionButton(*one) for one in zip(actions, cycle(grid.widths)))
