"""The Hi-Lo true counts at which the best move changes, for one set of rules.

A few typical shoes, from poor in high cards to rich, are solved exactly. Between them the value
of each move is taken to run straight.
"""

from bisect import bisect
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from tutor.game.cards import ACE, DECK, TEN, copies_in_shoe
from tutor.game.moves import Move, Situation, legal_moves
from tutor.game.rules import Rules
from tutor.strategy.cells import CELLS, UPCARDS, Cell, Kind, cell_of
from tutor.strategy.hi_lo import tag
from tutor.strategy.stock import VALUES, Stock, opening_chance, unseen
from tutor.strategy.table import Strategy, strategy_for

HIGHEST_INDEX = 10
"""Either way. A change beyond it is too rare to learn."""
_COUNTS = range(-HIGHEST_INDEX - 1, HIGHEST_INDEX + 1)
_BARRED = ((), (Move.SURRENDER,), (Move.DOUBLE,), (Move.SURRENDER, Move.DOUBLE))
"""What a hand may be unable to do, having been split or having drawn."""

Values = dict[Move, float]


@dataclass(frozen=True)
class IndexPlay:
    """A change of move in one cell."""

    cell: Cell
    true_count: float
    """Where the two moves are worth the same."""
    below: Move
    above: Move
    barred: tuple[Move, ...]
    """The change is for hands that may not make these moves."""

    @property
    def index(self) -> int:
        return index_of(self.true_count)


class _Point(NamedTuple):
    true_count: float
    values: Values


def index_of(break_even: float) -> int:
    """The lowest true count, rounded down, at which the upper move is the better on average."""
    return floor(break_even + 0.5)


class Indices:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.insurance = insurance_count(rules.decks)
        cells = [cell for cell in CELLS if rules.max_hands > 1 or cell.row.kind is not Kind.PAIRS]
        points: dict[Cell, list[_Point]] = {cell: [] for cell in cells}
        plain_points: dict[Cell, list[_Point]] = {cell: [] for cell in cells}
        for strategy in typical_shoes(rules):
            for cell in strategy.chart.keys() & points.keys():
                points[cell].append(_Point(_count_in(strategy, cell), strategy.cell_values(cell)))
            for cell, point in _plain_points(strategy):
                plain_points[cell].append(point)
        typical_shoes.cache_clear()
        # A count that is rounded down to n lies, on average, half way to n + 1.
        self._values = {
            cell: {
                count: _values_at(count + 0.5, points[cell], plain_points[cell])
                for count in _COUNTS
            }
            for cell in cells
        }
        self.plays_in: dict[Cell | None, list[IndexPlay]] = {
            cell: self._plays(cell) for cell in cells
        }
        self.plays = [play for plays in self.plays_in.values() for play in plays]

    def move(self, situation: Situation, true_count: int) -> Move:
        """The move to make at this true count, rounded down."""
        legal = legal_moves(self.rules, situation)
        if Move.INSURE in legal and true_count >= index_of(self.insurance):
            return Move.INSURE
        cell = cell_of(self.rules, situation)
        if cell is None:
            return Move.DECLINE if situation.insurance_offered else Move.STAY
        return _best(self.values(cell, true_count), legal)

    def values(self, cell: Cell, true_count: int) -> Values:
        """What the cell's moves are worth in a typical shoe with this count, rounded down."""
        return self._values[cell][min(max(true_count, _COUNTS[0]), _COUNTS[-1])]

    def _plays(self, cell: Cell) -> list[IndexPlay]:
        found: dict[tuple[Move, Move], IndexPlay] = {}
        for barred in _BARRED:
            for play in self._changes(cell, barred):
                found.setdefault((play.below, play.above), play)
        return sorted(found.values(), key=lambda play: play.true_count)

    def _changes(self, cell: Cell, barred: tuple[Move, ...]) -> Iterator[IndexPlay]:
        for (count, lower), (_, upper) in pairwise(self._values[cell].items()):
            allowed = [move for move in lower if move not in barred]
            below, above = _best(lower, allowed), _best(upper, allowed)
            if below is not above:
                behind, ahead = lower[below] - lower[above], upper[above] - upper[below]
                yield IndexPlay(cell, count + 0.5 + behind / (behind + ahead), below, above, barred)


