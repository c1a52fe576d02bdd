from dataclasses import replace
from decimal import Decimal

import pytest

from tutor.game.moves import Move
from tutor.game.rules import CLASSIC
from tutor.inputs.amounts import parse_amount
from tutor.inputs.cards import parse_cards, parse_versus
from tutor.inputs.moves import parse_moves
from tutor.inputs.typed_answers import Match, match_answer
from tutor.messages import OczkoError
from tutor.wording.language import error_text


def refusal(read, *arguments):
    with pytest.raises(OczkoError) as caught:
        read(*arguments)
    return error_text(caught.value)


@pytest.mark.parametrize("typed", ["A 10 J Q", "a,t,w,d", " A♠ 10♥, J♦️  q ♣", "♠A;♥T j Q"])
def test_cards_however_they_are_typed(typed):
    assert [card.rank for card in parse_cards(typed)] == ["A", "10", "J", "Q"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("A A A A vs A", "5 × A"),
        ("K Q 5 vs 6", "bust with 25"),
        ("król 5 vs 6", "Did you mean “K”?"),
        ("Z 5 vs 6", "Unknown card “Z”"),
        ("5 vs 6", "at least two cards"),
        ("5 5 vs 6 6", "exactly one card"),
        ("5 5 6", "A 7 vs 9"),
    ],
)
def test_an_impossible_hand_names_its_cause(line, cause):
    assert cause in refusal(parse_versus, replace(CLASSIC, decks=1), line)


@pytest.mark.parametrize("typed", ["12,50", "12.50", " 12,5 "])
def test_either_decimal_sign(typed):
    assert parse_amount(typed) == Decimal("12.5")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0", "more than zero"),
        ("-1", "more than zero"),
        ("NaN", "not a number"),
        ("1e3", "not a number"),
        ("", "not a number"),
        ("1,000", "two decimal places"),
    ],
)
def test_a_bad_amount(typed, cause):
    assert cause in refusal(parse_amount, typed)


def test_moves_in_either_language():
    moves = parse_moves("Dobierz, double down STAND podwoj stój rozdziel")
    assert moves == (Move.HIT, Move.DOUBLE, Move.STAY, Move.DOUBLE, Move.STAY, Move.SPLIT)
    assert "Did you mean “split”?" in refusal(parse_moves, "splitt")


@pytest.mark.parametrize(
    ("typed", "accepted", "expected"),
    [
        ("  MIEKKA   reka ", "miękka ręka", Match("miękka ręka")),
        ("pas", "STAY", Match("pas")),
        ("ubezpeczenie", "ubezpieczenie", Match("ubezpieczenie", typo=True)),
        ("hti", "HIT", Match("HIT", typo=True)),
        ("7.50", "7,5", Match("7,5")),
        ("3 : 2", "3:2", Match("3:2")),
        ("17", "17.", Match("17.")),
        ("3:1", "3:2", None),
        ("16", "15", None),
        ("pas", "as", None),
        ("split", "hit", None),
        ("stay", "stan", None),
        ("niedozwolony", "dozwolony", None),
        ("", "fura", None),
    ],
)
def test_typed_answers(typed, accepted, expected):
    assert match_answer(typed, [accepted]) == expected
