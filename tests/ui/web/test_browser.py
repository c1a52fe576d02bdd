"""The pages in real Chromium: with touch at phone size, and by keyboard alone."""

import re
from collections import defaultdict
from contextlib import asynccontextmanager
from functools import partial

import pytest
from playwright.async_api import expect

from tests.lessons import illustrated
from tests.ui.web.chromium import (
    DESKTOP,
    NEEDS_AXE,
    NEEDS_BROWSER,
    PHONE,
    READING_MS,
    press,
    settled,
    tap,
    violations,
)
from tests.ui.web.tour import tour
from tests.ui.web.visits import answers, serving, web_face
from tutor.app.classroom.presenting import SlideShow
from tutor.app.course.lesson import LessonScreen, exam_screen
from tutor.app.draft import Draft, go_on
from tutor.app.practice.chart import Chart
from tutor.app.practice.drill_menu import drill_on
from tutor.app.profile.learners import Learners
from tutor.app.screen import Unsolved
from tutor.app.shared.glossary import Glossary
from tutor.app.table.table import TableScreen
from tutor.lessons.checker import lesson_from
from tutor.lessons.library import course
from tutor.ui.web.face import WebFace
from tutor.view.notes import para

pytestmark = [*NEEDS_BROWSER, pytest.mark.asyncio(loop_scope="module")]
expect.set_options(timeout=20_000)


@asynccontextmanager
async def visit(browser, device, face):
    """No script may fail, break the content policy or ask another host for anything."""
    async with serving(face) as site, await browser.new_context(**device) as context:
        page, errors, requests = await context.new_page(), [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: "Policy" in line.text and errors.append(line.text))
        page.on("request", lambda request: requests.append(request.url))
        await page.goto(site.address)
        await settled(page)
        yield page, site
        assert not errors
        assert all(url.startswith(site.address) for url in requests)


async def redrawn(page, site, face):
    """Shows the screen that the test has reached behind the page's back."""
    site.channel.changed()
    await page.wait_for_selector(f'[data-revision$=":{face.navigator.view.revision}"]')


def first_lesson(trail):
    return LessonScreen(trail, course()[0])


async def test_a_round_by_touch(browser):
    face = web_face(TableScreen)
    async with visit(browser, PHONE, face) as (page, _site):
        await tap(page, "deal")
        player = page.get_by_role("group", name="Player")
        await expect(player.get_by_role("img", name="seven of spades")).to_be_visible()
        await tap(page, "double")
        await expect(page.get_by_role("status")).to_contain_text("Better: HIT")
        await expect(page.locator(".marked.bad")).to_be_in_viewport()
        await tap(page, "figures")
        await expect(page.locator(".outcomes")).to_be_in_viewport()
        await expect(page.locator("[data-action=hit]")).to_be_in_viewport(ratio=1)
        await tap(page, "double")
        await expect(page.locator(".result")).to_have_text(re.compile("[−+]20"))
    assert answers(face) == 1


async def test_a_phone_shows_that_there_is_more_under_the_buttons(browser):
    async with visit(browser, PHONE, web_face(TableScreen, language="pl")) as (page, _site):
        await tap(page, "deal")
        await expect(page.locator(".below")).to_be_hidden()
        await tap(page, "double")
        await page.locator(".below").tap()
        await expect(page.locator(".below")).to_be_hidden()
        figures = await page.locator("[data-action=figures]").bounding_box()
        assert figures["y"] + figures["height"] < (await page.locator(".dock").bounding_box())["y"]


async def test_a_round_by_keyboard_keeps_the_focus(browser):
    async with visit(browser, DESKTOP, web_face(TableScreen)) as (page, _site):
        await press(page, "Enter")
        while not await page.evaluate("document.activeElement.dataset.action == 'stay'"):
            await page.keyboard.press("Tab")
        await press(page, "Enter")
        await expect(page.get_by_role("status")).to_contain_text("Better: HIT")
        await expect(page.locator("[data-action=stay]")).to_be_focused()
        await press(page, "s")
        await expect(page.locator(".result")).to_be_visible()
        await page.keyboard.press("Tab")
        await expect(page.locator("[data-action=deal]")).to_be_focused()


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["touch", "keyboard"])
async def test_a_whole_lesson(browser, device):
    face = web_face(first_lesson)
    navigator = face.navigator
    lesson = navigator.trail.current
    async with visit(browser, device, face) as (page, _site):
        for step in range(80):
            view = navigator.view
            if navigator.trail.current is not lesson or not (view.buttons or view.choices):
                break
            if view.field:
                await expect(page.locator("#field")).to_be_focused()
                await page.keyboard.type("21")
            buttons = [one for one in view.buttons if one.allowed and one.look != "plain"]
            if buttons:
                button = next((one for one in buttons if one.id == "stay"), buttons[0])
                action, key = button.id, button.keys[0].replace("enter", "Enter")
            else:
                choice = view.choices[step % len(view.choices)]
                action, key = choice.action, choice.key
            await (tap(page, action) if device is PHONE else press(page, key))
            assert navigator.view.revision > view.revision
    assert navigator.trail.current is not lesson
    assert answers(face) >= 3


