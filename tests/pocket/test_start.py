"""The site's start: what comes first, and each way in which it can fail."""

import re
import threading
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.pocket.visits import (
    IN_CHROMIUM,
    PATIENCE_MS,
    choose,
    first_start,
    go_home,
    opened,
    phone,
    shows,
)
from tests.ui.web.chromium import settled, tap

pytestmark = IN_CHROMIUM
NOT_LOADED = "Nie udało się wczytać Oczka"
STALLED = "Wczytywanie się zatrzymało"


def missing(data):
    return None


def cut(data):
    return data[: len(data) // 2]


def hotel_page(data):
    return b"<!doctype html><h1>Log in to our Wi-Fi</h1>"


def flipped(data):
    return data[:5000] + bytes([data[5000] ^ 1]) + data[5001:]


class Valve:
    """A fault that sends a tenth of a file each time that it is opened."""

    def __init__(self):
        self._turns = threading.Semaphore(0)

    def open(self, tenths=100):
        self._turns.release(tenths)

    def __call__(self, data):
        tenth = len(data) // 10 + 1
        for start in range(0, len(data), tenth):
            self._turns.acquire(timeout=PATIENCE_MS / 1000)
            yield data[start : start + tenth]


async def arriving(device, host):
    page = await device.new_page()
    await page.goto(host.address, wait_until="commit")
    return page


async def trouble(page, text):
    await expect(page.get_by_role("heading", name=text)).to_be_visible(timeout=PATIENCE_MS)


async def test_lesson_1_is_played_within_9_mb_and_the_rest_is_waited_for(browser, host, site):
    host.faults["*/late.bin"] = missing
    async with phone(browser, host, service_workers="block") as device:
        page = await opened(device, host)
        await tap(page, "language")
        await choose(page, "Start with lesson 1", "HIT", "HIT", "STAY", "Go on", "19")
        await shows(page, "Beating the dealer is enough")
        names = [path.split("/", 3)[3] or "index.html" for path in host.asked if "late" not in path]
        assert sum((site / name).stat().st_size for name in names) < 9_000_000

        await go_home(page)
        await choose(page, "Analysis", "What an evening costs")
        await shows(page, "could not be downloaded")
        host.faults["*/late.bin"] = valve = Valve()
        valve.open(5)
        await shows(page, "still being downloaded")
        await expect(page.locator(".top progress")).to_be_visible()
        valve.open()
        await shows(page, "Rounds an hour")


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("*/app.js", missing),
        ("*/screen.js", cut),
        ("*/worker.js", hotel_page),
        ("*/storage.js", missing),
        ("*/pyodide.bin", cut),
        ("*/pyodide.bin", hotel_page),
        ("*/libraries.bin", missing),
        ("*/oczko.bin", flipped),
    ],
)
async def test_a_file_that_does_not_come_whole_is_told(browser, host, file, fault):
    host.faults[file] = fault
    async with phone(browser, host, may_fail=True) as device:
        page = await arriving(device, host)
        await trouble(page, NOT_LOADED)
        await expect(page.get_by_role("button", name="Uruchom ponownie")).to_be_visible()


async def test_a_page_that_is_cut_short_says_so(browser, host):
    host.faults["index.html"] = lambda page: page[: page.index(b"</style>") - 100]
    async with phone(browser, host) as device:
        await trouble(await arriving(device, host), NOT_LOADED)


async def test_starting_again_gets_past_spoilt_files_in_the_browsers_cache(browser, host, site):
    (other,) = site.glob("python/*/late.bin")
    host.faults["*/oczko.bin"] = lambda _data: other.read_bytes()
    async with phone(browser, host, may_fail=True) as device:
        page = await arriving(device, host)
        await trouble(page, NOT_LOADED)
        host.faults = {"*/worker.js": cut}
        await choose_again(page)
        await trouble(page, NOT_LOADED)
        host.faults = {}
        await choose_again(page)
        await settled(page)


