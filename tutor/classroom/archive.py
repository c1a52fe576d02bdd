"""The classes stored on this computer: starting, resuming, finding and deleting one."""

import secrets
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from tutor.classroom.class_file import ClassFile, Setup
from tutor.classroom.edits import take_up_edits
from tutor.classroom.state import Part, State
from tutor.inputs.words import echo, unknown
from tutor.lessons.markup import one_line
from tutor.lessons.model import Lesson
from tutor.messages import OczkoError, later, os_reason
from tutor.paths import data_home
from tutor.wording.language import languages, speaking

_HOURS_TO_RESUME = 12
_CODE_DIGITS = 6


def classes_folder() -> Path:
    return data_home() / "classes"


def stored_classes() -> list[Path]:
    """The latest last: a name starts with the date and time."""
    return sorted(classes_folder().glob("*.db"))


def find_class(name: str | None) -> Path:
    """By its name or its lesson's id; with neither, the latest."""
    stored = stored_classes()
    for path in reversed(stored):
        if name is None or name.casefold() in (path.stem, path.stem.partition("_")[2]):
            return path
    if name is None or not stored:
        raise OczkoError(later("No class has been held on this computer yet."))
    raise unknown(
        later("There is no class “{word}”.", word=echo(name)), name, [p.stem for p in stored]
    )


def delete_class(path: Path) -> None:
    try:
        for suffix in ("", "-wal", "-shm"):
            path.with_name(path.name + suffix).unlink(missing_ok=True)
    except OSError as error:
        raise OczkoError(later("Cannot delete the file: {reason}.", reason=os_reason(error))).at(
            str(path)
        ) from error


def open_class(
    lesson: Lesson, source: str, seed: int | None, now: float, afresh: bool = False
) -> ClassFile:
    """Resumes today's class on this lesson unless it was ended."""
    titles = {}
    for code in languages():
        with speaking(code):
            titles[code] = one_line(lesson.title, lesson.rules)
    if not afresh and (path := _unfinished(lesson, now)):
        file = ClassFile(path)
        take_up_edits(file, replace(file.setup(), source=source, titles=titles))
        file.set_online(None, online=False)
        return file
    names = (
        f"{datetime.fromtimestamp(now + n):%Y-%m-%d-%H%M%S}_{lesson.id}.db" for n in range(100)
    )
    file = ClassFile(
        next(path for name in names if (path := classes_folder() / name) not in stored_classes())
    )
    code = "".join(secrets.choice("0123456789") for _digit in range(_CODE_DIGITS))
    seed = secrets.randbelow(10**9) if seed is None else seed
    setup = Setup(lesson.id, source, titles, seed, code, secrets.token_urlsafe(9), now)
    file.put_setup(setup, State((Part(moved_at=now),)))
    return file


def _unfinished(lesson: Lesson, now: float) -> Path | None:
    with suppress(OczkoError), closing(ClassFile(find_class(lesson.id))) as file:
        recent = abs(now - file.setup().started_at) < _HOURS_TO_RESUME * 3600
        return file.path if recent and not file.state().closed else None
    return None
