"""`oczko teach` as a process: who can reach it, a second start, and being killed."""

import subprocess
import sys
from urllib.parse import urlsplit

import aiohttp
import psutil
import pytest

from tests.app.desk.instructor import Instructor, own_lesson
from tests.app.desk.running import TEACH, teaching
from tests.classroom.room import Browser
from tutor.classroom.archive import stored_classes
from tutor.groups.archive import new_group

pytestmark = pytest.mark.slow
QUIZ = "title: Quiz\nsteps:\n  - say: Hello.\n    notes: Only for me.\n"


def origin(address):
    return "http://" + urlsplit(address).netloc


def listening(process):
    """By port. On Windows a virtual environment's Python only starts the real one."""
    parent = psutil.Process(process.pid)
    found = [link for one in (parent, *parent.children()) for link in one.net_connections()]
    return {one.laddr.port: one.laddr.ip for one in found if one.status == psutil.CONN_LISTEN}


async def go(desk, *labels):
    for label in labels:
        await desk.expect(label)
        before = desk.shown["html"].partition(f"<b>{label}</b>")[0]
        await desk.tap(before.rpartition('data-action="')[2].partition('"')[0])


async def status(url, **headers):
    async with aiohttp.ClientSession() as session, session.get(url, headers=headers) as response:
        return response.status


async def test_only_the_class_is_open_to_the_room_and_only_while_it_runs():
    own_lesson(QUIZ)
    new_group("Secret group", ["Ola"])
    with teaching() as (process, address):
        key, own = urlsplit(address).path, listening(process)
        if sys.platform == "win32" and not own:
            pytest.skip("Wine does not list a process's sockets")
        assert set(own.values()) == {"127.0.0.1"}
        async with Browser(origin(address)) as desk:
            await desk.connect(key)
            await go(desk, "Printouts", "Glossary")
            printout = desk.shown["newTab"]
            await desk.tap("back")
            await go(desk, "Lead a class", "With phones in the room")
            ((port, host),) = listening(process).items() - own.items()
            assert host == "0.0.0.0"

            await desk.tap("projector-page")
            wall = desk.shown["newTab"]
            assert await status(address + printout) == 200
            for path in (key, f"{key}messages", key + printout, f"/{printout}"):
                assert await status(f"http://127.0.0.1:{port}{path}") == 404
            assert await status(origin(wall) + key) == 403
            assert await status(wall + printout) == 404
            assert await status(origin(address) + urlsplit(wall).path + printout) == 403
            assert await status(address, Host="room.example") == 403
            assert await status(address, Origin=f"http://127.0.0.1:{port}") == 403

            await desk.tap("pause")
            await desk.tap("yes")
            assert listening(process) == own


async def test_a_second_start_leads_to_the_open_desk_and_closing_ends_it(home):
    with teaching() as (process, address):
        second = subprocess.run(TEACH, capture_output=True, encoding="utf-8", timeout=60)
        assert (second.returncode, second.stdout.split()[-1]) == (0, address)
        if sys.platform != "win32":
            assert (home / "desk-address.txt").stat().st_mode & 0o077 == 0
        async with Browser(origin(address)) as desk:
            await desk.connect(urlsplit(address).path)
            await desk.expect("Close the desk")
            await desk.tap("close-desk")
            await desk.tap("yes")
        assert process.wait(30) == 0
    assert not (home / "desk-address.txt").exists()


async def test_a_class_is_offered_again_after_the_desk_was_killed():
    own_lesson(QUIZ)
    with teaching() as (_process, address):
        async with Browser(origin(address)) as desk:
            await desk.connect(urlsplit(address).path)
            await go(desk, "Lead a class", "On this computer only")
    with teaching() as (_process, again), Instructor() as instructor:
        assert again != address
        assert instructor.go("Resume: Quiz", "On this computer only").held
    assert len(stored_classes()) == 1
