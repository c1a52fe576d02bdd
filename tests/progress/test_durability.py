import json
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from decimal import Decimal

import pytest

from tests.driver import Driver
from tests.progress.exports import SAMPLES
from tests.terminal import Terminal, posix_only
from tutor.app.practice.drill import DrillScreen
from tutor.app.table.table import TableScreen
from tutor.messages import OczkoError
from tutor.paths import progress_file
from tutor.practice.drill import DrillPlan
from tutor.progress import database
from tutor.progress.history import history_of
from tutor.progress.learners import Learner, all_learners, delete_learner
from tutor.progress.schema import SCHEMA
from tutor.progress.store import Store
from tutor.wording.language import problem_text

pytestmark = pytest.mark.slow
# Prints a line once an answer's verdict is in the frame.
PLAYER = """
import sys
from tests.driver import Driver
from tutor.app.table.table import TableScreen
from tutor.messages import OczkoError
from tutor.paths import progress_file
from tutor.progress.store import Store
table = Driver(TableScreen, Store(progress_file()), seed=int(sys.argv[1]), coach="after")
for _answer in range(int(sys.argv[2])):
    while not table.view.buttons[0].answers:
        table.press("enter")
    assert table.press(table.view.buttons[1].keys[0]).text
    print("shown", flush=True)
"""


def player(seed, answers):
    return subprocess.Popen(
        [sys.executable, "-c", PLAYER, str(seed), str(answers)], stdout=subprocess.PIPE
    )


def stored(query="SELECT count(*) FROM answers"):
    with closing(sqlite3.connect(progress_file())) as db:
        return db.execute(query).fetchone()[0]


def drill(store):
    return Driver(lambda nav: DrillScreen(nav, DrillPlan("hard")), store)


def test_kill_at_random_moments_loses_no_answer_that_was_shown():
    chance, shown = random.Random(5), 0
    for kills in range(1, 5):
        with player(kills, 10**6) as process:
            process.stdout.readline()
            time.sleep(chance.uniform(0, 0.15))
            process.kill()
            shown += 1 + len(process.stdout.readlines())
        assert shown <= stored() <= shown + kills
    assert stored("PRAGMA integrity_check") == "ok"
    assert (
        stored("SELECT sum(answers) FROM topic_totals")
        == stored("SELECT sum(answers) FROM knowledge")
        == stored()
    )


@posix_only
def test_the_real_app_has_saved_an_answer_by_the_time_its_verdict_shows():
    with Terminal("drill", "insurance", "--lang", "en") as app:
        app.expect("NO INSURANCE")
        app.send("i").expect("Better: NO INSURANCE")
    assert stored() == 1


def end(app, way):
    app.hang_up() if way == "closed window" else app.process.send_signal(getattr(signal, way))
    app.status()


@posix_only
@pytest.mark.parametrize("way", ["closed window", "SIGTERM"])
@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("full", [False, True])
def test_the_file_alone_holds_every_answer_however_the_app_is_ended(way, plain, full, tmp_path):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs to limit another process")
    with Terminal("drill", "insurance", "--lang", "en", *["--plain"] * plain) as app:
        app.expect("NO INSURANCE")
        limits = resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]) if full else limits)
        app.send("i\r" if plain else "i").expect("Cannot save" if full else "Better")
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, limits)
        end(app, way)
    assert in_the_file_alone(tmp_path) == 1


def in_the_file_alone(folder):
    with closing(sqlite3.connect(shutil.copy(progress_file(), folder))) as alone:
        return alone.execute("SELECT count(*) FROM answers").fetchone()[0]


def test_a_commit_is_flushed_and_closing_completes_the_file_beside_another_instance(tmp_path):
    with closing(Store(progress_file())):
        with closing(Store(progress_file())) as store:
            drill(store).answer()
            assert store.read("PRAGMA synchronous") == [(3,)]
        assert in_the_file_alone(tmp_path) == 1


def test_two_instances_at_once_lose_nothing():
    with player(1, 150) as first, player(2, 150) as second:
        assert [len(process.stdout.readlines()) for process in (first, second)] == [150, 150]
    assert stored() == stored("SELECT sum(answers) FROM knowledge") == 300
    assert stored("SELECT count(*) FROM learners") == 1
    assert Decimal(stored("SELECT stack FROM learners")) == 1000 + Decimal(
        stored("SELECT net FROM round_totals")
    )


def test_a_full_disk_warns_play_goes_on_and_nothing_is_lost_once_there_is_room():
    store = Store(progress_file())
    table = Driver(TableScreen, store, coach="after")
    with no_room():
        answers = 0
        while answers < 20:
            answers += table.view.buttons[0].answers
            table.press(table.view.buttons[table.view.buttons[0].answers].keys[0])
        assert "not being saved" in table.text
        assert "the disk is full" in table.press("?").view.warning
    profile = table.session.profile
    assert stored() == 0
    assert sum(one.answers for one in profile.knowledge().values()) == 20
    assert len(history_of(store, profile.learner).answers) == 20
    table.press("l")
    assert (stored(), table.view.warning) == (20, "")


