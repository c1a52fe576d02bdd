"""`oczko teach` as a process of its own, and its pages in Chromium."""

import re
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

TEACH = [sys.executable, "-m", "tutor", "teach", "--no-open"]


@contextmanager
def teaching(language="en"):
    """The process, and the desk's address."""
    command = [*TEACH, "--lang", language]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, encoding="ascii", errors="replace"
    ) as process:
        try:
            yield process, [process.stdout.readline().strip() for _line in range(2)][-1]
        finally:
            process.kill()


def sees(page, text):
    expect(page.locator("body")).to_contain_text(text, timeout=30_000)


def settled(page):
    page.wait_for_selector("#view:not([aria-busy=true]) :is(.screen, .lines)", state="attached")


def click(place, *labels):
    """The first button whose name starts with each, by Enter: a page ignores too quick a mouse."""
    for label in labels:
        button = place.get_by_role("button", name=re.compile(f"^{re.escape(label)}")).first
        button.press("Enter")
        settled(button.page)


def fill(page, label, text):
    field = page.get_by_label(label, exact=True)
    field.fill(text)
    field.blur()
    settled(page)


def drop(page, *drops):
    """As from a folder's window, one right after another. Each has files' bytes by name."""
    listed = [[[name, list(data)] for name, data in files.items()] for files in drops]
    page.evaluate(
        """drops => drops.forEach(files => {
          const dataTransfer = new DataTransfer();
          for (const [name, data] of files) {
            dataTransfer.items.add(new File([new Uint8Array(data)], name));
          }
          const details = {dataTransfer, bubbles: true, cancelable: true};
          document.body.dispatchEvent(new DragEvent("drop", details));
        })""",
        listed,
    )


def drop_paths(page, *paths):
    """A real drag, which alone can carry a folder."""
    data = {"items": [], "files": [str(one) for one in paths], "dragOperationsMask": 1}
    tools = page.context.new_cdp_session(page)
    for kind in ("dragEnter", "dragOver", "drop"):
        tools.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 300, "data": data})


def downloaded(page, label):
    with page.expect_download() as download:
        click(page, label)
    return download.value.suggested_filename, download.value.path().read_bytes()


def opened(page, label):
    with page.context.expect_page() as tab:
        click(page, label)
    tab.value.wait_for_load_state()
    return tab.value
