import pytest

from tests.game.playing import cards
from tutor.game.cards import DECK, RANKS, Card, Total, copies_in_shoe, total_of


def test_pictures_count_ten_and_the_others_their_pips():
    assert [Card(rank).value for rank in RANKS[1:]] == [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]


@pytest.mark.parametrize(
    ("hand", "points", "soft"),
    [
        ("A 6", 17, True),
        ("A 6 9", 16, False),
        ("A A", 12, True),
        ("A A 9", 21, True),
        ("A A K", 12, False),
        ("A K Q", 21, False),
    ],
)
def test_an_ace_counts_eleven_while_that_does_not_bust(hand, points, soft):
    assert total_of(cards(hand)) == Total(points, soft)


def test_a_bust_starts_at_22():
    assert not total_of(cards("K 9 2")).bust
    assert total_of(cards("K 9 3")).bust


def test_the_solvers_count_of_cards_is_that_of_real_decks():
    assert len(set(DECK)) == 52
    values = [card.value for card in DECK * 3]
    assert all(values.count(value) == copies_in_shoe(value, 3) for value in range(1, 11))
