"""A lesson as data: its texts, its steps, and what every kind of step must answer."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from fractions import Fraction
from itertools import pairwise
from math import ceil
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Self

from msgspec import structs

from tutor.exercises.pack import Pack
from tutor.game.moves import Situation
from tutor.game.rules import PRESETS, RuleId, Rules
from tutor.game.table import CLASSIC_TABLE, Table
from tutor.inputs.typed_yaml.reading import Problems
from tutor.messages import Message, Problem
from tutor.play.walkthrough import Moment
from tutor.progress.settings import CourseLevel
from tutor.view.notes import ImageFile, Note
from tutor.view.scene import Scene
from tutor.wording.language import _, current_language, language_name, own_version
from tutor.wording.numbers import listing

if TYPE_CHECKING:
    from tutor.lessons.completion import Completion
    from tutor.lessons.keys import Key, StepForm
    from tutor.lessons.kinds import AnyTask
    from tutor.lessons.slides import Slide
    from tutor.lessons.written import Written

Schema = dict[str, Any]
"""A JSON Schema: what may be written under a key."""
ANY_LANGUAGE = ""
NAMESAKE = "~own"
"""Ends the id of a user's lesson whose written id is also that of one of Oczko's."""


@dataclass(frozen=True)
class Translations:
    """A text in each language that it was written in."""

    versions: dict[str, str] = field(default_factory=dict)
    illustrated: bool = False
    """It has pictures or tables, in a lesson whose format draws them."""
    pictures: dict[str, ImageFile] = field(default_factory=dict)

    def __call__(self) -> str:
        """In the current language, or else in whichever it was written."""
        return own_version(self.versions)

    def __bool__(self) -> bool:
        return bool(self.versions)

    def to_data(self) -> str | dict[str, str]:
        return self.versions.get(ANY_LANGUAGE, self.versions)


TextFilter = Callable[[Translations], Translations]
"""Gives a text back, or an empty one in its place."""


@dataclass(frozen=True)
class Step:
    """One step of a lesson: its task, and what every kind has around it."""

    key: str
    """The step's id, or else a digest of what it says, so that moving it changes nothing."""
    line: int = field(compare=False)
    rules: Rules
    task: "AnyTask"
    say: Translations
    scene: Scene | None
    hint: Translations
    why: Translations
    notes: Translations
    about: tuple[RuleId, ...]
    terms: tuple[str, ...]
    if_wrong: str | None
    remedial: bool
    conditional: bool = False
    """Whether it has `when`, and so was written for this table."""

    def suited_scene(self) -> Scene | None:
        if self.scene is None:
            return None
        pack, hand = Pack(self.rules, Random(self.key)), self.scene.hands[0]
        suited = replace(hand, cards=pack.suited(hand.cards))
        return structs.replace(self.scene, dealer=pack.suited(self.scene.dealer), hands=(suited,))

    def with_new_cards(self, task: "AnyTask") -> "Step":
        """The texts go, for they speak of the old cards."""
        return replace(self, task=task, say=Translations(), hint=Translations(), why=Translations())

    def rules_needed(self) -> tuple[Rules, ...]:
        """The step's own, and the presets that its inserts name."""
        inserts = " ".join(re.findall(r"\{\{[^{}]*\}\}", repr(self))).lower()
        return (self.rules, *(rules for name, rules in PRESETS.items() if name in inserts))


@dataclass(frozen=True)
class ExamTerms:
    """What makes a whole lesson an exam."""

    to_pass: Fraction | int
    """A share of the questions, or a number of them."""
    minutes: int | None = None
    shuffle: bool = False
    line: int = field(default=0, compare=False)

    def pass_mark(self, questions: int) -> int:
        return (
            ceil(self.to_pass * questions) if isinstance(self.to_pass, Fraction) else self.to_pass
        )


class Fate(Enum):
    LEFT_OUT = auto()
    REWORDED = auto()


@dataclass(frozen=True)
class Misfit:
    """A step, as it was written, that does not hold at the given table."""

    number: int
    step: Step
    fate: Fate
    reason: Message | RuleId
    """A rule is one that is not the classic one here."""
    refuted: tuple[Problem, ...]
    """What the engine has against it, if the doubt is not only about its words."""


