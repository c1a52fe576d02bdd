"""The sign for each mark, wherever there is only type to show it in."""

import sys

from tutor.view.marks import Mark
from tutor.view.notes import Block, CardRow, GridCell, Paragraph

SIGNS = {
    Mark.ITEM: "•",
    Mark.RIGHT: "✓",
    Mark.WRONG: "✗",
    Mark.FORBIDDEN: "⊘",
    Mark.DONE: "✓",
    Mark.MASTERED: "✓",
    Mark.SEEN: "○",
    Mark.SKIPPED: "»",
    Mark.SHAKY: "~",
    Mark.UNSEEN: "·",
    Mark.NEXT: "→",
    Mark.CURRENT: "✓",
    Mark.NEW: "+",
    Mark.CHANGED: "◆",
    Mark.BROKEN: "✗",
    Mark.PRESENT: "●",
    Mark.AWAY: "○",
    Mark.STUCK: "!",
}


_IN_CONSOLAS = str.maketrans("✓✗⊘◆◇☐━╭╮╰╯▁▂▃▅▆▇", "√×ø*◊□═┌┐└┘ ▄▄▄▄█")


def for_console(text: str) -> str:
    """Windows' console draws only what its font has, and Consolas lacks some of our signs."""
    return text.translate(_IN_CONSOLAS) if sys.platform == "win32" else text


def sign_of(mark: Mark | None) -> str:
    return SIGNS[mark] if mark else ""


def bullet_of(paragraph: Paragraph) -> str:
    return paragraph.label or sign_of(paragraph.mark)


def cell_text(cell: GridCell) -> str:
    return cell.text + sign_of(cell.mark)


def in_one_list(before: Block | None, block: Block) -> bool:
    pair = before, block
    bullets = all(isinstance(part, Paragraph) and bullet_of(part) for part in pair)
    return bullets or all(isinstance(part, CardRow) for part in pair)
