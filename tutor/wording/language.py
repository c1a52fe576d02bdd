"""The current language and its catalogue. English is the source text."""

import gettext
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, json
from msgspec.structs import replace

from tutor.messages import Message, OczkoError, Problem
from tutor.paths import shipped
from tutor.view.reader import Reader

T = TypeVar("T")
DEFAULT = "pl"
SOURCE = "en"
DOMAIN = "oczko"

_DEFAULT_READER = Reader(DEFAULT)
_reader = ContextVar("reader", default=_DEFAULT_READER)
"""Set for as long as one learner's text is being worded, so that many can share a process."""


def languages() -> tuple[str, ...]:
    return _languages_in(shipped("locales"))


@cache
def _languages_in(folder: Path) -> tuple[str, ...]:
    found = {path.parts[-3] for path in folder.glob(f"*/LC_MESSAGES/{DOMAIN}.*")}
    return (DEFAULT, SOURCE, *sorted(found - {DEFAULT, SOURCE}))


def current_reader() -> Reader:
    return _reader.get()


def current_language() -> str:
    return _reader.get().language


def use_reader(reader: Reader) -> None:
    """For the rest of a command."""
    _reader.set(reader)


def next_language() -> str:
    codes = languages()
    return codes[(codes.index(current_language()) + 1) % len(codes)]


@contextmanager
def reading_as(reader: Reader) -> Iterator[None]:
    token = _reader.set(reader)
    try:
        yield
    finally:
        _reader.reset(token)


def speaking(code: str) -> AbstractContextManager[None]:
    return reading_as(replace(current_reader(), language=code))


def in_each_language(text: Callable[[], T]) -> dict[str, T]:
    """By language, to be stored. `own_version` takes the reader's from them."""
    versions = {}
    for code in languages():
        with speaking(code):
            versions[code] = text()
    return versions


def own_version(versions: Mapping[str, str]) -> str:
    """The one in the current language, or else the first."""
    return versions.get(current_language()) or next(iter(versions.values()), "")


def for_trainees(if_so: bool) -> AbstractContextManager[None]:
    """For a text that may belong to the dealer's course. Inside one that does, all texts do."""
    reader = current_reader()
    return reading_as(replace(reader, trainee=True) if if_so else reader)


def language_name(code: str) -> str:
    with speaking(code):
        return pgettext("the name of this language in itself", "English")


class Catalogue(Struct, frozen=True):
    """One language's translations. What it lacks stays in English."""

    texts: dict[str, dict[str, str]] = {}
    """By their context, which most have none of, and then by the English text."""
    plurals: dict[str, list[str]] = {}
    plural_rule: str = ""

    def text(self, template: str, context: str = "") -> str:
        return self.texts.get(context, {}).get(template, template)

    def plural(self, one: str, many: str, n: int) -> str:
        if forms := self.plurals.get(one):
            return forms[_plural_rule(self.plural_rule)(n)]
        return one if n == 1 else many


_plural_rule = cache(gettext.c2py)


@cache
def catalogue(code: str) -> Catalogue:
    source = shipped("locales") / code / "LC_MESSAGES" / f"{DOMAIN}.po"
    compiled = source.with_suffix(".json")
    if source.exists() and not (
        compiled.exists() and compiled.stat().st_mtime >= source.stat().st_mtime
    ):
        from tutor.wording.po_files import compile_catalogue  # Needed only in a checkout.

        return json.decode(compile_catalogue(source), type=Catalogue)
    return json.decode(compiled.read_bytes(), type=Catalogue) if compiled.exists() else Catalogue()


def _(template: str, /, **values: object) -> str:
    return _fill(catalogue(current_language()).text(template), values)


def pgettext(context: str, template: str, /, **values: object) -> str:
    return _fill(catalogue(current_language()).text(template, context), values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """The form for `n`, which the templates show as `{n}`."""
    form = catalogue(current_language()).plural(one, many, abs(n))
    return _fill(form, {"n": Decimal(n), **values})


def say(message: Message) -> str:
    return _fill(catalogue(current_language()).text(message.template), dict(message.values))


def problem_text(problem: Problem) -> str:
    file = problem.file and _file_shown(problem.file)
    place = ":".join(str(part) for part in (file, problem.line) if part)
    sentences = " ".join(say(part) for part in (problem.message, problem.advice) if part)
    return f"{place}: {sentences}" if place else sentences


def error_text(error: OczkoError) -> str:
    return "\n".join(map(problem_text, error.problems))


def format_number(value: float | Decimal, pattern: str = "#,##0.####") -> str:
    if ".0" not in pattern and value == int(value) and -10_000 < value < 10_000:
        # Four digits need no separator, and Babel's locale data takes long to load.
        return str(int(value)).replace("-", "−")
    from babel.numbers import format_decimal

    return format_decimal(value, pattern, locale=current_language()).replace("-", "−")


def _in_the_trade(template: str) -> str:
    """With the trade's word for the players' one. A language must decline the two alike."""
    with reading_as(replace(current_reader(), trainee=False)):
        players = pgettext("the stem of the players’ word", "dealer")
        trade = pgettext("the stem of the trade’s word, with the same endings", "dealer")
    return template.replace(players, trade).replace(players.capitalize(), trade.capitalize())


def _fill(template: str, values: dict[str, object]) -> str:
    if current_reader().trainee:
        template = _in_the_trade(template)
    if not values:
        return template
    if "path" in values:
        values = values | {"path": _file_shown(str(values["path"]))}
    return template.format_map({name: _shown(value) for name, value in values.items()})


def _file_shown(path: str) -> str:
    return path if current_reader().sees_folders else Path(path).name


def _shown(value: object) -> object:
    if isinstance(value, Message):
        return say(value)
    return format_number(value) if isinstance(value, Decimal) else value
