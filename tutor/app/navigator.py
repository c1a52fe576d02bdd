"""The navigator, all that a face talks to: a face shows `view`, and calls `invoke` and `tick`."""

from functools import partial

from msgspec.structs import replace

from tutor.app.device import NotDownloadedError
from tutor.app.draft import Draft, Handler, Offer, Stopwatch
from tutor.app.screen import After, Opener, Screen, Suggestion, Trail
from tutor.app.session import Session
from tutor.app.surroundings import Surroundings
from tutor.view.notes import Block, Paragraph, para
from tutor.view.view import View, term_action
from tutor.wording.glossary import linked, unlinked
from tutor.wording.language import reading_as, say

_SOLVER_POLL = 0.03
_DOWNLOAD_POLL = 0.5


def _guide(session: Session, after: After) -> Suggestion:
    # Imported here so that the table's first frame does not wait for the course.
    from tutor.app.visit.next_step import step_for, suggestion

    return suggestion(step_for(session, after))


class Navigator:
    def __init__(
        self, session: Session, first: Opener, home: Opener | None = None, can_quit: bool = True
    ) -> None:
        self.session = session
        self.can_quit = can_quit
        with reading_as(session.reader):
            self.trail = Trail(session, first, home, _guide)
        self._surroundings = Surroundings(self.trail, can_quit)
        self._revision = 0
        self._asked: object = None
        self._stopwatch = Stopwatch()
        self._early_action: str | None = None
        """Invoked on a screen that was still waiting for the solver."""
        self.refresh()

    @property
    def finished(self) -> bool:
        return self.trail.finished

    @property
    def question(self) -> object:
        """What the screen is asking, if anything."""
        return self._draft.question

    def handles(self, action: str) -> bool:
        return action in self._handlers or action in self._draft.takers

    def invoke(self, action: str, revision: int, text: str = "") -> bool:
        """False, and nothing happens, if the view of `revision` has gone or had no such action.

        `text` is what stands in the view's field, or the value for a row of its form.
        """
        if revision != self._revision or not self.handles(action):
            return False
        is_common = any(one.id == action for one in self.view.common)
        if not (self._ready or is_common):
            self._early_action = action
            return True
        self._early_action = None
        self._revision += 1
        self._surroundings.count_action()
        with reading_as(self.view.reader):
            if take := self._draft.takers.get(action):
                take(text)
            else:
                if typing := self._draft.typing:
                    typing.take(text[: typing.field.longest])
                self._handlers[action]()
        self.refresh()
        return True

    def follow(self, link: str) -> None:
        """Opens the assignment that a link sets, whatever is on the screen."""
        from tutor.app.files.assignment import open_link  # The first frame does not wait for it.

        self._early_action = None
        with reading_as(self.view.reader):
            open_link(self.trail, link)
        self.refresh()

    def seconds_to_tick(self) -> float | None:
        if self._lacking:
            return _DOWNLOAD_POLL
        waits = [self.trail.current.seconds_to_tick() if self._ready else None]
        if self._solving or not self._ready:
            waits.append(_SOLVER_POLL)
        return min((wait for wait in waits if wait is not None), default=None)

    def tick(self) -> bool:
        """True if the view has changed."""
        self.session.solving.work()
        before = self.view
        with reading_as(before.reader):
            moved = self._ready and self.trail.current.tick()
        if moved or not self._ready or (self._solving and not self.session.solving.busy):
            self.refresh()
        if self._ready and self._early_action:
            action, self._early_action = self._early_action, None
            self.invoke(action, self._revision)
        return self.view != before

    def refresh(self) -> None:
        """Makes the view anew, as is needed after a change from outside."""
        screen = self.trail.current
        self._lacking: NotDownloadedError | None = None
        try:
            with reading_as(self.session.reader):
                self._ready = screen.prepare()
            self._publish(screen)
        except NotDownloadedError as lacking:
            self._ready, self._lacking = False, lacking
            self._publish(screen)

    def _draft_of(self, screen: Screen) -> Draft:
        if lacking := self._lacking:
            return Draft(
                screen.shown.title,
                progress=lacking.progress,
                working=bool(lacking.progress),
                note=[para(say(lacking.message))],
                glossary=False,
            )
        return self._surroundings.draft_of(screen, self._ready)

    def _publish(self, screen: Screen) -> None:
        self._solving = self.session.solving.busy
        reader = replace(
            self.session.reader, taught=screen.taught(), trainee=self.trail.trains_a_dealer
        )
        with reading_as(reader):
            draft = self._draft = self._draft_of(screen)
            screen.shown = draft
            common = self._surroundings.common_offers(screen, draft)
            if self._lacking:
                common = [offer for offer in common if offer.id != "help"]
            note = tuple(linked(draft.note) if draft.glossary else unlinked(draft.note))
            warning = self._surroundings.warning()
        self._note_the_question(screen, draft)
        self._stopwatch.pause()
        self._stopwatch = draft.stopwatch or Stopwatch()
        self._stopwatch.run(self.session.clock)
        self._handlers = self._handlers_of(draft, common, note)
        self.view: View = replace(draft.view(reader, self._revision, warning, common), note=note)

    def _note_the_question(self, screen: Screen, draft: Draft) -> None:
        asked = screen, draft.question, [offer.id for offer in draft.buttons]
        if asked != self._asked:
            self._asked = asked
            self._revision += 1

    def _handlers_of(
        self, draft: Draft, common: list[Offer], note: tuple[Block, ...]
    ) -> dict[str, Handler]:
        handlers = dict(draft.targets)
        for block in note:
            if not isinstance(block, Paragraph):
                continue
            for span in block.spans:
                if span.term:
                    open_term = partial(self._surroundings.open_glossary, [span.term])
                    handlers[term_action(span.term)] = open_term
        for offer in (*draft.shortcuts, *draft.buttons, *common):
            handlers[offer.id] = offer.run
        return handlers
