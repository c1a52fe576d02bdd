import asyncio
import re
import socket
import struct

import aiohttp
import pytest

from tests.classroom.room import Browser, serving, until
from tutor.classroom import admission
from tutor.classroom.throttle import FREE_TRIES, Throttle
from tutor.cli.parser import build_parser
from tutor.ui.web.assets import assets
from tutor.ui.web.channel import LARGEST_MESSAGE


@pytest.fixture
def room():
    with serving() as served:
        yield served


@pytest.fixture
async def ala(room):
    async with Browser(room.url) as browser:
        assert (await browser.join(room.leading.setup.code, "Ala"))[0] == 200
        yield browser


def test_it_listens_on_loopback_by_default():
    assert build_parser().parse_args(["class", "start", "x"]).host == "127.0.0.1"


async def test_no_screen_is_given_before_a_valid_code(room):
    async with Browser(room.url) as stranger:
        status, page = await stranger.join("wrong", "Ola")
        with pytest.raises(aiohttp.ClientResponseError, match="403"):
            await stranger.connect()
    assert status == 403
    assert "not the class’s code" in page
    assert room.leading.file.learners() == []


async def test_wrong_codes_are_slowed_without_locking_out_the_class(room, ala):
    async with Browser(room.url) as guesser, Browser(room.url) as late:
        statuses = [(await guesser.join(f"x{n}", "Zły"))[0] for n in range(FREE_TRIES + 2)]
        assert statuses == [403] * FREE_TRIES + [429] * 2
        assert (await late.join(room.leading.setup.code, "Ola"))[0] == 200
    await (await ala.connect()).expect("same value")


async def test_a_flood_of_guesses_is_mostly_not_even_tried():
    throttle = Throttle(0.01)
    for _try in range(FREE_TRIES):
        throttle.failed("flooder")
    tried = await asyncio.gather(*(throttle.wait_turn("flooder") for _try in range(100)))
    assert sum(tried) == 8
    assert not throttle.slowed("neighbour")


async def test_the_qr_link_stands_for_the_code(room):
    async with Browser(room.url) as phone:
        assert (await phone.join("", "Ola", key="guess"))[0] == 403
        assert (await phone.join("", "Ola", key=room.leading.setup.link_key))[0] == 200


@pytest.mark.parametrize("origin", ["http://other.invalid", "null", "http://127.0.0.1:1"])
async def test_origin_is_checked(room, ala, origin):
    async with Browser(room.url) as other:
        assert (await other.join(room.leading.setup.code, "Ola", {"Origin": origin}))[0] == 403
    with pytest.raises(aiohttp.ClientResponseError, match="403"):
        await ala.connect(headers={"Origin": origin})


async def test_a_nickname_or_a_made_up_token_takes_nothing_over(room, ala):
    (cookie,) = ala.session.cookie_jar
    async with Browser(room.url) as other:
        status, page = await other.join(room.leading.setup.code, " ALA ")
        await other.connect(headers={"Cookie": f"{cookie.key}=1"})
        await other.expect("no longer in this class")
        assert await other.closed()
    assert (status, "has this nickname" in page) == (409, True)
    assert len(cookie.value) >= 40
    assert cookie["httponly"]
    assert all(
        cookie.value.encode() not in path.read_bytes()
        for path in room.leading.file.path.parent.iterdir()
    )


@pytest.mark.parametrize(
    "nickname", ["<script>x</script>", "$(touch made); `id`", "Ż [/b] \x1b[2J"]
)
async def test_a_nickname_stays_text(room, nickname):
    async with Browser(room.url) as browser:
        assert "<script>x" not in (await browser.join("wrong", nickname))[1]
        await browser.join(room.leading.setup.code, nickname)
        await (await browser.connect()).expect(nickname.replace("\x1b", "␛"))
        assert "<script>" not in browser.shown["html"]


async def test_a_malformed_message_is_ignored_and_an_oversized_one_refused(room, ala):
    await (await ala.connect()).expect("same value")
    for message in ("{", "[]", '{"id": 1}'):
        await ala.send(message)
    assert "Only your first answer" in await ala.tap("help")
    with pytest.raises(aiohttp.ClientResponseError, match="413"):
        await ala.send("x" * (LARGEST_MESSAGE + 1))
    with pytest.raises(aiohttp.ClientResponseError, match="400"):
        await ala.send(b"\xff")
    for query in ("", "page=a", "page=a&seen=-1", "page=a&seen=x", f"page=a&seen={'9' * 5000}"):
        assert (await ala.session.post(f"/messages?{query}")).status == 400
    await (await ala.connect()).expect("Only your first answer")


async def test_a_large_form_is_refused(room):
    async with Browser(room.url) as browser:
        assert (await browser.join(room.leading.setup.code, "x" * 10_000))[0] == 413


async def test_a_second_tab_takes_over_and_the_learner_stays_present(room, ala):
    async with Browser(room.url) as first:
        first.session.cookie_jar.update_cookies({one.key: one for one in ala.session.cookie_jar})
        await first.connect()
        await (await ala.connect()).expect("same value")
        await first.closed()
        assert first.shown == {"elsewhere": True}
    await ala.tap("help")
    assert room.leading.file.learner(1).online
    ala.leave()
    await until(lambda: not room.leading.file.learner(1).online)


