"""The dealer's seat: draw or stop, and who wins."""

from functools import partial
from random import Random

from tutor.game.cards import ACE, Cards, total_of
from tutor.game.chips import DEFAULT_BET
from tutor.game.hand import Hand
from tutor.game.rules import RuleId, Rules
from tutor.practice.exercise import Choice, ChoiceExercise, Exercise
from tutor.practice.pack import Pack
from tutor.practice.scene import Scene
from tutor.practice.topics.rounds import finished_round
from tutor.wording.language import _
from tutor.wording.names import total_name
from tutor.wording.notes import Note, heading, para
from tutor.wording.rules import rule_text
from tutor.wording.settlement import payout_lines

_WINNERS = {"winner": "plain", "push": "push", "bust": "bust", "blackjack": "blackjack"}


def variants(rules: Rules) -> list[str]:
    return ["hard", "soft", "soft-17", *_WINNERS]


def make(rules: Rules, variant: str, random: Random) -> Exercise:
    item = f"dealer:{variant}"
    if variant in _WINNERS:
        return _who_wins(item, rules, _WINNERS[variant], random)
    cards, player = _hands(rules, variant, random)
    total = total_of(cards)
    draws = rules.dealer_draws_on(total)
    choices = Choice(lambda: _("Draws a card"), draws), Choice(lambda: _("Stops"), not draws)
    rule = RuleId.SOFT_17 if total.soft and total.points == 17 else RuleId.DEALER_DRAWS

    def why() -> Note:
        has = _("The dealer has a {total}.", total=total_name(total))
        return [
            para(f"{has} {rule_text(rules, rule)}"),
            para(_("The player’s total changes nothing.")),
        ]

    scene = Scene(rules, cards, hands=(Hand(player, DEFAULT_BET),), totals=False)
    return ChoiceExercise(item, rules, scene, _draw_prompt, choices, why)


def _draw_prompt() -> Note:
    return [heading(_("The player has stayed. What does the dealer do now?"))]


def _hands(rules: Rules, variant: str, random: Random) -> tuple[Cards, Cards]:
    wanted = range(17, 18) if variant == "soft-17" else range(15, 19)
    while True:
        pack = Pack(rules, random)
        player = pack.take(10, random.randint(3, 9))
        cards: Cards = (pack.draw(), pack.draw() if variant == "hard" else pack.take(ACE)[0])
        while total_of(cards).points < wanted.start:
            cards = (*cards, pack.draw())
        total = total_of(cards)
        if total.points in wanted and total.soft == (variant != "hard"):
            return cards, player


def _who_wins(item: str, rules: Rules, kind: str, random: Random) -> Exercise:
    done = finished_round(rules, kind, random)
    while len(done.round.hands) > 1:
        done = finished_round(rules, kind, random)
    net = done.settlement.net
    choices = (
        Choice(lambda: _("The player"), net > 0),
        Choice(lambda: _("The dealer"), net < 0),
        Choice(lambda: _("Nobody: it is a push"), net == 0),
    )
    why = partial(payout_lines, rules, done.settlement)
    return ChoiceExercise(item, rules, done.scene, lambda: [heading(_("Who wins?"))], choices, why)
