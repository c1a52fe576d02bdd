"""The score of one attempt at a lesson.

Scores are stored as exam results: `step:LESSON:STEP` for a first answer, and `lesson:LESSON`
for the sum. The number of the attempt stands in the place of the seed. Each is stored with
the answer or the hint that decides it, so it never depends on how a screen is left.
"""

from tutor.lessons.model import Lesson, Step
from tutor.progress.profile import Profile
from tutor.progress.records import ExamKind, ExamResult, LessonExamKind
from tutor.view.marks import Mark
from tutor.view.notes import Note, Tone, heading, para
from tutor.wording.language import _
from tutor.wording.numbers import percent
from tutor.wording.rules import rules_heading

SHARE_TO_MASTER = 0.8


class Score:
    """The first answers of one attempt, step by step."""

    def __init__(self, profile: Profile, lesson: Lesson) -> None:
        self._profile, self.lesson = profile, lesson
        records = profile.exams()
        finished = [one.seed for one in records if one.kind == ExamKind.LESSON.of(lesson.id)]
        self.attempt = max(finished, default=0) + 1
        self._answers = self._first_results(records)
        self._ever_missed = {one.kind for one in records if one.right < one.questions}
        self.mended: set[str] = set()
        """The keys of missed steps that went well when the misses were practised."""

    @property
    def right(self) -> int:
        return sum(one.right for one in self._counted())

    @property
    def questions(self) -> int:
        return sum(one.questions for one in self._counted())

    @property
    def whole(self) -> bool:
        """False if a question has no score, as when it was added after the learner went by."""
        return all(
            self.kind_of(step) in self._answers
            for step in self.lesson.steps
            if step.task.always_scored and not step.remedial
        )

    @property
    def mastered(self) -> bool:
        return self.whole and self.questions > 0 and self.right / self.questions >= SHARE_TO_MASTER

    def to_repeat(self) -> list[Step]:
        answers = [(step, self._answers.get(self.kind_of(step))) for step in self.lesson.steps]
        missed = [step for step, answer in answers if answer and not answer.passed]
        return [step for step in missed if step.key not in self.mended]

    def ever_missed(self, step: Step) -> bool:
        return self.kind_of(step) in self._ever_missed

    def has_counted(self, step: Step) -> bool:
        return self.kind_of(step) in self._answers

    def count(self, step: Step, right: int, questions: int, now: float) -> None:
        """Only the first answer to a step counts."""
        kind = self.kind_of(step)
        if kind in self._answers or not questions:
            return
        if right < questions:
            self._ever_missed.add(kind)
        passed = right / questions >= SHARE_TO_MASTER
        self._answers[kind] = self._record(kind, right, questions, passed, now)

    def count_again(self, step: Step, right: int, questions: int) -> None:
        """The score stands, but the step need not be repeated any more."""
        if questions and right / questions >= SHARE_TO_MASTER:
            self.mended.add(step.key)

    def close(self, now: float) -> None:
        # The lesson may have been open in another window too.
        self._answers |= self._first_results(self._profile.exams())
        if self.questions:
            kind = ExamKind.LESSON.of(self.lesson.id)
            self._record(kind, self.right, self.questions, self.mastered, now)

    def _first_results(self, records: list[ExamResult]) -> dict[str, ExamResult]:
        return {one.kind: one for one in reversed(records) if one.seed == self.attempt}

    def _counted(self) -> list[ExamResult]:
        kinds = map(self.kind_of, self.lesson.steps)
        return [self._answers[kind] for kind in kinds if kind in self._answers]

    def kind_of(self, step: Step) -> LessonExamKind:
        return ExamKind.STEP.of(self.lesson.id, step.key)

    def _record(
        self, kind: LessonExamKind, right: int, questions: int, passed: bool, now: float
    ) -> ExamResult:
        result = ExamResult(now, kind, self.attempt, self.lesson.rules, right, questions, passed)
        self._profile.record_exam(result)
        return result


def mastery_text() -> str:
    return _(
        "To master a lesson, get at least {share} of its answers right at the first try, with "
        "no hint.",
        share=percent(SHARE_TO_MASTER),
    )


def score_text(right: int, questions: int) -> str:
    return _("Right at the first try: {right} of {all}.", right=right, all=questions)


def _point(step: Step, lesson: Lesson) -> str:
    """What is right at another table may be a mistake at the lesson's own, so it is named."""
    point = step.task.to_repeat(step)
    return point if step.rules == lesson.rules else f"{rules_heading(step.rules)}. {point}"


def score_note(score: Score) -> Note:
    if not score.questions:
        return [heading(_("Lesson finished."))]
    text = score_text(score.right, score.questions)
    if [step.task.drills for step in score.lesson.steps] == [True]:
        return [heading(text)]  # A drill that is set as homework is no lesson to its learner.
    if any(step.task.is_exam for step in score.lesson.steps):
        text = _(
            "Right: {right} of {all}, counting the exam that you passed.",
            right=score.right,
            all=score.questions,
        )
    note: Note = [para(_("Lesson mastered."), Tone.GOOD, mark=Mark.RIGHT), para(text)]
    if not score.mastered:
        why = mastery_text()
        if not score.whole:
            why = _("Some questions have no score. To master the lesson, take it from the start.")
        note = [para(_("Lesson seen, but not mastered yet."), Tone.WARNING), para(f"{text} {why}")]
    if points := dict.fromkeys(_point(step, score.lesson) for step in score.to_repeat()):
        note += [heading(_("To repeat:")), *(para(point, mark=Mark.ITEM) for point in points)]
    elif score.mended:
        done = _("You have put every miss right.")
        if not score.mastered:
            done += " " + _("To master the lesson, take it from the start.")
        note.append(para(done, Tone.GOOD, mark=Mark.RIGHT))
    return note
