"""Choosing a drill."""

from functools import partial

from tutor.activities.activity import Activity
from tutor.activities.blank_chart import BlankChart
from tutor.activities.drill import DrillScreen
from tutor.activities.menus import Item, MenuActivity
from tutor.activities.navigator import Navigator
from tutor.activities.settings import cycle_setting, setting_text
from tutor.activities.view import Action, View
from tutor.practice.drill import Plan, due_count
from tutor.practice.topics.registry import TOPICS
from tutor.wording.language import _, say
from tutor.wording.notes import Note, heading, para
from tutor.wording.numbers import number, percent
from tutor.wording.rules import rules_heading


def drill_on(topic: str, nav: Navigator) -> Activity:
    return BlankChart(nav) if topic == "chart" else DrillScreen(nav, Plan(topic))


class DrillMenu(MenuActivity):
    def start(self) -> None:
        self.resume()
        self.selected = 0 if self._due else list(TOPICS).index("strategy")

    def resume(self) -> None:
        profile = self.session.profile
        self._due = due_count(self.session.rules, profile.knowledge(), self.session.clock())
        self._figures = {
            topic: percent(tally.accuracy) for topic, tally in profile.tallies().items()
        }
        self._figures["due"] = number(self._due)

    def items(self) -> list[Item]:
        return [
            Item(
                say(topic.title),
                partial(_about, name),
                partial(self._open, name),
                self._figures.get(name, ""),
            )
            for name, topic in TOPICS.items()
        ]

    def around(self) -> View:
        return View(
            _("Drills"),
            rules_heading(self.session.rules),
            keys=[
                Action(
                    (key,),
                    setting_text(self.session, name),
                    partial(cycle_setting, self.session, name, 1),
                )
                for key, name in (("n", "drill_length"), ("c", "clock"))
            ],
            help=lambda: [
                para(
                    _(
                        "The figure beside a topic is the share of your answers that were right. "
                        "A forbidden move anywhere counts under Rules."
                    )
                )
            ],
        )

    def _open(self, topic: str) -> None:
        self.nav.open(drill_on(topic, self.nav))


def _about(topic: str) -> Note:
    return [heading(say(TOPICS[topic].title)), para(say(TOPICS[topic].about))]
