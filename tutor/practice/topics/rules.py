"""A question for every rule; for a rule about a move, "may I do this now?"."""

from dataclasses import replace
from decimal import Decimal
from functools import partial
from random import Random

from tutor.game.cards import ACE, TEN, card_of, total_of
from tutor.game.chips import DEFAULT_BET
from tutor.game.hand import Hand
from tutor.game.moves import Move, Situation, refusal
from tutor.game.rules import RuleId, Rules
from tutor.messages import Message, later
from tutor.practice.exercise import Choice, ChoiceExercise, Exercise, shuffled, yes_or_no
from tutor.practice.pack import Pack
from tutor.practice.scene import Scene
from tutor.practice.topics import dealer, payouts, totals
from tutor.wording.language import _, say
from tutor.wording.names import move_with_meaning
from tutor.wording.notes import Note, heading, para
from tutor.wording.numbers import chips, number
from tutor.wording.refusals import refusal_text
from tutor.wording.rules import rule_text

# The move, the hands to ask about, and how many hands may be on the table.
_MAY_I: dict[RuleId, tuple[Move, tuple[tuple[int, ...], ...], tuple[int, ...]]] = {
    RuleId.HIT: (Move.HIT, ((TEN, 8), (2, 3, 4, 5), (9, 4), (ACE, TEN), (TEN, ACE)), (1,)),
    RuleId.STAY: (Move.STAY, ((5, 3), (TEN, 2), (ACE, 4), (2, 4, 7)), (1,)),
    RuleId.DOUBLE: (
        Move.DOUBLE,
        ((6, 5), (ACE, 6), (8, 4), (2, 4, 5), (3, 2, 5), (ACE, TEN)),
        (1,),
    ),
    RuleId.SPLIT: (Move.SPLIT, ((8, 8), (5, 5), (3, 3), (9, TEN), (7, 8), (4, 4, 4)), (1,)),
    RuleId.TEN_CARDS: (Move.SPLIT, ((TEN, TEN), (TEN, TEN), (TEN, ACE), (TEN, 9)), (1,)),
    RuleId.RESPLIT: (Move.SPLIT, ((8, 8), (7, 7), (9, 9)), (2, 3, 4)),
    RuleId.DOUBLE_AFTER_SPLIT: (Move.DOUBLE, ((8, 3), (7, 4), (8, 2), (9, 2)), (2,)),
    RuleId.SPLIT_ACES: (Move.HIT, ((ACE, 2), (ACE, 4), (ACE, 5)), (2,)),
    RuleId.INSURANCE: (Move.INSURE, ((TEN, 9), (TEN, 6), (ACE, TEN), (8, 4)), (1,)),
    RuleId.SURRENDER: (Move.SURRENDER, ((TEN, 6), (9, 7), (TEN, 5), (7, 5, 4)), (1,)),
    RuleId.CHIPS: (Move.DOUBLE, ((6, 5), (7, 4), (8, 3)), (1,)),
}
_BORROWED = {
    RuleId.BLACKJACK: (payouts.make, "blackjack"),
    RuleId.SPLIT_21: (payouts.make, "split-21"),
    RuleId.LATE_BLACKJACK: (payouts.make, "late-blackjack"),
    RuleId.WIN: (payouts.make, "plain"),
    RuleId.PUSH: (payouts.make, "push"),
    RuleId.BUST: (dealer.make, "bust"),
    RuleId.DEALER_DRAWS: (dealer.make, "hard"),
    RuleId.SOFT_17: (dealer.make, "soft-17"),
}
# The question, its right answer, and wrong ones.
_FIXED: dict[RuleId, tuple[Message, ...]] = {
    RuleId.BET: (
        later("When do you place your bet?"),
        later("Before any card is dealt"),
        later("After seeing my first card"),
        later("After seeing the dealer’s upcard"),
    ),
    RuleId.DEAL: (
        later("What does the dealer hold after the DEAL?"),
        later("Two cards, one of them face up"),
        later("Two cards, both face up"),
        later("Two cards, both face down"),
    ),
    RuleId.DECKS: (
        later("When is the shoe shuffled?"),
        later("Between rounds, once the cut card has come out"),
        later("After every round"),
        later("Whenever the player asks"),
    ),
}


def variants(rules: Rules) -> list[str]:
    return list(rules.in_force)


