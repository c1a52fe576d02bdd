"""A class in real Chromium: a phone by touch, and the console by keyboard alone."""

from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.classroom.room import enrol, lead, serving, started
from tests.ui.web.chromium import (
    AXE,
    DESKTOP,
    FIND_VIOLATIONS,
    NEEDS_AXE,
    NEEDS_BROWSER,
    PHONE,
    READING_MS,
    launch,
)
from tutor.classroom.archive import stored_classes
from tutor.classroom.class_file import ClassFile

pytestmark = NEEDS_BROWSER


@pytest.fixture
def visit():
    errors, requests = [], []

    def open_page(url, device, locale="en-GB"):
        page = browser.new_context(locale=locale, **device).new_page()
        page.add_init_script("delete window.WebSocket; delete window.EventSource")
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(url)
        return page

    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield open_page
        browser.close()
    assert errors == []
    assert all(url.startswith("http://127.0.0.1:") for url in requests)


def sees(page, text):
    expect(page.locator("#view")).to_contain_text(text, timeout=30_000)


def press(page, key, then):
    page.wait_for_timeout(READING_MS)
    page.keyboard.press(key)
    sees(page, then)


def tap(page, label):
    page.wait_for_timeout(READING_MS)
    page.get_by_role("button", name=label).tap()


def test_a_class_is_led_from_the_keyboard_and_taken_by_touch_and_by_keys(visit, oczko):
    with started() as room:
        console = visit(room.console, DESKTOP)
        sees(console, room.code)
        console.keyboard.press("Tab")
        with console.context.expect_page() as opened:
            console.keyboard.press("Enter")
        wall = opened.value
        sees(wall, room.code)

        phone = visit(room.url, PHONE)
        phone.get_by_label("Join code").fill(room.code)
        tap(phone, "Polski")
        expect(phone.get_by_label("Kod zajęć")).to_have_value(room.code)
        phone.get_by_label("Imię").fill("Żaneta <b>")
        tap(phone, "Dołącz")
        sees(phone, "Dwie karty")
        laptop = visit(room.url, DESKTOP)
        expect(laptop.get_by_label("Join code")).to_be_focused()
        laptop.keyboard.type(room.code)
        laptop.keyboard.press("Tab")
        laptop.keyboard.type("Ola\n")
        sees(laptop, "Two cards")

        press(console, "j", "Only the instructor sees this.")
        sees(wall, "Two cards")
        expect(wall.locator("#view")).not_to_contain_text("instructor")
        press(console, "ArrowRight", "Answers: 0 of 2")
        tap(phone, "3:2")
        sees(phone, "Zapisano: 3:2")
        press(laptop, "1", "Saved: 1:1")
        phone.reload()
        sees(phone, "Zapisano: 3:2")
        sees(wall, "Answers: 2 of 2")
        press(wall, "PageDown", "One and a half bets.")
        sees(phone, "Dobrze: 3:2")

        press(console, "e", "End the class?")
        console.keyboard.press("1")
        sees(phone, "Zajęcia się skończyły")
        phone.reload()
        expect(phone.get_by_role("heading")).to_contain_text("Zajęcia się skończyły")
        press(console, "Enter", "has been closed")
        sees(wall, "has been closed")
        assert room.process.wait(30) == 0
    report = oczko("class", "report").out
    assert '<tr><th>Żaneta &lt;b&gt;</th><td class="">✓</td></tr>' in report


def join(visit, url, code):
    phone = visit(url, PHONE)
    phone.get_by_label("Join code").fill(code)
    phone.get_by_label("Your name").fill("Ala")
    tap(phone, "Join the class")
    sees(phone, "Ala")
    return phone


@NEEDS_AXE
def test_axe_finds_nothing_on_the_pages_of_a_class(visit):
    findings = []

    def check(*pages):
        for page in pages:
            page.evaluate(AXE.read_text(encoding="utf-8"))
            findings.extend(page.evaluate(FIND_VIOLATIONS))

    with started() as room:
        console, wall = visit(room.console, DESKTOP), visit(room.projector, DESKTOP)
        phone = join(visit, room.url, room.code)
        sees(console, room.code)
        sees(wall, room.code)
        check(visit(room.url, PHONE), console, wall)
        press(console, "j", "Only the instructor sees this.")
        press(console, "ArrowRight", "Answers: 0 of 1")
        tap(phone, "1:1")
        sees(phone, "Saved")
        check(phone)
        press(console, "ArrowRight", "One and a half bets.")
        sees(phone, "It should be")
        sees(wall, "One and a half bets.")
        check(phone, console, wall)
        press(console, "m", "The costliest")
        check(console)
        press(console, "Escape", "One and a half bets.")
        press(console, "s", "exam")
        check(console)
    assert findings == []


