"""What the browser keeps, and what is done when it fails to: the offline copy and the progress."""

import pytest
from playwright.async_api import expect

from tests.pocket.visits import (
    IN_CHROMIUM,
    PATIENCE_MS,
    answered,
    answers_after_a_reload,
    first_start,
    opened_offline,
    shows,
)

pytestmark = IN_CHROMIUM
KEPT, NOT_KEPT = "works offline", "needs the internet to start"
CLEAR = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
SPOIL = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  for (const { url } of await cache.keys()) {
    if (/app.js|oczko.bin|192.png/.test(url)) await cache.put(url, new Response("spoilt"));
  }
}"""
LOSS = "new DOMException('Connection to Indexed Database server lost.', 'UnknownError')"


async def test_a_cleared_or_spoilt_copy_is_mended_on_the_next_visit(browser, host):
    async with first_start(browser, host) as page:
        await shows(page, KEPT)
        archives = [path for path in host.asked if ".bin" in path]
        assert len(archives) == len(set(archives))
        for harm in (CLEAR, SPOIL):
            await page.evaluate(harm)
            await page.reload()
            await shows(page, KEPT)
        await shows(await opened_offline(page, host), KEPT)


async def test_changed_line_ends_do_no_harm(browser, host):
    for pattern in ("*.js", "*.html", "*.svg"):
        host.faults[pattern] = lambda text: text.replace(b"\n", b"\r\n")
    async with first_start(browser, host) as page:
        await shows(page, KEPT)
        await shows(await opened_offline(page, host), KEPT)


async def test_a_copy_that_cannot_be_made_is_not_promised(browser, host):
    host.faults["*/history.js"] = lambda script: script + b"// Served by us."
    async with first_start(browser, host) as page:
        await shows(page, NOT_KEPT)
        host.faults = {}
        await page.evaluate("dispatchEvent(new Event('online'))")
        await shows(page, KEPT)


@pytest.mark.parametrize("opening", [f"throw {LOSS}", "return {}"], ids=["fails", "hangs"])
async def test_a_lost_connection_to_the_storage_loses_nothing(browser, host, opening):
    async with first_start(browser, host) as page:
        for realm in (page, *page.workers):
            await realm.evaluate(f"() => {{ indexedDB.open = () => {{ {opening}; }}; }}")
        await answered(page)
        await expect(page.locator(".warning-bar")).to_have_count(0)
        # At once, so the answer must have been stored before its verdict.
        assert await answers_after_a_reload(page) == 1


async def test_storage_that_comes_back_gets_the_answers_with_no_further_tap(browser, host):
    async with first_start(browser, host) as page:
        await page.workers[0].evaluate(
            "() => { indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }; }"
        )
        await answered(page)
        await shows(page, "not saving your progress")
        await page.workers[0].evaluate("delete indexedDB.open")
        await expect(page.locator(".warning-bar")).to_have_count(0, timeout=PATIENCE_MS)
        assert await answers_after_a_reload(page) == 1
