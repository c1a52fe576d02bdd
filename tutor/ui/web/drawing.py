"""Views and whole pages as HTML, in the current reader's language."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache, lru_cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from tutor.game.cards import RANKS, Card, Cards
from tutor.inputs.words import printable
from tutor.paper.pages import FILTERS, TESTS
from tutor.strategy.cells import CELLS, ROWS, UPCARDS
from tutor.ui.web import controls
from tutor.ui.web.assets import asset_folder
from tutor.view.notes import Block, GridCell, Paragraph
from tutor.view.reader import Letters
from tutor.view.scene import Scene
from tutor.view.view import LONGEST_TEXT, Menu, Picture, View, cell_action, term_action
from tutor.wording import names, numbers
from tutor.wording.chart import board_tabs
from tutor.wording.felt import (
    dealer_name,
    dealer_total,
    hand_total,
    insurance_across,
    move_made,
    print_across,
    result_text,
    short_total,
)
from tutor.wording.key_names import key_name
from tutor.wording.language import _, current_language, current_reader, next_language, reading_as
from tutor.wording.marks import mark_name
from tutor.wording.names import card_name
from tutor.wording.narration import cell_words

HandPlace = tuple[int, int]
"""A seat's number, and the index of a hand at it."""
DEALER: HandPlace = (0, 0)
_LAST_TURN = 9
"""The style sheet has a delay for each turn up to this."""
_CHIPS = (500, 100, 25, 10, 5, 1)
_CHART = {
    row: [
        (place, cell.upcard, Markup.escape(cell_action(cell)))
        for place, cell in enumerate(CELLS)
        if cell.row == row
    ]
    for rows in ROWS.values()
    for row in rows
}
"""Each row's cells: the place in a `Board`, the upcard and the action."""


def render(template: str, **content: object) -> str:
    return printable(environment().get_template(template).render(**content))


def view_html(view: View, handles: Callable[[str], bool], dealt: Scene | None) -> str:
    """`dealt` is the table as the page last saw it, so that only new cards fly in."""
    row_note, note = _split_note(view)
    return render(
        "view.html",
        view=view,
        handles=handles,
        dealt=dealt,
        note=note,
        row_note=row_note,
        words=_words(current_language()),
    )


def _inner_html(view: View) -> str:
    """A preview's page, in its own language, with its cards already lying there."""
    with reading_as(view.reader):
        return view_html(view, bool, view.stage if isinstance(view.stage, Scene) else None)


def _with_tabs(text: str) -> Markup:
    """They part the cells that were pasted from a spreadsheet."""
    return Markup("&#9;").join(text.split("\t"))


def app_page(template: str = "app.html", **content: object) -> str:
    """The page that the script fills with views, or one that extends it."""
    return render(
        template,
        connecting=_("Connecting…"),
        offline=offline_text(),
        needs_script=_("Oczko needs JavaScript. Turn it on, and reload the page."),
        **content,
    )


def offline_text() -> str:
    return _("No connection. Trying again…")


def notice_page(text: str) -> str:
    return render("notice.html", text=text)


def _split_note(view: View) -> tuple[list[Block], tuple[Block, ...]]:
    """What a menu says of its selected row, beyond what the rows already show; and the rest."""
    menu = view.stage
    if not isinstance(menu, Menu):
        return [], view.note
    row = menu.rows[menu.selected]
    shown = {row.label.strip().casefold(), *(one.about.casefold() for one in menu.rows)}
    own, rest = view.note[: menu.row_blocks], view.note[menu.row_blocks :]
    new = [one for one in own if not (isinstance(one, Paragraph) and one.text.casefold() in shown)]
    return new, rest


@cache
def _words(language: str) -> dict[str, str]:
    """Templates hold no words of their own."""
    return {
        "tagline": _("a blackjack tutor"),
        "player": _("Player"),
        "bet": _("Bet"),
        "result": _("Result"),
        "in_play": _("now in play"),
        "face_down": _("a face-down card"),
        "actions": _("What to do now"),
        "answers": _("Answers"),
        "progress": _("Progress"),
        "explanation": _("Explanation"),
        "cell_left": _("The cell to the left"),
        "cell_up": _("The cell above"),
        "cell_down": _("The cell below"),
        "cell_right": _("The cell to the right"),
        "qr_code": _("QR code with the address of the class"),
        "letter_keys": _("Letters and digits work as shortcuts"),
        "all_buttons": _("Everything that you can do on a screen has its own button."),
        "not_allowed": _("not allowed now"),
    }


