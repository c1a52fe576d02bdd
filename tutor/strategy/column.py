"""The exact value of every move against one upcard under one set of rules."""

from tutor.game.cards import card_of
from tutor.game.moves import Move, Situation, legal_moves, refusal
from tutor.game.rules import Rules
from tutor.strategy.dealer import BLACKJACK
from tutor.strategy.hands import all_hands
from tutor.strategy.odds import DealerOdds, Odds
from tutor.strategy.splits import Split, solve_splits
from tutor.strategy.sweep import sweep


class Column:
    """Values are in units of the bet, and conditional on any peek having found nothing."""

    def __init__(self, rules: Rules, upcard: int) -> None:
        self._rules = rules
        self._upcard = upcard
        self._sweep = sweep(rules.decks, rules.dealer_hits_soft_17, upcard)
        self._splits: dict[int, Split] = {}

    def passes_peek(self, situation: Situation) -> float:
        """The chance that the round is not ended by a peek."""
        return self._passes_peek(_number(situation))

    def dealer_odds(self, situation: Situation) -> DealerOdds:
        hand = _number(situation)
        *totals, blackjack = (self._sweep.dealer[hand] / self._passes_peek(hand)).tolist()
        unseen = 0.0 if self._rules.peeks_under(self._upcard) else blackjack
        return DealerOdds(dict(enumerate(totals, 17)), unseen)

    def odds(self, situation: Situation, move: Move) -> Odds:
        """How the hand ends after STAY, after DOUBLE DOWN, or after HIT and best play."""
        return self._odds(_number(situation), move)

    def value(self, situation: Situation, move: Move) -> float:
        if move is Move.SURRENDER:
            return -0.5
        if move is Move.SPLIT:
            return self._split_value(situation)
        if situation.blackjack:
            ratio = float(self._rules.blackjack_pays.ratio)
            return ratio * (1 - self.dealer_odds(situation).blackjack)
        return self._value(_number(situation), move)

    def solve_splits(self, pairs: list[int]) -> None:
        if missing := [pair for pair in pairs if pair not in self._splits]:
            self._splits |= solve_splits(self._rules, self._upcard, missing, self._move_after_split)

    def _passes_peek(self, hand: int) -> float:
        if not self._rules.peeks_under(self._upcard):
            return 1.0
        return 1 - self._sweep.dealer.item(hand, BLACKJACK)

    def _odds(self, hand: int, move: Move) -> Odds:
        solved = self._sweep
        table = {Move.STAY: solved.stay, Move.HIT: solved.hit, Move.DOUBLE: solved.one_card}[move]
        passes = self._passes_peek(hand)
        return Odds(table.item(hand, 0) / passes, table.item(hand, 1) / passes)

    def _value(self, hand: int, move: Move) -> float:
        return self._odds(hand, move).value * (2 if move is Move.DOUBLE else 1)

    def _split_value(self, situation: Situation) -> float:
        pair = situation.cards[0].value
        self.solve_splits([pair])
        split = self._splits[pair]
        value = split.value(2)
        again = Situation(situation.cards, situation.upcard, situation.hands + 1)
        if refusal(self._rules, again, Move.SPLIT) is None:
            value = max(value, split.value(self._rules.max_hands - situation.hands + 1))
        return value / self.passes_peek(situation)

    def _move_after_split(self, pair: int, second: int) -> Move:
        cards = (card_of(pair), card_of(second))
        situation = Situation(cards, card_of(self._upcard), hands=self._rules.max_hands)
        hand = _number(situation)
        return max(legal_moves(self._rules, situation), key=lambda move: self._value(hand, move))


def _number(situation: Situation) -> int:
    return all_hands().number(card.value for card in situation.cards)
