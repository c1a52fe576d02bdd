"""What every screen is, and the trail of those that are open."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from copy import copy
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, TypeVar

from tutor.app.draft import Draft, Handler, Offer, go_on
from tutor.app.session import Session
from tutor.game.rules import Rules
from tutor.practice.tracks import Track
from tutor.view.notes import Note, Paragraph, Tone, para
from tutor.wording.language import _

if TYPE_CHECKING:
    from tutor.lessons.model import Lesson


class Screen(ABC):
    """One place in the app: its state, and the `Draft` that shows it."""

    allows_a_look = False
    """Whether other screens may be opened while its question waits, which then counts as helped."""

    def __init__(self, trail: "Trail") -> None:
        self.trail = trail
        self.session = trail.session
        self._started = False
        self.shown = Draft()
        """Its latest draft."""

    @abstractmethod
    def draft(self) -> Draft:
        """Changes nothing: state moves only in a handler, `start`, `resume` and `tick`."""

    def needs(self) -> tuple[Rules, ...]:
        """The rules to solve before `start` and `draft`. The first is the one that is played."""
        return (self.session.rules,)

    def taught(self) -> frozenset[str] | None:
        """The terms and rules that this screen's reader knows; None for all."""
        return self.session.taught()

    def trains_a_dealer(self) -> bool:
        """Whether it is a part of the dealer's course, with all that is opened from it."""
        return False

    def prepare(self) -> bool:
        """Whether it can be shown now. Called before every draft."""
        if not self.session.solving.request(*self.needs(), counting=self.session.settings.counting):
            return False
        if not self._started:
            self.start()
            self._started = True
        return True

    def waiting_draft(self) -> Draft:
        note: Note = [para(_("Working out the strategy…"), Tone.MUTED)]
        return Draft(
            progress=self.session.solving.progress, working=True, note=note, glossary=False
        )

    def start(self) -> None:  # noqa: B027
        """Set-up that needs the solver."""

    def resume(self) -> None:  # noqa: B027
        """Called when the screen above it has closed."""

    def count_as_helped(self) -> None:  # noqa: B027
        """Called when the learner has opened something that may answer its open question."""

    def seconds_to_tick(self) -> float | None:
        return None

    def tick(self) -> bool:
        """True if the draft may have changed."""
        return False

    def may_leave(self, leave: Handler) -> bool:
        """False if it has something to show or ask first; then it calls `leave` itself."""
        return True


class Unsolved(Screen):
    """A screen that needs no solving."""

    def needs(self) -> tuple[Rules, ...]:
        return ()


S = TypeVar("S", bound=Screen)
Opener = Callable[["Trail"], Screen]


class Suggestion(NamedTuple):
    """The next step, in the reader's words."""

    name: str
    about: str
    opener: Opener

    @property
    def label(self) -> str:
        return _("Continue: {part}", part=self.name)

    @property
    def line(self) -> Paragraph:
        """Says what it is about, for a place among other text."""
        return para(self.about, lead=_("Next: {title}", title=self.name) + ".")


After: TypeAlias = "Track | Lesson | None"
Guide = Callable[[Session, After], Suggestion]
WayOn = Callable[[], tuple[Note, Offer]]


class Trail:
    """The stack of open screens. Going back from the first opens `home`, if there is one."""

    def __init__(self, session: Session, first: Opener, home: Opener | None, guide: Guide) -> None:
        self.session = session
        self._guide = guide
        self._way_on: WayOn | None = None
        self.finished = False
        self.farewell = ""
        """To be shown once the app has closed."""
        self._home = home
        self._at_home = first is home
        self._kept: dict[type[Screen], Screen] = {}
        self._screens = [first(self)]

    @property
    def current(self) -> Screen:
        return self._screens[-1]

    @property
    def depth(self) -> int:
        """How many times one can go back."""
        if self._home is None or self._at_home:
            return len(self._screens) - 1
        return len(self._screens)

    @property
    def can_go_back(self) -> bool:
        return self.depth > 0

    @property
    def has_home(self) -> bool:
        """False in a class, where nobody leaves what is being shown."""
        return self._home is not None

    @property
    def trains_a_dealer(self) -> bool:
        return any(screen.trains_a_dealer() for screen in self._screens)

    def count_as_helped(self) -> None:
        for screen in {*self._screens, *self._kept.values()}:
            screen.count_as_helped()

    def open(self, screen: Screen) -> None:
        self._screens.append(screen)

    @property
    def may_roam(self) -> bool:
        """Whether any screen may be opened now: not during an exam, or a drill's question."""
        return self.has_home and all(
            one.shown.glossary and (one.allows_a_look or not one.shown.stopwatch)
            for one in self._screens
        )

    def go_to(self, screen: Screen) -> None:
        """Opens it from anywhere, in place of an open one of its kind and of all above that."""
        if screen is not self.current:
            self.count_as_helped()
        kinds = [*map(type, self._screens), type(screen)]
        self._screens[kinds.index(type(screen)) :] = [screen]

    def branch(self, session: Session, way_on: WayOn) -> "Trail":
        """The same stack, for screens above the first that have another session and `onward`."""
        other = copy(self)
        other.session, other._way_on, other._kept = session, way_on, {}
        return other

    def switch(self, screen: Screen) -> None:
        self._screens[-1] = screen

    def next_step(self, after: After = None) -> Suggestion:
        """What comes next for this learner. After a track or its lesson, it stays in the track."""
        return self._guide(self.session, after)

    def onward(self, after: After = None) -> tuple[Note, Offer]:
        """For a summary's draft: a line on the next step, and the Enter that takes it."""
        if self._way_on:
            return self._way_on()
        step = self.next_step(after)
        return [step.line], go_on(lambda: self.switch(step.opener(self)), step.label)

    def go_onward(self) -> None:
        self.switch(self.next_step().opener(self))

    def kept(self, kind: type[S]) -> S:
        """The one screen of this kind, as it was left."""
        if kind not in self._kept:
            self._kept[kind] = kind(self)
        screen = self._kept[kind]
        assert isinstance(screen, kind)
        return screen

    def kept_and_restarted(self, kind: type[S]) -> S:
        """Like `kept`, but it runs `start` again: the rules and the progress may have changed."""
        screen = self.kept(kind)
        screen._started = False
        return screen

    def restart(self) -> None:
        """Drops every screen, as when another learner takes over."""
        self._kept.clear()
        self._go_home()

    def close(self) -> None:
        if len(self._screens) > 1:
            self._screens.pop()
            self.current.resume()
        else:
            self._go_home()

    def back(self) -> None:
        if self.current.may_leave(self.close):
            self.close()

    def quit(self) -> None:
        if all(screen.may_leave(self.quit) for screen in self._screens[::-1]):
            self.finished = True

    def _go_home(self) -> None:
        if self._home:
            self._screens, self._at_home = [self._home(self)], True