def _card(card: Card, small: bool = False) -> Markup:
    return _drawn_card(card, small, current_language(), current_reader().letters)


@lru_cache(maxsize=1024)
def _drawn_card(card: Card, small: bool, language: str, letters: Letters) -> Markup:
    suit = card.suit.name.lower() if card.suit else ""
    index, name = names.rank_text(card), card_name(card)
    return Markup(render("card.html", card=card, small=small, suit=suit, index=index, name=name))


def _cell_content(cell: GridCell) -> Markup:
    return _drawn_cell(cell, current_language())


@lru_cache(maxsize=256)
def _drawn_cell(cell: GridCell, language: str) -> Markup:
    return Markup(render("cell.html", cell=cell, words=cell_words(cell)))


def _dark_squares(picture: Picture) -> str:
    return "".join(
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(picture.rows)
        for x, dark in enumerate(row)
        if dark
    )


def dealing_turns(scene: Scene, before: Scene | None) -> dict[tuple[HandPlace, int], int]:
    """For each card that was not there before, by place and position, its turn to arrive."""
    now, earlier = _cards_by_place(scene), _cards_by_place(before) if before else {}
    upcards = earlier.get(DEALER, ())
    if not upcards or scene.dealer[: len(upcards)] != upcards:
        earlier = {}
    new = [
        (place, position)
        for place, cards in now.items()
        for position in range(len(cards))
        if cards[: position + 1] != earlier.get(place, ())[: position + 1]
    ]
    if not earlier:
        if scene.hole_card and scene.dealer:
            new.append((DEALER, len(scene.dealer)))
        # The first two cards go round the table.
        new.sort(key=lambda card: min(card[1], 2))
    squeeze = min(1, _LAST_TURN / len(new)) if new else 1
    return {card: round(turn * squeeze) for turn, card in enumerate(new)}


def _cards_by_place(scene: Scene) -> dict[HandPlace, Cards]:
    seats = {seat.number: seat.hands for seat in scene.neighbours} | {scene.seat: scene.hands}
    places = {
        (number, index): hand.cards
        for number in sorted(seats)
        for index, hand in enumerate(seats[number])
    }
    return places | {DEALER: scene.dealer}


def chip_value(bet: Decimal) -> int:
    """The largest chip in the bet, which gives the stack its colour."""
    return next((value for value in _CHIPS if bet >= value), 0)


@cache
def environment() -> Environment:
    paper = PrefixLoader({"paper": PackageLoader("tutor.paper")})
    templates = Environment(
        loader=ChoiceLoader([PackageLoader("tutor.ui.web"), paper]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters |= FILTERS | {
        "card": _card,
        "cell_action": cell_action,
        "board_tabs": board_tabs,
        "cell_content": _cell_content,
        "chip_value": chip_value,
        "dark_squares": _dark_squares,
        "dealer_name": dealer_name,
        "dealer_total": dealer_total,
        "dealing_turns": dealing_turns,
        "hand_total": hand_total,
        "inner_html": _inner_html,
        "insurance_across": insurance_across,
        "key_name": key_name,
        "kind_name": names.kind_name,
        "mark_name": mark_name,
        "move_made": move_made,
        "number": numbers.number,
        "picture_address": lambda file: f"pictures/{file.digest}",
        "print_across": print_across,
        "progress_text": numbers.progress_text,
        "result_text": result_text,
        "row_label": names.row_label,
        "short_total": short_total,
        "shown_key": controls.shown_key,
        "term_action": term_action,
        "tools": controls.tools,
        "with_tabs": _with_tabs,
    }
    templates.tests |= TESTS | {"ours": controls.is_ours, "for_show": controls.is_for_show}
    templates.globals |= {
        "assets": asset_folder(),
        "current_language": current_language,
        "next_language": next_language,
        "CHART": _CHART,
        "DEALER": DEALER,
        "LONGEST_TEXT": LONGEST_TEXT,
        "RANKS": RANKS,
        "ROWS": ROWS,
        "UPCARDS": UPCARDS,
    }
    return templates
