import asyncio
import signal
import time
from contextlib import AsyncExitStack, closing

import aiohttp
import pytest

from tests.classroom.room import SAMPLE, Browser, enrol, lead, started
from tests.terminal import Terminal, posix_only
from tutor.classroom.archive import classes_folder, stored_classes
from tutor.classroom.attendee import Attendee
from tutor.classroom.class_file import ClassFile
from tutor.classroom.live_class import LiveClass

pytestmark = [pytest.mark.slow, posix_only]


def console(port):
    return Terminal("class", "start", SAMPLE, "--port", port, "--lang", "en")


async def test_a_killed_class_resumes_and_an_ended_one_says_so(oczko):
    with console(0) as first:
        url = first.expect(r"http://127\.0\.0\.1:\d+")[0]
        code = first.expect(r"Join code: (\d+)")[1]
        first.expect("Only this computer")
        async with Browser(url) as ala:
            await ala.join(code, "Ala")
            await (await ala.connect()).expect("same value")
            first.send("\r").expect("Ala")
            first.send("\x1b[C").expect("What does a Blackjack pay")
            await ala.expect("What does a Blackjack pay")
            assert "Saved: 2:1" in await ala.tap("choice:2")
            first.process.kill()
            await ala.closed()
            first.process.wait()

            with console(url.rpartition(":")[2]) as second:
                second.expect(f"Join code: {code}")
                await (await ala.connect()).expect("Saved: 2:1")
                second.send("\r").expect("Answers: 1 of 1")
                second.send("e").expect("End the class")
                second.send("1").expect("Close Oczko")
                await ala.expect("The class has ended")
                second.send("\r")
                assert await asyncio.to_thread(second.status) == 0
    assert "Ala,1,0" in oczko("class", "report", "--format", "csv").out


def test_of_two_starts_at_once_only_one_runs():
    with console(0) as first, console(0) as second:
        said = [one.expect("Join code|running in another window")[0] for one in (first, second)]
    assert sorted(said) == ["Join code", "running in another window"]


def few_open_files():
    import resource

    resource.setrlimit(resource.RLIMIT_NOFILE, (40, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))


async def test_a_class_in_the_browser_keeps_its_console_private_and_outgrows_a_file_limit():
    with started(preexec_fn=few_open_files) as room:
        async with AsyncExitStack() as stack:
            for number in range(40):
                learner = await stack.enter_async_context(Browser(room.url))
                await learner.join(room.code, f"Learner {number}")
                await (await learner.connect()).expect("same value")
            desk, desk_key = room.console.rstrip("/").rsplit("/", 1)
            wall_key = room.projector.split("/")[-2]
            assert desk.startswith("http://127.0.0.1:")
            client = await stack.enter_async_context(aiohttp.ClientSession())
            for url, headers, status in (
                (room.console, {}, 200),
                (room.console, {"Host": "other.invalid"}, 403),
                (room.console, {"Origin": room.url}, 403),
                (f"{desk}/{wall_key}/", {}, 403),
                (f"{room.url}/{desk_key}/", {}, 404),
            ):
                assert (await client.get(url, headers=headers)).status == status
            room.process.send_signal(signal.SIGINT)
            assert await asyncio.to_thread(room.process.wait) == 0
        assert "The class is paused" in room.process.stdout.read()


def test_a_port_in_use_is_explained():
    with console(0) as first:
        port = first.expect(r"127\.0\.0\.1:(\d+)")[1]
        with console(port) as second:
            second.expect("Another program uses this port")
            assert second.status() == 1


def test_a_running_class_is_neither_started_twice_nor_deleted(oczko):
    with console(0) as first:
        first.expect("Join code")
        with console(0) as second:
            second.expect("is running in another window")
            assert second.status() == 1
        refused = oczko("class", "delete", "osemki", "--yes")
        assert (refused.status, "End it or pause it first" in refused.err) == (1, True)
        assert "running now" in oczko("class", "list").out
        first.process.kill()
        first.process.wait()
        assert oczko("class", "delete", "osemki", "--yes").status == 0
    assert list(classes_folder().iterdir()) == []


def test_the_console_opens_on_warnings_and_on_what_is_asked_anew(tmp_path):
    source = "id: a\ntitle: T\nsteps:\n  - ask: Which?\n    id: q\n    answer: this\n"
    paused = lead(source)
    enrol(paused, "Ala")
    Attendee(paused.file, 1, time.time).answer(paused.slide, "this")
    edited = source.replace("this", "that") + "  - say: Hello\n      #1 rule\n"
    (tmp_path / "a.yaml").write_text(edited)
    with Terminal("class", "start", tmp_path / "a.yaml", "--port", 0, "--lang", "en") as started:
        started.expect("may not read as you meant it")
        started.expect("changed since the pause: 1")
        started.send("\r").expect("Join code")


@pytest.mark.parametrize(
    "options",
    [("--rules", "nonsense"), ("--no-open",), ("--web", "--plain"), ("--rules", "vegas")],
)
def test_an_option_that_cannot_be_applied_is_refused(oczko, options):
    assert oczko("class", "start", SAMPLE, "--port", 0, *options).status
    assert stored_classes() == []


def test_a_class_keeps_the_rules_and_cards_that_it_was_given(oczko, tmp_path):
    lesson = tmp_path / "a.yaml"
    lesson.write_text("id: a\ntitle: T\nsteps:\n  - say: Hello\n")

    def start(*options):
        return oczko("class", "start", lesson, "--plain", "--port", 0, *options)

    def move_for_eleven_against_a_ten():
        with closing(ClassFile(stored_classes()[-1])) as file:
            leading = LiveClass(file, time.time)
            leading.send("hand", "6 5 vs 10")
            return leading.slide.exercise.right_reply

    assert start("--rules", "vegas", "--seed", 3).status == 0
    for same in ((), ("--rules", "vegas"), ("--seed", 3)):
        assert start(*same).status == 0
        assert move_for_eleven_against_a_ten() == "double"
    for other in (("--rules", "classic"), ("--seed", 4)):
        ran = start(*other)
        assert (ran.status, other[0] in ran.err, "--new" in ran.err) == (1, True, True)
    assert len(stored_classes()) == 1
    assert start("--new").status == 0
    assert move_for_eleven_against_a_ten() == "hit"
