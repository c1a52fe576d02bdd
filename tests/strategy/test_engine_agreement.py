"""The solver values exactly the moves that the engine accepts."""

from math import isfinite
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from tests.game.playing import any_rules, random_move, random_rounds, seeded
from tutor.game.moves import Move, legal_moves
from tutor.game.round import IllegalMoveError
from tutor.game.script import Script
from tutor.game.shoe import OutOfCardsError
from tutor.strategy.cells import CELLS, Kind
from tutor.strategy.table import Strategy


def accepts(game, move):
    """Try the move on a replay of the round so far."""
    again = Script.of(game).round(game.rules)
    try:
        again.deal()
        for earlier in [*game.moves, move]:
            again.play(earlier)
    except IllegalMoveError:
        return False
    except OutOfCardsError:
        pass  # Accepted, and asking for a card that the round has not seen yet.
    return True


@seeded(40)
@given(any_rules, st.integers(0, 2**32))
def test_engine_and_solver_agree_on_what_is_legal(rules, seed):
    random, strategy = Random(seed), Strategy(rules)
    for game in random_rounds(rules, random):
        while game.settlement is None:
            values = strategy.values(game.situation)
            assert set(values) == {move for move in Move if accepts(game, move)}
            assert all(map(isfinite, values.values()))
            assert strategy.table_move(game.situation) in values
            game.play(random_move(game, random))


@seeded(10)
@given(any_rules)
def test_a_cell_weighs_the_moves_that_are_legal_for_its_hands(rules):
    strategy = Strategy(rules)
    for cell in CELLS:
        if cell.row.kind is not Kind.PAIRS or rules.max_hands > 1:
            elsewhere = set() if cell.row.kind is Kind.PAIRS else {Move.SPLIT}
            for start in cell.situations():
                assert set(strategy.cell_values(cell)) == set(legal_moves(rules, start)) - elsewhere
