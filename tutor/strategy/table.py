"""Basic strategy for one set of rules, solved as far as it is asked for."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from tutor.game.cards import TEN, card_of, copies_in_shoe
from tutor.game.moves import Move, Situation, legal_moves
from tutor.game.rules import Rules
from tutor.strategy.cells import (
    CELLS,
    TWO_CARD_HANDS,
    UPCARDS,
    Cell,
    Entry,
    Kind,
    cell_of,
    deal_chance,
    total_row,
)

if TYPE_CHECKING:
    from tutor.strategy.column import Column


class Strategy:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._columns: dict[int, Column] = {}
        self._cell_values: dict[Cell, dict[Move, float]] = {}

    def column(self, upcard: int) -> "Column":
        if upcard not in self._columns:
            # Imported here so that the first screen does not wait for NumPy.
            from tutor.strategy.column import Column

            self._columns[upcard] = Column(self.rules, upcard)
        return self._columns[upcard]

    def values(self, situation: Situation) -> dict[Move, float]:
        """The value of every legal move for these exact cards, in units of the bet."""
        moves = legal_moves(self.rules, situation)
        if situation.insurance_offered:
            insured = (3 * self.next_card_chances(situation)[TEN] - 1) / 2
            return {move: insured if move is Move.INSURE else 0.0 for move in moves}
        column = self.column(situation.upcard.value)
        return {move: column.value(situation, move) for move in moves}

    def next_card_chances(self, situation: Situation) -> dict[int, float]:
        """The share of each value among the cards that are not in the hand or face up."""
        seen = [card.value for card in (*situation.cards, situation.upcard)]
        decks = self.rules.decks
        return {
            value: (copies_in_shoe(value, decks) - seen.count(value)) / (52 * decks - len(seen))
            for value in range(1, 11)
        }

    def table_move(self, situation: Situation) -> Move:
        """The move to teach: the best legal one for the situation's cell."""
        cell = cell_of(self.rules, situation)
        if cell is None:
            return Move.DECLINE if situation.insurance_offered else Move.STAY
        legal = legal_moves(self.rules, situation)
        return next(move for move in self.cell_values(cell) if move in legal)

    def cell_values(self, cell: Cell) -> dict[Move, float]:
        """Each move's mean value over the cell's two-card hands, best first."""
        if cell not in self._cell_values:
            self._cell_values[cell] = self._weigh(cell)
        return self._cell_values[cell]

    def entry(self, cell: Cell) -> Entry:
        best, *rest = self.cell_values(cell)
        if best not in (Move.DOUBLE, Move.SURRENDER):
            return Entry(best)
        plain = (Move.HIT, Move.STAY, *([Move.SPLIT] if best is Move.SURRENDER else []))
        return Entry(best, next(move for move in rest if move in plain))

    @cached_property
    def chart(self) -> dict[Cell, Entry]:
        self._solve_all_splits()
        return {cell: self.entry(cell) for cell in CELLS}

    @cached_property
    def house_edge(self) -> float:
        """The mean loss of best play from a full shoe without insurance, in units of the bet."""
        self._solve_all_splits()
        starts = (Situation(cards, card_of(up)) for up in UPCARDS for cards in TWO_CARD_HANDS)
        return -sum(deal_chance(self.rules.decks, s) * self.round_value(s) for s in starts)

    def round_value(self, start: Situation) -> float:
        """The value of a freshly dealt round under best play, before any peek."""
        passes = self.column(start.upcard.value).passes_peek(start)
        ended_by_peek = 0.0 if start.blackjack else -1.0
        return passes * max(self.values(start).values()) + (1 - passes) * ended_by_peek

    def changed_cells(self, other: "Strategy") -> list[Cell]:
        return [cell for cell in CELLS if self.chart[cell] != other.chart[cell]]

    def _solve_all_splits(self) -> None:
        if self.rules.max_hands > 1:
            for upcard in UPCARDS:
                self.column(upcard).solve_splits(list(UPCARDS))

    def _weigh(self, cell: Cell) -> dict[Move, float]:
        situations = cell.situations()
        if cell.row.kind is Kind.PAIRS and self.rules.max_hands == 1:
            return self.cell_values(Cell(total_row(situations[0].cards), cell.upcard))
        column = self.column(cell.upcard)
        weights = [deal_chance(self.rules.decks, s) * column.passes_peek(s) for s in situations]
        means = {
            move: sum(w * column.value(s, move) for s, w in zip(situations, weights, strict=True))
            / sum(weights)
            for move in legal_moves(self.rules, situations[0])
            if move is not Move.SPLIT or cell.row.kind is Kind.PAIRS
        }
        return dict(sorted(means.items(), key=lambda item: -item[1]))


@lru_cache(maxsize=12)
def strategy_for(rules: Rules) -> Strategy:
    return Strategy(rules)
