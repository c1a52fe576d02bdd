"""One learner's way through a lesson: what comes next, and where to pick it up again."""

from collections.abc import Mapping, Sequence

from tutor.lessons.model import DrillTask, Lesson, Step
from tutor.progress.records import Place
from tutor.progress.settings import Level


class Run:
    def __init__(self, lesson: Lesson, place: Place | None = None) -> None:
        self.lesson = lesson
        self.index = self._main_from(locate(lesson, place) if place else 0)
        self._detour: int | None = None
        self._sent_back: set[str] = set()

    @property
    def finished(self) -> bool:
        return self.index >= len(self.lesson.steps)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index if self._detour is None else self._detour]

    @property
    def on_detour(self) -> bool:
        return self._detour is not None

    @property
    def progress(self) -> tuple[int, int]:
        main = [not step.remedial for step in self.lesson.steps]
        return sum(main[: self.index]), sum(main)

    def go_on(self, missed: bool = False) -> None:
        """A miss leads to its remedial step and back, once, so that nobody is trapped.

        A failed drill comes again.
        """
        step = self.step
        if self._detour is not None:
            self._detour = None
        elif missed and step.if_wrong and step.key not in self._sent_back:
            self._sent_back.add(step.key)
            self._detour = [one.key for one in self.lesson.steps].index(step.if_wrong)
        elif not (missed and isinstance(step.task, DrillTask)):
            self.index = self._main_from(self.index + 1)

    def go_back(self) -> None:
        earlier = [n for n, step in enumerate(self.lesson.steps[: self.index]) if not step.remedial]
        self.index, self._detour = max(earlier, default=self.index), None

    def reload(self, lesson: Lesson) -> None:
        place = self.place(0.0, done=False)
        finished, self.lesson, self._detour = self.finished, lesson, None
        self.index = len(lesson.steps) if finished else locate(lesson, place)

    def place(self, now: float, done: bool) -> Place:
        if self.finished:
            return Place(now, done=True)
        keys = ["", *(step.key for step in self.lesson.steps), ""]
        before, key, after = keys[self.index : self.index + 3]
        return Place(now, self.index, key, before, after, done)

    def _main_from(self, index: int) -> int:
        steps = self.lesson.steps
        return next((n for n in range(index, len(steps)) if not steps[n].remedial), len(steps))


def locate(lesson: Lesson, place: Place) -> int:
    """The same step; or, if that was rewritten or removed, the one between its neighbours."""
    positions = {step.key: index for index, step in enumerate(lesson.steps)}
    guesses = [
        positions[key] + offset
        for key, offset in ((place.step, 0), (place.before, 1), (place.after, -1))
        if key in positions
    ]
    return min(max(guesses[0] if guesses else place.index, 0), len(lesson.steps) - 1)


def skipped(lesson: Lesson, placed: Level) -> bool:
    levels = list(Level)
    return lesson.level is not Level.NONE and levels.index(lesson.level) <= levels.index(placed)


def next_lesson(
    course: Sequence[Lesson], places: Mapping[str, Place], placed: Level
) -> Lesson | None:
    """The one that was left half done, or else the first that is neither done nor skipped."""
    undone = [one for one in course if not (one.id in places and places[one.id].done)]
    begun = [one for one in undone if one.id in places and places[one.id].index]
    if begun:
        return max(begun, key=lambda one: places[one.id].at)
    return next((one for one in undone if not skipped(one, placed)), None)
