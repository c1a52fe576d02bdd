"""Building the site, and what a learner does on it in real Chromium, as a phone."""

import json
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.ui.web.chromium import NEEDS_BROWSER, PHONE, READING_MS, settled, tap

IN_CHROMIUM = [*NEEDS_BROWSER, pytest.mark.site, pytest.mark.asyncio(loop_scope="module")]
PATIENCE_MS = 120_000


def built(folder, *options):
    command = [sys.executable, "-m", "tools.site", "--output", folder, *options]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[2])
    return folder


@asynccontextmanager
async def phone(browser, host, may_fail=False, **options):
    """Unless it `may_fail`, no script does. None may ask for anything outside the site."""
    async with await browser.new_context(**PHONE, **options) as device:
        errors, requests = [], []
        device.set_default_timeout(PATIENCE_MS)
        device.on("weberror", lambda failure: errors.append(failure.error))
        device.on("request", lambda request: requests.append(request.url))
        yield device
        assert may_fail or not errors
        assert all(url.startswith((host.address, "blob:")) for url in requests)


async def opened(device, host):
    page = await device.new_page()
    await page.goto(host.address)
    await settled(page)
    return page


async def choose(page, *labels):
    for label in labels:
        button = page.locator("#view button", has_text=label).first
        await button.wait_for()
        await page.wait_for_timeout(READING_MS)
        await button.tap()
        await settled(page)


@asynccontextmanager
async def first_start(browser, host, **options):
    """A new phone's page, in English, at the main menu."""
    async with phone(browser, host, **options) as device:
        page = await opened(device, host)
        await tap(page, "language")
        await choose(page, "Main menu")
        yield page


async def opened_offline(page, host):
    """Closes the page, and gives a new one that has neither the host nor the network."""
    await page.close()
    host.folder = None
    await page.context.set_offline(True)
    return await opened(page.context, host)


async def shows(page, text):
    await expect(page.locator("#view")).to_contain_text(text, timeout=PATIENCE_MS)


async def answer(page):
    """From the main menu, up to the verdict on one question about the chart."""
    await choose(page, "Drills", "Strategy")
    await page.wait_for_selector("[data-answers]")
    await page.wait_for_timeout(READING_MS)
    await page.locator("[data-answers]").first.tap()


async def answered(page):
    await answer(page)
    await page.wait_for_selector(".marked")


async def go_home(page):
    while not await page.locator(".screen.home").count():
        await tap(page, "back")


async def downloaded(page, label):
    async with page.expect_download() as download:
        await choose(page, label, "Confirm")  # The guest gives no name.
    return await (await download.value).path()


async def export(page):
    await go_home(page)
    await choose(page, "Progress in a file")
    file = await downloaded(page, "Save to a file")
    await go_home(page)
    return file


def answers_in(file):
    return len(json.loads(file.read_bytes())["learners"][0]["answers"])


async def answers_after_a_reload(page):
    await page.reload()
    await settled(page)
    return answers_in(await export(page))


async def pick(page, file):
    async with page.expect_file_chooser() as chooser:
        await tap(page, "file:open")
    await (await chooser.value).set_files(file)
