"""A lesson for reading on paper."""

from dataclasses import dataclass

from tutor.lessons.markup import one_line
from tutor.lessons.model import Deal, Demo, Lesson, Step
from tutor.lessons.slides import step_slides
from tutor.practice.printing import key_text, question_note, scene_note
from tutor.wording import html
from tutor.wording.language import _, current_language, language_name
from tutor.wording.notes import Note, Paragraph, Tone, para
from tutor.wording.numbers import listing
from tutor.wording.plain_text import plain_text
from tutor.wording.rules import rules_heading


@dataclass(frozen=True)
class Handout:
    lesson: Lesson
    answers: bool = False
    notes: bool = False
    seed: int = 0

    def text(self) -> str:
        parts = [f"{self._title}\n{'=' * min(len(self._title), 78)}\n{self._subtitle}"]
        for number, step in enumerate(self.lesson.steps, 1):
            blocks = [block for _aside, note in self._parts(step) for block in note]
            parts.append(f"--- {number} ---\n\n{plain_text(blocks)}")
        return "\n\n".join(parts) + "\n"

    def html(self) -> str:
        steps = (
            html.box(
                "piece",
                (
                    html.box("aside" * aside, [html.note_html(note)])
                    for aside, note in self._parts(step)
                ),
            )
            for step in self.lesson.steps
        )
        return html.page(
            self._title, html.title_html(self._title, self._subtitle) + "\n".join(steps)
        )

    @property
    def _title(self) -> str:
        return one_line(self.lesson.title, self.lesson.rules)

    @property
    def _subtitle(self) -> str:
        return f"{rules_heading(self.lesson.rules)}. {language_notice(self.lesson)}".strip()

    def _parts(self, step: Step) -> list[tuple[bool, Note]]:
        """Notes, each marked if it is an answer or for the instructor."""
        slides = step_slides(self.lesson, step, self.seed)
        parts: list[tuple[bool, Note]] = []
        if step.remedial:
            parts.append((False, [para(_("A reminder before you try again"), Tone.MUTED)]))
        played_by_reader = isinstance(step.task, Deal) and not isinstance(step.task, Demo)
        # The later scenes of a hand would give its first decision away.
        for slide in slides[:1] if played_by_reader and not self.answers else slides:
            if slide.exercise is None:
                parts.append((False, [*slide.note(), *scene_note(slide.scene)]))
                continue
            parts.append((False, question_note(slide.exercise)))
            if self.answers:
                why = [b for b in slide.exercise.explanation()[1:] if isinstance(b, Paragraph)]
                parts.append((True, [para(key_text(slide.exercise), lead=_("Answer:")), *why]))
        if self.notes and step.notes:
            parts.append((True, [para(_("Instructor’s notes"), Tone.MUTED), *slides[0].notes()]))
        return parts


def language_notice(lesson: Lesson) -> str:
    if current_language() in lesson.languages:
        return ""
    names = listing([language_name(code) for code in lesson.languages])
    return _("This lesson has no English version. Its language: {languages}.", languages=names)
