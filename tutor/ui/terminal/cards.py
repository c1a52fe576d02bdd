"""Drawn cards."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tutor.game.cards import Card
from tutor.ui.terminal.lines import Line, Piece, centred, fit, gap, wrap
from tutor.wording.names import rank_text


class Size(Struct, frozen=True):
    width: int
    height: int


_CORNER = 4
"""How much of a covered card must show."""
SMALL = Size(5, 3)
SIZES = (Size(13, 9), Size(9, 7), Size(7, 5), SMALL)
# The pips of a large card, by row: at the sides, in the middle, or both.
_SIDES, _MIDDLE, _BOTH, _NONE = "x   x", "  x  ", "x x x", ""
_PIPS = {
    "2": (_MIDDLE, _NONE, _NONE, _NONE, _MIDDLE),
    "3": (_MIDDLE, _NONE, _MIDDLE, _NONE, _MIDDLE),
    "4": (_SIDES, _NONE, _NONE, _NONE, _SIDES),
    "5": (_SIDES, _NONE, _MIDDLE, _NONE, _SIDES),
    "6": (_SIDES, _NONE, _SIDES, _NONE, _SIDES),
    "7": (_SIDES, _MIDDLE, _SIDES, _NONE, _SIDES),
    "8": (_SIDES, _MIDDLE, _SIDES, _MIDDLE, _SIDES),
    "9": (_SIDES, _SIDES, _MIDDLE, _SIDES, _SIDES),
    "10": (_SIDES, _BOTH, _NONE, _BOTH, _SIDES),
}
_HATS = {"K": "█▄█▄█", "Q": "•▄█▄•", "J": "▄██▄▀"}
_HAIR = {"K": "▒", "Q": "█", "J": " "}
_MOUTHS = {"K": "╒═╕", "Q": " ♥ ", "J": " ─ "}
Shown = Card | None
"""None is a card that lies face down."""


def with_hole_card(cards: Sequence[Card], hole_card: bool) -> list[Shown]:
    return [*cards, None] if hole_card else [*cards]


def fan(cards: Sequence[Shown], width: int, height: int, ground: str = "") -> list[Line]:
    """The cards from left to right: as large as fits, overlapping if need be, or else as text."""
    if not cards:
        return []
    for size in SIZES:
        step = min((width - size.width) // max(len(cards) - 1, 1), size.width + 1)
        if size.height <= height and size.width <= width and (step >= _CORNER or len(cards) == 1):
            return _drawn(cards, size, step, ground)
    pieces = [p for card in cards for p in (card_piece(card), gap(1, ground))]
    lines = wrap(pieces, width)
    if len(lines) <= height:
        return lines
    rest = [piece for line in lines[height - 1 :] for piece in line]
    return [*lines[: height - 1], fit(rest, width, ground)]


def cards_across(width: int, size: Size) -> int:
    """How many fit in a row, overlapping."""
    return (width - size.width) // _CORNER + 1


def card_piece(card: Shown) -> Piece:
    return Piece(_name(card), _ink(card))


def _drawn(cards: Sequence[Shown], size: Size, step: int, ground: str) -> list[Line]:
    lines: list[Line] = [[] for _row in range(size.height)]
    for position, card in enumerate(cards, 1):
        shown = size.width if position == len(cards) else step
        edge = "card card-back" if card is None else "card card-edge"
        inside = size.width - 2
        rows = [[Piece(f"╭{'─' * inside}╮", edge)]]
        rows += [[Piece("│", edge), *row, Piece("│", edge)] for row in _face(card, size)]
        rows.append([Piece(f"╰{'─' * inside}╯", edge)])
        for line, row in zip(lines, rows, strict=True):
            left = shown
            for piece in (*row, gap(1, ground)):
                line.append(replace(piece, text=piece.text[:left]))
                left = max(left - len(piece.text), 0)
    return lines


def _face(card: Shown, size: Size) -> list[Line]:
    width, height, ink = size.width - 2, size.height - 2, _ink(card)
    if card is None:
        return [[Piece("░" * width, ink)]] * height
    name = [Piece(_name(card).ljust(width), ink)]
    if size is SMALL:
        return [name]
    middle = _portrait(card, height - 2) if card.rank in _HATS else _pips(card, height - 2)
    foot = [Piece(rank_text(card).rjust(width), ink)]
    return [name, *(centred(row, width, ink) for row in middle), foot]


def _pips(card: Card, rows: int) -> list[Line]:
    one = [_NONE] * rows
    one[rows // 2] = _MIDDLE
    pips = _PIPS.get(card.rank, one) if rows == len(_PIPS["2"]) else one
    return [[Piece(row.replace("x", card.suit or " "), _ink(card))] for row in pips]


def _portrait(card: Card, rows: int) -> list[Line]:
    """A crown, a tiara or a cap; with room, a face and a robe under it."""
    ink, suit = _ink(card), card.suit or " "
    hat = [Piece(_HATS[card.rank], ink if card.rank == "J" and rows > 1 else "card card-gold")]
    hair = Piece(_HAIR[card.rank], "card card-gold")

    def face(features: str) -> Line:
        return [hair, Piece(features, "card card-face"), hair]

    def robe(cloth: str) -> Line:
        return [Piece(cloth, ink), Piece(f" {suit} ", ink), Piece(cloth[::-1], ink)]

    if rows == 1:
        return [hat]
    if rows == 3:
        return [hat, face("•_•"), robe("▄█")]
    return [hat, face("• •"), face(_MOUTHS[card.rank]), [Piece("▄█▄▄▄█▄", ink)], robe("███")]


def _name(card: Shown) -> str:
    return "░░" if card is None else rank_text(card) + (card.suit or "")


def _ink(card: Shown) -> str:
    if card is None:
        return "card card-back"
    return "card card-red" if card.is_red else "card"
