"""The course: what is done, and what is next."""

from functools import partial

from tutor.activities.lesson import LessonScreen, error_note, lesson_title
from tutor.activities.menus import Item, MenuActivity
from tutor.activities.view import View
from tutor.game.rules import Rules
from tutor.lessons.handout import language_notice
from tutor.lessons.library import library, own_folder
from tutor.lessons.markup import rendered
from tutor.lessons.model import Lesson
from tutor.lessons.run import next_lesson, skipped
from tutor.wording.language import _, ngettext
from tutor.wording.notes import Note, Tone, heading, para


class Course(MenuActivity):
    def needs(self) -> tuple[Rules, ...]:
        return ()

    def start(self) -> None:
        self._library = library()
        self._places = self.session.profile.places()
        self._next = next_lesson(self._library.course, self._places, self.session.settings.placed)
        if self._next and self.selected < len(self._library.course):
            self.selected = self._library.course.index(self._next)

    def resume(self) -> None:
        self.start()

    def items(self) -> list[Item]:
        found = self._library
        own = [self._item(lesson, lesson_title(lesson)) for lesson in found.own]
        own += [
            Item(path.name, partial(error_note, error), mark="✗")
            for path, error in found.broken.items()
        ]
        return [
            *(
                self._item(one, f"{n:>2}. {lesson_title(one)}")
                for n, one in enumerate(found.course, 1)
            ),
            *([Item(_("Your own lessons")), *own] if own else []),
        ]

    def around(self) -> View:
        lessons = self._library.course
        return View(
            _("Course"),
            _("✓ done · → next"),
            (sum(map(self._is_done, lessons)), len(lessons)),
            help=lambda: [
                para(_("Take the lessons in order, or open any of them.")),
                para(_("Your own lessons go into the folder {path}", path=str(own_folder()))),
            ],
        )

    def _is_done(self, lesson: Lesson) -> bool:
        return lesson.id in self._places and self._places[lesson.id].done

    def _item(self, lesson: Lesson, label: str) -> Item:
        mark = "✓" if self._is_done(lesson) else "→" * (lesson is self._next)
        return Item(label, partial(self._note, lesson), partial(self._open, lesson), mark=mark)

    def _open(self, lesson: Lesson) -> None:
        self.nav.open(LessonScreen(self.nav, lesson, proved=lesson in self._library.course))

    def _note(self, lesson: Lesson) -> Note:
        steps = sum(not step.remedial for step in lesson.steps)
        facts = [ngettext("{n} step.", "{n} steps.", steps), language_notice(lesson)]
        if (place := self._places.get(lesson.id)) and place.index:
            facts.append(_("It will resume where you left it."))
        elif skipped(lesson, self.session.settings.placed):
            facts.append(_("The placement test lets you skip it."))
        summary = rendered(lesson.summary, lesson.rules)
        return [
            heading(lesson_title(lesson)),
            *summary,
            para(" ".join(filter(None, facts)), Tone.MUTED),
        ]
