"""What a learner should do next: a lesson, or the topic of a drill."""

from tutor.game.rules import Rules
from tutor.lessons.library import course
from tutor.lessons.model import Lesson
from tutor.lessons.run import next_lesson
from tutor.practice.drill import due_count, has_open_misses
from tutor.progress.profile import Profile
from tutor.progress.settings import Level


class NextStep:
    """Reads the learner's progress once."""

    def __init__(self, profile: Profile, placed: Level) -> None:
        self._known, self._places = profile.knowledge(), profile.places()
        exams = [exam for exam in profile.exams() if exam.kind == "exam"]
        self._failed_exam = bool(exams) and not exams[-1].passed
        # Someone who drills and has never opened a lesson is not sent to lesson 1.
        self._on_course = bool(self._places) or not self._known or placed is not Level.NONE
        self.has_begun = bool(self._known or self._places)
        self.lesson = next_lesson(course(), self._places, placed)

    def due(self, rules: Rules, now: float) -> int:
        return due_count(rules, self._known, now)

    def choose(self, solved: Rules | None, now: float) -> Lesson | str:
        """Until the rules are solved, nothing is known to be due."""
        if solved and self._failed_exam and has_open_misses(solved, self._known):
            return "mistakes"
        due = solved and self.due(solved, now)
        if self.lesson and self._on_course and (self.lesson.id in self._places or not due):
            return self.lesson
        return "due" if due else "strategy"
