import os
from dataclasses import replace
from functools import partial
from random import Random

import pytest
from rich.color import ColorSystem
from textual import events
from textual.widgets import Button

from tests.driver import Driver, given_hand
from tests.ui.terminal.screens import click, mouse, place_of, press, running, screen, strips
from tutor.app.analysis import AnalysisBoard
from tutor.app.course.course import Course
from tutor.app.maths.forecast import ForecastScreen
from tutor.app.navigator import Navigator
from tutor.app.practice.chart import Chart
from tutor.app.practice.drill_menu import drill_on
from tutor.app.practice.sprint import SprintScreen
from tutor.app.profile.learners import Learners
from tutor.app.session import Session
from tutor.app.settings.rules import RulesPage
from tutor.app.table.table import TableScreen
from tutor.game.rules import CLASSIC
from tutor.game.table import Table
from tutor.progress.settings import Theme
from tutor.progress.store import Store
from tutor.ui.terminal.app import Dialog, OczkoApp
from tutor.ui.terminal.themes import style_of

ROUNDS = {
    "split": (("8 8", "6 10", "3 9 10 2"), "phss", "Wygrywasz 10 żetonów", "You win 10 chips"),
    "double": (("6 5", "6 10", "9 2"), "d", "Wygrywasz 20 żetonów", "You win 20 chips"),
    "insurance": (("10 9", "A K"), "ii", "Wychodzisz na zero", "You break even"),
}


def style_at(pilot, text):
    return pilot.app.screen.get_style_at(*place_of(pilot, text)).clear_meta_and_links()


@pytest.mark.parametrize("name", ROUNDS)
@pytest.mark.parametrize(("by", "language"), [("keyboard", "en"), ("mouse", "pl")])
async def test_a_round_through_the_real_screen(name, language, by):
    cards, keys, polish, english = ROUNDS[name]
    async with running(Driver(given_hand(CLASSIC, *cards), language=language)) as pilot:
        for key in ("enter", *keys):
            await (press(pilot, key) if by == "keyboard" else click(pilot, f"[{key.title()}]"))
        assert (polish if language == "pl" else english) in screen(pilot)


async def test_the_first_frame_does_not_wait_for_the_solver_and_no_key_is_lost():
    rules = replace(CLASSIC, decks=7)
    session = Session(
        Store(None), seed=1, threaded=True, language="en", table=Table(rules), animation=False
    )
    app = OczkoApp(Navigator(session, TableScreen))
    assert app.navigator.view.buttons[0].id == "deal"
    async with app.run_test() as pilot:
        await press(pilot, "enter")
        for _wait in range(600):
            if "What do you play?" not in screen(pilot):
                await pilot.pause(0.05)
        assert "What do you play?" in screen(pilot)


async def test_resizing_scrolling_and_pasting():
    async with running(Driver(RulesPage)) as pilot:
        await pilot.resize_terminal(20, 5)
        await press(pilot)
        assert "small" in screen(pilot)
        await pilot.resize_terminal(80, 24)
        await press(pilot)
        await click(pilot, "▼ more")
        assert "▲ back" in screen(pilot)
        await press(pilot, "pagedown", "pagedown")
        assert "The house edge is 0.498%" in screen(pilot)
        assert "▼ more" not in screen(pilot)
        await press(pilot, "g")
        pilot.app.post_message(events.Paste("[/b]\x1b"))
        await press(pilot)
        assert "Search:  [/b]␛" in screen(pilot)


@pytest.mark.parametrize("height", [16, 21, 24, 40])
async def test_the_arrangement_knows_whether_a_note_scrolls(height):
    driver = Driver(partial(drill_on, "rules"), size=(40, height), language="pl")
    async with running(driver, driver.size) as pilot:
        for key in ("down", "1", "enter"):
            await press(pilot, key)
            assert driver.fits == (pilot.app.page.note.max_scroll_y == 0)


async def test_typing_has_a_cursor_delete_and_a_question_mark():
    driver = Driver(TableScreen)
    async with running(driver) as pilot:
        await press(pilot, "b", "7", "2", "?", "5", "left", "left", "delete", "home", "?")
        assert "Bet:  ?725" in screen(pilot)
        await press(pilot, "delete", "backspace", "enter")
        assert driver.session.settings.bet == 25


