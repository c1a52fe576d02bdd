"""What real phones do and a desktop does not, as far as Chromium can act it out."""

import asyncio
from functools import partial

import pytest
from playwright.async_api import expect

from tests.ui.web.chromium import (
    DESKTOP,
    NEEDS_AXE,
    NEEDS_BROWSER,
    PHONE,
    press,
    tap,
    violations,
)
from tests.ui.web.phones import AGENTS
from tests.ui.web.test_browser import visit
from tests.ui.web.visits import answers, web_face
from tutor.app.course.lesson import exam_screen
from tutor.app.device import Device
from tutor.app.files.progress_file import ProgressFile
from tutor.app.home import Home
from tutor.app.navigator import Navigator
from tutor.app.practice.chart import Chart
from tutor.app.practice.drill_menu import drill_on
from tutor.app.settings.my_table import SetUpMyTable
from tutor.app.shared.pages import TextPrompt
from tutor.app.table.table import TableScreen
from tutor.progress.export_reading import decode_export
from tutor.ui.web.face import WebFace
from tutor.view.notes import para

pytestmark = [*NEEDS_BROWSER, pytest.mark.asyncio(loop_scope="module")]
_SHARE_SHEET = """(outcomes) => {
  window.shared = [];
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    const outcome = outcomes.shift();
    if (outcome) throw new DOMException("", outcome);
    shared.push([file.name, file.type, await file.text()]);
  };
}"""


def backup_face():
    face = web_face(ProgressFile, learner="Ala")
    face.navigator.session.device = Device()
    return face


@NEEDS_AXE
@pytest.mark.parametrize(("agent", "ending"), [("safari", ".json"), ("chrome", ".json.txt")])
async def test_a_share_that_is_cancelled_or_fails_can_be_tried_again(browser, agent, ending):
    async with visit(browser, PHONE | {"user_agent": AGENTS[agent]}, backup_face()) as (page, _):
        await page.evaluate(_SHARE_SHEET, ["AbortError", "NotAllowedError"])
        await tap(page, "export")
        dialog = page.get_by_role("dialog")
        await expect(dialog).to_contain_text("has not been sent or saved")
        assert not await violations(page)
        await dialog.get_by_text("Send or save").tap()
        await expect(dialog).to_contain_text("could not be passed on")
        async with page.expect_download() as download:
            await dialog.get_by_role("button", name="Download").tap()
        await dialog.get_by_text("Send or save").tap()
        await expect(dialog).to_have_count(0)
        ((name, _type, text),) = await page.evaluate("shared")
        assert name.endswith(ending)
        assert text.encode() == (await (await download.value).path()).read_bytes()
        assert decode_export(text.encode())[0].learner.name == "Ala"


async def test_a_file_that_comes_too_long_after_the_tap_waits_for_another(browser):
    async with visit(browser, PHONE, backup_face()) as (page, _site):
        await page.evaluate(_SHARE_SHEET, [])
        await page.evaluate("Object.defineProperty(navigator, 'userActivation', {value: {}})")
        await tap(page, "export")
        assert not await page.evaluate("shared")
        await page.get_by_text("Send or save").tap()
        await expect(page.get_by_role("dialog")).to_have_count(0)
        assert len(await page.evaluate("shared")) == 1


async def test_a_chat_app_with_no_share_sheet_claims_nothing(browser):
    device = PHONE | {"user_agent": AGENTS["android web view"], "accept_downloads": False}
    async with visit(browser, device, backup_face()) as (page, _site):
        await tap(page, "export")
        await expect(page.get_by_role("dialog")).to_contain_text("often saves no files")
        await page.keyboard.press("Escape")
        await expect(page.locator("[data-action=export]")).to_be_visible()
        await expect(page.locator(".good")).to_have_count(0)


@pytest.mark.parametrize("storage", ["return null", "throw new DOMException('', 'SecurityError')"])
async def test_help_opens_and_closes_in_a_browser_that_keeps_nothing(browser, storage):
    async with visit(browser, PHONE, web_face(welcomed=True)) as (page, _site):
        getter = f"{{ get() {{ {storage}; }} }}"
        await page.add_init_script(f"Object.defineProperty(window, 'localStorage', {getter})")
        await page.reload()
        await tap(page, "help")
        await tap(page, "back")
        await expect(page.locator("h1")).to_have_text("Main menu")


