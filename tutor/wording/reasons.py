"""One or two plain sentences on why the table's move is right for this hand."""

from collections.abc import Callable

from tutor.coach.explanation import Explanation, Reason
from tutor.game.cards import ACE, RANKS
from tutor.game.moves import Move
from tutor.game.rules import RuleId
from tutor.wording.language import _
from tutor.wording.names import capitalised, dealer_showing, move_name, total_name
from tutor.wording.numbers import percent, signed
from tutor.wording.refusals import refusal_text


class _Figures(dict[str, object]):
    """The placeholders that a reason may use, worked out only when it does."""

    def __init__(self, facts: Explanation) -> None:
        situation, odds = facts.situation, facts.odds
        played = facts.rival if facts.right is Move.SURRENDER else facts.right
        self._sources: dict[str, Callable[[], object]] = {
            "points": lambda: situation.total.points,
            "total": lambda: total_name(situation.total),
            "card": lambda: RANKS[situation.cards[0].value - 1],
            "dealer": lambda: dealer_showing(situation.upcard.value),
            "Dealer": lambda: capitalised(dealer_showing(situation.upcard.value)),
            "dealer_bust": lambda: percent(facts.dealer_bust),
            "bust": lambda: percent(facts.next_card_busts),
            "improves": lambda: percent(facts.next_card_improves),
            "tens": lambda: percent(facts.tens, 1),
            "stay_win": lambda: percent(odds(Move.STAY).win),
            "stay_push": lambda: percent(odds(Move.STAY).push),
            "stay_lose": lambda: percent(odds(Move.STAY).lose),
            "double_win": lambda: _told_apart(odds(Move.DOUBLE).win, odds(Move.DOUBLE).lose),
            "double_lose": lambda: _told_apart(odds(Move.DOUBLE).lose, odds(Move.DOUBLE).win),
            "hit_win": lambda: _told_apart(odds(Move.HIT).win, odds(Move.HIT).lose),
            "hit_lose": lambda: _told_apart(odds(Move.HIT).lose, odds(Move.HIT).win),
            "right": lambda: move_name(facts.right),
            "rival": lambda: move_name(facts.rival),
            "played": lambda: move_name(played),
            "played_loss": lambda: percent(-facts.values[played], 1),
            "right_value": lambda: _share_of_bet(facts.values[facts.right]),
            "rival_value": lambda: _share_of_bet(facts.values[facts.rival]),
            "ratio": lambda: facts.rules.blackjack_pays,
        }

    def __missing__(self, name: str) -> object:
        return self._sources[name]()


def _told_apart(chance: float, other: float) -> str:
    """With as many decimals as it takes to differ from the chance that it is compared with."""
    places = next((n for n in (0, 1) if percent(chance, n) != percent(other, n)), 2)
    return percent(chance, places)


def _share_of_bet(value: float) -> str:
    return _("{number}%", number=signed(100 * value, 1))


def reason_text(facts: Explanation) -> str:
    return _templates()[facts.reason].format_map(_Figures(facts))