async def test_enter_does_not_overtake_the_letters_before_it():
    driver = Driver(TableScreen)
    async with running(driver) as pilot:
        await press(pilot, "b", "3", "5", "enter", "/", *"16 vs 10", "enter")
        assert (driver.session.settings.bet, type(driver.screen)) == (35, AnalysisBoard)


async def test_tab_goes_from_button_to_button_and_enter_presses_the_one_in_focus():
    driver = Driver(given_hand(CLASSIC, "10 9", "7 10")).press("enter")
    async with running(driver) as pilot:
        before = style_at(pilot, "[S] STAY")
        await press(pilot, "tab", "tab")
        assert style_at(pilot, "[S] STAY") != before
        await press(pilot, "enter")
        assert "You win" in screen(pilot)


@pytest.mark.parametrize(
    ("keys", "label"),
    [(["shift+tab"], "SPLIT"), (["tab"] * 5, "HIT"), (["tab"] * 3 + ["shift+tab"], "STAY")],
)
async def test_the_focus_goes_round_the_tables_buttons_both_ways(keys, label):
    async with running(Driver(given_hand(CLASSIC, "8 8", "7 10")).press("enter")) as pilot:
        await press(pilot, *keys)
        assert pilot.app.page.button_in_focus.label == label


async def test_away_from_the_table_a_button_is_textuals_own():
    driver = Driver(SprintScreen)
    async with running(driver) as pilot:
        before = style_at(pilot, "[Enter]")
        await press(pilot, "tab")
        assert isinstance(pilot.app.focused, Button)
        assert style_at(pilot, "[Enter]") != before
        await press(pilot, "enter")
        assert driver.view.stage.dealer


async def test_a_button_that_has_gone_does_not_keep_the_next_enter():
    driver = Driver(given_hand(CLASSIC, "10 9", "7 10")).press("enter")
    async with running(driver) as pilot:
        await press(pilot, "tab", "tab", "enter", "enter")
        assert (len(driver.logged), driver.nav.trail.depth) == (1, 0)


async def test_a_key_of_the_screens_gives_enter_back_to_it():
    driver = Driver(TableScreen)
    async with running(driver) as pilot:
        await press(pilot, "tab", "tab", "+", "enter")
        assert driver.view.stage.dealer


async def test_tab_keeps_its_own_use_where_a_screen_has_one():
    driver = Driver(Chart)
    async with running(driver) as pilot:
        await press(pilot, "tab")
        assert driver.view.stage.cursor.row.kind == "soft"


@pytest.mark.parametrize("theme", Theme)
@pytest.mark.parametrize(
    ("first", "text"),
    [
        (TableScreen, "[Enter] DEAL"),
        (SprintScreen, "[Enter]"),
        (TableScreen, "Help"),
        (Course, "SPLIT"),
    ],
)
async def test_what_can_be_clicked_shows_it_under_the_pointer(first, text, theme):
    async with running(Driver(first, theme=theme)) as pilot:
        before = style_at(pilot, text)
        await mouse(pilot, text, events.MouseMove)
        assert style_at(pilot, text) != before


async def test_the_wheel_selects_rows_and_a_click_opens_one():
    driver = Driver(Course)
    async with running(driver) as pilot:
        await mouse(pilot, "SPLIT", events.MouseScrollUp, events.MouseScrollDown)
        assert driver.view.stage.selected == 1
        await press(pilot, "end")
        assert "│►" in screen(pilot)
        await press(pilot, "home")
        await click(pilot, "SPLIT")
        assert "SPLIT" in driver.view.title


async def test_text_is_selected_by_dragging_and_ctrl_c_copies_it():
    async with running(Driver(TableScreen)) as pilot:
        x, y = place_of(pilot, "Choose DEAL to begin")
        await mouse(pilot, (x, y), events.MouseDown)
        await mouse(pilot, (x + 5, y), events.MouseMove, events.MouseUp)
        await press(pilot, "ctrl+c")
        assert (pilot.app.clipboard.strip(), pilot.app.is_running) == ("Choose", True)


