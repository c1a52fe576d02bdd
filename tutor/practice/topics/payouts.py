"""What a finished round pays."""

from decimal import Decimal
from functools import partial
from random import Random

from tutor.game.rules import Rules
from tutor.practice.exercise import Choice, ChoiceExercise, Exercise
from tutor.practice.topics.rounds import Finished, finished_round, kinds
from tutor.wording.language import _
from tutor.wording.notes import Note, heading, para
from tutor.wording.numbers import chips, signed
from tutor.wording.settlement import payout_lines

variants = kinds


def make(rules: Rules, variant: str, random: Random) -> Exercise:
    done = finished_round(rules, variant, random)
    net = done.settlement.net
    amounts = sorted([net, *random.sample(wrong_amounts(done)[:5], 3)])
    choices = tuple(Choice(partial(signed, amount), amount == net) for amount in amounts)

    def prompt() -> Note:
        return [heading(_("By how many chips does the player’s stack change?")), *stakes(done)]

    why = partial(payout_lines, rules, done.settlement)
    return ChoiceExercise(f"payouts:{variant}", rules, done.scene, prompt, choices, why)


def wrong_amounts(done: Finished) -> list[Decimal]:
    """What the usual slips would pay, the likeliest first."""
    settlement, bet = done.settlement, done.round.bet
    net, side = settlement.net, settlement.insurance
    slips = [net - settlement.insurance_net, net - side, net + side] if side else []
    slips += [bet, 2 * bet, bet * Decimal("1.5"), -bet, Decimal(0), -2 * bet]
    slips.sort(key=lambda amount: abs(amount - net))
    return [amount for amount in dict.fromkeys(slips) if amount != net]


def stakes(done: Finished) -> Note:
    """What the table alone does not make plain."""
    played = done.round
    lines = [_("The first bet was {chips}.", chips=chips(played.bet))]
    if played.insurance:
        lines.append(_("The player took insurance for {chips}.", chips=chips(played.insurance)))
    if len(played.hands) > 1:
        lines.append(_("The player split a pair."))
    if any(hand.doubled for hand in played.hands):
        lines.append(_("The player doubled."))
    if played.hands[0].surrendered:
        lines.append(_("The player surrendered."))
    return [para(" ".join(lines))]
