"""The chart boiled down: one row to a sentence, and all of it to a cheat sheet."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum, auto
from functools import lru_cache, partial
from itertools import combinations
from math import inf

from msgspec import Struct, structs

from tutor.coach.cases import INSURANCE, Case, cases_for, decisions
from tutor.game.cards import ACE, TEN, card_of, is_pair
from tutor.game.moves import Move, Situation, legal_moves
from tutor.game.rules import Rules
from tutor.strategy.cells import CELLS, ROWS, UPCARDS, Cell, Kind, Row, cell_of, total_row
from tutor.strategy.table import Strategy, strategy_for

MOST_RULES = 14
# What the search charges for a thing to remember, in bets a round that it must save.
_PRICE_OF_A_RULE = 3e-5
_PRICE_OF_UPCARDS = 2e-5
_PRICE_OF_UNFAMILIAR_UPCARDS = 4e-5
_PRICE_OF_A_ROW = 1e-5
_PRICE_OF_A_PAIR_AGAIN = 1e-4
_WEIGHT_OF_HARM = 4
"""A rule that teaches a wrong move is worse than one that leaves a right move out."""


class RowSummary(Struct, frozen=True):
    """One row in short."""

    row: Row
    exceptions: dict[Move, tuple[int, ...]]
    """Moves, with the upcards against which each is played."""
    usually: Move
    without: tuple[Move, ...]
    """Moves of the row that this hand may not make, and that the rule leaves out."""


def thumb_for(strategy: Strategy, situation: Situation) -> RowSummary | None:
    cell = cell_of(strategy.rules, situation)
    if cell is None:
        return None
    upcards: dict[Move, tuple[int, ...]] = {}
    without: dict[Move, None] = {}
    for upcard in UPCARDS:
        move = strategy.table_move(replace(situation, upcard=card_of(upcard)))
        upcards[move] = (*upcards.get(move, ()), upcard)
        if (first_choice := strategy.entry(Cell(cell.row, upcard)).move) is not move:
            without[first_choice] = None
    # Extra bets are what a learner has to remember, so a plain move serves as "otherwise".
    usually = max(upcards, key=lambda m: (m is Move.HIT, m is Move.STAY, len(upcards[m])))
    del upcards[usually]
    return RowSummary(cell.row, upcards, usually, tuple(without))


class Precedence(IntEnum):
    """The order of the rules: of those that fit a hand and are allowed, the first wins."""

    SPLIT = auto()
    SURRENDER = auto()
    DOUBLE = auto()
    EXCEPTION = auto()
    GENERAL = auto()


class RuleOfThumb(Struct, frozen=True):
    """One move for some hands against a run of upcards. The rule on insurance has no rows."""

    move: Move
    rows: tuple[Row, ...]
    upcards: tuple[int, ...] = UPCARDS
    precedence: Precedence = Precedence.GENERAL


class CheatSheet(Struct, frozen=True):
    """The chart as a few rules of thumb. Figures are exact for a full shoe, in bets a round."""

    saves: dict[RuleOfThumb, float]
    """The rules, each with what is lost by a player who keeps all the others but not this one.

    That player goes by the next rule that fits, or else does the opposite. The most comes first.
    """
    cost: float
    """What playing by these rules alone loses against playing by the chart."""
    items: dict[RuleOfThumb, tuple[str, ...]]
    """The keys of the cases that each rule decides as the chart does."""
    against_chart: tuple[Case, ...]
    """The cases that the rules decide otherwise."""


_NO_INSURANCE = RuleOfThumb(Move.DECLINE, (), (ACE,))
_OPPOSITE = {Move.HIT: Move.STAY, Move.STAY: Move.HIT}
_SOUGHT = {
    Move.SPLIT: Precedence.SPLIT,
    Move.SURRENDER: Precedence.SURRENDER,
    Move.DOUBLE: Precedence.DOUBLE,
    Move.HIT: Precedence.EXCEPTION,
    Move.STAY: Precedence.EXCEPTION,
}
_RUNS = [UPCARDS[start:stop] for start, stop in combinations(range(len(UPCARDS) + 1), 2)]


@lru_cache(maxsize=8)
def cheat_sheet(rules: Rules) -> CheatSheet:
    strategy = strategy_for(rules)
    chosen = _Search(strategy).run()
    saves, cost = _figures(strategy, chosen)
    items: dict[RuleOfThumb, tuple[str, ...]] = dict.fromkeys(saves, ())
    against_chart = []
    for key, case in cases_for(rules).items():
        rule = _Spot.of(rules, case.example).decided_by(chosen)
        if key == INSURANCE:
            items[_NO_INSURANCE] = (key,)
        elif rule and rule.move is case.move:
            items[rule] += (key,)
        else:
            against_chart.append(case)
    return CheatSheet(saves, cost, items, tuple(against_chart))


def items_to_drill(rules: Rules, rule: RuleOfThumb) -> tuple[str, ...]:
    """A rule's own cases, and those just beyond it, so that the answer is not always the same."""
    sheet, cases = cheat_sheet(rules), cases_for(rules)
    own = {cell for key in sheet.items[rule] if (cell := cases[key].cell)}
    step = len(UPCARDS) if rule.upcards == UPCARDS else 1
    beside = {
        other
        for first, second in zip(CELLS, CELLS[step:], strict=False)
        if first.row == second.row or (step > 1 and first.row.kind is second.row.kind)
        for one, other in ((first, second), (second, first))
        if one in own and other not in own
    }
    others = (keys for other, keys in sheet.items.items() if other.move is not rule.move)
    return *sheet.items[rule], *(
        key for keys in others for key in keys if cases[key].cell in beside
    )


