"""The blocks of a note, as lines."""

from collections.abc import Iterable, Sequence
from itertools import groupby, zip_longest

from tutor.paper.fan_text import MEDIAN, OUTER, START, fan_legend, fan_rows
from tutor.paper.figure_rows import bar_rows, chip_rows, outcome_legend, outcome_rows, table_rows
from tutor.paper.signs import bullet_of, cell_text, in_one_list
from tutor.paper.table_text import as_list, column_widths, left_margin
from tutor.ui.terminal.cards import SMALL, fan, with_hole_card
from tutor.ui.terminal.lines import Line, Piece, fit, flow, gap, width_of, wrap
from tutor.view.notes import (
    Bars,
    Block,
    CardRow,
    ChipStacks,
    Columns,
    Fan,
    Figures,
    Grid,
    Image,
    KeyList,
    Outcomes,
    Paragraph,
    ProseTable,
    Span,
    Tone,
)
from tutor.view.view import term_action
from tutor.wording.illustrations import cell_in_words, image_in_words
from tutor.wording.key_names import key_name
from tutor.wording.language import _

CELL_WIDTH = 3
LABEL_WIDTH = 6
_ROOMY = 26
_FAN_STYLES = {MEDIAN: "key", OUTER: "muted", START: "muted"}


def note_lines(note: Sequence[Block], width: int, height: int | None) -> list[Line]:
    """Leaves out the blank lines between blocks if that saves scrolling, or with no `height`."""
    drawn = [_block(block, width, height or 0) for block in note]
    if height is None:
        return [line for lines in drawn for line in lines]
    spare = height - sum(map(len, drawn))
    scrolls_anyway = spare < -height // 3
    lines: list[Line] = []
    for index, block in enumerate(note):
        if index and not in_one_list(note[index - 1], block) and (spare > 0 or scrolls_anyway):
            lines.append([])
            spare -= 1
        lines += drawn[index]
    return lines


def _hanging(bullet: Piece, pieces: Iterable[Piece], width: int) -> list[Line]:
    first, *rest = wrap(pieces, width - len(bullet.text))
    return [[bullet, *first], *([gap(len(bullet.text)), *line] for line in rest)]


def _key_lines(keys: KeyList, width: int) -> list[Line]:
    rows = [(key_name(row.key), row.meaning) for row in keys.rows]
    rows.append(("↑ ↓", _("Choose, or scroll a long text (also PgUp and PgDn)")))
    if not any(row.key == "tab" for row in keys.rows):
        rows.append((key_name("tab"), _("Go from button to button")))
    indent = max(len(key) for key, _meaning in rows) + 2
    lines = [[Piece(keys.title, "heading")]]
    for key, meaning in rows:
        lines += _hanging(Piece(key.ljust(indent), "key"), [Piece(meaning)], width)
    return [*lines, *wrap([Piece(_("Everything can also be clicked."), "muted")], width)]


def _fan_lines(block: Fan, width: int) -> list[Line]:
    lines = wrap([Piece(block.title, "muted")], width)
    for axis, drawn in fan_rows(block, width):
        runs = [Piece("".join(run), _FAN_STYLES.get(sign, "")) for sign, run in groupby(drawn)]
        lines.append([Piece(axis, "muted"), *runs])
    keys = [
        [Piece(sign, _FAN_STYLES.get(sign, "")), Piece(f" {text}", "muted")]
        for sign, text in fan_legend(block)
    ]
    return lines + flow(keys, width)


def _table_lines(table: ProseTable, width: int) -> list[Line]:
    widths = column_widths(table, width)
    if widths is None:
        return note_lines(as_list(table), width, None)
    rows = []
    for row in table.all_rows:
        tone = Tone.HEADING if row is table.header else Tone.PLAIN
        cells = (
            wrap((_piece(span, tone) for span in cell_in_words(cell).spans), room)
            for cell, room in zip(row, widths, strict=True)
        )
        rows.append([_table_line(table, widths, parts) for parts in zip_longest(*cells)])
    # Rows of several lines would run together.
    wraps = any(len(row) > 1 for row in rows[bool(any(table.header)) :])
    lines = rows[0]
    for index, drawn in enumerate(rows[1:]):
        if wraps or (index == 0 and any(table.header)):
            lines.append([Piece("─┼─".join("─" * room for room in widths), "muted")])
        lines += drawn
    return lines


def _table_line(table: ProseTable, widths: Sequence[int], cells: Sequence[Line | None]) -> Line:
    line: Line = []
    for cell, room, alignment in zip(cells, widths, table.alignments, strict=True):
        margin = gap(left_margin(room - width_of(cell or []), alignment))
        line += [Piece(" │ ", "muted"), *fit([margin, *(cell or [])], room)]
    return line[1:]


def _block(block: Block, width: int, height: int) -> list[Line]:
    match block:
        case Paragraph():
            bullet = f"{bullet_of(block)} " if bullet_of(block) else ""
            style = "key" if block.tone is Tone.PLAIN else block.tone
            pieces = (_piece(span, block.tone) for span in block.spans)
            return _hanging(Piece(bullet, style), pieces, width)
        case KeyList():
            return _key_lines(block, width)
        case Bars():
            rows = zip(block.bars, bar_rows(block, width), strict=True)
            bars = [
                [Piece(label), Piece(drawn, bar.tone), Piece(figure)]
                for bar, (label, drawn, figure) in rows
            ]
            return [*wrap([Piece(block.title, "muted")], width), *bars]
        case Outcomes():
            return [
                [Piece(label), Piece(wins, "good"), Piece(ties, "muted"), Piece(losses, "bad")]
                for label, wins, ties, losses in (
                    *outcome_rows(block, width),
                    ("", *outcome_legend(block)),
                )
            ]
        case Fan():
            return _fan_lines(block, width)
        case Figures():
            return note_lines(block.blocks, width, height)
        case Columns():
            header, *others = table_rows([block.header, *block.rows], width)
            return [[Piece(header, "muted")], *([Piece(row)] for row in others)]
        case Image():
            return _block(image_in_words(block), width, height)
        case ProseTable():
            return _table_lines(block, width)
        case CardRow():
            cards = with_hole_card(block.cards, block.hole_card)
            label = [[Piece(block.label, "muted")]] if block.label else []
            return label + fan(cards, width, 5 if height >= _ROOMY else SMALL.height)
        case ChipStacks():
            return [
                [Piece(text, f"chip-{stack.colour}" if stack else "bold") for stack, text in row]
                for row in chip_rows(block, width)
            ]
        case Grid():
            header = "".join(column.center(CELL_WIDTH) for column in block.columns)
            return [
                [Piece(block.corner[: LABEL_WIDTH + 1].ljust(LABEL_WIDTH + 1) + header, "muted")]
            ] + [
                [
                    Piece(label.rjust(LABEL_WIDTH) + " ", "muted"),
                    *(Piece(f" {cell_text(cell):<2}", cell.paint or "") for cell in cells),
                ]
                for label, cells in block.rows
            ]


def _piece(span: Span, tone: str) -> Piece:
    wanted = {tone: True, "bold": span.bold, "italic": span.italic, "link": span.term}
    style = " ".join(name for name, on in wanted.items() if on)
    return Piece(span.text, style, term_action(span.term) if span.term else "")
