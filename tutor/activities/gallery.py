"""Hands to step through, forward and back."""

from collections.abc import Callable, Sequence

from tutor.activities.activity import Activity
from tutor.activities.navigator import Navigator
from tutor.activities.view import Action, Run, View
from tutor.game.rules import Rules
from tutor.practice.walkthrough import Moment
from tutor.wording.language import _
from tutor.wording.notes import Text


class Gallery(Activity):
    def __init__(
        self,
        nav: Navigator,
        title: Text,
        moments: Callable[[], Sequence[Moment]],
        then: Run | None = None,
        rules: Rules | None = None,
        extra: Callable[[], list[Action]] = list,
    ) -> None:
        super().__init__(nav)
        self._title, self._make, self._then, self._extra = title, moments, then, extra
        self._rules = rules or self.session.rules
        self._index = 0

    def needs(self) -> tuple[Rules, ...]:
        return (self._rules,)

    def start(self) -> None:
        self._moments = self._make()

    def view(self) -> View:
        moment, last = self._moments[self._index], self._index + 1 == len(self._moments)
        return View(
            self._title(),
            progress=(self._index + 1, len(self._moments)),
            stage=moment.scene,
            note=moment.note(),
            buttons=[
                Action(
                    ("left",),
                    _("Previous"),
                    lambda: self._move(-1),
                    look="plain",
                    allowed=self._index > 0,
                ),
                Action(
                    ("enter", "right", " "),
                    _("Finish") if last else _("Go on"),
                    lambda: self._move(1),
                ),
                *self._extra(),
            ],
        )

    def _move(self, by: int) -> None:
        if self._index + by < len(self._moments):
            self._index = max(self._index + by, 0)
            return
        self.nav.close()
        if self._then:
            self._then()
