"""The sizes and the captions of a view's buttons."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len

from tutor.paper.signs import SIGNS
from tutor.view.marks import Mark
from tutor.view.view import Action
from tutor.wording.key_names import key_name

CAPTION_HEIGHT = 2


class ButtonGrid(NamedTuple):
    widths: tuple[int, ...] = ()
    tall: int = CAPTION_HEIGHT
    height: int = 0


def button_grid(actions: Sequence[Action], width: int, roomy: bool) -> ButtonGrid:
    """Side by side, or in rows where they are too many for that."""
    if not actions:
        return ButtonGrid()
    # An answer keeps room for its sign, so that the buttons do not shift from hand to hand.
    least = [max(map(cell_len, captions(action, allowed=False))) for action in actions]
    padding = min((width - sum(least) - len(least)) // (2 * len(least)), 4 if roomy else 3)
    if padding >= 0:
        tall = CAPTION_HEIGHT + 2 * roomy
        return ButtonGrid(tuple(one + 2 * padding for one in least), tall, tall + roomy)
    across = max(width // (max(least) + 1), 2)
    height = CAPTION_HEIGHT * ceil(len(actions) / across)
    return ButtonGrid(((width - 1) // across - 1,) * across, height=height)


def captions(action: Action, allowed: bool) -> tuple[str, str]:
    top, under = action.label, action.meaning
    if action.keys:
        cap = f"[{key_name(action.keys[0])}]"
        top, under = (f"{cap} {top}", under) if under else (top, cap)
    return top, under if allowed or not action.answers else f"{SIGNS[Mark.FORBIDDEN]} {under}"