async def choose_again(page):
    async with page.expect_navigation():
        await page.get_by_role("button", name="Uruchom ponownie").tap()


async def test_it_needs_no_style_sheet_from_the_host(site):
    assert not list(site.rglob("*.css"))
    assert b"stylesheet" not in (site / "index.html").read_bytes()


async def test_a_first_script_that_stalls_is_told(browser, host):
    host.faults["*/app.js"] = valve = Valve()
    async with phone(browser, host) as device:
        await device.clock.install()
        page = await arriving(device, host)
        await shows(page, "10 MB")
        await device.clock.fast_forward(21_000)
        await trouble(page, STALLED)
    valve.open()


async def test_a_slow_download_is_no_failure_and_a_stalled_one_may_go_on(browser, host):
    host.faults["*/pyodide.bin"] = valve = Valve()
    async with phone(browser, host) as device:
        await device.clock.install()
        page = await arriving(device, host)
        await expect(page.locator("#loaded")).to_have_attribute("value", re.compile(r"^0\.[56]"))
        for _part in range(4):
            before = await page.get_attribute("#loaded", "value")
            valve.open(1)
            await expect(page.locator("#loaded")).not_to_have_attribute("value", before)
            await device.clock.fast_forward(12_000)
            await expect(page.locator("#trouble")).to_have_count(0, timeout=1)
        await page.wait_for_timeout(500)
        await device.clock.fast_forward(21_000)
        await trouble(page, STALLED)
        valve.open()
        await settled(page)


async def test_webassembly_that_cannot_start_is_told(browser, host):
    no_memory = b"WebAssembly.instantiate = async () => { throw new RangeError('No memory'); };"
    host.faults["*/worker.js"] = lambda script: no_memory + script
    async with phone(browser, host, may_fail=True) as device:
        await trouble(await arriving(device, host), "Nie udało się uruchomić Oczka")


async def test_a_worker_that_dies_is_told_in_the_chosen_language(browser, host):
    async with first_start(browser, host, locale="pl-PL") as page:
        await page.workers[0].evaluate("setTimeout(close)")
        await trouble(page, "Oczko met an unexpected error")
        async with page.expect_worker() as starting:
            await page.get_by_role("button", name="Start again").tap()
        await (await starting.value).evaluate("setTimeout(close, 300)")
        await trouble(page, "Oczko could not be started")
        assert "Oczka" not in await page.inner_text("#view")


@pytest.mark.parametrize(
    ("lack", "said"),
    [
        ("delete window.DecompressionStream", "Safari 16.4"),
        ("WebAssembly.validate = () => false", "Chrome 105"),
        ("window.Worker = function () {}", "Firefox 121"),
        ("delete window.WebAssembly", "WebAssembly"),
    ],
)
async def test_a_browser_is_told_what_it_lacks_before_any_download(browser, host, lack, said):
    async with phone(browser, host, locale="pl-PL") as device:
        await device.add_init_script(lack)
        page = await device.new_page()
        await page.goto(host.address)
        await expect(page.locator("#trouble")).to_contain_text(said)
        assert not any(path.endswith(("worker.js", ".bin")) for path in host.asked)


async def test_the_guard_has_no_syntax_that_an_old_browser_cannot_read():
    source = (Path(__file__).parents[2] / "tutor/pocket/guard.js").read_text(encoding="utf-8")
    code = re.sub(r'"[^"\n]*"|//.*', "", source)
    assert not re.findall(r"=>|`|\?[?.]|\.\.\.|catch *\{|\b(?:let|const|class|async|of)\b", code)


async def test_without_javascript_it_says_so_and_does_not_seem_to_load(browser, host):
    async with phone(browser, host, java_script_enabled=False) as device:
        page = await device.new_page()
        await page.goto(host.address)
        said = (await page.inner_text("#view")).split("\n")
        assert [line[:17] for line in said if line] == ["Oczko wymaga Java", "Oczko needs JavaS"]