async def test_a_dialog_lies_over_its_screen_and_a_click_beside_it_closes_it():
    driver = Driver(TableScreen)
    async with running(driver) as pilot:
        await press(pilot, "b")
        assert isinstance(pilot.app.screen, Dialog)
        await click(pilot, "[Enter] DEAL")
        assert not isinstance(pilot.app.screen, Dialog)
        assert driver.view.stage.dealer == ()


async def test_a_form_is_typed_in_on_its_own_row():
    driver = Driver(ForecastScreen)
    async with running(driver) as pilot:
        row = place_of(pilot, "Budget")[1]
        await click(pilot, "Budget")
        await press(pilot, *"750")
        assert place_of(pilot, "750")[1] == row
        await press(pilot, "enter")
        assert "[ 750]" in screen(pilot)


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_a_name_is_never_read_as_markup(size):
    name = "[b]$x[/i][@click=a]"
    async with running(Driver(Learners), size) as pilot:
        await press(pilot, "r", "ctrl+u", *name, "enter")
        assert name in screen(pilot)
        await press(pilot, "/", *"progress", "enter")
        assert name in screen(pilot)


async def test_random_keys_clicks_and_resizes_in_the_real_app():
    chance = Random(3)
    keys = [
        "enter",
        "enter",
        "escape",
        "down",
        "tab",
        "shift+tab",
        "ctrl+p",
        "pagedown",
        *"hsl12?g",
    ]
    kinds = [(events.MouseDown, events.MouseUp), (events.MouseMove,), (events.MouseScrollDown,)]
    driver = Driver()
    driver.nav.trail.quit = lambda: None
    async with running(driver) as pilot:
        for _turn in range(int(os.environ.get("OCZKO_STRESS", "2")) * 6):
            width, height = chance.randint(20, 170), chance.randint(5, 50)
            await pilot.resize_terminal(width, height)
            await press(pilot, *chance.choices(keys, k=4))
            where = chance.randrange(width), chance.randrange(height)
            await mouse(pilot, where, *chance.choice(kinds))


@pytest.mark.parametrize("keys", [["enter"], ["?"], ["/"]])
async def test_no_color_uses_no_colour(monkeypatch, keys):
    monkeypatch.setenv("NO_COLOR", "1")
    async with running(Driver(TableScreen)) as pilot:
        await press(pilot, *keys)
        styles = {segment.style for strip in strips(pilot) for segment in strip}
    assert all(
        colour is None or colour.is_default
        for style in styles
        for colour in (style.color, style.bgcolor)
    )
    assert any(style.reverse for style in styles)


@pytest.mark.parametrize("theme", [Theme.DARK, Theme.LIGHT])
@pytest.mark.parametrize(
    "names",
    [
        "",
        "muted",
        "good",
        "bad",
        "warning",
        "key",
        "bar key",
        "felt",
        "felt felt-gold",
        "card card-red",
        "hit",
        "stay",
        "double",
        "split",
        "surrender",
        "primary",
        "selected",
    ],
)
@pytest.mark.parametrize(
    ("system", "least"), [(ColorSystem.TRUECOLOR, 4.5), (ColorSystem.EIGHT_BIT, 4)]
)
def test_text_has_enough_contrast(theme, names, system, least):
    def luminance(colour):
        linear = [
            ((part / 255 + 0.055) / 1.055) ** 2.4
            for part in colour.downgrade(system).get_truecolor()
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    style = style_of(theme, f"base {names}")
    darker, lighter = sorted([luminance(style.color), luminance(style.bgcolor)])
    assert lighter / darker >= least


@pytest.mark.parametrize("seats", [1, 7])
async def test_the_smallest_window_shows_the_cards_and_the_moves(seats):
    driver = Driver(TableScreen, language="pl", seats=seats).press("enter")
    async with running(driver, (36, 16)) as pilot:
        scene = driver.view.stage
        for card in (*scene.dealer, *scene.hands[0].cards):
            assert card.rank in "".join(screen(pilot).split("\n")[2:5])
        await click(pilot, "[S] STAY")
        assert driver.logged
