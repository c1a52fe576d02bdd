"""The class server, on a thread beside the console."""

import asyncio
import logging
import socket
import threading
import time
from concurrent.futures import Future
from contextlib import closing
from contextvars import copy_context

from tutor.classroom.live_class import LiveClass
from tutor.classroom.throttle import Throttle
from tutor.ui.web.classroom.connections import MOST_CONNECTIONS, accepting
from tutor.ui.web.classroom.hall import Hall, LearnerScreen
from tutor.ui.web.classroom.site import Site

_SECONDS_BETWEEN_LOOKS = 0.025
_SECONDS_TO_SAY_GOODBYE = 10
"""For a phone that was offline when the class ended."""


class Server:
    """The class server. The console, in any face, writes the class's file; a loop here looks."""

    def __init__(
        self,
        leading: LiveClass,
        listener: socket.socket,
        screen: LearnerScreen,
        throttle: Throttle | None = None,
        most_connections: int = MOST_CONNECTIONS,
        seconds_to_say_goodbye: float = _SECONDS_TO_SAY_GOODBYE,
    ) -> None:
        self._seconds_to_say_goodbye = seconds_to_say_goodbye
        self._file, self._programme = leading.file.in_batches(), leading.programme
        self._listener, self._screen = listener, screen
        self._throttle, self._most_connections = throttle or Throttle(), most_connections
        self._stop = threading.Event()
        self._started: Future[None] = Future()
        self._thread = threading.Thread(target=copy_context().run, args=[self._run], daemon=True)

    def __enter__(self) -> "Server":
        # A browser's bad request must not write over the console.
        for name in ("aiohttp", "asyncio"):
            logging.getLogger(name).addHandler(logging.NullHandler())
        self._thread.start()
        self._started.result()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stop.set()
        self._thread.join()

    def _run(self) -> None:
        try:
            with closing(Hall(self._file, self._programme, self._screen)) as hall:
                asyncio.run(self._serve(hall))
        except Exception as error:
            if self._started.done():
                raise
            self._started.set_exception(error)

    async def _serve(self, hall: Hall) -> None:
        app = Site(self._file, hall, self._throttle).application()
        async with accepting(app, self._listener, self._most_connections):
            self._started.set_result(None)
            while not self._stop.is_set():
                await _follow(hall)
            last_moment = time.monotonic() + self._seconds_to_say_goodbye
            while self._file.state().closed and not hall.everyone_is_told:
                if time.monotonic() > last_moment:
                    break
                await _follow(hall)


async def _follow(hall: Hall) -> None:
    await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
    await hall.follow_the_console()