@dataclass(frozen=True)
class Lesson:
    """A lesson's file, as it was read."""

    id: str
    title: Translations
    summary: Translations
    rules: Rules
    level: CourseLevel
    languages: tuple[str, ...]
    steps: tuple[Step, ...]
    exam: ExamTerms | None = None
    path: Path | None = field(default=None, compare=False)
    rules_line: int | None = field(default=None, compare=False)
    """Where it sets rules of its own, if it does."""
    given: Table | None = field(default=None, compare=False)
    """The table that it was asked to follow, if any."""
    misfits: tuple[Misfit, ...] = field(default=(), compare=False)
    warnings: tuple[Problem, ...] = field(default=(), compare=False)
    """For the author: the lines that may not have been read as they were meant."""
    pictures: dict[str, bytes] = field(default_factory=dict, compare=False, repr=False)
    """The files that its texts name. With them, its source gives the same lesson anywhere."""

    @property
    def sets_rules(self) -> bool:
        return self.rules_line is not None

    @property
    def table(self) -> Table:
        """Rules of its own go before the given table's, whose limits and chips still hold."""
        return (self.given or CLASSIC_TABLE).with_rules(self.rules)

    @property
    def written_id(self) -> str:
        return self.id.removesuffix(NAMESAKE)

    @property
    def trains_dealers(self) -> bool:
        """Whether the learner does the dealer's job in it, as in the dealer's course."""
        return any(step.task.trains_dealers for step in self.steps)

    def rules_needed(self) -> tuple[Rules, ...]:
        """Each set of rules that must be solved for it, its own first."""
        of_steps = (rules for step in self.steps for rules in step.rules_needed())
        return tuple(dict.fromkeys([self.rules, *of_steps]))

    def language_notice(self) -> str:
        """Empty if the lesson is in the reader's language."""
        if current_language() in self.languages:
            return ""
        names = listing([language_name(code) for code in self.languages])
        return _("This lesson has no English version. Its language: {languages}.", languages=names)


class Task(ABC):
    """What a step has the learner do. Each kind of step is a subclass, listed in `AnyTask`."""

    keys: ClassVar["dict[str, Key]"]
    """Those that it takes besides the common ones. The first names the kind."""
    forms: ClassVar["tuple[StepForm, ...]"]
    """What the editor offers of it. A step has the first one whose needed keys it has."""
    only_text: ClassVar = False
    always_scored: ClassVar = False
    """A lesson is not mastered while such a step has no score."""
    plays: ClassVar = False
    """The learner plays a hand: at their own table, and with new cards on a retry."""
    worded: ClassVar = False
    """A question in the author's words, which only a second example can renew."""
    drills: ClassVar = False
    """Many questions: `say` has a page of its own, and the step repeats until it is passed."""
    is_exam: ClassVar = False
    """One of Oczko's exams, whose result is that of an assignment that holds it."""

    @staticmethod
    @abstractmethod
    def read(step: "Written") -> "AnyTask | None":
        """None if a part of it cannot be read, and so nothing can be proved."""

    @abstractmethod
    def slides(self, lesson: Lesson, step: Step, seed: int) -> "list[Slide]":
        """Its pages for a class and for paper."""

    @abstractmethod
    def point(self, step: Step) -> str:
        """What it is about, in a line. The step need not have been proved."""

    def to_repeat(self, step: Step) -> str:
        """Its line among the things to repeat, after a miss."""
        return self.point(step)

    @property
    def trains_dealers(self) -> bool:
        return False

    def prove(self, rules: Rules, problems: Problems) -> None:
        """Reports what the engine or the solver contradicts."""
        return

    def completion(self, rules: Rules) -> "Completion | None":
        """What the engine adds to it in the editor."""
        return None

    def spelled_out(self) -> dict[str, Any]:
        """The keys that can be written in several ways, as the editor holds them; None for none."""
        return {}

    def asked(self) -> Translations:
        """The author's question."""
        return Translations()

    def decisions(self, rules: Rules) -> list[Situation] | None:
        """The decisions of its given hand, if it has one."""
        return None

    def renewed(self, lesson: Lesson, step: Step, random: Random) -> Step:
        """The step for someone who has met it before."""
        return step

    def reminder(self, step: Step) -> Moment | None:
        """The author's words beside the given hand, for a learner who will get new cards."""
        return None

    def at_table(self, step: Step, rules: Rules) -> Step:
        """The step under the learner's own rules. What is only read stays as it is."""
        return step

    def replayed(self, rules: Rules) -> Self | None:
        """The same cards with the moves of a table that refutes the written ones, if it can be."""
        return None

    def reworded(self, holding: TextFilter) -> Self | None:
        """Without the texts that no longer hold. None if nothing of its point is left."""
        return self

    def with_bets_of(self, table: Table) -> Self:
        """With the nearest bets that the table takes."""
        return self

    def printed(self, slides: "list[Slide]") -> "tuple[Note, list[Slide]]":
        """A heading for paper, and the first slides, which the learners' copy has."""
        return [], slides

    def examined(self, slides: "list[Slide]", random: Random) -> "list[Slide]":
        """Those of its slides that a lesson has when it is an exam. None may answer another."""
        return slides


def second_examples(steps: Sequence[Step]) -> dict[str, Step]:
    """The remedial questions that ask the one before them in a new way, by the key of that one."""
    reminders = {step.if_wrong for step in steps}
    return {
        first.key: second
        for first, second in pairwise(steps)
        if first.task.worded and second.task.worded
        if second.remedial and not first.remedial and second.key not in reminders
    }
