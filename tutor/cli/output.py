"""The console: printing, warning and asking, whatever its encoding."""

import codecs
import io
import shutil
import sys
import unicodedata
import warnings
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from enum import StrEnum, auto
from pathlib import Path

from tutor.inputs.words import printable
from tutor.messages import OczkoError, OczkoWarning, Problem, later
from tutor.paper.signs import for_console
from tutor.view.notes import Note
from tutor.wording.language import current_reader, problem_text

_WIDEST = 88
_OTHER_FORMATS = ("pdf", "doc", "docx", "odt", "xls", "xlsx", "ods", "png", "csv", "json", "html")

# One sign for one sign, so that columns and drawn cards keep their shape.
_PLAIN = str.maketrans(
    "„”“’‘–−—…·•×±✓✗⊘■│─━╭╮╰╯►◄▲▼◆◇›→←↑↓↵░█▀▄♠♥♣♦☐␣●○√ø◊□═┌┐└┘łŁ\xa0\u202f",
    '"""\'\'---..*x~+x!#|-=++++><^v*o>><^v>:#"_shcd__*o+!o_=++++lL  ',
)


class Format(StrEnum):
    TEXT = auto()
    JSON = auto()
    CSV = auto()
    HTML = auto()


def print_text(text: str) -> None:
    print(printable(for_console(text) if sys.stdout.isatty() else text))


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)


def note_text(note: Note) -> str:
    # The app's first frame waits for neither.
    if current_reader().listens:
        from tutor.wording.narration import note_lines

        return "\n".join(note_lines(note)) + "\n"
    from tutor.paper.plain_text import plain_text

    return plain_text(note, max(min(shutil.get_terminal_size().columns - 2, _WIDEST), 40)) + "\n"


def show(note: Note) -> None:
    print_text(note_text(note).rstrip("\n"))


def json_text(data: object) -> str:
    """ASCII only, so that it reads the same under any encoding."""
    import json  # Plain `advise` does not wait for it.

    return json.dumps(data, default=_number)


def _number(amount: Decimal) -> int | float:
    return int(amount) if amount == amount.to_integral_value() else float(amount)


def format_of(args: Namespace) -> Format:
    extension = Path(args.output or "").suffix.lower().lstrip(".")
    extension = "html" if extension == "htm" else extension
    if not args.format and extension in _OTHER_FORMATS and extension not in args.formats:
        message = later("This command does not write .{extension} files.", extension=extension)
        endings = ", ".join(f".{name}".replace(".text", ".txt") for name in args.formats)
        raise OczkoError(
            Problem(message, later("Choose from: {options}.", options=endings), args.output)
        )
    return Format(args.format or (extension if extension in args.formats else args.formats[0]))


@contextmanager
def remarks_on_stderr() -> Iterator[None]:
    """Each is said once. While the app has taken over standard error, they wait for its end."""
    stream = sys.stderr
    seen: set[str] = set()
    waiting: list[str] = []

    def show(message: Warning | str, *place: object, **named: object) -> None:
        text = problem_text(message.problem) if isinstance(message, OczkoWarning) else str(message)
        if text in seen:
            return
        seen.add(text)
        if sys.stderr is stream:
            warn(text)
        else:
            waiting.append(text)

    with warnings.catch_warnings(action="always", category=OczkoWarning):
        warnings.showwarning = show
        try:
            yield
        finally:
            for text in waiting:
                warn(text)


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    signs = error.object[error.start : error.end].translate(_PLAIN)
    letters = "".join(unicodedata.normalize("NFKD", sign)[0] for sign in signs)
    return letters.encode("ascii", "replace").decode(), error.end


def prepare_streams() -> None:
    """A sign that the console lacks becomes the nearest that it has."""
    codecs.register_error("oczko", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="oczko")


def ask(question: str) -> str:
    """A line typed at the terminal. Empty, with nothing asked, if any stream is redirected."""
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        return ""
    print(printable(question), end=" ", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip()
