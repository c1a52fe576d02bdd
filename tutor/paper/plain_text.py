"""Notes as plain text."""

import sys
import textwrap
from itertools import zip_longest

from tutor.paper.fan_text import fan_legend, fan_rows
from tutor.paper.figure_rows import bar_rows, chip_rows, outcome_legend, outcome_rows, table_rows
from tutor.paper.signs import bullet_of, cell_text, in_one_list
from tutor.paper.table_text import as_list, column_widths, left_margin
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
    Note,
    Outcomes,
    Paragraph,
    ProseTable,
    in_full,
)
from tutor.wording.illustrations import cell_in_words, image_in_words
from tutor.wording.key_names import key_name
from tutor.wording.names import cards_text


def plain_text(note: Note, width: int = 78, wraps: bool = True) -> str:
    """Unless it `wraps`, a paragraph is one line, for a word processor to break."""
    lines: list[str] = []
    note = in_full(note)
    for before, block in zip([None, *note], note, strict=False):
        if lines and not in_one_list(before, block):
            lines.append("")
        lines += _lines(block, width if wraps or not isinstance(block, Paragraph) else sys.maxsize)
    return "\n".join(line.rstrip() for line in lines)


def _lines(block: Block, width: int) -> list[str]:
    match block:
        case Paragraph():
            bullet = f"{bullet_of(block)} " if bullet_of(block) else ""
            hanging = " " * len(bullet)
            return textwrap.wrap(
                block.text, width, initial_indent=bullet, subsequent_indent=hanging
            ) or [""]
        case Bars():
            return [block.title, *map("".join, bar_rows(block, width))]
        case Outcomes():
            rows_of_parts = [*outcome_rows(block, width), ("", *outcome_legend(block))]
            return ["".join(parts) for parts in rows_of_parts]
        case Fan():
            # A no-break space keeps each sign with its words.
            keys = [f"{sign} {text}".replace(" ", "\xa0") for sign, text in fan_legend(block)]
            legend = [line.replace("\xa0", " ") for line in textwrap.wrap("  ".join(keys), width)]
            return [block.title, *map("".join, fan_rows(block, width)), *legend]
        case Figures():
            return plain_text([block], width).split("\n")
        case Columns():
            return table_rows([block.header, *block.rows], width)
        case Image():
            return _lines(image_in_words(block), width)
        case ProseTable():
            return _table_lines(block, width)
        case CardRow():
            cards = [f"[{cards_text((card,))}]" for card in block.cards]
            if block.hole_card:
                cards.append("[?]")
            return [" ".join([f"{block.label}:", *cards] if block.label else cards)]
        case ChipStacks():
            return ["".join(text for _stack, text in row) for row in chip_rows(block, width)]
        case KeyList():
            return [block.title, *(f"{key_name(row.key)}: {row.meaning}" for row in block.rows)]
        case Grid():
            rows = [(label, *(cell_text(cell) for cell in cells)) for label, cells in block.rows]
            return [
                label.ljust(8) + "".join(text.ljust(4) for text in texts)
                for label, *texts in [(block.corner, *block.columns), *rows]
            ]


def _table_lines(table: ProseTable, width: int) -> list[str]:
    widths = column_widths(table, width)
    if widths is None:
        return [line for one in as_list(table) for line in _lines(one, width)]
    lines = []
    for row in table.all_rows:
        cells = (_lines(cell_in_words(cell), room) for cell, room in zip(row, widths, strict=True))
        for texts in zip_longest(*cells, fillvalue=""):
            placed = (
                (" " * left_margin(room - len(text), alignment) + text).ljust(room)
                for text, room, alignment in zip(texts, widths, table.alignments, strict=True)
            )
            lines.append(" | ".join(placed))
        if row is table.header:
            lines.append("-+-".join("-" * room for room in widths))
    return lines
