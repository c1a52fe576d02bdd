"""The site in a chat app's browser, in an iPhone's Safari and under its icon."""

import shutil

import pytest
from playwright.async_api import expect

from tests.assignments.doing import set_work
from tests.pocket.visits import (
    IN_CHROMIUM,
    answered,
    choose,
    export,
    first_start,
    go_home,
    opened,
    phone,
    pick,
    shows,
)
from tests.ui.web.chromium import NEEDS_AXE, tap, violations
from tests.ui.web.phones import AGENTS, CHAT_APPS, REAL_BROWSERS
from tutor.assignments.formats import link_to
from tutor.groups.archive import new_group

pytestmark = IN_CHROMIUM
_AS_AN_ICON = "navigator.standalone = true"


@pytest.mark.parametrize("name", CHAT_APPS)
async def test_a_chat_app_is_told_before_anything_is_downloaded(browser, host, name):
    async with phone(browser, host, user_agent=AGENTS[name]) as device:
        page = await device.new_page()
        await page.goto(host.address, wait_until="networkidle")
        await expect(page.locator(".doorway")).to_be_visible()
    assert not [path for path in host.asked if path.endswith(".bin")]


@pytest.mark.parametrize("name", REAL_BROWSERS)
async def test_a_real_browser_starts_at_once(browser, host, name):
    async with phone(browser, host, user_agent=AGENTS[name]) as device:
        page = await device.new_page()
        async with device.expect_event("request", lambda request: request.url.endswith(".bin")):
            await page.goto(host.address)
        await expect(page.locator(".doorway")).to_have_count(0)


@NEEDS_AXE
async def test_a_chat_app_copies_the_homeworks_link_or_goes_on_with_it(browser, host):
    link = link_to(set_work(new_group("A"), "totals"), host.address)
    options = {"user_agent": AGENTS["messenger"], "locale": "pl"}
    async with phone(browser, host, **options) as device:
        page = await device.new_page()
        await page.goto(link)
        await page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
        await page.get_by_role("button", name="English").tap()
        await page.get_by_role("button", name="Copy the link").tap()
        await expect(page.locator(".doorway")).to_contain_text("has been copied")
        await device.grant_permissions(["clipboard-read"])
        assert await page.evaluate("navigator.clipboard.readText()") == link
        assert not await violations(page)
        await page.get_by_role("button", name="Go on here anyway").tap()
        await shows(page, "Termin:")
        await page.reload()
        await shows(page, "Praca domowa")


async def test_progress_goes_from_safari_to_the_icon(browser, host, tmp_path):
    async with first_start(browser, host, user_agent=AGENTS["safari"]) as page:
        await shows(page, "Add Oczko to your home screen")
        await answered(page)
        file = shutil.copy(await export(page), tmp_path / "copy.json")
        await expect(page.locator("#view")).not_to_contain_text("home screen")
    async with phone(browser, host, user_agent=AGENTS["iphone web view"]) as device:
        await device.add_init_script(_AS_AN_ICON)
        page = await opened(device, host)
        await tap(page, "language")
        await choose(page, "Progress from the browser")
        await pick(page, file)
        await shows(page, "New answers: 1.")
        await go_home(page)
        await expect(page.locator("#view")).not_to_contain_text("Progress from the browser")
