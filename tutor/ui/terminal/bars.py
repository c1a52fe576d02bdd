"""The bars above and below a screen: its title, its status, and its keys."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace
from rich.cells import cell_len

from tutor.paper.signs import cell_text
from tutor.ui.terminal.lines import (
    Line,
    Piece,
    apart,
    blank,
    centred,
    fit,
    flow,
    gap,
    width_of,
    wrap,
)
from tutor.view.notes import GridCell
from tutor.view.view import Action, Menu, Tab, View
from tutor.wording.key_names import key_name
from tutor.wording.language import _
from tutor.wording.numbers import progress_text

_SHORTEST_TITLE = 20


def _hints(actions: Iterable[Action]) -> list[Line]:
    return [_hint(action) for action in actions if action.label]


def _hint(action: Action) -> Line:
    label = Piece(action.label, "", action.id)
    if not action.keys:
        return [label]
    return [Piece(f"{key_name(action.keys[0])} ", "key", action.id), label]


def fit_on_top(common: Sequence[Action], width: int) -> bool:
    return sum(width_of(hint) + 2 for hint in _hints(common)) + _SHORTEST_TITLE < width


def title_line(title: str, actions: Sequence[Action], width: int) -> Line:
    right = [gap(1), *flow(_hints(actions), width)[0], gap(1)] if actions else []
    left = [Piece(" Oczko ", "brand"), Piece(f" {title}", "bold")]
    if width_of(left) + width_of(right) > width:
        left = left[1:]
    return [replace(one, style=f"bar {one.style}") for one in apart(left, right, width)]


def warning_lines(warning: str, width: int) -> list[Line]:
    lines = wrap([Piece(warning, "alert")], width - 2) if warning else []
    return [fit([gap(1, "alert"), *line], width, "alert") for line in lines]


def status_lines(view: View, width: int) -> list[Line]:
    bar: Line = []
    if view.progress:
        done, total = view.progress
        figure = f" {progress_text(view.progress, view.working)} "
        length = max(min(width - cell_len(view.status) - len(figure) - 3, 30), 6)
        filled = round(length * done / total) if total else 0
        bar = [
            gap(1),
            Piece("━" * filled, "key"),
            Piece("─" * (length - filled), "faint"),
            Piece(figure, "muted"),
        ]
    words = Piece(view.status, "warning" if view.urgent else "muted")
    first, *rest = wrap([words], width - 1 - width_of(bar))
    return [apart([gap(1), *first], bar, width), *([gap(1), *line] for line in rest)]


def tab_line(tabs: Sequence[Tab]) -> Line:
    return [
        Piece(" "),
        *(
            Piece(f"[{tab.label}]", "selected", tab.action)
            if tab.current
            else Piece(f" {tab.label} ", "muted", tab.action)
            for tab in tabs
        ),
    ]


def menu_tabs(menu: Menu, width: int) -> Line:
    return apart(tab_line(menu.tabs), [Piece(f"{menu.over_values} ", "muted")], width)


def more_line(back: bool, on: bool, width: int) -> Line:
    up = [Piece(_(" ▲ back (PgUp) "), "button", "pageup")] if back else []
    down = [Piece(_(" ▼ more (PgDn) "), "primary", "pagedown")] if on else []
    return apart(up, down, width)


def too_small_lines(width: int, height: int) -> list[Line]:
    text = _("The window is too small. Please make it larger.")
    lines = [centred(line, width) for line in wrap([Piece(text)], width)]
    return [*blank((height - len(lines)) // 2), *lines]


def legend_lines(legend: Sequence[tuple[GridCell, str]], width: int) -> list[Line]:
    keys = (
        [Piece(f" {cell_text(cell):<2}", cell.paint or "key"), Piece(f" {text}", "muted")]
        for cell, text in legend
    )
    return [[gap(1), *line] for line in flow(keys, width - 2)]


def key_lines(actions: Sequence[Action], width: int) -> list[Line]:
    return [[gap(1), *line] for line in flow(_hints(actions), width - 2) or [[]]]
