"""A view as widgets. Each is imported and made when first needed, and then told what changes."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.geometry import Size
from textual.widget import Widget

from tutor.ui.terminal import bars
from tutor.ui.terminal.arrangement import FRAME, Arrangement, Body, answers, arrange, searches
from tutor.ui.terminal.drawing import Box, Chosen, Drawing, Prose
from tutor.ui.terminal.lines import blank
from tutor.ui.terminal.table_buttons import TableButtons
from tutor.view.scene import Scene
from tutor.view.view import Action, Form, Menu, View
from tutor.wording.language import reading_as

if TYPE_CHECKING:
    from tutor.ui.terminal.field import FieldLine
    from tutor.ui.terminal.lists import MenuList

W = TypeVar("W", bound=Widget)


class NoteScroll(VerticalScroll):
    """The note, with its answers under it. Tab stops here only if there is something to scroll."""

    FOCUS_ON_CLICK = False
    BLANK = True

    def allow_focus(self) -> bool:
        return self.max_scroll_y > 0

    def scroll_with(self, key: str) -> bool:
        """False if the key is not one that scrolls, or there is nothing to scroll."""
        page = max(self.size.height - 1, 1)
        by = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}.get(key)
        if by and self.max_scroll_y:
            self.scroll_relative(y=by, animate=False, immediate=True)
        return bool(by and self.max_scroll_y)


class More(Drawing):
    """Says that the note goes on: a scrollbar is easily overlooked, and names no key."""

    def on_chosen(self, event: Chosen) -> None:
        event.stop()
        self.query_ancestor(Page).note.scroll_with(event.action)


class Painting(Drawing):
    """The felt, the chart or a QR code. The wheel does there what the arrows do."""

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._turn("down")

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._turn("up")

    def _turn(self, way: str) -> None:
        self.app.post_message(events.Key(way, None))


class Page(Box):
    def __init__(self, in_dialog: bool = False) -> None:
        super().__init__()
        self._in_dialog = in_dialog
        self._parts: dict[str, Widget] = {}
        self._wanted: set[str] = set()
        self._view: View | None = None
        self._top, self._keys = Drawing(id="top"), Drawing(id="keys")
        self._prose, self._table_buttons = Prose(), TableButtons()
        self.note = NoteScroll(self._prose)
        self._reading = Box(self.note, id="reading")
        self._body = Box(self._reading, id="body")
        self.field: FieldLine | None = None
        self.menu: MenuList | None = None

    def compose(self) -> ComposeResult:
        yield from (self._top, self._body, self._table_buttons, self._keys)

    def on_mount(self) -> None:
        self.watch(self.note, "scroll_y", self._say_more, init=False)

    async def show(self, view: View, size: Size) -> None:
        before, self._view = self._view, view
        with reading_as(view.reader):
            if plan := arrange(view, size, self._in_dialog):
                self._wanted, self.field, self.menu = set(), None, None
                await self._show_bars(view, plan, size.width)
                await self._show_body(view, plan, size.width)
                await self._show_note(view, plan)
            else:
                (await self._part("too-small", Drawing, self)).show(bars.too_small_lines(*size))
        for name, part in self._parts.items():
            part.display = name in self._wanted
        if before and (before.note, before.title) != (view.note, view.title):
            if self.note.scroll_y:
                self.note.scroll_home(animate=False, immediate=True)
            self.screen.clear_selection()

    def reset_focus(self) -> None:
        """To where the view's own keys act."""
        self.screen.set_focus(self.field.input if self.field else self.menu, scroll_visible=False)

    def move_focus(self, by: int) -> None:
        """Forwards by 1, or back by -1."""
        screen, row = self.screen, self._table_buttons
        if screen.focused is row and row.step(by):
            return
        if (screen.focus_next() if by > 0 else screen.focus_previous()) is row:
            row.enter(by)

    @property
    def button_in_focus(self) -> Action | None:
        return getattr(self.screen.focused, "offered", None)

    async def _part(
        self, name: str, make: Callable[[], W], parent: Widget, before: Widget | int | None = None
    ) -> W:
        """A widget that only some views have. It is hidden while it is not asked for."""
        self._wanted.add(name)
        if name not in self._parts:
            self._parts[name] = part = make()
            part.id = name
            await parent.mount(part, before=before)
        return cast(W, self._parts[name])

    async def _line(self, name: str, parent: Widget, before: Widget | None = None) -> "FieldLine":
        from tutor.ui.terminal.field import FieldLine

        return await self._part(name, FieldLine, parent, before)

    async def _show_bars(self, view: View, plan: Arrangement, width: int) -> None:
        around = plan.bars
        self._top.show([*around.title, *around.banner, *around.status])
        self._keys.show(around.keys)
        if around.legend:
            (await self._part("legend", Drawing, self, self._table_buttons)).show(around.legend)
        at_the_table = isinstance(view.stage, Scene)
        self._table_buttons.offer(view.buttons if at_the_table else (), around.buttons, width)
        if view.buttons and not at_the_table:
            from tutor.ui.terminal.buttons import Buttons

            buttons = await self._part("buttons", Buttons, self, self._keys)
            await buttons.show(view.buttons, around.buttons)

    async def _show_body(self, view: View, plan: Arrangement, window: int) -> None:
        body = plan.body
        side_by_side = body.stage.width + body.between + body.reading.width
        width = body.stage.width if body.stacked else side_by_side
        margin = (window - max(width, body.aside.right if body.aside else 0) + 1) // 2
        self._body.set_class(body.stacked, "stacked")
        self._body.styles.padding = body.above, 0, 0, margin
        self._body.styles.height = body.above + body.reading.height + 1 if body.short else "1fr"
        self._reading.set_class(body.framed, "framed")
        self._reading.styles.margin = 0, 0, 0, 1 if body.stacked else body.between
        _resize(self._reading, body.reading)
        if isinstance(view.stage, Menu):
            await self._show_menu(view, view.stage, body)
        elif view.stage:
            painting = await self._part("painting", Painting, self._body, 0)
            painting.show(plan.painting)
            _resize(painting, body.stage)
        if view.field and searches(view):
            self.field = await self._line("search", self, self._body)
            self.field.styles.padding = 0, margin + 1
        if body.aside:
            from tutor.ui.terminal.aside import Aside

            aside = await self._part("aside", Aside, self._body)
            await aside.show(view.aside, body.aside.size)
            aside.styles.offset = body.aside.offset
            _resize(aside, body.aside.size)

    async def _show_menu(self, view: View, menu: Menu, body: Body) -> None:
        from tutor.ui.terminal.lists import MenuList

        panel = await self._part("list", Widget, self._body, 0)
        panel.set_class(body.framed, "framed")
        _resize(panel, body.stage)
        width, rows = (side - FRAME.height * body.framed for side in body.stage)
        self.menu = await self._part("menu", MenuList, panel)
        if menu.tabs:
            rows -= 1
            (await self._part("tabs", Drawing, panel, 0)).show([bars.menu_tabs(menu, width)])
        self.menu.show(menu, spaced=not searches(view) and 2 * len(menu.rows) - 1 <= rows)
        if view.field and isinstance(menu, Form):
            self.field = await self._line("entry", panel)
            self.menu.scroll_to_highlight()
            top = self.menu.top_of(menu.selected, width) - round(self.menu.scroll_y)
            self.field.styles.offset = 0, top

    async def _show_note(self, view: View, plan: Arrangement) -> None:
        # Text alone always fills its room, so that a new verdict needs no new layout.
        free = min(plan.spare, bool(plan.note)) if view.choices or answers(view) else plan.spare
        self._prose.show([*plan.note, *blank(free)])
        if answers(view):
            self.field = await self._line("answer", self.note)
        if self.field and view.field:
            self.field.show(view.field, view.revision)
        if view.choices:
            from tutor.ui.terminal.lists import ChoiceList

            choices = await self._part("choices", ChoiceList, self.note)
            choices.show(view.choices, spaced=plan.spare >= len(view.choices))
            if plan.spare < 0 and choices.highlighted is not None:
                top = len(plan.note) + choices.top_of(choices.highlighted, plan.body.text.width)
                self.note.scroll_to(y=top - 1, animate=False)
        if plan.spare < 0:
            await self._part("more", More, self._reading)
            self._say_more()
            self.call_after_refresh(self._say_more)

    def _say_more(self) -> None:
        if self._view and isinstance(more := self._parts.get("more"), More):
            down = self.note.scroll_y
            at_the_end = down > 0 and down >= self.note.max_scroll_y
            with reading_as(self._view.reader):
                more.show([bars.more_line(down > 0, not at_the_end, self.note.size.width)])


def _resize(widget: Widget, size: Size) -> None:
    widget.styles.width, widget.styles.height = size
