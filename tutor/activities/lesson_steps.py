"""The screen for each type of step."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from tutor.activities.activity import Activity
from tutor.activities.asking import Asking, feedback_note
from tutor.activities.drill import DrillScreen
from tutor.activities.exam import Exam
from tutor.activities.navigator import Navigator
from tutor.activities.pages import Unsolved, go_on
from tutor.activities.scripted_hand import GivenHand, ScriptedHand
from tutor.activities.view import Action, Run, View
from tutor.lessons.exercises import exercise_of, scene_of
from tutor.lessons.markup import rendered
from tutor.lessons.model import Ask, AskMove, Deal, Demo, DrillTask, Lesson, Step
from tutor.lessons.slides import demo_moments
from tutor.practice.drill import Drill, Plan
from tutor.practice.exercise import Exercise, Marked
from tutor.practice.walkthrough import Moment
from tutor.wording.language import _
from tutor.wording.notes import Prose, Tone, para, sentences

Done = Callable[[bool], object]
"""Ends the step, and is told whether it was missed."""
_SECONDS_TO_LOOK = 2.0
_LETTERS_READ_IN_A_SECOND = 14


def step_screen(nav: Navigator, lesson: Lesson, step: Step, done: Done) -> Activity:
    """Needs the step's rules solved."""
    say, hint, why = (
        partial(rendered, text, step.rules) for text in (step.say, step.hint, step.why)
    )
    match task := step.task:
        case Ask() | AskMove():
            return Question(nav, exercise_of(lesson, step, task), hint, done)
        case Demo():
            return Demonstration(nav, demo_moments(step, task), done)
        case Deal():
            hand = GivenHand(step.rules, task.script, "lesson", say, hint, why, task.moves)
            return ScriptedHand(nav, hand, Random(step.key), done)
        case DrillTask():
            plan = Plan(task.topic, length=task.count)
            return DrillScreen(nav, plan, step.rules, partial(_drill_ending, task, done))
        case None:
            return Reading(nav, Moment(scene_of(step), say), partial(done, False))
    return Exam(nav, step.rules, lambda passed: done(False) if passed else nav.close())


class Reading(Unsolved):
    def __init__(self, nav: Navigator, moment: Moment, then: Run) -> None:
        super().__init__(nav)
        self._moment, self._then = moment, then

    def view(self) -> View:
        forward = Action(("right",), "", self._then)
        return View(
            stage=self._moment.scene,
            note=self._moment.note(),
            buttons=[go_on(self._then)],
            keys=[forward],
        )


class Question(Unsolved):
    def __init__(self, nav: Navigator, exercise: Exercise, hint: Prose, done: Done) -> None:
        super().__init__(nav)
        self._asking = Asking(exercise, self._reply, self.session.settings.show_allowed)
        self._hint, self._done = hint, done
        self._marked: Marked | None = None
        self._helped = False
        self._asked_at = self.session.clock()

    def view(self) -> View:
        exercise, hint = self._asking.exercise, self._hint()
        if marked := self._marked:
            button = go_on(partial(self._done, not marked.right))
            return View(
                stage=exercise.scene, note=feedback_note(exercise, marked), buttons=[button]
            )
        if self._helped:
            return self._asking.view(View(note=[para(sentences(hint), lead=_("Hint:"))]))
        return self._asking.view(
            View(keys=[Action(("t", "f3"), _("Hint"), self._help)] if hint else [])
        )

    def _help(self) -> None:
        self._helped = True

    def _reply(self, reply: str) -> None:
        marked = self._asking.exercise.mark(reply)
        self.session.record(marked, "lesson", self._asked_at, self._helped)
        self._marked = marked


class Demonstration(Unsolved):
    """Goes on by itself after the time that its text takes to read, and waits at the end."""

    def __init__(self, nav: Navigator, moments: list[Moment], done: Done) -> None:
        super().__init__(nav)
        self._moments, self._done = moments, done
        self._index, self._paused = 0, False
        self.resume()

    def resume(self) -> None:
        self._shown_at = self.session.clock()

    def view(self) -> View:
        moment = self._moments[self._index]
        pause = Action(
            ("p",), _("Play on") if self._paused else _("Pause"), self._pause, look="plain"
        )
        again = Action(("r",), _("Watch again"), partial(self._show, 0), look="plain")
        return View(
            status=_("Demonstration: just watch"),
            stage=moment.scene,
            note=moment.note(),
            buttons=[go_on(partial(self._show, self._index + 1)), again if self._at_end else pause],
        )

    def seconds_to_tick(self) -> float | None:
        return None if self._paused or self._at_end else 0.25

    def tick(self) -> bool:
        letters = len(sentences(self._moments[self._index].note()))
        due = self._shown_at + _SECONDS_TO_LOOK + letters / _LETTERS_READ_IN_A_SECOND
        if self.seconds_to_tick() is None or self.session.clock() < due:
            return False
        self._show(self._index + 1)
        return True

    @property
    def _at_end(self) -> bool:
        return self._index + 1 == len(self._moments)

    def _pause(self) -> None:
        self._paused = not self._paused
        self.resume()

    def _show(self, index: int) -> None:
        if index == len(self._moments):
            self._done(False)
        else:
            self._index = index
            self.resume()


def _drill_ending(task: DrillTask, done: Done, drill: Drill, summary: View) -> View:
    if drill.right >= task.pass_mark:
        return replace(summary, buttons=[go_on(partial(done, False)), *summary.buttons])
    short = para(_("The pass mark is {n}.", n=task.pass_mark), Tone.WARNING)
    again = go_on(partial(done, True), _("Try again"))
    skip = Action(("n",), _("Skip"), partial(done, False), look="plain")
    return replace(summary, note=[*summary.note, short], buttons=[again, *summary.buttons, skip])
