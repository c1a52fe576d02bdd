"""The Textual application: it hands keys and clicks to the navigator, and views to a page."""

import asyncio
import gc
import os
import sys
from collections.abc import Sequence

from rich.segment import Segment
from textual import events
from textual.app import App, ComposeResult
from textual.color import Color
from textual.content import Content
from textual.filter import LineFilter, NoColor
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.timer import Timer

from tutor.app.navigator import Navigator
from tutor.inputs.words import printable
from tutor.paper.signs import for_console
from tutor.progress.settings import Theme
from tutor.ui.terminal.arrangement import dialog_size
from tutor.ui.terminal.drawing import Chosen
from tutor.ui.terminal.internals import SturdyApp
from tutor.ui.terminal.keyboard import Keyboard
from tutor.ui.terminal.page import Page
from tutor.ui.terminal.themes import css_variables, textual_theme
from tutor.view.view import View
from tutor.wording.language import reading_as

_LONGEST_PASTE = 200
_SECONDS_TO_WRITE_A_FRAME = 0.01
_ROWS_A_PAGE = {"pageup": -10, "pagedown": 10}


class ConsoleSigns(LineFilter):
    """Swaps the signs that the console cannot draw, in Textual's borders and scrollbars too."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(for_console(text), style) for text, style, _control in segments]


_FILTERS: tuple[LineFilter, ...] = (ConsoleSigns(),) if sys.platform == "win32" else ()
_WITHOUT_COLOUR = (*_FILTERS, NoColor())


class Dialog(ModalScreen[None]):
    """A page over the one that opened it. A click beside it goes back."""

    DEFAULT_CSS = """
    Dialog { align: center middle; }
    Dialog.opaque { background: $background; }
    Dialog Page {
        border: round $edge;
        border-title-color: $key;
        border-title-style: bold;
        background: $background;
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.page = Page(in_dialog=True)

    def compose(self) -> ComposeResult:
        yield self.page

    async def show(self, view: View, inside: Size) -> None:
        self.page.border_title = Content(printable(view.title))
        self.page.styles.width, self.page.styles.height = inside + (2, 2)  # noqa: RUF005
        await self.page.show(view, inside)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.post_message(Chosen("back"))


class OczkoApp(SturdyApp, inherit_bindings=False):
    TITLE = "Oczko"
    CSS_PATH = "oczko.tcss"
    AUTO_FOCUS = None
    # Textual's own palette speaks English, and its Enter overtakes the search. Ours is a view.
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        super().__init__()
        self.keyboard = Keyboard(navigator, navigator.session.clock)
        self.animation_level = "none"
        for theme in Theme:
            self.register_theme(textual_theme(theme))
        # Set quietly, since a change of theme would have the stylesheet read twice.
        self.set_reactive(App.theme, self._wanted_theme().value)
        self._main = Page()
        self._behind = navigator.view
        self._timer: Timer | None = None
        self._under_way = False
        self._early: list[events.Event] = []

    @property
    def page(self) -> Page:
        return self.screen.page if isinstance(self.screen, Dialog) else self._main

    def get_css_variables(self) -> dict[str, str]:
        return css_variables(self._wanted_theme())

    def get_line_filters(self) -> Sequence[LineFilter]:
        return _WITHOUT_COLOUR if self.theme == Theme.MONO else _FILTERS

    async def on_ready(self) -> None:
        """Textual lays out its screen several times as it starts, which is quickest when empty."""
        with self.batch_update():
            await self.mount(self._main)
            await self._show_view()
        self.page.reset_focus()
        self.call_after_refresh(self._first_frame_shown)
        for event in self._early:
            await self.on_event(event)

    async def _first_frame_shown(self) -> None:
        # What exists by now lasts as long as the app, so no collection has to walk it again.
        gc.freeze()
        self._under_way = True
        self.post_display_hook()
        await self._tick()

    async def on_event(self, event: events.Event) -> None:
        """Keys are taken here, in their order, which Textual's queues of bindings do not keep."""
        if isinstance(event, events.Key | events.Paste) and not self._main.is_mounted:
            self._early.append(event)
        elif isinstance(event, events.Key):
            self.app_focus = True
            await self._key_pressed(event)
        elif isinstance(event, events.Paste):
            if field := self.page.field:
                field.type_in(" ".join(event.text[:_LONGEST_PASTE].split()))
                await self._text_changed()
        else:
            await super().on_event(event)
            if isinstance(event, events.Resize) and self._main.is_mounted:
                await self._show_view(resized=True)

    async def on_chosen(self, event: Chosen) -> None:
        self.keyboard.click(event.action, self._text)
        await self._show()

    async def _key_pressed(self, event: events.Key) -> None:
        key = event.character.lower() if event.is_printable and event.character else event.key
        page, focused, taken = self.page, self.focused, self.navigator.view.action_for(key)
        if key == "ctrl+c":
            self._copy_or_quit()
        elif key == "shift+tab":
            page.move_focus(-1)
        elif key == "tab" and not taken:
            page.move_focus(1)
        elif key in ("enter", " ") and page.button_in_focus:
            self.keyboard.press(key, self._text, page.button_in_focus)
            await self._show(keep_focus=True)
        elif focused is page.note and page.note.scroll_with(key):
            return
        elif page.field and not taken and await page.field.edit_with(event):
            await self._text_changed()
        else:
            await self._press(key)

    async def _press(self, key: str) -> None:
        gc.disable()
        page = self.page
        used = self.keyboard.press(key, self._text) or page.note.scroll_with(key)
        if not used and page.menu and key in _ROWS_A_PAGE:
            self.keyboard.click(page.menu.action_to_move(_ROWS_A_PAGE[key]), self._text)
        await self._show()

    def _copy_or_quit(self) -> None:
        field = self.page.field
        if text := self.screen.get_selected_text() or (field and field.input.selected_text):
            self.copy_to_clipboard(text)
            self.screen.clear_selection()
            if field:
                field.input.cursor_position = field.input.cursor_position
        elif self.navigator.can_quit:
            self.exit()

    @property
    def _text(self) -> str:
        return self.page.field.input.value if self.page.field else ""

    async def _text_changed(self) -> None:
        view = self.navigator.view
        self.page.reset_focus()
        if view.field and view.field.on_change:
            self.navigator.invoke(view.field.on_change, view.revision, self._text)
            await self._show()

    async def _tick(self) -> None:
        self._timer = None
        if self.keyboard.tick():
            await self._show(keep_focus=True)
        else:
            self._plan_tick()

    def _plan_tick(self) -> None:
        if self._timer:
            self._timer.stop()
        seconds = self.keyboard.seconds_to_tick()
        self._timer = None if seconds is None else self.set_timer(seconds, self._tick)

    async def _show(self, keep_focus: bool = False) -> None:
        if self.navigator.finished:
            self.exit()
            return
        focused = self.focused
        await self._show_view()
        in_sight = focused and all(one.display for one in focused.ancestors_with_self)
        if not (keep_focus and in_sight and self.focused is focused):
            self.page.reset_focus()
        self._plan_tick()

    async def _show_view(self, resized: bool = False) -> None:
        view = self.navigator.view
        self.theme = self._wanted_theme()
        with reading_as(view.reader):
            inside = dialog_size(view, self.size) if view.dialog else None
        with self.batch_update():
            if inside is None:
                self._behind = view
                if isinstance(self.screen, Dialog):
                    self.pop_screen()
            elif not isinstance(self.screen, Dialog):
                await self.push_screen(Dialog())
            if inside is None or resized:
                await self._main.show(self._behind, self.size)
            if inside and isinstance(self.screen, Dialog):
                self.screen.set_class(
                    view.reader.language != self._behind.reader.language, "opaque"
                )
                await self.screen.show(view, inside)
        self.screen.check_idle()

    def post_display_hook(self) -> None:
        if self._under_way:
            asyncio.get_running_loop().call_later(_SECONDS_TO_WRITE_A_FRAME, self._tidy)

    def _tidy(self) -> None:
        """What must not come between a key and its frame."""
        gc.enable()
        self.navigator.session.store.tidy()

    def _wanted_theme(self) -> Theme:
        return Theme.MONO if "NO_COLOR" in os.environ else self.navigator.session.settings.theme