async def test_a_second_tap_does_not_answer_the_next_question(browser):
    face = web_face(partial(drill_on, "hard"))
    async with visit(browser, PHONE, face) as (page, _site):
        await page.wait_for_timeout(READING_MS)
        box = await page.locator("[data-action=hit]").bounding_box()
        point = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": 1}
        input_ = await page.context.new_cdp_session(page)
        start, revision = await page.evaluate("Date.now() / 1000"), face.navigator.view.revision
        revisions = []
        # The events carry their own times, so the reply is always there before the second.
        for at in (start, start + 0.12):
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "timestamp": at, **point}
                await input_.send("Input.dispatchMouseEvent", event)
            await settled(page)
            revisions.append(face.navigator.view.revision)
    assert revision < revisions[0] == revisions[1]
    assert answers(face) == 1


async def test_a_second_tap_on_the_arrow_does_not_choose_the_answer_under_it(browser):
    choices = ", ".join(f"Answer number {n}" for n in range(8))
    source = f"title: T\nsteps:\n- ask: Q\n  choices: [{choices}]\n  answer: Answer number 1"
    face = web_face(lambda trail: LessonScreen(trail, lesson_from(source)))
    short = PHONE | {"viewport": {"width": 360, "height": 480}}
    async with visit(browser, short, face) as (page, _site):
        await page.wait_for_timeout(READING_MS)
        input_ = await page.context.new_cdp_session(page)
        start = await page.evaluate("Date.now() / 1000")
        for at, target in ((start, ".below"), (start + 0.12, ".choice:last-child")):
            box = await page.locator(target).bounding_box()
            point = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": 1}
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "timestamp": at, **point}
                await input_.send("Input.dispatchMouseEvent", event)
            await expect(page.locator(".below")).to_be_hidden()
        await settled(page)
    assert answers(face) == 0


async def test_full_sized_arrows_move_about_the_chart_on_a_phone(browser):
    async with visit(browser, PHONE, web_face(Chart)) as (page, _site):
        for way in ("down", "down", "down", "down", "right", "right", "left", "down", "up"):
            await tap(page, way)
        await expect(page.locator(".panel .note")).to_contain_text("Hard 16 against a three")
        await expect(page.locator(".arrows")).to_be_in_viewport(ratio=1)
        await expect(page.locator(".cell[aria-current]")).to_be_in_viewport(ratio=1)


_MANY_SPLITS = """
title: T
language: en
rules: vegas
steps:
  - deal:
      player: 8 8
      dealer: 6 10
      draws: 8 8 10 10 10 10 10
      seats:
        - {cards: 10 10, moves: split split stay stay stay, draws: 10 9 8 7}
        - {cards: 10 9, moves: stay}
        - player
        - {cards: 10 9, moves: stay}
"""


async def test_the_dealers_cards_and_the_question_stay_in_sight_among_many_splits(browser):
    face = web_face(partial(LessonScreen, lesson=lesson_from(_MANY_SPLITS)))
    async with visit(browser, PHONE, face) as (page, _site):
        for action in ("deal", "split", "split", "split"):
            await tap(page, action)
        assert await page.evaluate("scrollY") > 100
        await expect(page.locator(".dealer .fan")).to_be_in_viewport(ratio=1)
        question = await page.get_by_text("What do you play?").first.bounding_box()
        dock = await page.locator(".dock").bounding_box()
        assert question["y"] + question["height"] <= dock["y"]


class Counting(Unsolved):
    """Changes by itself, as a console does while votes come in."""

    count = taps = 0

    def seconds_to_tick(self):
        return 0.02

    def tick(self):
        self.count += 1
        return True

    def tapped(self):
        self.taps += 1

    def draft(self):
        return Draft("Votes", note=[para(str(self.count))], buttons=[go_on(self.tapped)])


async def test_a_page_that_keeps_changing_still_takes_a_tap(browser):
    face = web_face(Counting)
    async with visit(browser, PHONE, face) as (page, _site):
        await tap(page, "go-on")
    assert face.navigator.trail.current.taps == 1


