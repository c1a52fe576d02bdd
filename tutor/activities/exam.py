"""The exam and the placement test: no hints, and no verdicts until the end."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from tutor.activities.activity import Activity
from tutor.activities.asking import Asking
from tutor.activities.drill import review_of
from tutor.activities.gallery import Gallery
from tutor.activities.navigator import Navigator
from tutor.activities.pages import Confirm, go_on
from tutor.activities.view import Action, Run, View
from tutor.game.rules import Rules
from tutor.practice.exercise import Exercise, Marked
from tutor.practice.papers import EXAM, PLACEMENT, paper, pass_mark, placement_level
from tutor.progress.records import ExamResult
from tutor.progress.settings import Level
from tutor.wording.language import _
from tutor.wording.notes import Note, Tone, heading, para

_PAPERS = 1_000_000


class Exam(Activity):
    kind = "exam"
    parts: ClassVar[dict[str, int]] = EXAM

    def __init__(
        self,
        nav: Navigator,
        rules: Rules | None = None,
        then: Callable[[bool], object] | None = None,
    ) -> None:
        super().__init__(nav)
        self._rules, self._then = rules or self.session.rules, then or (lambda passed: nav.close())
        seed = self.session.seed
        self._seed = self.session.random("exam").randrange(_PAPERS) if seed is None else seed
        self._results: list[tuple[Exercise, Marked]] = []
        self._asking: Asking | None = None

    def needs(self) -> tuple[Rules, ...]:
        return (self._rules,)

    def start(self) -> None:
        self._paper = paper(self.parts, self._rules, self._seed)
        self._next()

    def view(self) -> View:
        around = View(
            self.title(), self.status(), (len(self._results), len(self._paper)), help=_help
        )
        if self._asking:
            return self._asking.view(replace(around, glossary=False))
        misses = [(exercise, marked) for exercise, marked in self._results if not marked.right]
        gallery = Gallery(
            self.nav, lambda: _("Review"), partial(review_of, misses), rules=self._rules
        )
        review = Action(
            ("r",), _("Review the misses"), partial(self.nav.open, gallery), look="plain"
        )
        score = para(_("Right: {right} of {all}", right=self.right, all=len(self._paper)))
        buttons = [
            go_on(partial(self._then, self.passed), _("Finish")),
            *([review] if misses else []),
        ]
        first, *rest = self.outcome()
        return replace(around, note=[first, score, *rest], buttons=buttons)

    def may_leave(self, leave: Run) -> bool:
        if not (self._asking and self._results):
            return True

        def abandon() -> None:
            self._results.clear()
            leave()

        question, detail = (
            lambda: _("Leave before the end?"),
            lambda: _("There will be no result."),
        )
        self.nav.open(Confirm(self.nav, question, detail, abandon))
        return False

    @property
    def right(self) -> int:
        return sum(marked.right for _exercise, marked in self._results)

    @property
    def passed(self) -> bool:
        return self.right >= pass_mark(len(self._paper))

    def title(self) -> str:
        return _("Exam")

    def status(self) -> str:
        return _("Pass mark: {n} · Paper {seed}", n=pass_mark(len(self._paper)), seed=self._seed)

    def outcome(self) -> Note:
        if self.passed:
            return [
                para(_("✓ Exam passed."), Tone.GOOD),
                para(_("Short daily reviews will keep it fresh.")),
            ]
        return [
            para(_("✗ Not passed this time."), Tone.BAD),
            para(_("Review the misses, drill “My mistakes”, and try again.")),
        ]

    def finish(self) -> None:
        result = self.right, len(self._paper), self.passed
        self.session.profile.record_exam(
            ExamResult(self.session.clock(), self.kind, self._seed, self._rules, *result)
        )

    def _next(self) -> None:
        self._asking, self._asked_at = None, self.session.clock()
        if len(self._results) < len(self._paper):
            self._asking = Asking(self._paper[len(self._results)], self._reply, show_allowed=False)
        else:
            self.finish()

    def _reply(self, reply: str) -> None:
        exercise = self._paper[len(self._results)]
        self._results.append((exercise, exercise.mark(reply)))
        self.session.record(self._results[-1][1], "exam", self._asked_at)
        self._next()


class Placement(Exam):
    kind = "placement"
    parts = PLACEMENT

    @property
    def _level(self) -> Level:
        return placement_level([(exercise, marked.right) for exercise, marked in self._results])

    def title(self) -> str:
        return _("Placement test")

    def status(self) -> str:
        return ""

    def outcome(self) -> Note:
        advice = {
            Level.NONE: _("Start with the first lesson. It will go quickly."),
            Level.BASICS: _("You know the rules, so the course will start at the strategy."),
            Level.STRATEGY: _(
                "You know the rules and the strategy, so only the last lessons remain."
            ),
        }[self._level]
        return [heading(advice), para(_("Every lesson stays open to you."))]

    def finish(self) -> None:
        super().finish()
        self.session.change(placed=self._level)


def _help() -> Note:
    return [
        para(_("There are no hints. You see the result, and every miss explained, at the end."))
    ]
