"""An instructor's whole course in Chromium, with no command after the first."""

import csv
import io
import re
import time

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.app.desk.running import (
    click,
    downloaded,
    drop,
    drop_paths,
    fill,
    opened,
    sees,
    settled,
    teaching,
)
from tests.assignments.doing import work_of
from tests.ui.web.chromium import DESKTOP, NEEDS_BROWSER, PHONE, READING_MS, launch
from tutor.assignments.formats import decode_assignment

pytestmark = NEEDS_BROWSER
ROSTER = "Imię;Nazwisko\r\nŁucja;Żak\r\nJan;Kot\r\nOla;Bąk\r\n".encode("cp1250")
QUIZ = "1. How much does a king count?\na) One\n*b) Ten\nc) Eleven\n"
PICTURE = "The table from above"


def photograph():
    saved = io.BytesIO()
    Image.new("RGB", (320, 240), "green").save(saved, "JPEG")
    return {"name": "stół.jpg", "mimeType": "image/jpeg", "buffer": saved.getvalue()}


def make_the_group(desk):
    click(desk, "New group")
    fill(desk, "The group’s name", "Evening")
    drop(desk, {"lista.csv": ROSTER})
    sees(desk, "Learners: 3")
    click(desk, "Make the group", "Back")


def write_the_lesson(desk):
    click(desk, "Lessons", "Import questions")
    fill(desk, "Paste the questions here", QUIZ)
    click(desk, "Import the questions (1)", "Add a step", "Question about a hand")
    for row, card in (("player’s", "six"), ("player’s", "five"), ("upcard", "four")):
        click(desk.locator("li", has_text=row).first, card)
    with desk.expect_file_chooser() as chooser:
        click(desk, "Add a picture")
    chooser.value.set_files(photograph())
    fill(desk, "What does the picture show?", PICTURE)
    click(desk, "Add the picture", "Done", "Lead, set, print")


def lead_it(desk, new_page):
    click(desk, "Lead a class", "With phones in the room")
    sees(desk, "Join code")
    shown = desk.inner_text("#view")
    port, code = re.search(r"http://[\d.]+:(\d+)\s+Join code: (\d+)", shown).groups()
    wall = opened(desk, "Projector page")
    sees(wall, code)
    phones = []
    for name in ("Łucja Żak", "Jan Kot"):
        phones.append(phone := new_page(f"http://127.0.0.1:{port}", PHONE))
        phone.get_by_label("Join code").fill(code)
        phone.keyboard.press("Enter")
        phone.get_by_role("button", name=name).tap()

    def answer(question, *replies):
        for phone, reply in zip(phones, replies, strict=True):
            sees(phone, question)
            phone.wait_for_timeout(READING_MS / 2)
            phone.get_by_role("button", name=reply).tap()
        sees(wall, "Answers: 2 of 2")

    click(desk, "Console")
    answer("How much does a king count?", "Ten", "Eleven")
    click(desk, "Reveal", "Go on")
    for page in (wall, *phones):
        expect(page.get_by_role("img", name=PICTURE)).to_have_js_property("naturalWidth", 320)
    answer("What do you play?", "DOUBLE", "DOUBLE")
    click(desk, "End the class", "Yes")
    sees(phones[0], "The class has ended")
    click(desk, "Back to the desk")


def set_and_collect_homework(desk, folder):
    click(desk, "Evening", "Homework", "Set homework")
    fill(desk, "Due", "tomorrow")
    click(desk, "Set it")
    name, data = downloaded(desk, "Download the assignment")
    assert name.endswith(".oczko")
    assignment, now = decode_assignment(data), time.time()
    assert len(assignment.pictures) == 1
    work = {
        "ola.txt": work_of("Ola Bąk", assignment, misses=0, at=now),
        "janek.txt": work_of("Janek", assignment, misses=1, at=now),
        "holiday.jpg": photograph()["buffer"],
    }
    drop(desk, {"note.txt": b"Not work"}, work)  # The second must wait its turn, and not get lost.
    sees(desk, "Collected: 1. Collected before: 0. Kept aside: 1. Refused: 1.")
    click(desk, "Whose work is this?")
    desk.get_by_label("Janek").select_option("Jan Kot")
    settled(desk)
    click(desk, "Done")
    with desk.expect_file_chooser() as chooser:
        click(desk, "Collect work")
    chooser.value.set_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in work.items()]
    )
    sees(desk, "Collected: 0. Collected before: 2.")
    drop_paths(desk, folder)
    sees(desk, "There are no files in this folder.")
    (folder / "mail").mkdir()
    (folder / "mail" / "łucja.txt").write_bytes(work_of("Łucja Żak", assignment, misses=0, at=now))
    (folder / "all.zip").write_bytes(b"PK\3\4")
    drop_paths(desk, folder)
    sees(desk, "Collected: 1. Collected before: 0. Kept aside: 0. Refused: 1.")
    sees(desk, "Extract All")
    click(desk, "Back", "Back")


def open_with_new_tabs_blocked(desk):
    desk.evaluate("void (window.open = () => null)")
    click(desk, "Record to sign")
    with desk.context.expect_page() as tab:
        desk.get_by_role("link", name="The page is ready").click()
    sees(tab.value, "no legal standing")


def test_a_group_a_lesson_a_class_homework_and_the_gradebook(tmp_path_factory):
    errors, requests = [], []

    def new_page(url, device):
        context = browser.new_context(locale="en-GB", **device)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("request", lambda request: requests.append(request.url))
        page = context.new_page()
        page.goto(url)
        return page

    with teaching() as (process, address), sync_playwright() as playwright:
        browser = launch(playwright)
        desk = new_page(address, DESKTOP)
        make_the_group(desk)
        write_the_lesson(desk)
        lead_it(desk, new_page)
        set_and_collect_homework(desk, tmp_path_factory.mktemp("work"))

        click(desk, "Gradebook and reports")
        printout = opened(desk, "Gradebook")
        sees(printout, "Łucja Żak")
        assert printout.evaluate("document.styleSheets.length") == 1
        open_with_new_tabs_blocked(desk)
        name, data = downloaded(desk, "Gradebook for Excel")
        click(desk, "Back", "Back", "Close the desk", "Yes")
        sees(desk, "You can close this tab")
        assert process.wait(30) == 0

    assert name == "gradebook-evening.csv"
    rows = list(csv.reader(data.decode("utf-8-sig").splitlines()))
    assert rows[1:] == [
        ["Jan Kot", "1", "1", "present", "50", "done", "50"],
        ["Łucja Żak", "1", "1", "present", "100", "done", "100"],
        ["Ola Bąk", "0", "1", "absent", "", "done", "100"],
    ]
    assert errors == []
    assert all(url.startswith(("http://127.0.0.1:", "blob:")) for url in requests)
