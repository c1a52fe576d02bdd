"""Styled, clickable text, and ways to fit it into a rectangle. Nothing is ever read as markup."""

import re
from collections.abc import Iterable, Sequence
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace
from rich.cells import cached_cell_len, cell_len, chop_cells, set_cell_size


class Piece(Struct, frozen=True, gc=False):
    text: str
    style: str = ""
    """Names from the palette, with spaces between."""
    action: str = ""
    """What a click on it invokes."""


Line = list[Piece]
_TEXT = attrgetter("text")
# A one-letter word stays with the next, as Polish typography asks.
_WORD = re.compile(r"(?:(?<![^ ])[aiouwzAIOUWZ] )*[^ ]+| +")


def width_of(line: Iterable[Piece]) -> int:
    return sum(map(cached_cell_len, map(_TEXT, line)))


def gap(width: int, style: str = "", action: str = "") -> Piece:
    return Piece(" " * max(width, 0), style, action)


def fit(line: Line, width: int, style: str = "", action: str = "") -> Line:
    """Padded or cut to exactly `width`."""
    spare = width - width_of(line)
    if spare >= 0:
        return [*line, gap(spare, style, action)] if spare else line
    fitted: Line = []
    for piece in line:
        size = cell_len(piece.text)
        if size >= width:
            text = set_cell_size(piece.text, width - 1) + "…" if width > 0 else ""
            return [*fitted, replace(piece, text=text)]
        fitted.append(piece)
        width -= size
    return fitted


def centred(line: Line, width: int, style: str = "", action: str = "") -> Line:
    spare = width - width_of(line)
    if spare <= 0:
        return fit(line, width)
    return [gap(spare // 2, style, action), *line, gap(spare - spare // 2, style, action)]


def apart(left: Line, right: Line, width: int, style: str = "", action: str = "") -> Line:
    return [*fit(left, max(width - width_of(right), 0), style, action), *right]


def block(lines: Sequence[Line], width: int, height: int) -> list[Line]:
    return [fit(line, width) for line in [*lines, *blank(height)][:height]]


def beside(*blocks: Sequence[Line]) -> list[Line]:
    return [[piece for line in row for piece in line] for row in zip(*blocks, strict=True)]


def flow(groups: Iterable[Line], width: int, spacing: int = 2, style: str = "") -> list[Line]:
    """Groups that are not to be broken, on as few lines as they need."""
    lines: list[Line] = []
    for group in groups:
        if lines and width_of(lines[-1]) + spacing + width_of(group) <= width:
            lines[-1] += [gap(spacing, style), *group]
        else:
            lines.append(list(group))
    return lines


def wrap(pieces: Iterable[Piece], width: int) -> list[Line]:
    lines: list[Line] = [[]]
    used = 0
    space: Piece | None = None
    for word in _words(pieces, max(width, 2)):
        if word[0].text.startswith(" "):
            space = word[0]
            continue
        size = width_of(word)
        if used and used + (len(space.text) if space else 0) + size > width:
            lines.append([])
            used = 0
        if used and space:
            word, size = [space, *word], size + len(space.text)
        lines[-1] += word
        used, space = used + size, None
    return lines


def _words(pieces: Iterable[Piece], longest: int) -> list[Line]:
    """Words and spaces. A word may change style, as when a full stop follows a link."""
    words: list[Line] = []
    for piece in pieces:
        for text in _WORD.findall(piece.text.replace("\n", " ")):
            for part in chop_cells(text, longest) if len(text) > longest // 2 else (text,):
                joins = words and not part.startswith(" ") and not words[-1][0].text.startswith(" ")
                if joins and width_of(words[-1]) + cell_len(part) <= longest:
                    words[-1].append(replace(piece, text=part))
                else:
                    words.append([replace(piece, text=part)])
    return words


def restyled(lines: list[Line], action: str, style: str) -> list[Line]:
    """With a further style on the pieces that invoke the action, if there is one."""
    if not action:
        return lines
    return [
        [
            replace(one, style=f"{one.style} {style}") if one.action == action else one
            for one in line
        ]
        for line in lines
    ]


def blank(rows: int) -> list[Line]:
    return [[] for _row in range(rows)]
