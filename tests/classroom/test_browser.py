import os
import shutil
import time

import pytest
from playwright.sync_api import sync_playwright

from tests.classroom.room import serving, visible

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]
DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 720}},
    "phone": {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True},
}

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("OCZKO_REQUIRE_BROWSER"),
    reason="the browser test needs chromium on PATH",
)


class Tab:
    """The terminal is a canvas, so its text is read from the socket."""

    def __init__(self, page):
        self.page, self.raw, self.requests, self.errors = page, b"", [], []
        page.on("websocket", self._listen)
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error))

    def _listen(self, socket):
        self.raw = b""
        self.size = [int(part.split("=")[1]) for part in socket.url.split("?")[1].split("&")]
        socket.on("framereceived", self._receive)

    def _receive(self, data):
        self.raw += data if isinstance(data, bytes) else b""

    def expect(self, text):
        deadline = time.monotonic() + 60
        while text not in visible(self.raw):
            assert time.monotonic() < deadline, visible(self.raw)[-2000:]
            self.page.wait_for_timeout(50)

    def tap(self, text):
        """On the row where the text was last painted."""
        before = self.raw[: self.raw.rindex(text.encode())]
        row = int(before[: before.rindex(b";1H")].rpartition(b"[")[2])
        box = self.page.locator(".xterm-screen").bounding_box()
        self.page.touchscreen.tap(
            box["x"] + box["width"] / 2, box["y"] + (row - 0.5) * box["height"] / self.size[1]
        )


@pytest.mark.parametrize("device", DEVICES)
def test_a_learner_joins_answers_reloads_and_is_in_the_report(device, oczko):
    assert CHROMIUM, "chromium is not on PATH"
    with serving() as room, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        tab = Tab(browser.new_context(locale="pl-PL", **DEVICES[device]).new_page())
        tab.page.goto(room.url)
        tab.page.get_by_label("Kod zajęć").fill(room.leading.setup.code)
        tab.page.get_by_label("Imię lub pseudonim").fill("Żaneta <b>")
        tab.page.get_by_role("button").click()
        tab.expect("Dwie karty")
        room.leading.forward()
        tab.expect("2:1")
        if device == "phone":
            assert tab.size[0] < 50
            tab.tap("3:2")
        else:
            tab.page.keyboard.press("2")
        tab.expect("Zapisano: 3:2")
        tab.raw = b""
        tab.page.reload()
        tab.expect("Zapisano: 3:2")
        room.leading.forward()
        tab.expect("✓ Dobrze: 3:2")
        room.leading.end()
        tab.page.get_by_text("Zajęcia się skończyły").wait_for()
        browser.close()
    assert tab.errors == []
    assert all(url.startswith((room.url, "data:")) for url in tab.requests)
    report = oczko("class", "report").out
    assert '<tr><th>Żaneta &lt;b&gt;</th><td class="">✓</td></tr>' in report
