"""How a round was paid, and why."""

from collections.abc import Sequence
from decimal import Decimal

from tutor.coach.grading import Decision, Verdict
from tutor.game.cards import total_of
from tutor.game.moves import Move
from tutor.game.rules import Rules
from tutor.game.settlement import Cause, HandResult, Settlement
from tutor.wording.language import _
from tutor.wording.notes import Note, Paragraph, Tone, para
from tutor.wording.numbers import chips, signed


def settlement_note(rules: Rules, settlement: Settlement) -> Note:
    note = [_result_line(settlement.net), *payout_lines(rules, settlement)]
    if rules.dealer_draws_on(total_of(settlement.dealer)):
        note.append(
            para(_("The dealer draws only while some hand still depends on it."), Tone.MUTED)
        )
    return note


def payout_lines(rules: Rules, settlement: Settlement) -> Note:
    several = len(settlement.results) > 1
    note: Note = []
    for position, result in enumerate(settlement.results, 1):
        text = cause_text(rules, result, total_of(settlement.dealer).points)
        lead = _("Hand {number}:", number=position) if several else ""
        note.append(para(f"{text} ({signed(result.net)})", lead=lead))
    if settlement.insurance:
        text = _("The dealer has no Blackjack, so the insurance is lost.")
        if settlement.insurance_net > 0:
            text = _("The dealer has a Blackjack, so the insurance pays 2:1.")
        note.append(para(f"{text} ({signed(settlement.insurance_net)})", lead="INSURANCE:"))
    return note


def net_text(net: Decimal) -> str:
    if net > 0:
        return _("You win {chips}.", chips=chips(net))
    return _("You lose {chips}.", chips=chips(-net)) if net else _("You break even.")


def _result_line(net: Decimal) -> Paragraph:
    return para(net_text(net), Tone.HEADING)


def cause_text(rules: Rules, result: HandResult, dealer: int) -> str:
    totals = {"mine": result.hand.total.points, "dealer": dealer}
    text = {
        Cause.SURRENDERED: _("A surrendered hand gets half the bet back."),
        Cause.BUST: _("{mine} is over 21, and a bust loses at once.", **totals),
        Cause.BLACKJACK: _("A Blackjack pays {ratio}.", ratio=rules.blackjack_pays),
        Cause.BOTH_BLACKJACK: _("Blackjack against Blackjack is a push: the bet comes back."),
        Cause.DEALER_BLACKJACK: _("The dealer’s Blackjack beats every hand but a Blackjack."),
        Cause.BLACKJACK_BEATS_SPLIT_21: _(
            "An ace and a ten after a split are a plain 21, which the dealer’s Blackjack beats."
        ),
        Cause.BLACKJACK_TAKES_EXTRA_BET: _(
            "The dealer’s Blackjack, found at the end, takes doubled and split bets too."
        ),
        Cause.DEALER_BUST: _("The dealer busts with {dealer}, and a win pays 1:1.", **totals),
        Cause.HIGHER: _("{mine} beats the dealer’s {dealer}, and a win pays 1:1.", **totals),
        Cause.LOWER: _("The dealer’s {dealer} beats {mine}, so the bet is lost.", **totals),
        Cause.TIE: _("{mine} against {dealer} is a push: the bet comes back.", **totals),
    }[result.cause]
    hand = result.hand
    if hand.doubled and result.net:
        text += " " + _("The bet was doubled to {bet}.", bet=hand.bet)
    if result.net > 0 and hand.from_split and len(hand.cards) == 2 and hand.total.points == 21:
        text += " " + _("After a split this is a plain 21, not a Blackjack.")
    return text


def luck_note(net: Decimal, decisions: Sequence[Decision]) -> Note:
    """Keeps the result of one round from being taken for a verdict."""
    verdicts = {decision.verdict for decision in decisions}
    # An insured Blackjack wins whatever the dealer has, so luck has no part in it.
    sure = any(decision.situation.blackjack for decision in decisions)
    if Verdict.MISTAKE in verdicts and net > 0 and not sure:
        text = _("You won despite a mistake. That was luck: over many rounds the mistake costs.")
    elif verdicts == {Verdict.CORRECT} and net < 0 and decisions[-1].move is not Move.SURRENDER:
        text = _("You played it right and still lost. That happens; play it the same way again.")
    else:
        return []
    return [para(text, Tone.MUTED)]
