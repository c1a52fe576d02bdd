"""Carrying a class over to a lesson that was edited during a pause."""

from dataclasses import replace

from tutor.classroom.class_file import ClassFile, Question, Setup
from tutor.classroom.programme import Programme, questions_of
from tutor.classroom.state import Part, State


def take_up_edits(file: ClassFile, setup: Setup) -> None:
    """Everyone stays on their slide. A changed question is asked anew, and keeps its old votes."""
    if setup.source == file.setup().source:
        return
    state, old, new = file.state(), Programme(file.setup()), Programme(setup)
    before, after = _questions(old, state), _questions(new, state)
    changed = _changed(before, after)
    old_keys, new_keys = ([slide.key for slide in one.slides(state, 0)] for one in (old, new))

    def moved(index: int) -> int:
        kept = (new_keys.index(key) for key in old_keys[index:] if key in new_keys)
        return next(kept, len(new_keys))

    lesson, *sent = (_hidden_again(part, n, changed) for n, part in enumerate(state.parts))
    # The question under review may be gone.
    active = state.part.returns_to if state.part.kind == "review" else state.active
    parts = (replace(lesson, index=moved(lesson.index)), *sent)
    with file.transaction():
        file.set_aside(changed)
        file.put_questions(after)
        for pupil in file.pupils():
            if place := pupil.places.get("0"):
                file.set_place(pupil, 0, moved(place[0]), place[1])
        file.put_setup(setup, replace(state, parts=parts, active=active))


def _questions(programme: Programme, state: State) -> list[Question]:
    numbers = (n for n, part in enumerate(state.parts) if part.kind != "review")
    return [one for n in numbers for one in questions_of(programme.slides(state, n))]


def _changed(before: list[Question], after: list[Question]) -> list[Question]:
    """An exam is marked as a whole, so it changes as a whole."""
    current = {one.key: one for one in after}
    altered = {one.exam or one.key for one in before if current.get(one.key) != one}
    return [one for one in before if (one.exam or one.key) in altered]


def _hidden_again(part: Part, number: int, changed: list[Question]) -> Part:
    keys = {one.key for one in changed}
    exam_changed = any(one.exam and one.part == number for one in changed)
    return replace(
        part,
        revealed=tuple(key for key in part.revealed if key not in keys),
        exam_open=part.exam_open and not exam_changed,
    )
