import os
import re
from random import Random

import pytest

from tutor.coach.explanation import Explanation, Reason
from tutor.coach.grading import Severity, Verdict, grade
from tutor.game.cards import card_of, total_of
from tutor.game.moves import Move, Refusal, Situation, legal_moves
from tutor.game.rules import CHOICES, CLASSIC, PRESETS, Peek, RuleId, Rules, Surrender
from tutor.inputs.cards import parse_versus
from tutor.strategy.cells import CELLS, UPCARDS, Cell, Kind, Row, cell_of, rules_for_reading
from tutor.strategy.table import strategy_for
from tutor.wording.coaching import advice_note, decision_note
from tutor.wording.language import use_language
from tutor.wording.names import move_name
from tutor.wording.notes import Bars, sentences
from tutor.wording.numbers import about_chips
from tutor.wording.reasons import reason_text
from tutor.wording.refusals import refusal_text

HIT, STAY, DOUBLE, SPLIT = Move.HIT, Move.STAY, Move.DOUBLE, Move.SPLIT


def bust_chance(rules, situation):
    shoe = [min(rank, 10) for rank in range(1, 14)] * 4 * rules.decks
    for card in (*situation.cards, situation.upcard):
        shoe.remove(card.value)
    return sum(
        shoe.count(v) for v in set(shoe) if total_of((*situation.cards, card_of(v))).bust
    ) / len(shoe)


# What each sentence says in words, apart from its figures.
CLAIMS = {
    Reason.CANNOT_BUST: lambda f: (
        f.next_card_busts == 0 and f.odds(STAY).win == pytest.approx(f.dealer_bust)
    ),
    Reason.SOFT_CANNOT_BUST: lambda f: (
        f.situation.total.soft and f.odds(STAY).win == pytest.approx(f.dealer_bust)
    ),
    Reason.SOFT_TOO_WEAK: lambda f: f.situation.total.soft and f.odds(STAY).lose > f.odds(STAY).win,
    Reason.STAYING_LOSES_MORE: lambda f: (
        f.odds(STAY).win == pytest.approx(f.dealer_bust) and f.values[STAY] < f.values[HIT] < 0
    ),
    Reason.LET_DEALER_BUST: lambda f: f.right is STAY and f.next_card_busts > 0,
    Reason.RISK_TOO_HIGH: lambda f: f.right is STAY and f.next_card_busts > 0.5,
    Reason.SOFT_GOOD_ENOUGH: lambda f: f.next_card_busts == 0 and f.next_card_improves < 0.25,
    Reason.DOUBLE_AS_FAVOURITE: lambda f: (
        f.values[DOUBLE] > max(f.values[f.rival], 0) and f.rival in (HIT, STAY)
    ),
    Reason.DOUBLE_NOT_SPLIT: lambda f: f.values[DOUBLE] > f.values[SPLIT],
    Reason.DOUBLE_MAY_BUST: lambda f: f.next_card_busts > 0 > f.values[DOUBLE],
    Reason.DOUBLE_AS_UNDERDOG: lambda f: f.odds(DOUBLE).win < f.odds(DOUBLE).lose,
    Reason.DOUBLE_GIVES_UP_CARDS: lambda f: f.odds(HIT).value > f.odds(DOUBLE).value > 0,
    Reason.DOUBLE_SPOILS_HAND: lambda f: f.odds(STAY).win > f.odds(DOUBLE).win,
    Reason.SPLIT_ACES: lambda f: f.situation.total.points == 12 and f.situation.total.soft,
    Reason.SPLIT_TO_WIN: lambda f: f.values[SPLIT] == max(f.values.values()) > 0,
    Reason.SPLIT_TO_LOSE_LESS: lambda f: f.values[SPLIT] == max(f.values.values()) < 0,
    Reason.KEEP_STRONG_HAND: lambda f: f.values[STAY] > max(f.values[SPLIT], 0),
    Reason.SPLIT_MAKES_WEAK_HANDS: lambda f: f.values[SPLIT] < 0,
    Reason.HOPELESS: lambda f: f.values[f.rival] < -0.5 and f.dealer_bust < 0.3,
    Reason.WORTH_PLAYING: lambda f: f.values[f.right] > -0.5,
    Reason.BETTER_ON_AVERAGE: lambda f: f.values[f.right] > f.values[f.rival],
}


def figures_of(facts):
    """Every percentage that the solver could justify for this hand."""
    shares = [
        facts.dealer_bust,
        bust_chance(facts.rules, facts.situation),
        facts.tens,
        facts.next_card_improves,
    ]
    for move in {HIT, STAY, DOUBLE} & facts.values.keys():
        shares += [facts.odds(move).win, facts.odds(move).push, facts.odds(move).lose]
    return [100 * abs(share) for share in (*shares, *facts.values.values())]


