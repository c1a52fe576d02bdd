"""Adding up a hand."""

from collections.abc import Callable
from functools import partial
from random import Random

from tutor.game.cards import ACE, Cards, Total, total_of
from tutor.game.chips import DEFAULT_BET
from tutor.game.hand import Hand
from tutor.game.rules import Rules
from tutor.practice.exercise import Choice, ChoiceExercise, Exercise
from tutor.practice.pack import Pack
from tutor.practice.scene import Scene
from tutor.wording.language import _
from tutor.wording.names import total_name
from tutor.wording.notes import Note, Prose, heading, para

IN_OCZKO = {"J": 2, "Q": 3, "K": 4}
# How many aces, how many other cards, and what must hold.
_VARIANTS: dict[str, tuple[range, range, Callable[[Cards], bool]]] = {
    "pictures": (range(1), range(2, 4), lambda cards: any(c.rank in IN_OCZKO for c in cards)),
    "soft": (range(1, 2), range(1, 3), lambda cards: total_of(cards).soft),
    "hard-ace": (range(1, 2), range(2, 4), lambda cards: not total_of(cards).soft),
    "many": (range(2), range(4, 6), lambda cards: True),
    "aces": (range(2, 4), range(3), lambda cards: True),
}


def variants(rules: Rules) -> list[str]:
    return list(_VARIANTS)


def hand_of(rules: Rules, variant: str, random: Random) -> Cards:
    aces, others, fits = _VARIANTS[variant]
    while True:
        pack = Pack(rules, random)
        drawn = [pack.draw() for _card in range(random.choice(others))]
        if any(card.value == ACE for card in drawn):
            continue
        cards = [*drawn, *pack.take(*[ACE] * random.choice(aces))]
        random.shuffle(cards)
        playable = (
            total_of(cards[:-1]).points < 21 and not Hand(tuple(cards), DEFAULT_BET).blackjack
        )
        if playable and fits(tuple(cards)):
            return tuple(cards)


def make(rules: Rules, variant: str, random: Random) -> Exercise:
    cards = hand_of(rules, variant, random)
    total = total_of(cards)
    wrong = _likely_errors(cards)
    for step in random.sample([-2, -1, 1, 2], 4):
        wrong.setdefault(
            Total(total.points + step, total.soft and 12 <= total.points + step <= 21), list
        )
    offered = dict([pair for pair in wrong.items() if pair[0] != total][:3])
    offered[total] = list
    choices = tuple(
        Choice(partial(total_name, one), one == total, offered[one])
        for one in sorted(offered, key=lambda one: (one.points, one.soft))
    )
    scene = Scene(rules, hands=(Hand(cards, DEFAULT_BET),), totals=False)
    return ChoiceExercise(
        f"totals:{variant}", rules, scene, _prompt, choices, partial(sum_note, cards)
    )


def _prompt() -> Note:
    return [heading(_("What is the total of this hand?"))]


def _likely_errors(cards: Cards) -> dict[Total, Prose]:
    total, errors = total_of(cards), dict[Total, Prose]()
    aces = sum(card.value == ACE for card in cards)
    if any(card.rank in IN_OCZKO for card in cards):
        # In the traditional game an ace is always 11.
        points = sum(IN_OCZKO.get(card.rank, card.value) for card in cards) + 10 * aces
        errors[Total(points, bool(aces) and points <= 21)] = oczko_mix_up
    if aces and not total.bust:
        errors[Total(total.points, not total.soft)] = _soft_or_hard
        errors.setdefault(Total(total.points + (-10 if total.soft else 10), False), _ace_counts)
    return errors


def oczko_mix_up() -> Note:
    text = _(
        "That is how traditional oczko counts: a jack 2, a queen 3, a king 4. "
        "In blackjack each of them counts 10."
    )
    return [para(text)]


def _soft_or_hard() -> Note:
    return [para(_("A hand is soft only while an ace in it counts 11."))]


def _ace_counts() -> Note:
    return [para(_("An ace counts 11 if that does not take the hand over 21, and otherwise 1."))]


def sum_note(cards: Cards) -> Note:
    total = total_of(cards)
    values = [card.value for card in cards]
    if total.soft:
        values[values.index(ACE)] = 11
    return [para(f"{' + '.join(map(str, values))} = {total.points}")]
