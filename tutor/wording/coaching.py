"""What the coach says about a decision."""

from decimal import Decimal

from tutor.coach.explanation import Explanation
from tutor.coach.grading import Decision, Severity, Verdict
from tutor.coach.thumb import Thumb
from tutor.game.chips import DEFAULT_BET
from tutor.game.moves import Move
from tutor.wording.language import _
from tutor.wording.names import (
    capitalised,
    move_name,
    move_with_meaning,
    row_name,
    situation_name,
    upcard_ranges,
)
from tutor.wording.notes import Bar, Bars, Note, Paragraph, Tone, heading, para
from tutor.wording.numbers import about_chips, listing, signed
from tutor.wording.reasons import reason_text, table_rule_text
from tutor.wording.refusals import refusal_note


def decision_note(decision: Decision, bet: Decimal = DEFAULT_BET) -> Note:
    if decision.refusal:
        return refusal_note(decision.rules, decision.situation, decision.move, decision.refusal)
    facts = Explanation(decision.rules, decision.situation, decision.move)
    if decision.verdict is Verdict.CORRECT:
        return [verdict_line(decision), para(reason_text(facts))]
    cost = _(
        "{chips} in 100 such hands, with bets of {bet}.",
        chips=about_chips(100 * decision.cost * float(bet)),
        bet=bet,
    )
    if facts.close:
        cost += " " + _("It is a close call.")
    return [verdict_line(decision), *_why(facts), para(cost, lead=_("Cost:")), _bars(facts, bet)]


def advice_note(facts: Explanation, bet: Decimal = DEFAULT_BET) -> Note:
    note: Note = [heading(_("The right move: {move}.", move=move_with_meaning(facts.right)))]
    note += _why(facts)
    if facts.close and facts.margin > 0:
        note.append(
            para(_("It is a close call: {move} is almost as good.", move=move_name(facts.rival)))
        )
    return [*note, _bars(facts, bet)]


def verdict_line(decision: Decision) -> Paragraph:
    if decision.verdict is Verdict.CORRECT:
        return para(_("✓ Correct: {move}.", move=move_name(decision.move)), Tone.GOOD)
    right = move_with_meaning(decision.table)
    return {
        Severity.SLIP: para(_("✗ A slip. Better: {move}.", move=right), Tone.WARNING),
        Severity.MISTAKE: para(_("✗ A mistake. Better: {move}.", move=right), Tone.BAD),
        Severity.BLUNDER: para(_("✗ A blunder. Better: {move}.", move=right), Tone.BAD),
    }[decision.severity]


def decision_caption(decision: Decision) -> Paragraph:
    """Says which decision a note is about, once its cards have left the table."""
    return para(f"{situation_name(decision.situation)}: {move_name(decision.move)}", Tone.MUTED)


def thumb_text(thumb: Thumb) -> str:
    row = capitalised(row_name(thumb.row))
    if thumb.without:
        moves = listing([move_name(move) for move in thumb.without])
        row = _("{row} without {moves}", row=row, moves=moves)
    if not thumb.exceptions:
        return _("{row}: always {move}.", row=row, move=move_name(thumb.usually))
    cases = "; ".join(
        _("{move} against {upcards}", move=move_name(move), upcards=upcard_ranges(upcards))
        for move, upcards in thumb.exceptions.items()
    )
    return _(
        "{row}: {cases}; otherwise {move}.", row=row, cases=cases, move=move_name(thumb.usually)
    )


def _why(facts: Explanation) -> Note:
    note: Note = [para(reason_text(facts))]
    if rule := table_rule_text(facts):
        note.append(para(rule, lead=_("The rule:") if facts.barred else _("Table rule:")))
    if facts.thumb:
        note.append(para(thumb_text(facts.thumb), lead=_("Remember:")))
    elif facts.situation.insurance_offered:
        note.append(para(_("Never take insurance, whatever your hand."), lead=_("Remember:")))
    return note


def _bars(facts: Explanation, bet: Decimal) -> Bars:
    amounts = {move: 100 * value * float(bet) for move, value in facts.values.items()}
    right, rival = amounts[facts.right], amounts[facts.rival]
    # With a decimal where whole figures would not add up to the cost that is quoted.
    add_up = round(right) - round(rival) == round(right - rival) or not facts.chosen
    places = 0 if add_up and not 0 < abs(right - rival) < 9.5 else 1

    def bar(move: Move) -> Bar:
        marks = {facts.chosen: (Tone.BAD, "✗"), facts.right: (Tone.GOOD, "✓")}
        tone, mark = marks.get(move, (Tone.MUTED, ""))
        return Bar(move_name(move), amounts[move], signed(amounts[move], places), tone, mark)

    return Bars(_("Chips per 100 hands, betting {bet}:", bet=bet), tuple(map(bar, amounts)))
