"""The solver against figures from outside analyzers, each credited in reference.json."""

import json
from pathlib import Path

import pytest

from tests.game.playing import situation
from tutor.game.moves import Move
from tutor.game.rules import Rules
from tutor.strategy.cells import ROWS, UPCARDS, Cell, Kind
from tutor.strategy.table import strategy_for

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text(encoding="utf-8"))
NINE_PLACES = 1e-9


def each_of(part):
    return pytest.mark.parametrize("case", REFERENCE[part].values(), ids=REFERENCE[part])


def strategy_of(case):
    return strategy_for(Rules.from_data(case["rules"]))


@each_of("values")
def test_values_of_unsplit_hands(case):
    for hand, expected in case["hands"].items():
        values = strategy_of(case).values(situation(hand))
        assert set(values) == set(expected), hand
        for move in set(values) - {Move.SPLIT}:
            assert values[move] == pytest.approx(expected[move], abs=NINE_PLACES), (hand, move)


@each_of("values")
def test_values_of_splits(case):
    """The reference gives a range, because analyzers differ in how they play split hands."""
    pairs = {hand: expected for hand, expected in case["hands"].items() if "split" in expected}
    assert pairs
    for hand, expected in pairs.items():
        low, high = expected["split"]
        if case["rules"]["max_hands"] > 2:
            # It also resplits when that loses. Declining to helps, but never makes a split right.
            high = max(high, *(value for move, value in expected.items() if move != "split"))
        value = strategy_of(case).values(situation(hand))[Move.SPLIT]
        assert low - NINE_PLACES <= value <= high + NINE_PLACES, hand


@each_of("values")
def test_house_edge(case):
    assert strategy_of(case).house_edge == pytest.approx(case["house_edge"], abs=1e-8)


@each_of("charts")
def test_chart(case):
    chart = strategy_of(case).chart
    for kind in Kind:
        rows = {
            row.key: " ".join(chart[Cell(row, upcard)].code[0] for upcard in UPCARDS)
            for row in ROWS[kind]
            if row.key in case[kind]
        }
        assert rows == case[kind]
