"""The app as the worker drives it: one call at a time, each giving a message or None."""

import gc
import sys

from jinja2 import FileSystemBytecodeCache

from tutor.app.device import Device, Habitat, StorageSafety
from tutor.app.home import Home
from tutor.app.navigator import Navigator
from tutor.app.session import Face, Session
from tutor.app.solving import SlicedQueue
from tutor.assignments.kept import assignments_folder
from tutor.lessons.library import own_folder
from tutor.paper.pages import data_address
from tutor.paths import progress_file, shipped
from tutor.pocket.late import LateLibraries
from tutor.progress.store import Store
from tutor.ui.web.drawing import environment
from tutor.ui.web.face import WebFace


def use_compiled_templates() -> None:
    environment().bytecode_cache = FileSystemBytecodeCache(str(shipped("templates")))


class Pocket:
    def __init__(self, keeping: str, habitat: str = Habitat.OTHER) -> None:
        self._store = Store(progress_file())
        # The worker copies the file, so all that is committed must be in it, and not in a log.
        self._store.read("PRAGMA journal_mode = MEMORY")
        session = Session(self._store, face=Face.WEB)
        session.solving = self._solving = SlicedQueue()
        session.device = self._device = Device(StorageSafety(keeping), Habitat(habitat))
        self.late = LateLibraries()
        self.face = WebFace(Navigator(session, Home, Home, can_quit=False))

    def keep(self, keeping: str) -> str | None:
        """Takes the news of how safe the browser's storage is."""
        self._device.keeping = StorageSafety(keeping)
        return self.face.refresh()

    def works_offline(self, does: bool) -> str | None:
        """Takes the news of whether the offline copy is whole."""
        self._device.works_offline = does
        return self.face.refresh()

    def files_version(self) -> str:
        """Changes whenever there is something new to store."""
        paths = *own_folder().glob("*.y*ml"), *assignments_folder().glob("*")
        files = [(path.name, path.stat().st_mtime_ns) for path in paths]
        return repr((self._store.read("SELECT total_changes()"), files))

    def seconds_to_work(self) -> float | None:
        return 0 if self._solving.has_work else self.face.seconds_to_tick()

    def work(self) -> str | None:
        self._solving.advance()
        return self.face.tick()


def start(assets: str, keeping: str, habitat: str) -> Pocket:
    """`assets` is the site's folder of styles and scripts."""
    use_compiled_templates()
    environment().globals["assets"] = assets
    environment().filters["picture_address"] = data_address
    pocket = Pocket(keeping, habitat)
    sys.meta_path.insert(0, pocket.late)
    gc.freeze()
    gc.enable()
    return pocket
