"""The built site in real Chromium, as a phone. `make test-site` runs these."""

import gzip
from pathlib import Path

from playwright.async_api import expect

from tests.assignments.doing import DOT, collected, lesson_file, set_work
from tests.pocket.hosting import SUBPATH
from tests.pocket.visits import (
    IN_CHROMIUM,
    PATIENCE_MS,
    answer,
    answered,
    answers_after_a_reload,
    answers_in,
    built,
    choose,
    downloaded,
    export,
    first_start,
    go_home,
    opened,
    opened_offline,
    phone,
    pick,
    shows,
)
from tests.ui.web.chromium import settled, tap
from tutor.assignments.formats import encode, link_to
from tutor.cli.main import main
from tutor.game.rules import PRESETS
from tutor.game.table import Table
from tutor.groups.archive import new_group
from tutor.lessons.library import find_lesson

pytestmark = IN_CHROMIUM
LESSON = "id: {0}\ntitle: Lesson {0}\nsteps:\n  - say: Words of {0}.\n"


async def test_it_is_small_and_carries_its_licences(site):
    files = [path for path in site.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) < 12_000_000
    licences = (site / "licences.txt").read_text(encoding="utf-8")
    for name in ("Mozilla Public License", "Python Software", "Emscripten", "NumPy", "msgspec"):
        assert name in licences


async def test_progress_outlives_a_closed_tab_and_the_network(browser, host):
    async with first_start(browser, host) as page:
        await page.evaluate("navigator.serviceWorker.ready")
        chromium = await page.context.new_cdp_session(page)
        faults = (await chromium.send("Page.getInstallabilityErrors"))["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        await answered(page)
        page = await opened_offline(page, host)
        await shows(page, "only in this browser, which may clear it")
        await answered(page)
        assert await answers_after_a_reload(page) == 2


async def test_two_tabs_lose_nothing(browser, host):
    async with first_start(browser, host) as first:
        await answered(first)
        second = await opened(first.context, host)
        await shows(first, "now open in another tab")
        await answered(second)
        await choose(first, "Use it here")
        await shows(second, "now open in another tab")
        # A tab that was asleep has missed the news, and must give no verdict that it cannot store.
        await first.evaluate(
            """name => new Promise(done => indexedDB.open(name).onsuccess = ({target}) => {
              const meta = target.result.transaction("meta", "readwrite").objectStore("meta");
              meta.put("another tab", "owner").onsuccess = done;
            })""",
            f"oczko {SUBPATH}",
        )
        await answer(first)
        await shows(first, "now open in another tab")
        await choose(first, "Use it here")
        assert answers_in(await export(first)) == 2


async def test_homework_is_set_by_a_link_and_by_a_file_and_is_kept(browser, host, tmp_path):
    group = new_group("A", ["Jan Kot"], Table(PRESETS["european"]))
    (tmp_path / "stół.png").write_bytes(DOT)
    source = "format: 2\ntitle: Ours\nsteps:\n  - say: '![A table](stół.png)'\n"
    (tmp_path / "a.oczko").write_bytes(encode(set_work(group, lesson_file(tmp_path, source))))
    async with phone(browser, host) as device:
        page = await device.new_page()
        await page.goto(link_to(set_work(group, find_lesson("double")), host.address))
        await shows(page, "Termin:")
        await tap(page, "language")
        await page.goto(link_to(set_work(group, "totals"), host.address))
        await shows(page, "Drill: Totals")
        await go_home(page)
        await choose(page, "Open a file")
        await pick(page, tmp_path / "a.oczko")
        await shows(page, "Ours")
        await page.reload()
        await shows(page, "Drill: Totals")
        await shows(page, "DOUBLE")
        await choose(page, "Ours", "Begin")
        await expect(page.get_by_role("img", name="A table")).to_be_visible(timeout=PATIENCE_MS)
        await choose(page, "Go on", "Hand in")
        await page.fill("#field", "kot jan")
        async with page.expect_download() as download:
            await tap(page, "confirm")
        collected(group, (await (await download.value).path()).read_bytes())
        assert [one.member for one in group.work()] == [group.members()[0].id]
        assert not any("homework" in path for path in host.asked)


async def test_an_update_brings_its_lessons_and_keeps_progress(browser, host, tmp_path):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons/one.yaml").write_text(LESSON.format("built-in"))
    (tmp_path / "two.yaml").write_text(LESSON.format("picked"))
    async with first_start(browser, host) as page:
        await choose(page, "Learn", "Open a file")
        await pick(page, tmp_path / "two.yaml")
        await shows(page, "has been added to the course")
        await go_home(page)
        await answered(page)
        await page.evaluate("navigator.serviceWorker.ready")
        host.folder, host.asked = built(tmp_path / "site", "--lessons", tmp_path / "lessons"), []
        await page.evaluate(
            """() => new Promise(async done => {
              navigator.serviceWorker.oncontrollerchange = () => done();
              (await navigator.serviceWorker.ready).update();
            })"""
        )
        assert {Path(path).name for path in host.asked} == {"sw.js", "oczko.bin"}
        host.folder = None
        await page.reload()
        await choose(page, "Learn", "Course", "Lesson picked")
        await shows(page, "Words of picked.")
        await tap(page, "back")
        await choose(page, "Lesson built-in")
        await shows(page, "Words of built-in.")
        assert answers_in(await export(page)) == 1


async def test_progress_goes_to_the_terminal_and_comes_back(browser, host, tmp_path, capsys):
    async with first_start(browser, host) as page:
        await answered(page)
        assert main(["progress", "import", str(await export(page)), "--lang", "en"]) == 0
    assert "New answers added: 1." in capsys.readouterr().out
    assert main(["progress", "export", "-o", str(tmp_path / "copy.json")]) == 0
    async with first_start(browser, host) as page:
        await choose(page, "Progress in a file")
        await pick(page, tmp_path / "copy.json")
        await shows(page, "New answers: 1.")
        assert await answers_after_a_reload(page) == 1


async def test_full_storage_is_told_and_caught_up_with(browser, host):
    async with first_start(browser, host) as page:
        (worker,) = page.workers
        await worker.evaluate(
            """() => {
              self.put = IDBObjectStore.prototype.put;
              IDBObjectStore.prototype.put = function (value, key) {
                const request = self.put.call(this, value, key);
                if (this.name === "meta") request.onsuccess = () => this.transaction.abort();
              };
            }"""
        )
        await answered(page)
        await shows(page, "not saving your progress")
        assert answers_in(await downloaded(page, "Save progress to a file")) == 1
        await worker.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
        await go_home(page)
        await answered(page)
        await expect(page.locator(".warning-bar")).to_have_count(0)
        assert await answers_after_a_reload(page) == 2


async def test_long_work_shows_progress_and_stops(browser, host):
    async with first_start(browser, host) as page:
        await choose(page, "Analysis", "Simulator")
        await page.get_by_label("Evenings").select_option(index=3)
        await settled(page)
        await choose(page, "Run")
        await page.wait_for_selector(".top progress")
        await tap(page, "stop")
        await shows(page, "Stopped.")
