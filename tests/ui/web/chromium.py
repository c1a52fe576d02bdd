"""Real Chromium, as a phone and as a desktop, and axe-core's findings on a page."""

import os
import shutil
from pathlib import Path

import pytest
import pytest_asyncio

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
AXE = Path(__file__).parents[3] / ".cache/node_modules/axe-core/axe.min.js"
REQUIRED = os.environ.get("OCZKO_REQUIRE_BROWSER")
NEEDS_BROWSER = [
    pytest.mark.browser,
    pytest.mark.skipif(not (CHROMIUM or REQUIRED), reason="needs chromium on PATH"),
]
NEEDS_AXE = pytest.mark.skipif(not (AXE.exists() or REQUIRED), reason="needs `make axe`")
QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# A page takes no answer to a question that nobody can have read yet.
READING_MS = 620


def launch(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    # Imported here, because `make test-oldest` has no Playwright.
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        yield await launch(playwright)


async def settled(page):
    """Waits for the reply to the last action."""
    await page.wait_for_selector("#view:not([aria-busy=true]) .screen")


async def tap(page, action):
    await page.wait_for_timeout(READING_MS)
    await page.locator(f'[data-action="{action}"]').first.tap()
    await settled(page)


async def press(page, key):
    await page.wait_for_timeout(READING_MS / 4)
    await page.keyboard.press(key)
    await settled(page)


async def violations(page):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text(encoding="utf-8"))
    return await page.evaluate(FIND_VIOLATIONS)


# Of every rule, in both themes.
FIND_VIOLATIONS = """async () => {
  const found = [];
  // A button half scrolled under a bar is not too small, so the bars lie in their places.
  const bars = [...document.querySelectorAll(".top, .dock, .arrows, thead, .panel, .note")]
    .filter(bar => getComputedStyle(bar).position === "sticky");
  for (const bar of bars) bar.style.position = "static";
  const options = {rules: {"target-size": {enabled: true}}, resultTypes: ["violations"]};
  for (const theme of ["dark", "light"]) {
    document.documentElement.dataset.theme = theme;
    const results = await axe.run(options);
    for (const {id, nodes: [node]} of results.violations) {
      found.push(`${theme} ${id}: ${node.html} ${node.failureSummary}`);
    }
  }
  for (const bar of bars) bar.style.position = "";
  return found;
}"""