async def back(chromium):
    """The mouse's Back is the browser's own, which skips entries that no tap has earned.

    Pressing it would count as a tap, as would any look at the page through Playwright.
    """
    event = {"type": "mouseReleased", "x": 5, "y": 5, "button": "back", "clickCount": 1}
    await chromium.send("Input.dispatchMouseEvent", event)
    await asyncio.sleep(1)


async def test_back_again_and_again_where_it_asks_first_stays_in_the_app(browser):
    face = web_face(SetUpMyTable)
    trail = face.navigator.trail
    async with visit(browser, DESKTOP, face) as (page, site):
        chromium = await page.context.new_cdp_session(page)
        while not face.navigator.view.choices:
            await press(page, "Enter")
        await press(page, "1")
        for depth in (2, 1, 2, 1, 2):
            await back(chromium)
            assert (page.url, trail.depth) == (site.address, depth)
        await press(page, "y")
        await asyncio.sleep(1)
        assert isinstance(trail.current, Home)
        await back(chromium)
        assert page.url == "about:blank"


async def test_back_takes_nobody_out_of_an_exam_that_has_no_way_back_as_in_a_class(browser):
    face = WebFace(Navigator(web_face().navigator.session, exam_screen, can_quit=False))
    async with visit(browser, DESKTOP, face) as (page, site):
        chromium = await page.context.new_cdp_session(page)
        await press(page, "Enter")
        for _time in range(4):
            await back(chromium)
            assert page.url == site.address
        await expect(page.get_by_role("alert")).to_be_empty()


_UNDER_THE_NOTCH = """(inset) => [...document.querySelectorAll("#view :is(button, h1, p)")]
  .filter(one => one.offsetWidth > 1)
  .filter(one => {
    const { left, right, bottom } = one.getBoundingClientRect();
    const docked = one.closest(".dock") && bottom > innerHeight - inset.bottom + 1;
    return left < inset.left || right > innerWidth - inset.right || docked;
  })
  .map(one => one.textContent)"""


@pytest.mark.parametrize("first", [TableScreen, Chart, Home, partial(drill_on, "pairs")])
async def test_nothing_lies_under_the_notch_in_landscape(browser, first):
    insets = {"left": 47, "right": 47, "bottom": 21}
    device = PHONE | {"viewport": {"width": 844, "height": 390}}
    async with visit(browser, device, web_face(first, language="pl")) as (page, _site):
        chromium = await page.context.new_cdp_session(page)
        await chromium.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        if first is TableScreen:
            await tap(page, "deal")
        assert not await page.evaluate(_UNDER_THE_NOTCH, insets)
        assert await page.evaluate("document.documentElement.scrollWidth") == 844


def long_prompt(trail):
    return TextPrompt(trail, lambda: "Name", lambda: [para("Words. " * 300)], lambda _: trail.close)


async def test_the_buttons_under_a_text_span_a_phone_on_its_side(browser):
    device = PHONE | {"viewport": {"width": 640, "height": 360}}
    async with visit(browser, device, web_face(exam_screen)) as (page, _site):
        dock, text = [await page.locator(one).bounding_box() for one in (".dock", ".panel")]
        assert dock["width"] >= text["width"]


@pytest.mark.parametrize("first", [partial(drill_on, "stacks"), long_prompt])
async def test_an_iphones_keyboard_covers_neither_the_field_nor_its_button(browser, first):
    face = web_face(first)
    async with visit(browser, PHONE, face) as (page, _site):
        await page.locator("#field").fill("12")
        await page.evaluate(
            """() => {
              Object.defineProperty(visualViewport, "height", { value: 340 });
              visualViewport.dispatchEvent(new Event("resize"));
            }"""
        )
        field = await page.locator("#field").bounding_box()
        button = await page.locator(".dock .primary").bounding_box()
        assert 0 < field["y"] < field["y"] + field["height"] < button["y"] < 340 - button["height"]
        await page.wait_for_timeout(300)
        await page.touchscreen.tap(button["x"] + 9, button["y"] + 9)
        await expect(page.locator("#field")).to_have_count(0)
        await expect(page.locator("body")).to_have_css("padding-bottom", "0px")
    assert answers(face) == (first is not long_prompt)
