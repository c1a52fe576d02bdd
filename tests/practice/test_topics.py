from collections import Counter
from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from tutor.game.cards import total_of
from tutor.game.moves import Move, legal_moves
from tutor.game.rules import CLASSIC, PRESETS, Doubling, Payout, RuleId
from tutor.game.settlement import Settlement, settle_hand
from tutor.practice.exercise import ChoiceExercise, TypedExercise
from tutor.practice.papers import EXAM, paper
from tutor.practice.topics.registry import exercise_for, items_of
from tutor.practice.topics.strategy import items_of_cell
from tutor.strategy.cells import CELLS
from tutor.wording.language import use_language
from tutor.wording.notes import sentences

ODD = replace(
    CLASSIC, decks=1, max_hands=1, double=Doubling.TEN_TO_ELEVEN, blackjack_pays=Payout.SIX_TO_FIVE
)


ONE_DECK = replace(PRESETS["vegas"], decks=1, resplit_aces=True, hit_split_aces=True)


def many(item, rules=CLASSIC, count=40):
    return [exercise_for(item, rules, Random(seed)) for seed in range(count)]


def net_of(scene):
    results = tuple(settle_hand(scene.rules, hand, scene.dealer) for hand in scene.hands)
    return Settlement(results, scene.dealer, scene.insurance).net


@pytest.mark.parametrize(
    "rules", [*PRESETS.values(), ODD, ONE_DECK], ids=[*PRESETS, "odd", "one deck"]
)
def test_every_item_makes_a_fair_question(rules):
    from_chart = (item for cell in CELLS for item in items_of_cell(rules, cell))
    for number, item in enumerate(dict.fromkeys([*items_of("due", rules), *from_chart])):
        use_language(("pl", "en")[number % 2])
        exercise = exercise_for(item, rules, Random(number))
        assert exercise.item == item
        assert exercise.mark(exercise.right_reply).right
        assert not exercise.mark("").right
        assert "{" not in sentences(
            [*exercise.prompt(), *exercise.mark("").note(), *exercise.explanation()]
        )
        if isinstance(exercise, ChoiceExercise):
            assert len({choice.text() for choice in exercise.choices}) == len(exercise.choices) > 1
            assert not exercise.several
        if scene := exercise.scene:
            cards = Counter([*scene.dealer, *(card for hand in scene.hands for card in hand.cards)])
            assert max(cards.values()) <= rules.decks, item


def test_the_rules_drill_covers_every_rule_id():
    assert items_of("rules", CLASSIC) == [f"rules:{rule}" for rule in RuleId]


@pytest.mark.parametrize(("preset", "answer"), [("classic", "No"), ("european", "Yes")])
def test_a_rule_is_answered_under_the_rules_in_force(preset, answer):
    assert {
        one.reply_text(one.right_reply) for one in many("rules:double-after-split", PRESETS[preset])
    } == {answer}


def test_terms_are_asked_every_way():
    asked = {(type(one), one.prompt()[0].text[:9]) for one in many("terms:hit", count=60)}
    assert asked == {
        (ChoiceExercise, "What does"),
        *(
            (kind, start)
            for kind in (ChoiceExercise, TypedExercise)
            for start in ("What is t", "Which ter")
        ),
    }


def test_a_typed_term_takes_synonyms_and_a_typo_but_no_other_move():
    typed = next(one for one in many("terms:stay") if isinstance(one, TypedExercise))
    assert [
        typed.mark(reply).right for reply in ("pas", " Stoj", "stand", "split", "para", "hit")
    ] == [True] * 3 + [False] * 3
    assert "Mind the spelling: pozostanie" in sentences(typed.mark("pozostanei").note())


def test_counting_a_king_as_four_is_recognised():
    for exercise in many("totals:pictures"):
        cards = exercise.scene.hands[0].cards
        in_oczko = sum({"J": 2, "Q": 3, "K": 4}.get(card.rank, card.value) for card in cards)
        reply = next(
            str(n)
            for n, one in enumerate(exercise.choices)
            if one.text().strip(")").endswith((f" {in_oczko}", f"({in_oczko}"))
        )
        assert "traditional oczko" in sentences(exercise.mark(reply).note())
        assert str(total_of(cards).points) in exercise.reply_text(exercise.right_reply)


def test_strategy_has_long_hands_and_hands_that_may_no_longer_double():
    assert {len(one.situation.cards) for one in many("hard:16:10:hit")} >= {2, 3, 4}
    assert all(
        Move.DOUBLE not in legal_moves(CLASSIC, one.situation) for one in many("soft:18:4:stay")
    )


def test_payouts_are_those_of_the_cards_on_the_table():
    exercises = [
        one
        for item in items_of("payouts", PRESETS["vegas"])
        for one in many(item, PRESETS["vegas"], 10)
    ]
    paid = [Decimal(one.reply_text(one.right_reply).replace("−", "-")) for one in exercises]
    assert paid == [net_of(one.scene) for one in exercises]
    assert any(amount % 1 for amount in paid)


@pytest.mark.parametrize("error", ["none", "stopped", "drew", "paid"])
def test_a_spot_round_holds_exactly_the_error_that_is_its_answer(error):
    for exercise in many(f"spot:{error}"):
        scene = exercise.scene
        said = exercise.prompt()[-1].text
        paid = (
            0 if "no chips" in said else Decimal(said.split()[-2]) * (-1 if "takes" in said else 1)
        )
        found = {
            "stopped": total_of(scene.dealer).points < 17,
            "drew": len(scene.dealer) > 2 and total_of(scene.dealer[:-1]).points >= 17,
            "paid": paid != net_of(scene),
        }
        assert [name for name, present in found.items() if present] == [error] * (error != "none")


def test_an_exam_is_the_same_for_the_same_seed_in_any_language():
    def questions(seed, language):
        use_language(language)
        exercises = paper(EXAM, CLASSIC, seed)
        use_language("en")
        return [(one.item, one.scene, one.label()) for one in exercises]

    assert questions(5, "pl") == questions(5, "en") != questions(6, "en")
    assert len({item for item, _scene, _label in questions(5, "en")}) == 40
