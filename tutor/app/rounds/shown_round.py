"""A round on the screen, from DEAL to the settlement: any, and one with the coach beside it."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from tutor.app.draft import Draft, Handler, Offer, Stopwatch
from tutor.app.session import Session
from tutor.app.shared.moves import MoveOffers, move_offers
from tutor.coach.count import Count
from tutor.coach.counted_grading import count_matters
from tutor.coach.explanation import Explanation
from tutor.coach.grading import Decision, Verdict
from tutor.coach.luck import Luck, luck_in
from tutor.exercises.exercise import marked_decision, move_prompt
from tutor.game.moves import INSURANCE_MOVES, Move, is_even_money
from tutor.game.round import Round
from tutor.game.seat_view import SeatView
from tutor.play.coached_round import CoachedRound
from tutor.progress.profile import Profile
from tutor.progress.records import Source
from tutor.progress.settings import CoachMode
from tutor.strategy.cells import cell_of
from tutor.strategy.table import strategy_for
from tutor.view.marks import Mark
from tutor.view.notes import Figures, Note, Paragraph, Span, Tone, para
from tutor.view.scene import Scene
from tutor.view.table_scenes import frames, table_scene
from tutor.view.view import ANY_KEY, Panel
from tutor.wording.chart import decided_grid
from tutor.wording.coaching import advice_note, brief_note, decision_caption, decision_note
from tutor.wording.counting import counted_advice
from tutor.wording.language import _
from tutor.wording.phrases import Prose
from tutor.wording.round_log import log_note
from tutor.wording.settlement import luck_note, settlement_note

_SECONDS_A_CARD = 0.09
_MOST_ROWS_OF_THE_CHART = 3


class ShownRound(ABC):
    """A round on the screen: its cards come one by one, and each decision has its stopwatch."""

    def __init__(self, session: Session, whole_round: Round, names: Sequence[str]) -> None:
        self._session, self._whole_round, self._names = session, whole_round, list(names)
        self._frames: deque[Scene] = deque()

    @property
    @abstractmethod
    def coached(self) -> CoachedRound: ...

    @abstractmethod
    def _buttons(self) -> list[Offer]:
        """The moves."""

    @property
    def seat_view(self) -> SeatView:
        return self.coached.seat_view

    def count_as_helped(self) -> None:  # noqa: B027
        """Of the open decision, where there is any help to be had."""

    def seconds_to_tick(self) -> float | None:
        return _SECONDS_A_CARD if self._frames else None

    def tick(self) -> bool:
        return bool(self._frames and self._frames.popleft())

    def _changed_since(self, logged: int) -> None:
        self._stopwatch, self._logged = Stopwatch(), logged
        if self._session.animated:
            self._frames = deque(self._dealing(logged))

    def _dealing(self, logged: int) -> Iterable[Scene]:
        return frames(self._whole_round, self.seat_view.seat, self._names, logged)

    def _while_dealing(self, draft: Draft, totals: bool) -> Draft:
        """Any action only skips it. The buttons stay, so that nothing jumps or tells the end."""
        scene, skip = structs.replace(self._frames[0], totals=totals), self._frames.clear
        buttons = [replace(one, run=skip, allowed=False) for one in self._buttons()]
        shortcuts = [replace(one, run=skip) for one in draft.shortcuts]
        shortcuts.append(Offer("skip", "", skip, (ANY_KEY,)))
        return replace(draft, stage=scene, buttons=buttons, shortcuts=shortcuts)

    @property
    def _just_peeked(self) -> bool:
        return self.seat_view.peeked and set(self.seat_view.moves) <= set(INSURANCE_MOVES)


class ExplainedRound(ShownRound):
    """A round with hints and the coach's verdicts, at the table or in a lesson. It deals at once.

    `hint` is a lesson's own, shown before the coach's. `names` and `friends` are by seat. `settled`
    is called for each person, and `flawed` before a hint or the verdict on a wrong move is shown.
    """

    def __init__(
        self,
        session: Session,
        undealt: SeatView,
        mode: CoachMode,
        source: Source | None,
        settled: Callable[[CoachedRound], object] = lambda coached: None,
        hint: Prose = list,
        names: Sequence[str] = (),
        friends: Mapping[int, Profile] | None = None,
        shoe_count: Callable[[], Count | None] = lambda: None,
        flawed: Handler = lambda: None,
    ) -> None:
        super().__init__(session, undealt.whole_round, names)
        self._source, self._settled, self._own_hint, self._flawed = source, settled, hint, flawed
        profiles = {undealt.seat: session.profile, **(friends or {})}
        self._people = {
            seat: CoachedRound(
                SeatView.at_seat(self._whole_round, seat),
                mode,
                partial(self._record, profile),
                partial(_count_of, profile, session, shoe_count),
            )
            for seat, profile in profiles.items()
        }
        self._shoe_count = shoe_count
        if friends:
            for seat, profile in profiles.items():
                self._names[seat] = profile.learner.shown_name
        self._last_to_move = self._people[undealt.seat]
        self._last_hand = self._hints = 0
        self._luck: Luck | None = None
        logged = len(self._whole_round.log)
        undealt.deal()
        self._changed_since(logged)

    @property
    def coached(self) -> CoachedRound:
        """Of the person who is to move, or else of the one who moved last."""
        seat = self._whole_round.deciding
        return self._last_to_move if seat is None else self._people[seat]

    @property
    def unsettled(self) -> list[CoachedRound]:
        return [one for one in self._people.values() if not one.seat_view.settlement]

    @property
    def over(self) -> bool:
        return self.seat_view.settlement is not None and not self._frames

    def count_as_helped(self) -> None:
        self.coached.helped = self.seat_view.settlement is None
        if self.coached.helped:
            self._flawed()

    def draft(self, around: Draft) -> Draft:
        around = replace(around, question=self)
        totals = self._session.settings.totals or self.over
        if self._frames:
            return self._while_dealing(replace(around, note=self._last_verdict()), totals)
        scene = table_scene(self._whole_round, self.seat_view.seat, self._names)
        scene = structs.replace(scene, totals=totals)
        if self.seat_view.settlement:
            return replace(around, stage=scene, note=[*self._ending(), *around.note])
        buttons, hidden = self._moves()
        hint = Offer("hint", _("Hint"), self._ask_for_hint, ("t",))
        draft = replace(
            around,
            stage=scene,
            buttons=buttons,
            shortcuts=[*hidden, hint, *around.shortcuts],
            stopwatch=self._stopwatch,
        )
        if self._hints:
            return replace(draft, note=self._hint())
        if held := self.coached.held:
            again = _("Choose again, or repeat your move.")
            status = _("Choose another move.") if held.refusal else again
            note = decision_note(held, self.seat_view.bet)
            return replace(draft, status=status, urgent=True, note=note)
        situation = self.seat_view.situation
        prompt = move_prompt(situation, totals, is_even_money(self.seat_view.rules, situation))
        note = [
            *self._last_verdict(),
            *self._peek_note(),
            *self._addressed(self.coached, prompt),
        ]
        return replace(draft, note=[*around.note, *note])

    def panels(self) -> list[Panel]:
        """The log, and the chart's row for a decision that can no longer be changed or is told."""
        log = self._whole_round.log[: self._logged if self._frames else None]
        lines = log_note(log, self._names, self._session.settings.totals or self.over)
        panels = [Panel(_("This round"), tuple(lines))]
        coached = self.coached
        decisions = [coached.held] if coached.held and not coached.held.refusal else []
        if self.over and coached.mode is not CoachMode.SILENT:
            decisions = coached.first_answers
        rules = self.seat_view.rules
        if cells := [cell for one in decisions if (cell := cell_of(rules, one.situation))]:
            grid = decided_grid(strategy_for(rules), cells[-_MOST_ROWS_OF_THE_CHART:])
            panels.append(Panel(_("Strategy chart"), (grid,)))
        return panels

    def _buttons(self) -> list[Offer]:
        return self._moves().buttons

    def _moves(self) -> MoveOffers:
        seat, show_allowed = self.seat_view, self._session.settings.show_allowed
        return move_offers(seat.rules, seat.situation, self._attempt, show_allowed)

    def _record(self, profile: Profile, decision: Decision, helped: bool) -> None:
        now, seconds = self._session.clock(), self._stopwatch.seconds
        marked = marked_decision(decision, list)
        if self._source:
            profile.record_answer(marked.as_answer(now, self._source, seconds, helped))
        if not marked.right:
            self._flawed()

    def _attempt(self, move: Move) -> None:
        coached, logged = self.coached, len(self._whole_round.log)
        self._hints, hand = 0, coached.seat_view.active
        # The last answer of a round and the round itself wait for the disk only once.
        with self._session.profile.together():
            coached.attempt(move)
            if len(self._whole_round.log) > logged:
                self._last_to_move, self._last_hand = coached, hand
                self._changed_since(logged)

    def _changed_since(self, logged: int) -> None:
        if self.seat_view.settlement:
            self._luck = self._session.tact.after_round(self._find_luck())
            for coached in self._people.values():
                self._settled(coached)
        super()._changed_since(logged)

    def _find_luck(self) -> Luck | None:
        coached = self.coached
        # "You played it right" would not be true of someone whom the coach has stopped.
        corrected = any(one not in coached.played for one in coached.mistakes)
        if corrected or len(self._people) > 1 or self._shoe_count():
            return None
        return luck_in(self.seat_view, coached.played)

    def _ask_for_hint(self) -> None:
        self.count_as_helped()
        self._hints += 1

    def _hint(self) -> Note:
        if self._hints == 1 and not self.seat_view.moves and (own := self._own_hint()):
            return [*own, para(_("Ask for a hint again to see the answer."), Tone.MUTED)]
        seat, count = self.seat_view, self.coached.shoe_count()
        if count and count_matters(seat.situation, count):
            return counted_advice(seat.situation, count)
        return advice_note(Explanation(seat.rules, seat.situation), seat.bet)

    def _last_verdict(self) -> Note:
        coached = self._last_to_move
        if coached.mode is not CoachMode.STOP or not coached.played:
            return []
        last = coached.played[-1]
        note = decision_note(last, coached.seat_view.bet) if last.exception else brief_note(last)
        moved_on = coached.seat_view.active != self._last_hand or not coached.seat_view.to_move
        # Unlabelled, it would be read as advice for the cards that are now in play.
        if len(coached.seat_view.hands) > 1 and moved_on and last.move is not Move.SPLIT:
            note = _opened_with(_("Hand {number}:", number=self._last_hand + 1), note)
        elif last.verdict is Verdict.MISTAKE:
            note = _opened_with(_("Last move:"), note)
        return self._addressed(coached, note)

    def _addressed(self, coached: CoachedRound, note: Note) -> Note:
        """Among friends, the note opens with the name of the one who is meant."""
        if len(self._people) == 1:
            return note
        return _opened_with(f"{self._names[coached.seat_view.seat]}:", note)

    def _peek_note(self) -> Note:
        if not self._just_peeked:
            return []
        text, insured = _("The dealer has peeked, and has no Blackjack."), self.seat_view.insurance
        return [para(text + " " + _("The insurance is lost.") if insured else text)]

    def _ending(self) -> Note:
        note = self._last_verdict()
        for _seat, coached in sorted(self._people.items()):
            assert coached.seat_view.settlement
            paid = settlement_note(coached.seat_view.rules, coached.seat_view.settlement)
            note += self._addressed(coached, paid)
            if coached.mode is not CoachMode.SILENT:
                note += luck_note(self._luck)
            if coached.mode is CoachMode.AFTER:
                note += _review(coached)
        return note


def _opened_with(words: str, note: Note) -> Note:
    first, *rest = note
    if not isinstance(first, Paragraph):
        return note
    return [structs.replace(first, spans=(Span(f"{words} ", bold=True), *first.spans)), *rest]


def _count_of(
    profile: Profile, session: Session, shoe_count: Callable[[], Count | None]
) -> Count | None:
    """A friend who has not switched counting on is graded by the chart."""
    counts = profile is session.profile or profile.learner.settings.counting
    return shoe_count() if counts else None


def _review(coached: CoachedRound) -> Note:
    review: Note = []
    for mistake in coached.mistakes:
        review += [decision_caption(mistake), *decision_note(mistake, coached.seat_view.bet)]
    if coached.played and not review:
        review = [para(_("Every decision was right."), Tone.GOOD, mark=Mark.RIGHT)]
        review += [Figures(one.rules, one.situation) for one in coached.played]
    return review
