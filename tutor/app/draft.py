"""What a screen wants shown, with what each action does. The navigator makes a `View` of it."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from msgspec import Struct

from tutor.game.moves import Move
from tutor.view.notes import GridCell, Note
from tutor.view.reader import Reader
from tutor.view.view import Action, ChoiceRow, Field, Look, Panel, Preview, Stage, View
from tutor.wording.language import _
from tutor.wording.phrases import Prose

Handler = Callable[[], object]
Taker = Callable[[str], object]
_EDITING_KEYS = ("left", "right", "home", "end", "backspace", "delete")


@dataclass(frozen=True, repr=False, eq=False)
class Offer:
    """An `Action` and its handler."""

    id: str
    label: str
    run: Handler
    keys: tuple[str, ...] = ()
    meaning: str = ""
    look: Look | Move = Look.PRIMARY
    allowed: bool = True
    answers: bool = False

    def action(self, while_typing: bool) -> Action:
        keys = self.keys
        if while_typing:
            keys = tuple(key for key in keys if len(key) > 1 and key not in _EDITING_KEYS)
        return Action(
            id=self.id,
            label=self.label,
            keys=keys,
            meaning=self.meaning,
            look=self.look,
            allowed=self.allowed,
            answers=self.answers,
        )


class Typing(Struct, frozen=True):
    """A `Field`, and who gets its text."""

    field: Field
    take: Taker
    """Gets the field's text just before any action's handler runs."""


class Stopwatch:
    """The time for which a question has been in sight.

    The navigator runs the one in the draft that it shows, and pauses any other.
    """

    TICK = 0.2
    """The seconds between two looks at it, where it is shown."""

    def __init__(self) -> None:
        self._before_the_pause = self._started_at = 0.0
        self._clock: Callable[[], float] | None = None

    @property
    def seconds(self) -> float:
        since = max(self._clock() - self._started_at, 0.0) if self._clock else 0.0
        return self._before_the_pause + since

    def run(self, clock: Callable[[], float]) -> None:
        self._before_the_pause, self._clock, self._started_at = self.seconds, clock, clock()

    def pause(self) -> None:
        self._before_the_pause, self._clock = self.seconds, None


@dataclass(frozen=True, repr=False, eq=False)
class Draft:
    """What a screen wants shown, with the handlers of its actions."""

    title: str = ""
    status: str = ""
    progress: tuple[int, int] | None = None
    working: bool = False
    stage: Stage | None = None
    chips: str = ""
    large: bool = False
    banner: bool = False
    dialog: bool = False
    urgent: bool = False
    note: Note = dataclasses.field(default_factory=list)
    aside: Sequence[Panel] = ()
    choices: Sequence[ChoiceRow] = ()
    typing: Typing | None = None
    legend: Sequence[tuple[GridCell, str]] = ()
    buttons: Sequence[Offer] = ()
    shortcuts: Sequence[Offer] = ()
    targets: Mapping[str, Handler] = dataclasses.field(default_factory=dict)
    """The actions of rows and cells, which have neither a label nor a key of their own."""
    takers: Mapping[str, Taker] = dataclasses.field(default_factory=dict)
    """The actions that come with a text: those that fill in a form."""
    cancel: Handler | None = None
    """What Back does, in place of leaving the screen."""
    glossary: bool = True
    """Off wherever it would give an answer away."""
    help: Prose = list
    question: object = None
    """Stands for what is being asked. When it changes, actions shown before are dropped."""
    stopwatch: Stopwatch | None = None
    preview: Preview | None = None

    def view(
        self, reader: Reader, revision: int = 0, warning: str = "", common: Sequence[Offer] = ()
    ) -> View:
        def actions(offers: Sequence[Offer]) -> tuple[Action, ...]:
            return tuple(offer.action(while_typing=bool(self.typing)) for offer in offers)

        return View(
            revision=revision,
            reader=reader,
            title=self.title,
            status=self.status,
            urgent=self.urgent,
            warning=warning,
            progress=self.progress,
            working=self.working,
            stage=self.stage,
            chips=self.chips,
            large=self.large,
            banner=self.banner,
            dialog=self.dialog,
            note=tuple(self.note),
            aside=tuple(self.aside),
            choices=tuple(self.choices),
            field=self.typing.field if self.typing else None,
            legend=tuple(self.legend),
            buttons=actions(self.buttons),
            shortcuts=actions(self.shortcuts),
            common=actions(common),
            preview=self.preview,
        )


def go_on(run: Handler, label: str = "") -> Offer:
    return Offer("go-on", label or _("Go on"), run, ("enter", " "))


def again_offer(label: str, run: Handler) -> Offer:
    """A summary's second button, which repeats what has just ended."""
    return Offer("again", label, run, ("a",), look=Look.PLAIN)
