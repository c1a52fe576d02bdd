"""Forms in real Chromium."""

import pytest
from playwright.async_api import expect

from tests.ui.web.chromium import (
    DESKTOP,
    NEEDS_AXE,
    NEEDS_BROWSER,
    PHONE,
    press,
    settled,
    tap,
    violations,
)
from tests.ui.web.test_browser import visit
from tests.ui.web.visits import web_face
from tutor.app.home import Home
from tutor.app.maths.forecast import ForecastScreen
from tutor.app.maths.simulator import SimulatorScreen
from tutor.app.settings.menu import SettingsMenu
from tutor.app.settings.rules import RulesEditor
from tutor.game.rules import CLASSIC

pytestmark = [*NEEDS_BROWSER, pytest.mark.asyncio(loop_scope="module")]


async def test_keys_act_on_the_row_that_has_the_focus(browser):
    face = web_face(RulesEditor)
    session = face.navigator.session
    async with visit(browser, DESKTOP, face) as (page, _site):
        await press(page, "ArrowRight")
        assert session.rules == CLASSIC
        await page.locator("select").nth(1).focus()
        await press(page, "Tab")
        await press(page, "ArrowRight")
        assert session.rules.differences() == {"dealer_hits_soft_17": True}
        await press(page, "ArrowDown")
        await expect(page.locator("select").nth(3)).to_be_focused()
        assert len(session.rules.differences()) == 1


async def test_typing_and_focus_survive_a_redraw(browser):
    face = web_face(ForecastScreen)
    async with visit(browser, DESKTOP, face) as (page, _site):
        bet, budget = page.locator(".input input").nth(0), page.locator(".input input").nth(1)
        await expect(bet).to_be_visible()
        await press(page, "1")
        for key in ("2", "0", "Tab", "5"):
            await page.keyboard.press(key)
        await settled(page)
        await press(page, "F2")
        await page.keyboard.type("00")
        await expect(budget).to_be_focused()
        await expect(budget).to_have_value("500")
        await press(page, "Enter")
        await expect(bet).to_have_value("20")
        screen = face.navigator.trail.current
        assert (screen.bet, screen.budget) == (20, 500)


@NEEDS_AXE
async def test_a_phone_shows_the_chart_under_the_numbers_and_an_error_beside_one(browser):
    async with visit(browser, PHONE, web_face(ForecastScreen)) as (page, _site):
        bet = page.locator(".input input").first
        await bet.fill("5000")
        await press(page, "Enter")
        await expect(bet).to_have_attribute("aria-invalid", "true")
        assert not await violations(page)
        await bet.fill("50")
        await press(page, "Enter")
        await expect(page.locator("svg.fan")).to_be_in_viewport(ratio=1)
        await expect(bet).to_be_in_viewport(ratio=1)


async def test_a_button_takes_what_has_just_been_typed(browser):
    face = web_face(SimulatorScreen)
    form = face.navigator.trail.current
    async with visit(browser, PHONE, face) as (page, _site):
        await page.locator(".input input").first.fill("25")
        await tap(page, "predict")
        await expect(page.locator(".choices")).to_be_visible()
        assert form.bet == 25


async def test_undo_is_in_reach_on_a_phone(browser):
    face = web_face(RulesEditor)
    async with visit(browser, PHONE, face) as (page, _site):
        await page.locator("select").first.select_option(index=1)
        await expect(page.locator('[data-action="undo"]')).to_be_in_viewport(ratio=1)
        await tap(page, "undo")
        assert face.navigator.session.rules == CLASSIC
        await expect(page.locator("select option:checked").first).to_have_js_property("index", 0)


@NEEDS_AXE
@pytest.mark.parametrize("screen", [SettingsMenu, RulesEditor, SimulatorScreen])
async def test_axe_finds_nothing_in_a_form(browser, screen):
    async with visit(browser, PHONE, web_face(screen)) as (page, _site):
        assert not await violations(page)


async def test_home_comes_back_at_its_top_and_not_at_the_last_row_tapped(browser):
    face = web_face(Home, welcomed=True, daily_minutes=5)
    async with visit(browser, PHONE, face) as (page, _site):
        await tap(page, "row:6")
        await tap(page, "back")
        await expect(page.locator('[data-action="row:0"]')).to_be_in_viewport(ratio=1)