@lru_cache(maxsize=8)
def indices_for(rules: Rules) -> Indices:
    return Indices(rules)


def insurance_count(decks: int) -> float:
    """The true count at which a third of the unseen cards are tens, with an ace face up."""
    cards = decks * len(DECK) - 1
    tens_for_each_tilt = copies_in_shoe(TEN, 1) / copies_in_shoe(ACE, 1)
    tilt = (cards / 3 - copies_in_shoe(TEN, decks)) / tens_for_each_tilt
    return (tilt * _running_count(_tilted(decks, 1)) + tag(ACE)) * len(DECK) / cards


@lru_cache(maxsize=1)
def typical_shoes(rules: Rules) -> list[Strategy]:
    """Kept until the indices are made of them, so that they can be solved bit by bit before."""
    step = ceil(rules.decks / 2)
    return [
        Strategy(rules, _tilted(rules.decks, tilt)) if tilt else strategy_for(rules)
        for tilt in range(-2 * step, 2 * step + 1, step)
    ]


def _tilted(decks: int, tilt: int) -> Stock:
    """`tilt` cards of each low rank are swapped for as many of each high rank.

    The shoe keeps its size, so that the hand's own cards weigh as they do on average.
    """
    ranks = {value: copies_in_shoe(value, 1) // copies_in_shoe(ACE, 1) for value in VALUES}
    return Stock(tuple(copies_in_shoe(v, decks) - tilt * tag(v) * ranks[v] for v in VALUES))


def _running_count(left: Stock) -> int:
    """The tags of a whole shoe add up to nothing, so what is left tells what has gone."""
    return -sum(tag(value) * count for value, count in zip(VALUES, left, strict=True))


def _count_in(strategy: Strategy, cell: Cell) -> float:
    """The mean true count once the cell's own cards have been counted too."""
    weighted = total = 0.0
    for situation in cell.situations():
        chance, left = opening_chance(strategy.stock, situation), unseen(strategy.stock, situation)
        weighted += chance * _running_count(left) * len(DECK) / sum(left)
        total += chance
    return weighted / total


def _plain_points(strategy: Strategy) -> Iterator[tuple[Cell, _Point]]:
    """STAY beside HIT, which hands of any length choose between."""
    # Imported here so that the first screen does not wait for NumPy.
    from tutor.strategy.stay_or_hit import leads

    for upcard in UPCARDS:
        for cell, count, lead in leads(strategy, upcard):
            yield cell, _Point(float(count), {Move.HIT: 0.0, Move.STAY: float(lead)})


def _values_at(true_count: float, points: list[_Point], plain_points: list[_Point]) -> Values:
    """Two-card hands rank the other moves against the better of HIT and STAY."""
    values = _between(points, true_count)
    if len(plain_points) > 1:
        better = max(values[Move.HIT], values[Move.STAY])
        lead = _between(plain_points, true_count)[Move.STAY]
        values[Move.HIT], values[Move.STAY] = better - max(lead, 0), better + min(lead, 0)
    return values


def _between(points: list[_Point], true_count: float) -> Values:
    after = bisect(points, true_count, 1, len(points) - 1, key=lambda point: point.true_count)
    low, high = points[after - 1], points[after]
    share = (true_count - low.true_count) / (high.true_count - low.true_count)
    return {move: value + share * (high.values[move] - value) for move, value in low.values.items()}


def _best(values: Values, allowed: Collection[Move]) -> Move:
    return max((move for move in values if move in allowed), key=values.__getitem__)