def _figures(
    strategy: Strategy, sheet: Sequence[RuleOfThumb]
) -> tuple[dict[RuleOfThumb, float], float]:
    """`CheatSheet.saves` and `CheatSheet.cost`."""

    def value(followed: Sequence[RuleOfThumb], upcard: int) -> float:
        fitting = [rule for rule in followed if upcard in rule.upcards]
        return strategy.value_of_play(partial(_move, strategy.rules, fitting), upcard)

    by_sheet = {upcard: value(sheet, upcard) for upcard in UPCARDS}
    by_chart = sum(strategy.value_of_play(strategy.table_move, upcard) for upcard in UPCARDS)
    saves = {_NO_INSURANCE: _cost_of_insuring(strategy)}
    for rule in sheet:
        others = [other for other in sheet if other != rule]
        if rule.precedence is Precedence.GENERAL:
            others.append(structs.replace(rule, move=_OPPOSITE[rule.move]))
        saves[rule] = sum(by_sheet[upcard] - value(others, upcard) for upcard in rule.upcards)
    in_order = dict(sorted(saves.items(), key=lambda saved: -saved[1]))
    return in_order, by_chart - sum(by_sheet.values())


class _Spot(Struct, frozen=True):
    """All that a rule of thumb asks of a situation."""

    total: Row
    pair: Row | None
    upcard: int
    legal: tuple[Move, ...]

    @classmethod
    def of(cls, rules: Rules, situation: Situation) -> "_Spot":
        cards = situation.cards
        pair = Row(Kind.PAIRS, cards[0].value) if is_pair(cards) else None
        return cls(total_row(cards), pair, situation.upcard.value, legal_moves(rules, situation))

    def row_for(self, move: Move) -> Row:
        return self.pair if self.pair and move is Move.SPLIT else self.total

    def decided_by(self, sheet: Sequence[RuleOfThumb]) -> RuleOfThumb | None:
        """None where a hand has no choice but STAY."""
        fitting = (
            rule
            for rule in sheet
            if rule.move in self.legal
            and self.upcard in rule.upcards
            and self.row_for(rule.move) in rule.rows
        )
        return min(fitting, key=lambda rule: rule.precedence, default=None)


def _move(rules: Rules, sheet: Sequence[RuleOfThumb], situation: Situation) -> Move:
    rule = _Spot.of(rules, situation).decided_by(sheet)
    return rule.move if rule else Move.STAY


def _cost_of_insuring(strategy: Strategy) -> float:
    """Half a bet at 2:1, whenever the upcard is an ace."""
    aces, tens, cards = strategy.stock[ACE - 1], strategy.stock[TEN - 1], sum(strategy.stock)
    return aces / cards * (1 - 3 * tens / (cards - 1)) / 2


