"""Questions to print, in seeded variants, with a separate answer key."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import cycle, islice
from string import ascii_uppercase

from tutor.game.rules import Rules
from tutor.practice.exercise import Exercise, MoveExercise
from tutor.practice.papers import paper
from tutor.practice.printing import key_text, numbered, question_note
from tutor.practice.report import topic_title
from tutor.wording.html import box, note_html, page, title_html
from tutor.wording.language import _
from tutor.wording.notes import Note, para, sentences
from tutor.wording.rules import rules_summary

MOST_QUESTIONS = 100
MOST_VARIANTS = len(ascii_uppercase)
_MIX = ("terms", "totals", "rules", "payouts", "hard", "soft", "pairs", "dealer", "hard", "rules")


@dataclass(frozen=True)
class Worksheet:
    rules: Rules
    topic: str | None
    count: int
    variants: int
    seed: int

    def questions(self) -> str:
        name = note_html([para("…" * 30, lead=_("Name:"))])
        return self._document(
            _("Worksheet"), lambda exercises: name + _columns(map(question_note, exercises))
        )

    def answer_key(self) -> str:
        return self._document(_("Answer key"), lambda exercises: _columns(map(_answer, exercises)))

    def _document(self, title: str, content: Callable[[list[Exercise]], str]) -> str:
        parts = {self.topic: self.count} if self.topic else Counter(islice(cycle(_MIX), self.count))
        title += f": {topic_title(self.topic)}" if self.topic else ""
        sheets = []
        for letter in ascii_uppercase[: self.variants]:
            variant = _("Variant {letter}, set {seed}.", letter=letter, seed=self.seed)
            header = title_html(title, f"{variant} {rules_summary(self.rules)}")
            sheets.append(
                box("sheet", [header, content(paper(parts, self.rules, (self.seed, letter)))])
            )
        return page(title, "\n".join(sheets))


def _answer(exercise: Exercise) -> Note:
    why = exercise.explanation()[1:]
    return [
        para("", lead=key_text(exercise)),
        para(sentences(why[:1] if isinstance(exercise, MoveExercise) else why)),
    ]


def _columns(notes: Iterable[Note]) -> str:
    pieces = (note_html(numbered(number, note)) for number, note in enumerate(notes, 1))
    return box("columns", (box("piece", [piece]) for piece in pieces))
