"""A note is a list of blocks that a screen, a terminal or a page can each draw its own way."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from msgspec import Struct

from tutor.game.cards import Cards
from tutor.game.moves import Move, Situation
from tutor.game.rules import Rules
from tutor.view.marks import Mark, Mastery


class Tone(StrEnum):
    PLAIN = "plain"
    HEADING = "heading"
    GOOD = "good"
    WARNING = "warning"
    BAD = "bad"
    MUTED = "muted"


class Span(Struct, frozen=True):
    text: str
    bold: bool = False
    italic: bool = False
    term: str | None = None
    """The id of the glossary term that the span leads to."""


class Paragraph(Struct, frozen=True):
    spans: tuple[Span, ...]
    tone: Tone = Tone.PLAIN
    mark: Mark | None = None
    label: str = ""
    """What an item of a list goes by, such as “1.” or “a)”."""

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Bar(Struct, frozen=True):
    label: str
    value: float
    figure: str
    tone: Tone = Tone.MUTED
    mark: Mark | None = None


class Bars(Struct, frozen=True):
    title: str
    bars: tuple[Bar, ...]
    scale: float = 0.0
    """The value of a full bar, if that is not the largest value."""


class Columns(Struct, frozen=True):
    """A table whose first column is text, and the others figures."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class ImageFile(Struct, frozen=True):
    """A checked PNG, JPEG or WebP file."""

    digest: str
    media_type: str
    width: int
    height: int
    may_be_transparent: bool
    data: bytes


class Image(Struct, frozen=True):
    """A lesson's picture. Whatever cannot show it gives the description."""

    description: str
    file: ImageFile


TableCell = tuple[Paragraph | Image, ...]


class Alignment(StrEnum):
    LEFT = "left"
    CENTRE = "centre"
    RIGHT = "right"


class ProseTable(Struct, frozen=True):
    """A lesson's table. Unlike `Columns`, any of its cells may hold prose or a picture."""

    header: tuple[TableCell, ...]
    rows: tuple[tuple[TableCell, ...], ...]
    alignments: tuple[Alignment, ...]

    @property
    def all_rows(self) -> tuple[tuple[TableCell, ...], ...]:
        """With the header, unless that is blank."""
        return (self.header, *self.rows) if any(self.header) else self.rows

    @property
    def text(self) -> str:
        return "; ".join(" | ".join(map(sentences, row)) for row in self.all_rows)


class CardRow(Struct, frozen=True):
    cards: Cards
    label: str = ""
    hole_card: bool = False


class ChipColour(StrEnum):
    """One for each kind of chip that a table may have. The first are those of no usual value."""

    BROWN = "brown"
    ORANGE = "orange"
    YELLOW = "yellow"
    BLUE = "blue"
    PINK = "pink"
    WHITE = "white"
    PURPLE = "purple"
    BLACK = "black"
    GREEN = "green"
    RED = "red"


class ChipStack(Struct, frozen=True):
    label: str
    """The value of one chip. It is always shown, for casinos differ in their colours."""
    colour: ChipColour
    piles: tuple[int, ...]
    """The height of each, up to five."""


class ChipStacks(Struct, frozen=True):
    """A picture of chips to count."""

    stacks: tuple[ChipStack, ...]
    summary: str
    """What is said in place of the picture."""


class GridCell(Struct, frozen=True):
    text: str = ""
    paint: Move | Mastery | None = None
    mark: Mark | None = None
    meaning: str = ""
    """The text in full, where that is a code."""


class Grid(Struct, frozen=True):
    """A part of the strategy table."""

    corner: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[GridCell, ...]], ...]


class OutcomeRow(Struct, frozen=True):
    label: str
    wins: float
    ties: float
    losses: float
    doubled: bool = False
    """Played for twice the bet, and so drawn twice as thick."""


class Outcomes(Struct, frozen=True):
    """A picture of how rounds end after each move. The text beside it gives the numbers."""

    rows: tuple[OutcomeRow, ...]
    legend: tuple[str, str, str]


class FanSlice(Struct, frozen=True):
    """The 5th, 25th, 50th, 75th and 95th percentile."""

    low: float
    lower_quarter: float
    median: float
    upper_quarter: float
    high: float


class FanLevel(Struct, frozen=True):
    value: float
    label: str


class Fan(Struct, frozen=True):
    """A chart of how many players' chips spread out from one start."""

    title: str
    slices: tuple[FanSlice, ...]
    """Evenly spaced in time."""
    levels: tuple[FanLevel, ...]
    """The scale, evenly spaced from the top."""
    length: str
    """The label at the end of the time axis."""
    legend: tuple[str, str, str]
    """Of the median, the inner band and the outer one."""
    summary: str
    """What is said in place of the picture."""


class Figures(Struct, frozen=True):
    """The second depth of what the coach says about a hand. A screen shows it on request,
    and offers to open the hand on the analysis board.
    """

    rules: Rules
    situation: Situation
    blocks: tuple["Block", ...] = ()


class KeyRow(Struct, frozen=True):
    key: str
    meaning: str


class KeyList(Struct, frozen=True):
    """The keys of a screen, for a face that has a keyboard."""

    title: str
    rows: tuple[KeyRow, ...]


Block = (
    Paragraph
    | KeyList
    | Bars
    | Outcomes
    | Columns
    | CardRow
    | ChipStacks
    | Grid
    | Fan
    | Figures
    | Image
    | ProseTable
)
Note = list[Block]


def para(
    text: str, tone: Tone = Tone.PLAIN, lead: str = "", mark: Mark | None = None, label: str = ""
) -> Paragraph:
    """`lead` is a bold opening."""
    spans: tuple[Span, ...] = (Span(text),)
    if lead:
        spans = (Span(f"{lead} " if text else lead, bold=True), Span(text))
    return Paragraph(spans, tone, mark, label)


def heading(text: str) -> Paragraph:
    return para(text, Tone.HEADING)


def in_full(note: Note) -> Note:
    """With the figures spelled out."""
    return [
        inner
        for block in note
        for inner in (block.blocks if isinstance(block, Figures) else (block,))
    ]


def in_short(note: Note) -> Note:
    return [block for block in note if not isinstance(block, Figures)]


def sentences(note: Iterable[Block]) -> str:
    """The note's prose on one line, with its pictures and tables in brackets."""
    return " ".join(filter(None, map(_prose, in_full(list(note)))))


def _prose(block: Block) -> str:
    match block:
        case Paragraph():
            return block.text
        case ChipStacks():
            return f"[{block.summary.removesuffix('.')}]"
        case Image():
            return f"[{block.description}]"
        case ProseTable():
            return f"[{block.text}]"
    return ""


def images_in(note: Iterable[Block]) -> Iterator[Image]:
    for block in note:
        if isinstance(block, Image):
            yield block
        elif isinstance(block, ProseTable):
            yield from images_in(part for row in block.all_rows for cell in row for part in cell)
