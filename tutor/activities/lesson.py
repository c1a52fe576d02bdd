"""Taking a lesson."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from tutor.activities.activity import Activity
from tutor.activities.lesson_steps import Reading, step_screen
from tutor.activities.navigator import Navigator
from tutor.activities.pages import go_on
from tutor.activities.view import Action, Run, View
from tutor.game.rules import Rules
from tutor.lessons import run
from tutor.lessons.handout import language_notice
from tutor.lessons.library import course
from tutor.lessons.markup import one_line, rendered
from tutor.lessons.model import DrillTask, ExamTask, Lesson
from tutor.lessons.watch import SECONDS_BETWEEN_LOOKS, Watched, rules_needed
from tutor.messages import OczkoError
from tutor.practice.walkthrough import Moment
from tutor.wording.language import _, problem_text
from tutor.wording.notes import Note, Tone, heading, para
from tutor.wording.rules import rules_heading


def lesson_title(lesson: Lesson) -> str:
    return one_line(lesson.title, lesson.rules)


def error_note(error: OczkoError) -> Note:
    problems = (
        problem_text(replace(one, file=one.file and Path(one.file).name)) for one in error.problems
    )
    return [
        para(_("✗ The lesson’s file has a problem."), Tone.BAD),
        *(para(text, bullet="•") for text in problems),
        para(_("Correct it and save the file."), Tone.MUTED),
    ]


class LessonScreen(Activity):
    def __init__(self, nav: Navigator, lesson: Lesson, proved: bool = True) -> None:
        super().__init__(nav)
        place = self.session.profile.places().get(lesson.id)
        self._file, self._proved = Watched(lesson), proved
        self._run = run.Run(lesson, place)
        self._done_before = bool(place and place.done)
        self._screen: Activity | None = None
        self._introduced = False

    def needs(self) -> tuple[Rules, ...]:
        return () if self._run.finished else rules_needed(self._run.step)

    def start(self) -> None:
        if not self._proved:
            self._file.reload()

    def prepare(self) -> bool:
        if not super().prepare():
            return False
        if self._screen is None and not self._run.finished:
            self._screen = self._step_screen()
        return self._screen is None or self._screen.prepare()

    def waiting_view(self) -> View:
        return replace(super().waiting_view(), title=self._run.lesson.title())

    def resume(self) -> None:
        if self._screen:
            self._screen.resume()

    def view(self) -> View:
        lesson, title = self._run.lesson, lesson_title(self._run.lesson)
        if self._file.error:
            return View(title, note=error_note(self._file.error))
        if self._screen is None:
            return self._ending(title)
        view, (done, steps) = self._screen.view(), self._run.progress
        back = (
            [Action(("left",), _("Previous step"), self._go_back)]
            if done and not view.entry
            else []
        )
        notice = language_notice(lesson)
        return replace(
            view,
            title=title,
            status=view.status or self._status() or notice * bool(done),
            note=[*([para(notice, Tone.WARNING)] if notice and not done else []), *view.note],
            progress=view.progress or (done + 1, steps),
            keys=[*view.keys, *([] if view.progress else back)],
            help=lambda: [
                para(_("You can leave at any time; the lesson will resume at this step.")),
                *view.help(),
            ],
        )

    def intercept(self, key: str) -> bool:
        return bool(self._screen and self._screen.intercept(key))

    def may_leave(self, leave: Run) -> bool:
        return self._screen is None or self._screen.may_leave(leave)

    def seconds_to_tick(self) -> float | None:
        return (self._screen.seconds_to_tick() if self._screen else None) or SECONDS_BETWEEN_LOOKS

    def tick(self) -> bool:
        if not self._file.changed():
            return bool(self._screen and not self._file.error and self._screen.tick())
        before = None if self._run.finished else self._run.step
        self._run.reload(self._file.lesson)
        if before and before != self._run.step:
            self._screen = None
        return True

    def _status(self) -> str:
        if self._run.on_detour:
            return _("A reminder before you try again")
        rules = self._run.step.rules
        return rules_heading(rules) if rules != self.session.rules else ""

    def _step_screen(self) -> Activity:
        step = self._run.step
        if isinstance(step.task, DrillTask | ExamTask) and step.say and not self._introduced:
            return Reading(
                self.nav, Moment(None, partial(rendered, step.say, step.rules)), self._begin
            )
        return step_screen(self.nav, self._run.lesson, step, self._go_on)

    def _begin(self) -> None:
        self._introduced, self._screen = True, None

    def _go_on(self, missed: bool) -> None:
        self._run.go_on(missed)
        self._moved()

    def _go_back(self) -> None:
        self._run.go_back()
        self._moved()

    def _moved(self) -> None:
        self._introduced, self._screen = False, None
        place = self._run.place(self.session.clock(), self._done_before)
        self.session.profile.keep_place(self._run.lesson.id, place)

    def _ending(self, title: str) -> View:
        note: Note = [para(_("✓ Lesson finished."), Tone.GOOD)]
        places, placed = self.session.profile.places(), self.session.settings.placed
        in_course = any(one.id == self._run.lesson.id for one in course())
        following = run.next_lesson(course(), places, placed) if in_course else None
        steps = self._run.progress
        if following is None:
            return View(
                title, progress=steps, note=note, buttons=[go_on(self.nav.close, _("Finish"))]
            )
        note.append(heading(_("Next: {title}", title=lesson_title(following))))
        note += rendered(following.summary, following.rules)
        onward = go_on(lambda: self.nav.switch(LessonScreen(self.nav, following)))
        return View(title, progress=steps, note=note, buttons=[onward])