class _Search:
    """The search for the rules: four general ones cover every hand, then whichever saves most.

    It weighs a move by its value in the chart's cell, and by how often the chart's player is there.
    """

    def __init__(self, strategy: Strategy) -> None:
        self._worth: dict[_Spot, dict[Move, float]] = defaultdict(lambda: defaultdict(float))
        for upcard in UPCARDS:
            for situation, chance in decisions(strategy, upcard):
                if cell := cell_of(strategy.rules, situation):
                    worth = self._worth[_Spot.of(strategy.rules, situation)]
                    for move, value in strategy.cell_values(cell).items():
                        worth[move] += chance * value
        self._general = _general_rules(strategy)
        self._general_move = {
            (row, upcard): rule.move
            for rule in self._general
            for row in rule.rows
            for upcard in rule.upcards
        }
        self._familiar = {rule.upcards for rule in self._general}

    def run(self) -> list[RuleOfThumb]:
        room = MOST_RULES - len([_NO_INSURANCE, *self._general])
        added: list[RuleOfThumb] = []
        while len(added) < room and (rule := self._best_beside(added, named=set())):
            added.append(rule)
        # An early rule was chosen to do the work of later ones too, so each is chosen again.
        for _turn in range(len(added)):
            added = added[1:]
            pairs = {row for rule in added for row in rule.rows if row.kind is Kind.PAIRS}
            if rule := self._best_beside(added, named=pairs):
                added.append(rule)
        return [*self._general, *added]

    def _best_beside(self, added: list[RuleOfThumb], named: set[Row]) -> RuleOfThumb | None:
        """It costs more to name a pair that is `named` already."""
        sheet = [*self._general, *added]
        gains: dict[Move, dict[Row, dict[int, float]]] = {move: {} for move in _SOUGHT}
        for spot, worth in self._worth.items():
            now = spot.decided_by(sheet)
            for move in spot.legal:
                if not now or _SOUGHT[move] < now.precedence:
                    row = gains[move].setdefault(spot.row_for(move), dict.fromkeys(UPCARDS, 0.0))
                    gain = worth[move] - worth[now.move if now else Move.STAY]
                    row[spot.upcard] += gain if gain > 0 else gain * _WEIGHT_OF_HARM
        # An exception only contradicts a general rule, so no two can contradict each other.
        for (total, upcard), move in self._general_move.items():
            gains[move].setdefault(total, dict.fromkeys(UPCARDS, 0.0))[upcard] = -inf
        offers = (offer for move in _SOUGHT for offer in self._offers(move, gains[move], named))
        gain, rule = max(offers, key=lambda offer: offer[0])
        return rule if gain > _PRICE_OF_A_RULE else None

    def _offers(
        self, move: Move, gains: dict[Row, dict[int, float]], named: set[Row]
    ) -> Iterator[tuple[float, RuleOfThumb]]:
        """For each run of upcards, the best rules for this move, with their gains less prices."""
        for upcards in _RUNS:
            price = 0.0 if upcards == UPCARDS else _PRICE_OF_UPCARDS
            if upcards not in self._familiar:
                price = _PRICE_OF_UNFAMILIAR_UPCARDS
            net = {
                row: sum(map(gain.__getitem__, upcards))
                - (_PRICE_OF_A_PAIR_AGAIN if row in named else _PRICE_OF_A_ROW)
                for row, gain in gains.items()
            }
            if move is Move.SPLIT:
                choices = [tuple(row for row in ROWS[Kind.PAIRS] if net.get(row, 0) > 0)]
            else:
                choices = [_best_run(ROWS[kind], net) for kind in (Kind.HARD, Kind.SOFT)]
            for rows in choices:
                gain = sum(net[row] for row in rows) - price
                yield gain, RuleOfThumb(move, rows, upcards, _SOUGHT[move])


def _general_rules(strategy: Strategy) -> list[RuleOfThumb]:
    """High hands stay and low ones hit. In between, the upcard decides."""

    def mostly_stays(rows: Sequence[Row], upcards: Sequence[int]) -> bool:
        cells = [strategy.cell_values(Cell(row, upcard)) for row in rows for upcard in upcards]
        return sum(values[Move.STAY] - values[Move.HIT] for values in cells) > 0

    hard, soft = ROWS[Kind.HARD], ROWS[Kind.SOFT]
    stays = {row: [mostly_stays([row], [upcard]) for upcard in UPCARDS] for row in hard}
    between = tuple(row for row in hard if any(stays[row]) and not all(stays[row]))
    high = [row for row in hard if all(stays[row])]
    high += [row for row in soft if mostly_stays([row], UPCARDS)]
    low = tuple(row for row in (*hard, *soft) if row not in (*high, *between))
    weak = tuple(upcard for upcard in UPCARDS if mostly_stays(between, [upcard]))
    return [
        RuleOfThumb(Move.STAY, tuple(high)),
        RuleOfThumb(Move.HIT, low),
        RuleOfThumb(Move.STAY, between, weak),
        RuleOfThumb(Move.HIT, between, tuple(up for up in UPCARDS if up not in weak)),
    ]


def _best_run(rows: Sequence[Row], gains: dict[Row, float]) -> tuple[Row, ...]:
    """The neighbouring rows whose gains add up to most; none if all of them lose."""
    best: tuple[Row, ...] = ()
    most, running, start = 0.0, 0.0, 0
    for stop, row in enumerate(rows, 1):
        running += gains.get(row, -inf)
        if running <= 0:
            running, start = 0.0, stop
        elif running > most:
            most, best = running, tuple(rows[start:stop])
    return best