async def test_a_form_sent_twice_joins_once_though_the_first_reply_was_lost(room):
    async with Browser(room.url) as phone:
        await phone.session.get("/")
        (cookie,) = phone.session.cookie_jar
        before = {"Cookie": f"{cookie.key}={cookie.value}"}
        async with Browser(room.url) as lost:
            form = {"code": room.leading.setup.code, "nickname": "Ala"}
            await lost.session.post("/join", data=form, headers=before, allow_redirects=False)
        assert len(room.leading.file.learners()) == 1
        assert (await phone.join(room.leading.setup.code, "Ala"))[0] == 200
        await (await phone.connect()).expect("same value")
    assert len(room.leading.file.learners()) == 1


async def test_the_server_goes_on_after_resets_and_failures_to_accept(monkeypatch):
    loop_class = type(asyncio.get_running_loop())
    accept, failures = loop_class.sock_accept, [ConnectionResetError(), OSError(24, "")]

    async def failing(loop, listener):
        if failures:
            raise failures.pop()
        return await accept(loop, listener)

    monkeypatch.setattr(loop_class, "sock_accept", failing)
    with serving() as room:
        for _reset in range(20):
            with socket.create_connection(("127.0.0.1", int(room.url.rpartition(":")[2]))) as one:
                one.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        async with Browser(room.url) as ala:
            assert (await ala.join(room.leading.setup.code, "Ala"))[0] == 200
    assert not failures


async def test_the_class_and_its_connections_are_capped(monkeypatch):
    monkeypatch.setattr(admission, "MOST_LEARNERS", 1)
    with serving(most_connections=3) as room:
        async with Browser(room.url) as first, Browser(room.url) as second:
            await first.join(room.leading.setup.code, "Ala")
            assert "class is full" in (await second.join(room.leading.setup.code, "Ola"))[1]
            port = int(room.url.rpartition(":")[2])
            _reader, third = await asyncio.open_connection("127.0.0.1", port)
            await asyncio.sleep(0.2)
            refused, fourth = await asyncio.open_connection("127.0.0.1", port)
            assert await asyncio.wait_for(refused.read(), 10) == b""
            third.close()
            fourth.close()


async def test_closed_joining_and_removal(room, ala):
    await (await ala.connect()).expect("same value")
    room.leading.switch_joining()
    async with Browser(room.url) as late:
        assert "Joining is closed" in await (await late.session.get("/")).text()
        assert (await late.join(room.leading.setup.code, "Ola"))[0] == 409
    room.leading.remove(room.leading.file.learners()[0])
    assert await ala.closed()
    await (await ala.connect()).expect("has removed you")
    assert (await ala.join(room.leading.setup.code, "Ala"))[0] == 409
    room.leading.switch_joining()
    assert (await ala.join(room.leading.setup.code, "Ala"))[0] == 200
    await (await ala.connect()).expect("same value")


async def test_learners_who_share_a_slide_keep_their_own_name_language_and_answer(room, ala):
    room.leading.forward()
    async with Browser(room.url) as ola, Browser(room.url) as ewa:
        await ola.join(room.leading.setup.code, "Ola")
        await ewa.join(room.leading.setup.code, "Ewa", lang="pl")
        for learner, choice in ((ala, 0), (ola, 1), (ewa, 1)):
            await (await learner.connect()).expect("Blackjack")
            await learner.tap(f"choice:{choice}")
        room.leading.forward()
        for learner, name, verdict in (
            (ala, "Ala", "It should be: 3:2"),
            (ola, "Ola", "Correct: 3:2"),
            (ewa, "Ewa", "Dobrze: 3:2"),
        ):
            await learner.expect(verdict)
            assert re.findall("Ala|Ola|Ewa", learner.text) == [name]


async def test_a_step_takes_a_learner_out_of_the_help(room, ala):
    await (await ala.connect()).expect("same value")
    await ala.tap("help")
    room.leading.forward()
    await ala.expect("What does a Blackjack pay")


async def test_whoever_was_offline_at_the_end_is_told_of_it(room, ala):
    room.leading.end()
    await (await ala.connect()).expect("The class has ended")


async def test_a_browser_reaches_only_its_own_class_screens(room, ala):
    room.leading.move(1)
    await (await ala.connect()).expect("What does a Blackjack pay")
    for action in ("quit", "back", "glossary", "forward", "row:1"):
        await ala.tap(action)
    screen = await ala.tap("choice:0")
    assert "Saved: 1:1" in screen
    for secret in (
        "instructor sees",
        "One and a half",
        "right answer:",
        "Settings",
        "Glossary",
        room.leading.setup.code,
    ):
        assert secret not in screen


@pytest.mark.parametrize(
    "path", ["/static/", "/static/x/..%2fface.py", "/static/..%2f/face.py", "/console"]
)
async def test_no_other_file_is_served(room, ala, path):
    async with ala.session.get(path) as response:
        assert response.status in (403, 404)


async def test_the_pages_name_no_other_host(room, ala):
    async with Browser(room.url) as stranger:
        files = [(ala, f"/static/x/{name}") for name in assets() if not name.endswith(".svg")]
        for browser, path in ((stranger, "/"), (ala, "/"), *files):
            async with browser.session.get(path) as response:
                assert not re.search(r"https?://|[\"'(]//", await response.text())
                assert "default-src 'self'" in response.headers["Content-Security-Policy"]
