"""A note is a list of blocks that a screen, a terminal or a page can each draw its own way."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from tutor.game.cards import Cards


class Tone(StrEnum):
    PLAIN = "plain"
    HEADING = "heading"
    GOOD = "good"
    WARNING = "warning"
    BAD = "bad"
    MUTED = "muted"


@dataclass(frozen=True)
class Span:
    text: str
    bold: bool = False
    italic: bool = False
    term: str | None = None
    """The id of the glossary term that the span leads to."""


@dataclass(frozen=True)
class Paragraph:
    spans: tuple[Span, ...]
    tone: Tone = Tone.PLAIN
    bullet: str = ""

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    figure: str
    tone: Tone = Tone.MUTED
    mark: str = ""


@dataclass(frozen=True)
class Bars:
    title: str
    bars: tuple[Bar, ...]
    scale: float = 0.0
    """The value of a full bar, if that is not the largest value."""


@dataclass(frozen=True)
class Table:
    """The first column is text; the others are figures."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class CardRow:
    cards: Cards
    label: str = ""
    hole_card: bool = False


@dataclass(frozen=True)
class GridCell:
    text: str
    paint: str = ""
    """A move's name, or a level of knowledge."""


@dataclass(frozen=True)
class Grid:
    """A part of the strategy table."""

    corner: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[GridCell, ...]], ...]


Block = Paragraph | Bars | Table | CardRow | Grid
Note = list[Block]
# Worded when shown, so that what is on the screen can change language.
Text = Callable[[], str]
Prose = Callable[[], Note]


def para(text: str, tone: Tone = Tone.PLAIN, lead: str = "", bullet: str = "") -> Paragraph:
    """`lead` is a bold opening."""
    spans = (Span(lead + " " * bool(text), bold=True), Span(text)) if lead else (Span(text),)
    return Paragraph(spans, tone, bullet)


def heading(text: str) -> Paragraph:
    return para(text, Tone.HEADING)


def sentences(note: Note) -> str:
    """The note's prose on one line."""
    return " ".join(block.text for block in note if isinstance(block, Paragraph))