def check_mistake(decision):
    facts = Explanation(decision.rules, decision.situation, decision.move)
    note = decision_note(decision)
    texts = [block.text for block in note[:-1]]
    assert not re.search(r"[{}]|None|\bnan\b", " ".join(texts))
    assert move_name(decision.table) in texts[0]
    assert texts[1] == reason_text(facts)
    assert CLAIMS[facts.reason](facts), (facts.reason, decision)
    for whole, decimals in re.findall(r"(\d+)(?:[.,](\d+))?%", texts[1]):
        shown, step = float(f"{whole}.{decimals or 0}"), 10.0 ** -len(decimals)
        assert any(abs(shown - figure) <= step / 2 + 1e-9 for figure in figures_of(facts)), texts[1]
    assert (
        about_chips(1000 * (facts.values[decision.table] - facts.values[decision.move]))
        in texts[-1]
    )
    assert isinstance(note[-1], Bars)
    assert {bar.label: bar.value for bar in note[-1].bars} == pytest.approx(
        {
            move_name(move): 1000 * value
            for move, value in strategy_for(decision.rules).values(decision.situation).items()
        }
    )
    if found := facts.deciding_rule:
        assert strategy_for(found.changed).table_move(decision.situation) is decision.move


@pytest.mark.parametrize("language", ["pl", "en"])
@pytest.mark.parametrize("preset", PRESETS)
def test_every_cell_and_every_wrong_move_is_explained_truthfully(preset, language):
    use_language(language)
    assert check_table(PRESETS[preset]) == []


@pytest.mark.parametrize("seed", range(int(os.environ.get("OCZKO_STRESS", "2"))))
def test_explanations_hold_under_random_rules(seed):
    chance = Random(seed)
    check_table(Rules(**{key: chance.choice(values) for key, values in CHOICES.items()}))


def test_a_pair_that_cannot_be_split_may_beat_its_totals_row():
    rules = Rules(
        decks=2, dealer_hits_soft_17=True, peek=Peek.NEVER, max_hands=1, surrender=Surrender.ANY
    )
    assert (Cell(Row(Kind.PAIRS, 4), 1), HIT) in check_table(rules)
    assert "Both count as correct" in told("4 4 vs A", HIT, rules)


def check_table(in_force):
    """Returns the moves that are not the table's, yet as good for every hand of their cell."""
    exceptions = []
    for cell in CELLS:
        rules = rules_for_reading(in_force, cell)
        explained = set()
        for situation in cell.situations():
            for move in Move:
                decision = grade(rules, situation, move)
                if decision.verdict is Verdict.MISTAKE:
                    check_mistake(decision)
                elif decision.verdict is Verdict.ILLEGAL:
                    assert len(decision_note(decision)) == 3
                    assert "{" not in sentences(decision_note(decision))
                explained |= {move} if decision.verdict is not Verdict.CORRECT else set()
        table = strategy_for(rules).entry(cell).move
        hands = [strategy_for(rules).values(situation) for situation in cell.situations()]
        as_good = {move for move in hands[0] if all(hand[move] >= hand[table] for hand in hands)}
        assert explained == set(Move) - as_good, cell
        exceptions += [(cell, move) for move in as_good - {table}]
    return exceptions


@pytest.mark.parametrize("preset", PRESETS)
def test_a_rule_of_thumb_is_its_row(preset):
    for cell in CELLS[:: len(UPCARDS)]:
        facts = Explanation.of_cell(PRESETS[preset], cell)
        for upcard in UPCARDS:
            said = next(
                (m for m, ups in facts.thumb.exceptions.items() if upcard in ups),
                facts.thumb.usually,
            )
            assert said is strategy_for(PRESETS[preset]).entry(Cell(cell.row, upcard)).move


def told(hand, move, rules=CLASSIC):
    return sentences(decision_note(grade(rules, parse_versus(rules, hand), move)))


def test_the_peek_is_named_for_eleven_against_a_ten():
    assert "has not looked under the ten" in told("6 5 vs K", DOUBLE)
    assert "has looked for a Blackjack" in told("6 5 vs K", HIT, PRESETS["vegas"])


def test_slips_blunders_and_close_calls():
    assert grade(CLASSIC, parse_versus(CLASSIC, "10 10 vs 6"), HIT).severity is Severity.BLUNDER
    assert "A slip" in told("10 6 vs 10", STAY)
    assert "close call" in told("10 6 vs 10", STAY)
    assert "close call" not in told("10 10 vs 6", HIT)


def test_a_move_that_is_better_for_these_cards_is_correct_too():
    situation = parse_versus(CLASSIC, "10 2 4 vs 10")
    assert {grade(CLASSIC, situation, move).verdict for move in (HIT, STAY)} == {Verdict.CORRECT}
    assert "Both count as correct" in sentences(advice_note(Explanation(CLASSIC, situation)))


@pytest.mark.parametrize(
    ("cards", "words"), [((10, 9), "separate bet"), ((1, 10), "Insuring a Blackjack")]
)
def test_insurance_has_its_own_reasoning(cards, words):
    situation = Situation(tuple(map(card_of, cards)), card_of(1), insurance_offered=True)
    decision = grade(CLASSIC, situation, Move.INSURE)
    assert (decision.verdict, decision.cost > 0) == (Verdict.MISTAKE, True)
    assert words in sentences(decision_note(decision))
    assert cell_of(CLASSIC, situation) is None
    assert legal_moves(CLASSIC, situation) == (Move.INSURE, Move.DECLINE)


def test_every_refusal_cites_a_rule_and_says_why():
    situation = parse_versus(CLASSIC, "9 7 vs 5")
    assert len({refusal_text(situation, reason) for reason in Refusal}) == len(Refusal) - 2
    assert grade(CLASSIC, situation, SPLIT).refusal.rule is RuleId.SPLIT
    assert "9 and 7 differ in value" in told("9 7 vs 5", SPLIT)