def test_a_long_slide_fits_the_projector_and_the_next_is_large_again(visit, tmp_path):
    lesson = tmp_path / "a.yaml"
    lesson.write_text(
        "id: a\ntitle: T\nsteps:\n  - ask: Which?\n    hand: 7 4 vs K\n  - say: End\n"
    )
    with started(lesson, language="pl") as room:
        console = visit(room.console, DESKTOP)
        wall = visit(room.projector, {"viewport": {"width": 1280, "height": 720}})
        note = wall.locator(".panel .note")
        sees(console, room.code)
        press(console, "j", "Which?")
        sees(wall, "Which?")
        full_size = note.evaluate("note => getComputedStyle(note).fontSize")
        press(console, "ArrowRight", "Właściwy ruch")
        sees(wall, "Właściwy ruch")
        expect(note).to_be_in_viewport(ratio=1)
        press(console, "ArrowRight", "End")
        sees(wall, "End")
        expect(note).to_have_css("font-size", full_size)


FULL_TABLE = """
id: full
title: T
steps:
  - ask: Which?
    hand: 10 6 vs 10
  - dealing:
      seats: [10 8, {cards: 8 8, draws: 3 10 2 9}, 10 9, 10 3, A K, 10 7, K 9]
      dealer: 6 10
      draws: 2
"""


def test_a_large_class_and_a_full_table_fit_the_screens(visit, tmp_path):
    (tmp_path / "full.yaml").write_text(FULL_TABLE)
    paused = lead(FULL_TABLE)
    for number in range(31):
        enrol(paused, f"Learner {number}")
    steps = len(paused.slides)
    paused.file.close()
    beamer = {"viewport": {"width": 1280, "height": 720}, "reduced_motion": "reduce"}
    with started(tmp_path / "full.yaml", language="pl") as room:
        console, wall = visit(room.console, beamer), visit(room.projector, beamer)
        sees(console, room.code)
        press(console, "j", "Learner 30")
        assert console.evaluate("document.documentElement.scrollHeight") == 720
        press(console, "ArrowRight", "Właściwy ruch")
        sees(wall, "Właściwy ruch")
        press(wall, "w", "Dlaczego nie")
        press(console, "p", "własnym")
        for step in range(2, steps + 1):
            console.keyboard.press("ArrowRight")
            expect(console.locator(".count")).to_have_text(f"{step}/{steps}", timeout=30_000)
            if step in (2, steps):
                expect(wall.locator(".count")).to_have_text(f"{step}/{steps}", timeout=30_000)
        expect(wall.locator(".felt")).to_be_in_viewport(ratio=1)


def test_a_second_tap_does_not_answer_the_next_question_of_an_exam(visit):
    with serving("title: T\nsteps:\n  - say: Hello\n") as room:
        room.leading.send("exam")
        phone = join(visit, room.url, room.leading.setup.code)
        phone.wait_for_timeout(READING_MS)
        # The test's own delays must not come between the two.
        phone.evaluate("""async () => {
            const first = () => document.querySelector("[data-answers], [data-action=give-up]");
            const count = () => document.querySelector(".count").textContent;
            first().click();
            while (count() === "1/40") await new Promise(requestAnimationFrame);
            first().click();
        }""")
        room.leading.open_exam()
        sees(phone, "Questions left unanswered: 39.")


def test_an_answer_tapped_while_the_class_is_down_is_not_passed_over_in_silence(visit, tmp_path):
    source = "id: a\ntitle: T\nsteps:\n  - ask: Which?\n    choices: [red, blue]\n    answer: red\n"
    lesson = tmp_path / "a.yaml"
    lesson.write_text(source)
    with started(lesson) as room:
        phone = join(visit, room.url, room.code)
    expect(phone.get_by_role("alert")).to_contain_text("may also have ended", timeout=30_000)
    tap(phone, "red")
    with started(lesson, room.url.rpartition(":")[2]):
        expect(phone.get_by_role("alert")).to_contain_text("Check here", timeout=30_000)
        tap(phone, "blue")
        sees(phone, "Saved: blue")
    with closing(ClassFile(stored_classes()[0])) as file:
        assert [vote.reply for vote in file.votes()] == ["1"]
