"""The things to know in basic strategy, each with how often it comes up and what erring costs."""

from collections import defaultdict
from functools import lru_cache

from msgspec import Struct

from tutor.game.cards import ACE, RANKS, Total, card_of, copies_in_shoe
from tutor.game.moves import Move, Situation, legal_moves
from tutor.game.rules import Rules
from tutor.strategy.cells import (
    ROWS,
    TWO_CARD_HANDS,
    UPCARDS,
    Cell,
    Kind,
    Row,
    cell_of,
    deal_chance,
)
from tutor.strategy.table import Strategy, strategy_for

INSURANCE = "insurance"


class Case(Struct, frozen=True):
    """A cell with one answer. A `Dh` cell is two cases: with the double allowed, and without."""

    cell: Cell | None
    move: Move
    frequency: float
    """Decisions per round, when the chart's moves are played."""
    costs: dict[Move, float]
    """What each other legal move costs, in units of the bet, the next best first."""
    example: Situation

    @property
    def cost(self) -> float:
        """Of the next best move."""
        return next(iter(self.costs.values()))

    @property
    def slip_cost(self) -> float:
        """Of a careless answer: half are the next best move, and half any other."""
        return (self.cost + sum(self.costs.values()) / len(self.costs)) / 2


def case_key(cell: Cell | None, move: Move) -> str:
    """Holds the answer, so that knowledge carries over only where the answer is the same."""
    if cell is None:
        return INSURANCE
    return f"{cell.row.kind}:{cell.row.key}:{RANKS[cell.upcard - 1]}:{move}"


def key_of(rules: Rules, situation: Situation) -> str:
    return case_key(cell_of(rules, situation), strategy_for(rules).table_move(situation))


def topic_of(key: str) -> str:
    return key.partition(":")[0]


def parse_key(key: str) -> tuple[Cell, Move] | None:
    """The inverse of `case_key` for a cell; None for any other key."""
    try:
        kind, row, upcard, move = key.split(":")
        number = ACE if row == "A" else int(row)
        cell = Cell(Row(Kind(kind), number), RANKS.index(upcard) + 1)
        is_in_chart = cell.row in ROWS[cell.row.kind] and cell.upcard in UPCARDS
        return (cell, Move(move)) if is_in_chart else None
    except ValueError:
        return None


@lru_cache(maxsize=8)
def cases_for(rules: Rules) -> dict[str, Case]:
    strategy = strategy_for(rules)
    found: dict[str, list[tuple[Situation, float]]] = defaultdict(list)
    for upcard in UPCARDS:
        for situation, chance in decisions(strategy, upcard):
            found[key_of(rules, situation)].append((situation, chance))
    cases = {}
    for key, met in found.items():
        example = max(met, key=lambda pair: pair[1])[0]
        cell, move = cell_of(rules, example), strategy.table_move(example)
        legal = legal_moves(rules, example)
        values = strategy.cell_values(cell) if cell else strategy.values(example)
        others = sorted(set(legal) - {move}, key=lambda other: -values[other])
        costs = {other: values[move] - values[other] for other in others}
        cases[key] = Case(cell, move, sum(chance for _, chance in met), costs, example)
    return cases


def decisions(strategy: Strategy, upcard: int) -> list[tuple[Situation, float]]:
    """Situations with their chances. These are weights, so later cards come from a full shoe."""
    rules, up = strategy.rules, card_of(upcard)
    share = {value: copies_in_shoe(value, 1) / 52 for value in range(1, 11)}
    met: list[tuple[Situation, float]] = []
    if upcard == ACE:
        met.append((Situation((card_of(10), card_of(9)), up, insurance_offered=True), share[ACE]))
    longer: dict[Total, tuple[Situation, float]] = {}

    def meet(situation: Situation, chance: float) -> None:
        if situation.total.points >= 21 or len(legal_moves(rules, situation)) == 1:
            return
        if not situation.fits_in(rules.decks):
            return
        met.append((situation, chance))
        move = strategy.table_move(situation)
        if move not in (Move.HIT, Move.SPLIT):
            return
        for value in share:
            if move is Move.SPLIT:
                half = Situation((situation.cards[0], card_of(value)), up, situation.hands + 1)
                meet(half, 2 * chance * share[value])
            else:
                after = Situation((*situation.cards, card_of(value)), up)
                example, before = longer.get(after.total, (after, 0.0))
                longer[after.total] = example, before + chance * share[value]

    for cards in TWO_CARD_HANDS:
        start = Situation(cards, up)
        meet(start, deal_chance(rules.decks, start) * strategy.column(upcard).passes_peek(start))
    while longer:
        meet(*longer.pop(min(longer, key=_with_aces_as_one)))
    return met


def _with_aces_as_one(total: Total) -> int:
    return total.points - 10 if total.soft else total.points
