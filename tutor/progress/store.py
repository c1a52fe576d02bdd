"""The progress file. Trouble with the disk becomes a warning, and never stops play."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from tutor.messages import Message, OczkoError, Problem, later
from tutor.paths import progress_file
from tutor.progress import database
from tutor.progress.database import UnusableFileError
from tutor.progress.schema import SCHEMA

Change = Callable[[sqlite3.Connection], object]
Row = tuple[Any, ...]


class Store:
    """With no path, a store that lasts as long as the process."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.warning: Problem | None = None
        self.unusable = False
        """Whether the file could not be read, so that this store is an empty stand-in."""
        self._waiting: list[Change] = []
        self._db = self._open()

    @classmethod
    def if_present(cls) -> "Store":
        """The usual store, without making a file just to read from it."""
        with suppress(OSError):
            if progress_file().exists():
                return cls(progress_file())
        return cls(None)

    @property
    def saved(self) -> bool:
        """Whether every change so far is in the database that `read` sees."""
        return not self._waiting

    def read(self, query: str, values: Sequence[object] = ()) -> list[Row]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            self._failed(error)
            return self._db.execute(query, values).fetchall() if self.unusable else []

    def stream(self, query: str, values: Sequence[object] = ()) -> Iterator[Row]:
        """For a whole history, where a part would be worse than an error."""
        try:
            yield from self._db.execute(query, values)
        except sqlite3.Error as error:
            raise database.damaged(self.path) from error

    def write(self, change: Change) -> None:
        """Commits the change. One that fails waits, and is tried again with the next."""
        self._waiting.append(change)
        try:
            with database.transaction(self._db):
                for waiting in self._waiting:
                    waiting(self._db)
        except sqlite3.Error as error:
            self._failed(error)
        else:
            if len(self._waiting) > 1 and not self.unusable:
                self.warning = None
            self._waiting.clear()

    def write_now(self, change: Change) -> None:
        """For what a user asks for outright: it is either done or refused."""
        if self.unusable:
            self.require_readable()
        try:
            with database.transaction(self._db):
                change(self._db)
        except sqlite3.Error as error:
            if database.is_damage(error):
                raise database.damaged(self.path) from error
            raise OczkoError(self._cannot_save(error)) from error

    def require_readable(self) -> None:
        if self.unusable and self.warning:
            raise OczkoError(self.warning.message)

    def give_up_on_file(self) -> None:
        """It is damaged: leave it alone, and go on in memory."""
        self._warn(database.damaged(self.path).problems[0].message)
        self.unusable = True
        self._db.close()
        self._db = database.connect(None, SCHEMA)

    def close(self) -> None:
        if self._waiting:
            self.write(lambda db: None)
        self._db.close()

    def _open(self) -> sqlite3.Connection:
        try:
            try:
                return database.connect(self.path, SCHEMA)
            except (OSError, sqlite3.Error) as error:
                self._warn(self._cannot_save(error))
            with suppress(OSError, sqlite3.Error):
                if self.path and self.path.is_file():
                    return database.connect_read_only(self.path, SCHEMA)
        except UnusableFileError as error:
            self._warn(error.problems[0].message)
        self.unusable = True
        return database.connect(None, SCHEMA)

    def _failed(self, error: sqlite3.Error) -> None:
        if isinstance(error, sqlite3.IntegrityError) or self.unusable:
            raise error
        if database.is_damage(error):
            self.give_up_on_file()
        else:
            self._warn(self._cannot_save(error))

    def _cannot_save(self, error: OSError | sqlite3.Error) -> Message:
        reason = database.failure_reason(error)
        return later("Cannot save to {path}: {reason}.", path=str(self.path), reason=reason)

    def _warn(self, message: Message) -> None:
        self.warning = Problem(message, later("You can play on, but progress is not being saved."))