async def test_offline_shows_and_the_answer_is_sent_again(browser):
    face = web_face(partial(drill_on, "hard"))
    async with visit(browser, PHONE, face) as (page, _site):
        await page.context.set_offline(True)
        await page.wait_for_timeout(READING_MS)
        await page.locator("[data-action=hit]").tap()
        await expect(page.get_by_role("alert")).to_contain_text("will be sent")
        assert answers(face) == 0
        await page.context.set_offline(False)
        await settled(page)
        await expect(page.get_by_role("alert")).to_be_empty()
    assert answers(face) == 1


async def test_back_reload_a_second_tab_and_the_end(browser):
    async with visit(browser, DESKTOP, web_face(welcomed=True)) as (page, site):
        title = page.locator("h1")
        for key in ("3", "1", "Enter", "c"):
            await press(page, key)
        await page.reload()
        await expect(title).to_have_text("Strategy chart")
        await page.evaluate("history.back()")
        await expect(page.get_by_role("img", name="seven of spades")).to_be_visible()
        for above in ("Play", "Main menu"):
            await page.evaluate("history.back()")
            await expect(title).to_have_text(above)

        second = await page.context.new_page()
        await second.goto(site.address)
        await expect(title).to_contain_text("another tab")
        await page.get_by_role("button", name="Use it here").click()
        await expect(title).to_have_text("Main menu")
        await expect(second.locator("h1")).to_contain_text("another tab")
        await site.channel.end("That is all.")
        await expect(title).to_have_text("That is all.")


async def test_typing_keeps_its_letters_and_help_its_keys(browser):
    async with visit(browser, DESKTOP, web_face(exam_screen, language="pl")) as (page, _site):
        await press(page, "g")
        await page.keyboard.type("miękka")
        await expect(page.locator(".menu li").first).to_contain_text("iękka")
        await settled(page)
        await press(page, "ArrowDown")
        await expect(page.locator("#field")).to_have_value("miękka")
        await expect(page.locator("#field")).to_be_focused()
        await press(page, "Escape")
        await press(page, "?")
        await page.locator("#letter-keys").uncheck()
        await press(page, "l")
        await expect(page.locator("h1")).to_have_text("Pomoc")


async def test_the_search_box_keeps_the_focus_when_nothing_matches(browser):
    async with visit(browser, DESKTOP, web_face(Glossary)) as (page, _site):
        await page.locator("#field").press_sequentially("furax")
        await expect(page.locator(".menu")).to_have_count(0)
        await expect(page.locator("#field")).to_be_focused()
        await page.keyboard.press("Backspace")
        await expect(page.locator(".menu li").first).to_contain_text("bust")
        await expect(page.locator("#field")).to_be_focused()


async def test_renaming_goes_on_from_the_end_of_the_old_name(browser):
    async with visit(browser, DESKTOP, web_face(Learners, learner="Ala")) as (page, _site):
        await press(page, "r")
        await page.keyboard.type(" B")
        await expect(page.locator("#field")).to_have_value("Ala B")


async def test_cards_fly_in_unless_motion_is_reduced(browser):
    async with visit(browser, DESKTOP, web_face(TableScreen, animation=True)) as (page, _site):
        await press(page, "Enter")
        card = page.locator(".dealt .card").first
        await expect(card).to_have_css("animation-name", "deal")
        await page.emulate_media(reduced_motion="reduce")
        await expect(card).to_have_css("animation-name", "none")


_TOO_SMALL = """() => [...document.querySelectorAll("button:not(.cell), #field")]
  .filter(one => one.offsetWidth)
  .filter(one => Math.min(one.offsetWidth, one.offsetHeight) < 44
    || (one.tagName === "BUTTON" && one.scrollWidth > one.clientWidth + 1))
  .map(one => one.outerHTML)"""


