"""Where people go wrong in basic strategy, before anything is known about a given person."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import exp

from tutor.coach.cases import INSURANCE, Case, cases_for
from tutor.game.cards import ACE, Total
from tutor.game.moves import Move
from tutor.game.rules import Rules
from tutor.strategy.cells import Kind, Row

_COST_OF_A_CLOSE_CALL, _COST_OF_A_BLUNDER = 0.08, 0.5
_ODD_HABIT = 0.25
"""How much rarer a habit is than the common ones, if it costs little."""

_HIGH = (7, 8, 9, 10, ACE)


def _habitual_moves(total: Total, upcard: int) -> Iterator[Move]:
    """What common habits would play here, right or wrong, the commonest first."""
    points, high = total.points, upcard in _HIGH
    yield Move.INSURE
    if points < 20:
        yield Move.SPLIT  # Split every pair but tens.
    if points >= (17 if total.soft else 12):
        yield Move.STAY  # Never risk a bust, and leave 17 alone even when it is soft.
    if points < 17:
        yield Move.HIT  # Copy the dealer, who neither doubles nor splits.
    if 9 <= points <= 11:
        yield Move.DOUBLE  # Against anything.
    if total.soft and not high:
        yield Move.STAY  # Read a soft total as a hard one.
    if points == 17 and high:
        yield Move.HIT  # Take the hole card for a ten, and chase it.


@dataclass(frozen=True)
class Temptation:
    """How one case lures people into a mistake."""

    moves: tuple[Move, ...]
    """The wrong moves that people really make, the likeliest first."""
    lure: float
    """1 where a common habit errs, and less the further the call is from close."""
    closeness: float
    """From 1 where the next best move ties, towards 0 where it is absurd."""
    family: str
    """Shared by the cases that one idea decides, such as “hit 12 to 16”."""
    half_row: str
    """People play a row one way against a low card, and another against a high one."""
    column: str


@lru_cache(maxsize=8)
def temptations_for(rules: Rules) -> dict[str, Temptation]:
    """By the key of a case."""
    return {item: _temptation(case) for item, case in cases_for(rules).items()}


def _temptation(case: Case) -> Temptation:
    total, upcard = case.example.total, case.example.upcard.value
    habitual = [move for move in _habitual_moves(total, upcard) if move in case.costs]
    row = case.cell.row if case.cell else None
    moves = tuple(dict.fromkeys([*habitual, next(iter(case.costs))]))
    closeness = exp(-case.cost / _COST_OF_A_CLOSE_CALL)
    family = _family(case, row)
    lure = 1.0 if habitual else max(closeness, _ODD_HABIT * exp(-case.cost / _COST_OF_A_BLUNDER))
    half_row = f"{family}, {row}, {'high' if upcard in _HIGH else 'low'}"
    return Temptation(moves, lure, closeness, family, half_row, column=f"{family}, {upcard}")


def _family(case: Case, row: Row | None) -> str:
    if row is None:
        return INSURANCE
    if row.kind is Kind.PAIRS:
        if case.move is not Move.SPLIT:
            return "pairs to keep"
        # Many who split nothing else know about these two.
        return "aces and eights" if row.number in (ACE, 8) else "pairs to split"
    if case.move not in (Move.HIT, Move.STAY):
        return f"{row.kind} {case.move}"
    turning_points = (0, 12, 17) if row.kind is Kind.HARD else (0, 17)
    return f"{row.kind} {case.move} from {max(p for p in turning_points if p <= row.number)}"