@contextmanager
def no_room():
    """No file of this process can grow."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("earlier", [0, 1])
@pytest.mark.parametrize("afterwards", [0, 2])
def test_a_disk_that_is_full_from_the_start_loses_nothing_once_there_is_room(earlier, afterwards):
    for _answer in range(earlier):
        with closing(Store(progress_file())) as store:
            drill(store).answer()
    drill(Store(None)).answer()  # Loads every module, which would write caches.
    with no_room():
        store = Store(progress_file())
        driver = drill(store).answer().answer().answer()
    assert "the disk is full" in problem_text(store.warning)
    assert sum(one.answers for one in driver.session.profile.knowledge().values()) == earlier + 3
    for _answer in range(afterwards):
        driver.answer()
        assert store.warning is None
    store.close()
    owned = "SELECT count(*) FROM answers JOIN learners ON learner = learners.uid"
    assert (stored(owned), store.warning) == (earlier + 3 + afterwards, None)
    assert stored("SELECT sum(answers) FROM knowledge") == stored()


def test_answers_that_waited_survive_their_name_being_taken_and_a_loss_is_told():
    drill(Store(None)).answer()
    with no_room():
        first, second = Store(progress_file()), Store(progress_file())
        lost = Store(progress_file())
        for store in (first, second, lost):
            drill(store).answer()
        lost.close()
    assert problem_text(lost.warning).endswith("The latest progress has not been saved.")
    first.close()
    second.close()
    assert stored("SELECT count(*) FROM answers JOIN learners ON learner = learners.uid") == 2


def test_a_learner_who_is_playing_cannot_be_deleted(oczko):
    with player(1, 10**6) as process:
        process.stdout.readline()
        refused = oczko("progress", "delete", "Guest", "--yes")
        process.kill()
    assert (refused.status, "is playing in another window" in refused.err) == (1, True)
    with closing(Store(progress_file())) as here, closing(Store(progress_file())) as there:
        learner, other = drill(here).session.profile.learner, drill(there).session
        with pytest.raises(OczkoError):
            delete_learner(here, learner)
        other.enter(Learner("Ola"))
        assert stored() > 0
        delete_learner(here, learner)
    assert (stored(), oczko("progress", "learners").out) == (0, "Ola\n")


def make_read_only(monkeypatch):
    connect = database.connect

    def read_only(path, schema):
        if path:
            raise OSError(30, "Read-only file system")
        return connect(path, schema)

    monkeypatch.setattr(database, "connect", read_only)


def test_on_a_read_only_disk_an_export_is_whole_or_fails(oczko, monkeypatch, tmp_path, home):
    home.mkdir(parents=True)
    with closing(sqlite3.connect(tmp_path / "progress.db")) as killed:
        killed.execute("PRAGMA journal_mode = WAL")
        killed.executescript((SAMPLES / "progress-1.sql").read_text(encoding="utf-8"))
        for name in ("progress.db", "progress.db-wal"):
            shutil.copy(tmp_path / name, home)
    make_read_only(monkeypatch)
    (learner,) = json.loads(oczko("progress", "export").out)["learners"]
    assert len(learner["answers"]) == 24
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "nowhere"))
    ran = oczko("progress", "export")
    assert (ran.status, ran.out) == (1, "")


def test_a_read_that_fails_does_not_pass_for_an_empty_history():
    with closing(Store(progress_file())) as store:
        store._db.set_progress_handler(lambda: True, 1)  # Breaks off every query.
        with pytest.raises(OczkoError), store.whole():
            assert all_learners(store) == []


def test_a_read_only_disk_shows_old_progress_and_plays_on(monkeypatch):
    with closing(Store(progress_file())) as store:
        drill(store).answer().session.change(language="en", drill_length=30)
    before = progress_file().read_bytes()
    make_read_only(monkeypatch)
    driver = drill(Store(progress_file()))
    assert "the disk is read-only" in driver.view.warning
    assert driver.answer().answer().view.progress == (2, 30)
    assert progress_file().read_bytes() == before


def test_a_data_folder_that_cannot_be_made(home):
    home.parent.write_text("a file")
    driver = drill(Store(progress_file()))
    assert "Cannot save" in driver.view.warning
    assert driver.answer().view.progress[0] == 1


def garbage(path):
    path.write_bytes(random.Random(1).randbytes(9000))


def truncated(path):
    os.truncate(path, path.stat().st_size // 2)


def scribbled(path):
    data = bytearray(path.read_bytes())
    data[4096 * 4 : 4096 * 6] = b"\xff" * 8192
    path.write_bytes(data)


def garbled_text(path):
    path.write_bytes(path.read_bytes().replace(b'"language"', b"?language?"))


def not_utf_8(path):
    path.write_bytes(path.read_bytes().replace(b"language", b"\xffanguage"))


def newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


def foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    "spoil", [garbage, truncated, scribbled, garbled_text, not_utf_8, newer, foreign]
)
def test_an_unusable_file_is_explained_and_kept_as_it_is(spoil, oczko):
    with closing(Store(progress_file())) as store:
        drill(store).answer()
    spoil(progress_file())
    before, cause = (
        progress_file().read_bytes(),
        "newer version" if spoil is newer else "is damaged",
    )
    with closing(Store(progress_file())) as store:
        driver = drill(store)
        assert cause in driver.view.warning
        assert driver.answer().view.progress[0] == 1
    for command in (
        ["progress"],
        ["progress", "export"],
        ["progress", "import", "tests/samples/progress-1.json"],
    ):
        ran = oczko(*command)
        assert (ran.status, cause in ran.err) == (1, True)
    assert oczko("advise", "9 9", "--dealer", "7").status == 0
    assert progress_file().read_bytes() == before


def test_a_migration_runs_once_and_a_failed_one_changes_nothing():
    with closing(Store(progress_file())) as store:
        Driver(store=store, learner="Ala")

    def upgraded(migration):
        return database.connect(
            progress_file(), database.Schema(SCHEMA.application_id, (*SCHEMA.migrations, migration))
        )

    with pytest.raises(OczkoError):
        upgraded("DELETE FROM learners; no such statement")
    with closing(Store(progress_file())) as store:
        assert [learner.name for learner in all_learners(store)] == ["Ala"]
    for _opening in range(2):
        upgraded(lambda db: db.execute("UPDATE learners SET name = name || '!'")).close()
    assert stored("SELECT name FROM learners") == "Ala!"
