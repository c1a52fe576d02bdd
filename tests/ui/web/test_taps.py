"""Which of two quick taps count, in real Chromium."""

import pytest

from tests.ui.web.chromium import NEEDS_BROWSER, PHONE, READING_MS, settled
from tests.ui.web.test_browser import visit
from tests.ui.web.visits import web_face
from tutor.app.draft import Draft, Offer
from tutor.app.screen import Unsolved
from tutor.view.notes import para
from tutor.view.view import Look

pytestmark = [*NEEDS_BROWSER, pytest.mark.asyncio(loop_scope="module")]


class Buttons(Unsolved):
    """Each tap brings a new question, as in an exam."""

    def __init__(self, trail, **kind):
        super().__init__(trail)
        self.taken, self._kind = [], kind

    def draft(self):
        buttons = [
            Offer(name, name, lambda name=name: self.taken.append(name), (name,), **self._kind)
            for name in "ab"
        ]
        return Draft("T", note=[para(f"Question {len(self.taken)}")], buttons=buttons)


ANSWERS, CHIPS, GO_ON = {"answers": True}, {"look": Look.PLAIN}, {}

# The page's clock is the test's, so a busy machine changes nothing.
TAP = """([name, at]) => {
  const control = document.querySelector(`[data-action=${name}]`);
  const { x, y } = control.getBoundingClientRect();
  const start = (window.firstTapAt ??= performance.now());
  performance.now = () => start + at;
  for (const type of ["pointerdown", "click"]) {
    const event = new MouseEvent(type, { bubbles: true, detail: 1, clientX: x, clientY: y });
    Object.defineProperty(event, "timeStamp", { value: start + at });
    control.dispatchEvent(event);
  }
}"""


@pytest.mark.parametrize(
    ("kind", "second", "gap", "replied", "taken"),
    [
        (ANSWERS, "a", 330, True, "a"),
        (ANSWERS, "a", 480, True, "a"),
        (ANSWERS, "b", 480, True, "a"),
        (ANSWERS, "b", 700, False, "a"),
        (ANSWERS, "a", 700, True, "aa"),
        (GO_ON, "a", 480, True, "a"),
        (CHIPS, "b", 220, True, "ab"),
        (CHIPS, "b", 220, False, "ab"),
        (CHIPS, "a", 150, False, "aa"),
    ],
)
async def test_a_second_tap_counts_only_if_it_was_meant(browser, kind, second, gap, replied, taken):
    face = web_face(lambda trail: Buttons(trail, **kind))
    async with visit(browser, PHONE, face) as (page, _site):
        await page.wait_for_timeout(READING_MS)
        taps = [["a", 0], [second, gap]]
        for before_a_reply in [taps[:1], taps[1:]] if replied else [taps]:
            await page.evaluate(f"taps => taps.forEach({TAP})", before_a_reply)
            await settled(page)
    assert "".join(face.navigator.trail.current.taken) == taken
