"""One round, from the deal to the settlement."""

from dataclasses import replace
from decimal import Decimal
from enum import Enum, auto

from tutor.game.cards import ACE, Card, Cards, is_ace_and_ten, total_of
from tutor.game.hand import Hand
from tutor.game.moves import Move, Refusal, Situation, legal_moves, refusal
from tutor.game.rules import Rules
from tutor.game.settlement import Settlement, settle_hand
from tutor.game.shoe import CardSource


class Phase(Enum):
    INSURANCE = auto()
    PLAYER = auto()
    DEALER = auto()
    SETTLED = auto()


class IllegalMoveError(Exception):
    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


class Round:
    """Call `deal`, then `play` until `settlement` is set. `balance` includes the bet."""

    def __init__(self, rules: Rules, source: CardSource, bet: Decimal, balance: Decimal) -> None:
        if not 0 < bet <= balance:
            raise ValueError(bet)
        self.rules = rules
        self.bet = bet
        self.balance = balance
        self.hands: list[Hand] = []
        self.dealer: Cards = ()
        self.active = 0
        self.insurance = Decimal(0)
        self.phase = Phase.PLAYER
        self.peeked = False
        self.draws: list[Card] = []
        self.moves: list[Move] = []
        self.settlement: Settlement | None = None
        self._source = source

    def deal(self) -> None:
        first, upcard, second, hole = (self._source.draw() for _ in range(4))
        self.first_cards = (first, second)
        self.hands = [Hand(self.first_cards, self.bet)]
        self.dealer = (upcard, hole)
        if upcard.value == ACE:
            self.phase = Phase.INSURANCE
        else:
            self._peek()

    @property
    def chips_in_hand(self) -> Decimal:
        """The stack less what lies on the table; once settled, the new stack."""
        if self.settlement:
            return self.balance + self.settlement.net
        return self.balance - self.insurance - sum(hand.bet for hand in self.hands)

    @property
    def situation(self) -> Situation:
        offered = self.phase is Phase.INSURANCE
        can_pay = self.chips_in_hand >= (self.bet / 2 if offered else self.bet)
        cards = self.hands[self.active].cards
        return Situation(cards, self.dealer[0], len(self.hands), offered, can_pay)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.settlement else legal_moves(self.rules, self.situation)

    def play(self, move: Move) -> None:
        if self.settlement:
            raise ValueError(move)
        if reason := refusal(self.rules, self.situation, move):
            raise IllegalMoveError(reason)
        self.moves.append(move)
        hand = self.hands[self.active]
        match move:
            case Move.INSURE | Move.DECLINE:
                self.insurance = self.bet / 2 if move is Move.INSURE else Decimal(0)
                self._peek()
            case Move.HIT:
                self._give_card()
                self._continue_hand()
            case Move.DOUBLE:
                self.hands[self.active] = replace(hand, bet=2 * hand.bet, doubled=True)
                self._give_card()
                self._finish_hand()
            case Move.SPLIT:
                halves = [Hand((card,), self.bet, from_split=True) for card in hand.cards]
                self.hands[self.active : self.active + 1] = halves
                self._continue_hand()
            case Move.SURRENDER:
                self.hands[self.active] = replace(hand, surrendered=True)
                self._finish_hand()
            case Move.STAY:
                self._finish_hand()

    def _draw(self) -> Card:
        self.draws.append(self._source.draw())
        return self.draws[-1]

    def _give_card(self) -> None:
        hand = self.hands[self.active]
        self.hands[self.active] = replace(hand, cards=(*hand.cards, self._draw()))

    def _peek(self) -> None:
        self.phase = Phase.PLAYER
        self.peeked = self.rules.peeks_under(self.dealer[0].value)
        if self.peeked and is_ace_and_ten(self.dealer):
            self._play_dealer()
        else:
            self._continue_hand()

    def _continue_hand(self) -> None:
        if len(self.hands[self.active].cards) == 1:
            self._give_card()
        if self.legal_moves == (Move.STAY,):
            self._finish_hand()

    def _finish_hand(self) -> None:
        if self.active + 1 < len(self.hands):
            self.active += 1
            self._continue_hand()
        else:
            self._play_dealer()

    def _play_dealer(self) -> None:
        self.phase = Phase.DEALER
        if any(hand.waits_for_dealer for hand in self.hands):
            while self.rules.dealer_draws_on(total_of(self.dealer)):
                self.dealer = (*self.dealer, self._draw())
        results = tuple(settle_hand(self.rules, hand, self.dealer) for hand in self.hands)
        self.settlement = Settlement(results, self.dealer, self.insurance)
        self.phase = Phase.SETTLED