def _templates() -> dict[Reason, str]:
    return {
        Reason.INSURANCE: _(
            "Insurance is a separate bet that the hole card is a ten. It pays 2:1, so it needs "
            "a ten in one case out of three, but only {tens} of the unseen cards are tens."
        ),
        Reason.INSURANCE_ON_BLACKJACK: _(
            "Insuring a Blackjack feels safe, but it is still a bet that the hole card is a ten. "
            "It needs a ten in one case out of three, and only {tens} of the unseen cards are tens."
        ),
        Reason.BLACKJACK: _(
            "This is a Blackjack, so there is nothing to decide. It pays {ratio}, unless the "
            "dealer has one too."
        ),
        Reason.NOTHING_TO_DECIDE: _("With {points} there is nothing to decide: the hand stays."),
        Reason.EXCEPTION: _(
            "For this total the table says {right}, but with exactly these cards {rival} is "
            "at least as good. Both count as correct."
        ),
        Reason.CANNOT_BUST: _(
            "No card can bust {points}. If you stay, you win only when the dealer busts, and "
            "{dealer} does that in {dealer_bust} of rounds."
        ),
        Reason.SOFT_CANNOT_BUST: _(
            "One card cannot bust a soft hand, because the ace can drop to 1. Staying on {points} "
            "wins only when the dealer busts, and {dealer} does that in {dealer_bust} of rounds."
        ),
        Reason.SOFT_TOO_WEAK: _(
            "{points} looks good, but here it loses {stay_lose} of rounds and wins {stay_win}. "
            "One card cannot bust a soft hand, so it pays to try for more."
        ),
        Reason.STAYING_LOSES_MORE: _(
            "{Dealer} busts in {dealer_bust} of rounds, and {points} wins in no other way. "
            "One more card busts you {bust} of the time, yet staying loses more."
        ),
        Reason.LET_DEALER_BUST: _(
            "{Dealer} busts in {dealer_bust} of rounds. One more card busts you {bust} of the "
            "time, so leave the risk to the dealer."
        ),
        Reason.RISK_TOO_HIGH: _(
            "One more card busts you {bust} of the time. As it stands, {points} wins {stay_win} "
            "of rounds and pushes {stay_push}."
        ),
        Reason.SOFT_GOOD_ENOUGH: _(
            "As it stands, {points} wins {stay_win} of rounds and loses {stay_lose}. One card "
            "cannot bust it, but only {improves} of the cards improve it."
        ),
        Reason.DOUBLE_AS_FAVOURITE: _(
            "{Dealer} busts in {dealer_bust} of rounds. With just one more card you win "
            "{double_win} and lose {double_lose}: on two bets that beats {rival} on one."
        ),
        Reason.DOUBLE_NOT_SPLIT: _(
            "Together these cards make {points}, which after a double wins {double_win} of rounds "
            "and loses {double_lose}. A split needs the same second bet, and brings less."
        ),
        Reason.DOUBLE_MAY_BUST: _(
            "The one card that a double brings busts you {bust} of the time. You would lose two "
            "bets in {double_lose} of rounds and win in {double_win}."
        ),
        Reason.DOUBLE_AS_UNDERDOG: _(
            "After a double you get just one card, and then win {double_win} of rounds and lose "
            "{double_lose}. The second bet would go on a hand that loses more often than it wins."
        ),
        Reason.DOUBLE_GIVES_UP_CARDS: _(
            "After a double you win {double_win} of rounds and lose {double_lose}. HIT lets you "
            "draw again, and wins {hit_win} to {hit_lose}: that is worth more than a second bet."
        ),
        Reason.DOUBLE_SPOILS_HAND: _(
            "As it stands, {points} wins {stay_win} of rounds. After the card that a double "
            "forces on you it wins {double_win}, and the second bet does not make up for that."
        ),
        Reason.SPLIT_ACES: _(
            "Together the aces make only a soft 12. Apart, each starts a hand from 11, and "
            "{tens} of the cards turn that into 21."
        ),
        Reason.SPLIT_TO_WIN: _(
            "{Dealer} busts in {dealer_bust} of rounds. Two hands that each start from {card} "
            "are ahead on average, and together earn more than one {total}."
        ),
        Reason.SPLIT_TO_LOSE_LESS: _(
            "This pair loses on average however you play it. Two hands that each start from "
            "{card} lose less than one {total}, even with the second bet."
        ),
        Reason.KEEP_STRONG_HAND: _(
            "As it stands, {points} wins {stay_win} of rounds and loses {stay_lose}. A split "
            "trades that for two hands that each start from {card} and together earn less."
        ),
        Reason.SPLIT_MAKES_WEAK_HANDS: _(
            "Here a hand that starts from {card} loses on average, and the second bet only buys "
            "another such hand. {Dealer} busts in {dealer_bust} of rounds."
        ),
        Reason.HOPELESS: _(
            "{Dealer} busts in only {dealer_bust} of rounds. With {played} you lose "
            "{played_loss} of the bet on average, and giving up costs just half."
        ),
        Reason.WORTH_PLAYING: _(
            "Giving up always costs half the bet. This hand is better than that: with {right} "
            "it averages {right_value} of the bet."
        ),
        Reason.BETTER_ON_AVERAGE: _(
            "It is a matter of averages: {right} brings {right_value} of the "
            "bet, and {rival} {rival_value}."
        ),
    }


def table_rule_text(facts: Explanation) -> str | None:
    """The rule of this table that makes the answer what it is, if one does."""
    if facts.barred:
        move, reason = facts.barred
        return _(
            "The chart’s first choice, {move}, is not allowed now. {why}",
            move=move_name(move),
            why=refusal_text(facts.situation, reason),
        )
    if not (found := facts.deciding_rule):
        return None
    rules, upcard = facts.rules, facts.situation.upcard.value
    match found.rule:
        case RuleId.PEEK if rules.peeks_under(upcard):
            cause = _("The dealer has looked for a Blackjack and has none.")
        case RuleId.PEEK if upcard == ACE:
            cause = _("The dealer has not looked under the ace, and a Blackjack takes every bet.")
        case RuleId.PEEK:
            cause = _("The dealer has not looked under the ten, and a Blackjack takes every bet.")
        case RuleId.DOUBLE_AFTER_SPLIT if rules.double_after_split:
            cause = _("This table allows a double after a split.")
        case RuleId.DOUBLE_AFTER_SPLIT:
            cause = _("This table allows no double after a split.")
        case RuleId.SPLIT_ACES if rules.hit_split_aces:
            cause = _("At this table split aces may draw.")
        case RuleId.SPLIT_ACES:
            cause = _("At this table split aces get one card each.")
        case _ if rules.dealer_hits_soft_17:
            cause = _("At this table the dealer draws on soft 17.")
        case _:
            cause = _("At this table the dealer stops on soft 17.")
    return _(
        "{cause} Otherwise {move} would be right.", cause=cause, move=move_name(found.move_then)
    )
