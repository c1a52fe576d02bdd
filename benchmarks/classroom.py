"""A class on loopback, taken through a lesson: `python -m benchmarks.classroom [LEARNERS]`."""

import asyncio
import os
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from statistics import median, quantiles

from tests.classroom.room import Browser, Room, seat_processes, serving
from tutor.classroom.class_file import MOST_LEARNERS
from tutor.lessons.library import find_lesson
from tutor.practice.exercise import ChoiceExercise, MoveExercise


async def arrival(browser: Browser, pattern: str, start: float) -> float:
    await browser.expect(pattern)
    return time.perf_counter() - start


async def lead(room: Room, browsers: list[Browser]) -> None:
    leading, count = room.leading, len(room.leading.slides)
    start = time.perf_counter()
    for number, browser in enumerate(browsers):
        await browser.join(leading.setup.code, f"Learner {number}")
        await browser.connect(42, 34)
    await asyncio.gather(*(browser.expect(f" 1/{count} ", 300) for browser in browsers))
    print(f"  all joined at once, and saw the first step, in {time.perf_counter() - start:.0f} s")
    delays, acknowledged = [], 0
    for index in range(1, count):
        start = time.perf_counter()
        for browser in browsers:
            browser.raw = b""
        leading.move(1)
        delays += await asyncio.gather(
            *(arrival(b, f" {index + 1}/{count} ", start) for b in browsers)
        )
        if exercise := leading.slide.exercise:
            keys = "1\r" if isinstance(exercise, ChoiceExercise) else "x\r"
            if isinstance(exercise, MoveExercise):
                keys = "n" if exercise.situation.insurance_offered else "s"
            await asyncio.sleep(0.8)
            await asyncio.gather(*(browser.send(keys) for browser in browsers))
            acknowledged += len(await asyncio.gather(*(one.expect("Saved:") for one in browsers)))
            leading.forward()
            await asyncio.gather(*(one.expect("[✓✗⊘]") for one in browsers))
    sizes = [process.memory_full_info() for process in seat_processes()]
    p95 = quantiles(delays, n=20)[18]
    print(f"  a step reaches 95% in {p95:.2f} s (must 1 s); median {median(delays):.2f} s")
    resident, own = (max(getattr(size, kind) for size in sizes) / 1e6 for kind in ("rss", "uss"))
    print(f"  memory of a learner: {resident:.0f} MB resident (must 80 MB), {own:.0f} MB unshared")
    print(f"  answers: {acknowledged} acknowledged, {len(leading.file.votes())} stored")


async def main(learners: int) -> None:
    print(f"{learners} learners, lesson “tables”, which needs all four presets")
    with serving(find_lesson("tables").read_text(encoding="utf-8")) as room:
        async with AsyncExitStack() as stack:
            await lead(
                room, [await stack.enter_async_context(Browser(room.url)) for _ in range(learners)]
            )
    print(f"  processes left: {len(seat_processes())}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["OCZKO_HOME"] = folder
        asyncio.run(main(min(int(sys.argv[1]) if sys.argv[1:] else 30, MOST_LEARNERS)))