# Each line of text must be the topmost thing at both its ends and in its middle.
_COVERED_TEXT = """() => {
  const found = [];
  // A card flies over words on its way to its place.
  for (const flight of document.getAnimations()) flight.finish();
  // Whatever passes under a bar can be scrolled out from under it, so the bars lie in their places.
  const bars = [...document.querySelectorAll("#view *")]
    .filter(bar => getComputedStyle(bar).position === "sticky");
  for (const bar of bars) bar.style.position = "static";
  const boxesOf = (text) => {
    const range = new Range();
    range.selectNodeContents(text);
    return [...range.getClientRects()].filter(box => box.width > 4);
  };
  const linesOf = (one) => [...one.childNodes]
    .filter(node => node.nodeType === Node.TEXT_NODE && node.data.trim()).flatMap(boxesOf);
  const paintsAt = (one, x, y) => {
    const style = getComputedStyle(one);
    return style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.backgroundImage !== "none"
      || one.matches("img, svg *")
      || linesOf(one).some(box => box.left < x && x < box.right && box.top < y && y < box.bottom);
  };
  // Cards overlap by design, a name may be cut short, and some words are only to be heard.
  for (const owner of document.querySelectorAll("#view :not(svg *, .unseen, .unseen *, .name)")) {
    for (const line of linesOf(owner).keys()) {
      const pane = owner.closest(".note"), box = () => linesOf(owner)[line];
      for (const one of [pane, pane?.parentElement].filter(Boolean)) {
        one.scrollBy(0, box().top - one.getBoundingClientRect().top);
      }
      scrollBy(0, box().top - innerHeight / 2);
      const {left, right, top, bottom} = box(), y = (top + bottom) / 2;
      for (const x of [left + 2, (left + right) / 2, right - 2]) {
        const stack = document.elementsFromPoint(x, y).filter(one => !one.closest(".below"));
        const above = stack.slice(0, stack.indexOf(owner));
        const cover = above.find(one => !owner.contains(one) && paintsAt(one, x, y));
        if (cover || !stack.includes(owner)) {
          const by = cover?.cloneNode().outerHTML ?? "an edge";
          found.push(`“${owner.textContent.trim().slice(0, 40)}” is behind ${by}`);
          break;
        }
      }
    }
  }
  for (const bar of bars) bar.style.position = "";
  scrollTo(0, 0);
  return found;
}"""


@NEEDS_AXE
async def test_on_the_tour_no_text_is_covered_axe_finds_nothing_and_all_fits(browser):
    navigator = web_face(language="pl", welcomed=True).navigator
    narrowest = PHONE | {"viewport": {"width": 320, "height": 568}}
    faces, findings = (WebFace(navigator), WebFace(navigator)), defaultdict(list)
    seen, seen_on = set(), defaultdict(set)
    async with (
        visit(browser, narrowest, faces[0]) as (phone, phones_site),
        visit(browser, DESKTOP, faces[1]) as (desktop, desktops_site),
    ):
        for kind, markup in tour(navigator, steps=500):
            # The same markup lies differently on another screen, and may be covered only there.
            screen = kind.partition("-")[0]
            if markup <= seen_on[screen]:
                continue
            seen_on[screen] |= markup
            await redrawn(phone, phones_site, faces[0])
            await redrawn(desktop, desktops_site, faces[1])
            found = await phone.evaluate(_COVERED_TEXT) + await desktop.evaluate(_COVERED_TEXT)
            if not markup <= seen:
                seen |= markup
                found += await violations(phone) + await phone.evaluate(_TOO_SMALL)
            if await phone.evaluate("document.documentElement.scrollWidth") > 320:
                found.append("too wide")
            if found:
                findings[kind] += found
    assert not findings
    assert {"felt", "board", "choices", "field", "menu", "keys"} <= seen
    assert {"note", "urgent"} <= seen_on["Home"]


async def test_the_check_finds_a_plan_that_is_pushed_behind_the_rows_below(browser):
    face = web_face(language="pl", welcomed=True, daily_minutes=15)
    async with visit(browser, DESKTOP, face) as (page, _site):
        await expect(page.locator(".menu .note")).to_be_visible()
        assert await page.evaluate(_COVERED_TEXT) == []
        await page.locator(".menu li").first.evaluate(
            "row => { row.style.display = 'list-item'; row.children[0].style.height = '100%'; }"
        )
        assert await page.evaluate(_COVERED_TEXT) != []


@pytest.mark.parametrize(
    ("screen", "device"),
    [(LessonScreen, PHONE), (SlideShow, {"viewport": {"width": 1280, "height": 720}})],
    ids=["phone", "wall"],
)
async def test_a_question_and_its_pictures_fit_the_window(browser, screen, device):
    lesson = lesson_from(illustrated.SOURCE, pictures=illustrated.PICTURES)
    async with visit(browser, device, web_face(partial(screen, lesson=lesson))) as (page, _site):
        await page.evaluate("Promise.all([...document.images].map(one => one.decode()))")
        pictures = await page.get_by_role("img").all()
        assert [await one.evaluate("one => one.naturalWidth") for one in pictures] == [
            1600,
            900,
            800,
        ]
        for one in (*pictures, page.locator(".note h2")):
            await expect(one).to_be_in_viewport(ratio=1)