def make(rules: Rules, variant: str, random: Random) -> Exercise:
    rule, item = RuleId(variant), f"rules:{variant}"
    if rule in _BORROWED:
        lender, its_variant = _BORROWED[rule]
        return replace(lender(rules, its_variant, random), item=item)
    if rule in _MAY_I:
        return _may_i(rules, rule, random)
    scene, question, choices = _question(rules, rule, random)
    return ChoiceExercise(
        item, rules, scene, lambda: [heading(say(question))], choices, partial(_rule, rules, rule)
    )


def _rule(rules: Rules, rule: RuleId) -> Note:
    return [para(rule_text(rules, rule), lead=_("The rule:"))]


def _may_i(rules: Rules, rule: RuleId, random: Random) -> Exercise:
    move, hands, hand_counts = _MAY_I[rule]
    upcard = random.choice((ACE, ACE, TEN, 6) if move is Move.INSURE else (5, 6, 9, TEN))
    stack = Decimal(random.choice((0, 5, 10, 40))) if rule is RuleId.CHIPS else None
    situation = Situation(
        tuple(map(card_of, random.choice(hands))),
        card_of(upcard),
        min(random.choice(hand_counts), rules.max_hands),
        insurance_offered=move is Move.INSURE and upcard == ACE,
        can_pay=stack is None or stack >= DEFAULT_BET,
    )
    if not situation.fits_in(rules.decks):
        return _may_i(rules, rule, random)
    situation = Pack(rules, random).dress(situation)
    reason = refusal(rules, situation, move)

    def prompt() -> Note:
        note: Note = [heading(_("Do the rules allow {move} now?", move=move_with_meaning(move)))]
        if situation.after_split:
            note.append(para(_("This hand comes from a split.")))
        if stack is not None:
            note.append(para(_("Besides your bet of 10 you have {chips}.", chips=chips(stack))))
        return note

    def why() -> Note:
        if reason:
            return [*_rule(rules, reason.rule), para(refusal_text(situation, reason))]
        return [*_rule(rules, rule), para(_("A move that is allowed is not always a good one."))]

    scene = Scene.of_situation(rules, situation)
    return ChoiceExercise(f"rules:{rule}", rules, scene, prompt, yes_or_no(reason is None), why)


def _question(
    rules: Rules, rule: RuleId, random: Random
) -> tuple[Scene | None, Message, tuple[Choice, ...]]:
    if rule in _FIXED:
        question, right, *wrong = _FIXED[rule]
        others = [Choice(partial(say, text)) for text in wrong]
        return None, question, shuffled(random, Choice(partial(say, right), True), others)
    pack = Pack(rules, random)
    if rule is RuleId.PEEK:
        start = Situation(pack.take(TEN, 4), pack.take(random.choice((ACE, TEN, TEN, 9)))[0])
        question = later("Does the dealer look for a Blackjack before you play this hand?")
        peeks = rules.peeks_under(start.upcard.value)
        return Scene.of_situation(rules, start), question, yes_or_no(peeks)
    if rule is RuleId.SPLIT_BET:
        bet = random.choice((10, 20, 30, 50))
        start = Situation(pack.take(8, 8), pack.take(6)[0])
        question = later("How many more chips do you put up to split this pair?")
        amounts = _numbers(bet, (0, bet // 2, 2 * bet))
        return Scene.of_situation(rules, start, Decimal(bet)), question, amounts
    if rule is RuleId.ACE:
        cards = totals.hand_of(rules, random.choice(("soft", "hard-ace")), random)
        question = later("How much does the ace count in this hand?")
        choices = _numbers(11 if total_of(cards).soft else 1, (1, 10, 11))
    else:
        cards = pack.take(TEN)
        question = later("How much does this card count?")
        in_oczko = totals.IN_OCZKO.get(cards[0].rank)
        choices = _numbers(cards[0].value, (1, 11, in_oczko or 0))
        if in_oczko:
            choices = (choices[0], replace(choices[1], feedback=totals.oczko_mix_up), *choices[2:])
    return Scene(rules, hands=(Hand(cards, DEFAULT_BET),), totals=False), question, choices


def _numbers(right: int, wrong: tuple[int, ...]) -> tuple[Choice, ...]:
    return tuple(Choice(partial(number, n), n == right) for n in sorted({right, *wrong}))
