"""A drill: questions, the coach on each miss, and a summary with a next step."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil

from tutor.activities.activity import Activity
from tutor.activities.asking import Asking, feedback_note
from tutor.activities.gallery import Gallery
from tutor.activities.navigator import Navigator
from tutor.activities.pages import go_on
from tutor.activities.view import Action, View
from tutor.game.rules import Rules
from tutor.practice.drill import Drill, Plan, due_count, earlier_rules
from tutor.practice.exercise import NO_REPLY, Exercise, Marked, TypedExercise
from tutor.practice.topics.registry import TOPICS
from tutor.practice.walkthrough import Moment
from tutor.wording.language import _, say
from tutor.wording.notes import Note, Tone, heading, para
from tutor.wording.numbers import number, percent

_CLOCK_TICK = 0.2
_MISSES_IN_A_SUMMARY = 6
# Typing and adding up chips take longer than pressing a move's key.
_SLOWER = {"terms": 3, "rules": 2, "payouts": 3, "spot": 4, "dealer": 2}


def review_of(misses: list[tuple[Exercise, Marked]]) -> list[Moment]:
    return [Moment(one.scene, partial(feedback_note, one, marked)) for one, marked in misses]


class DrillScreen(Activity):
    """`ending` takes the place of the usual next step, for a lesson."""

    def __init__(
        self,
        nav: Navigator,
        plan: Plan,
        rules: Rules | None = None,
        ending: Callable[[Drill, View], View] | None = None,
    ) -> None:
        super().__init__(nav)
        self._plan, self._rules, self._ending = plan, rules or self.session.rules, ending
        self._known = self.session.profile.knowledge()
        self._earlier = earlier_rules(self._rules, self._known)
        self._asking: Asking | None = None
        self._last: tuple[Exercise, Marked] | None = None
        self._stopped = self._timed_out = False
        self._seconds = self._asked_at = 0.0

    def needs(self) -> tuple[Rules, ...]:
        return (self._rules, self._earlier or self._rules)

    def start(self) -> None:
        session = self.session
        random, length = session.random("drill"), session.settings.drill_length
        self._drill = Drill(self._plan, self._rules, self._known, session.clock(), random, length)
        self._next()

    def resume(self) -> None:
        # The clock does not run under the help or the glossary.
        self._asked_at = self.session.clock()

    def view(self) -> View:
        drill, plan = self._drill, self._plan
        status = [_("Streak: {n}", n=drill.streak)]
        if (left := self._seconds_left()) is not None:
            status.append(_("Time: {n} s", n=max(ceil(left), 0)))
        title = plan.title() if plan.title else say(TOPICS[plan.topic].title)
        around = View(title, " · ".join(status), (len(drill.results), drill.length), help=_help)
        if self._stopped and self._last:
            late = [para(_("Time is up."), Tone.WARNING)] if self._timed_out else []
            note = [*late, *feedback_note(*self._last)]
            return replace(
                around, stage=self._last[0].scene, note=note, buttons=[go_on(self._next)]
            )
        if self._asking:
            return self._asking.view(around, self._last_verdict())
        return self._summary(around)

    def seconds_to_tick(self) -> float | None:
        return None if self._seconds_left() is None else _CLOCK_TICK

    def tick(self) -> bool:
        left = self._seconds_left()
        if left is not None and left <= 0:
            self._reply(NO_REPLY)
            self._timed_out = True
        return left is not None

    def _seconds_left(self) -> float | None:
        clock = 0 if self._ending else self.session.settings.clock
        if not (clock and self._asking) or self._stopped:
            return None
        allowed = clock * _SLOWER.get(self._asking.exercise.item.partition(":")[0], 1)
        return allowed - (self.session.clock() - self._asked_at)

    def _next(self) -> None:
        exercise = self._drill.next()
        show_allowed = self.session.settings.show_allowed
        self._asking = Asking(exercise, self._reply, show_allowed) if exercise else None
        self._stopped = self._timed_out = False
        self._asked_at = self.session.clock()

    def _reply(self, reply: str) -> None:
        assert self._asking
        exercise = self._asking.exercise
        marked = exercise.mark(reply)
        self.session.record(marked, "lesson" if self._ending else "drill", self._asked_at)
        self._seconds += self.session.clock() - self._asked_at
        self._drill.note(exercise, marked)
        self._last, self._stopped = (exercise, marked), True
        # A typed answer's spelling, and a right move that is not the chart's, deserve a look.
        if reply == exercise.right_reply and not isinstance(exercise, TypedExercise):
            self._next()

    def _last_verdict(self) -> Note:
        return [para(_("✓ The last answer was right."), Tone.GOOD)] if self._drill.streak else []

    def _summary(self, around: View) -> View:
        drill = self._drill
        misses = [(exercise, marked) for exercise, marked in drill.results if not marked.right]
        note: Note = [heading(_("There is nothing to ask here yet."))]
        if obstacle := TOPICS[self._plan.topic].obstacle(self._rules):
            note = [heading(say(obstacle))]
        if asked := len(drill.results):
            share, seconds = percent(drill.right / asked), number(self._seconds / asked, 1)
            note = [
                heading(_("Right: {right} of {all}", right=drill.right, all=asked) + f" ({share})"),
                para(
                    _(
                        "Longest streak: {n}. Mean time: {seconds} s.",
                        n=drill.best_streak,
                        seconds=seconds,
                    )
                ),
            ]
        labels = list(dict.fromkeys(exercise.label() for exercise, _marked in misses))
        note += [para(label, bullet="✗") for label in labels[:_MISSES_IN_A_SUMMARY]]
        gallery = Gallery(
            self.nav, lambda: _("Review"), partial(review_of, misses), rules=self._rules
        )
        review = Action(
            ("r",), _("Review the misses"), partial(self.nav.open, gallery), look="plain"
        )
        view = replace(around, status="", note=note, buttons=[review] if misses else [])
        return (
            self._ending(drill, view) if self._ending else self._with_next_step(view, bool(misses))
        )

    def _with_next_step(self, view: View, missed: bool) -> View:
        plan, advice = self._plan, _("Next: the same drill again. It starts with what you missed.")
        if not missed:
            due = due_count(self._rules, self.session.profile.knowledge(), self.session.clock())
            plan = Plan("due" if due else "strategy")
            advice = _("Next: {title}", title=say(TOPICS[plan.topic].title))

        def go() -> None:
            self.nav.switch(DrillScreen(self.nav, plan, self._rules))

        return replace(view, note=[*view.note, para(advice)], buttons=[go_on(go), *view.buttons])


def _help() -> Note:
    return [
        para(
            _(
                "Answer with one key. A miss is explained, and comes back until you get it right "
                "twice."
            )
        ),
        para(_("The length of a drill and its clock are in the settings.")),
    ]
