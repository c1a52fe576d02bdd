"""The strategy for one set of rules and one shoe, solved as far as it is asked for."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Generic, TypeVar

from msgspec import Struct

from tutor.game.cards import ACE, TEN, Cards, card_of
from tutor.game.moves import Move, Situation, legal_moves
from tutor.game.rules import Rules
from tutor.strategy.cells import (
    CELLS,
    TWO_CARD_HANDS,
    UPCARDS,
    Cell,
    Entry,
    Kind,
    Row,
    cell_of,
    total_row,
    two_card_hands,
)
from tutor.strategy.stock import VALUES, Stock, full_stock, opening_chance, peek_ends_round, unseen

if TYPE_CHECKING:
    from tutor.strategy.column import Column

T = TypeVar("T")

_CAPACITY = 8192


class SituationMemo(Generic[T]):
    """Answers by situation, shared by those that differ only in suits, pictures or order."""

    def __init__(self) -> None:
        self._answers: dict[tuple[int, ...], T] = {}

    def get(self, situation: Situation, find: Callable[[Situation], T]) -> T:
        key = (
            situation.upcard.value,
            situation.hands,
            situation.split_ace,
            situation.insurance_offered,
            situation.can_pay,
            *sorted([card.value for card in situation.cards]),
        )
        answer = self._answers.get(key)
        if answer is None:
            if len(self._answers) >= _CAPACITY:
                self._answers.clear()
            answer = self._answers[key] = find(situation)
        return answer


class _Opening(Struct, frozen=True):
    """Two cards against an upcard, freshly dealt."""

    situation: Situation
    chance: float
    passes_peek: float
    values: dict[Move, float]
    """Of every legal move but SPLIT, which is solved only when it is asked for."""
    may_split: bool


class Strategy:
    """The values and the chart for one set of rules and one shoe.

    Threads may share one: a result is stored only when whole, and whoever finds it agrees.
    """

    def __init__(self, rules: Rules, stock: Stock | None = None) -> None:
        self.rules = rules
        self.stock = stock or full_stock(rules.decks)
        self.part_dealt = self.stock != full_stock(rules.decks)
        self._columns: dict[int, Column] = {}
        self._cell_values: dict[Cell, dict[Move, float]] = {}
        self._openings: dict[tuple[int, int, int], _Opening] = {}
        self._opening_moves: dict[tuple[int, int, bool], tuple[Move, ...]] = {}
        self._values = SituationMemo[dict[Move, float]]()
        self._chart_moves = SituationMemo[Move]()

    def column(self, upcard: int) -> "Column":
        if upcard not in self._columns:
            # Imported here so that the first screen does not wait for NumPy.
            from tutor.strategy.column import Column

            self._columns[upcard] = Column(self.rules, self.stock, upcard)
        return self._columns[upcard]

    def values(self, situation: Situation) -> dict[Move, float]:
        """The value of every legal move for these exact cards, in units of the bet."""
        return dict(self._values.get(situation, self._find_values))

    def next_card_chances(self, situation: Situation) -> dict[int, float]:
        """The share of each value among the cards that are not in the hand or face up."""
        left = unseen(self.stock, situation)
        cards = sum(left)
        return {value: left[value - 1] / cards for value in VALUES}

    def best_move(self, situation: Situation) -> Move:
        """For these exact cards. Insurance that only breaks even is not worth taking."""
        values = self.values(situation)
        return max(values, key=lambda move: (values[move], move is Move.DECLINE))

    def table_move(self, situation: Situation) -> Move:
        """The move to teach: the best legal one for the situation's cell."""
        return self._chart_moves.get(situation, self._find_chart_move)

    def cell_values(self, cell: Cell) -> dict[Move, float]:
        """Each move's mean value over the cell's two-card hands, best first.

        There are none if the shoe cannot deal such a hand.
        """
        values = self._cell_values.get(cell)
        if values is None:
            values = self._cell_values[cell] = self._weigh(cell)
        return values

    def entry(self, cell: Cell) -> Entry:
        best, *rest = self.cell_values(cell)
        if best not in (Move.DOUBLE, Move.SURRENDER):
            return Entry(best)
        plain = [Move.HIT, Move.STAY]
        if best is Move.SURRENDER:
            plain.append(Move.SPLIT)
        return Entry(best, next(move for move in rest if move in plain))

    @cached_property
    def chart(self) -> dict[Cell, Entry]:
        """Without the cells whose hands a part-dealt shoe cannot deal."""
        self._solve_all_splits()
        return {cell: self.entry(cell) for cell in CELLS if self.cell_values(cell)}

    @cached_property
    def house_edge(self) -> float:
        """The mean loss of best play from this shoe without insurance, in units of the bet."""
        self._solve_all_splits()
        openings = (self._opening(cards, up) for up in UPCARDS for cards in TWO_CARD_HANDS)
        return -sum(
            opening.chance * self._round_value(opening) for opening in openings if opening.chance
        )

    def round_value(self, start: Situation) -> float:
        """The value of a freshly dealt round under best play, before any peek."""
        passes = self.column(start.upcard.value).passes_peek(start)
        return _before_peek(start, passes, max(self.values(start).values()))

    def value_of_play(self, play: Callable[[Situation], Move], upcard: int) -> float:
        """What the rounds with this upcard add to the mean result of one who follows `play`."""
        from tutor.strategy.column import PlayedColumn

        column = PlayedColumn(self.rules, self.stock, upcard, play)
        openings = (self._opening(cards, upcard) for cards in TWO_CARD_HANDS)
        played = [(one, play(one.situation)) for one in openings if one.chance]
        column.solve_splits(
            [one.situation.cards[0].value for one, move in played if move is Move.SPLIT]
        )
        return sum(
            one.chance
            * _before_peek(one.situation, one.passes_peek, column.value(one.situation, move))
            for one, move in played
        )

    def solve(self) -> None:
        """Everything now, in place of each part when it is first asked for."""
        _kept = self.chart, self.house_edge

    def free_memory(self) -> None:
        """Keeps the chart and the edge. A column is solved again if an exact hand needs it."""
        from tutor.strategy.sweep import sweep

        self._columns, self._openings = {}, {}
        sweep.cache_clear()

    def changed_cells(self, other: "Strategy") -> list[Cell]:
        return [cell for cell in CELLS if self.chart[cell] != other.chart[cell]]

    def _find_values(self, situation: Situation) -> dict[Move, float]:
        moves = legal_moves(self.rules, situation)
        if situation.insurance_offered:
            insured = (3 * self.next_card_chances(situation)[TEN] - 1) / 2
            return {move: insured if move is Move.INSURE else 0.0 for move in moves}
        return self.column(situation.upcard.value).values(situation, moves)

    def _find_chart_move(self, situation: Situation) -> Move:
        cell = cell_of(self.rules, situation)
        if cell is None and not self.part_dealt:
            return Move.DECLINE if situation.insurance_offered else Move.STAY
        if cell is None or not self.cell_values(cell):
            return self.best_move(situation)
        legal = legal_moves(self.rules, situation)
        return next(move for move in self.cell_values(cell) if move in legal)

    def _solve_all_splits(self) -> None:
        if self.rules.max_hands > 1:
            for upcard in UPCARDS:
                pairs = [(card_of(value),) * 2 for value in UPCARDS]
                starts = [Situation(pair, card_of(upcard)) for pair in pairs]
                if dealt := [s.cards[0].value for s in starts if opening_chance(self.stock, s)]:
                    self.column(upcard).solve_splits(dealt)

    def _opening(self, cards: Cards, upcard: int) -> _Opening:
        key = first, second, _ = cards[0].value, cards[1].value, upcard
        if key not in self._openings:
            start = Situation(cards, card_of(upcard))
            chance = opening_chance(self.stock, start)
            if not chance or (self.part_dealt and peek_ends_round(self.rules, self.stock, start)):
                return _Opening(start, chance, passes_peek=0.0, values={}, may_split=False)
            # All that the rules ask of the upcard is whether it is an ace.
            alike = first, second, upcard == ACE
            if alike not in self._opening_moves:
                self._opening_moves[alike] = legal_moves(self.rules, start)
            moves = self._opening_moves[alike]
            column = self.column(upcard)
            self._openings[key] = _Opening(
                start,
                chance,
                column.passes_peek(start),
                column.values(start, [move for move in moves if move is not Move.SPLIT]),
                Move.SPLIT in moves,
            )
        return self._openings[key]

    def _round_value(self, opening: _Opening) -> float:
        start = opening.situation
        best = max(opening.values.values(), default=0.0)
        if opening.may_split:
            pair = Cell(Row(Kind.PAIRS, start.cards[0].value), start.upcard.value)
            best = max(best, self.cell_values(pair)[Move.SPLIT])
        return _before_peek(start, opening.passes_peek, best)

    def _weigh(self, cell: Cell) -> dict[Move, float]:
        hands = two_card_hands(cell.row)
        if cell.row.kind is Kind.PAIRS and self.rules.max_hands == 1:
            return self.cell_values(Cell(total_row(hands[0]), cell.upcard))
        openings = [self._opening(cards, cell.upcard) for cards in hands]
        openings = [opening for opening in openings if opening.values]
        if not openings:
            return {}
        weights = [opening.chance * opening.passes_peek for opening in openings]
        means = dict.fromkeys(openings[0].values, 0.0)
        for opening, weight in zip(openings, weights, strict=True):
            share = weight / sum(weights)
            for move in means:
                means[move] += share * opening.values[move]
        if cell.row.kind is Kind.PAIRS:
            means[Move.SPLIT] = self.column(cell.upcard).value(openings[0].situation, Move.SPLIT)
        return dict(sorted(means.items(), key=lambda item: -item[1]))


def _before_peek(start: Situation, passes: float, value: float) -> float:
    """A peek that finds a blackjack takes the bet, unless the player has one too."""
    if passes == 1 or start.blackjack:
        return passes * value
    return passes * value - (1 - passes)


# Explaining a table solves it again with single rules changed, in up to four ways.
@lru_cache(maxsize=32)
def strategy_for(rules: Rules) -> Strategy:
    """Basic strategy, which is for a full shoe."""
    return Strategy(rules)


@lru_cache(maxsize=2)
def strategy_of_shoe(rules: Rules, stock: Stock) -> Strategy:
    """Remembered apart, so that part-dealt shoes do not push basic strategy out."""
    return strategy_for(rules) if stock == full_stock(rules.decks) else Strategy(rules, stock)
