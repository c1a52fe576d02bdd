import os
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import psutil
import pytest

from tests.terminal import Terminal, posix_only

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parent.parent.parent
OCZKO = [sys.executable, "-m", "tutor"]
PLAIN_C = {"LC_ALL": "C", "LANG": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@posix_only
@pytest.mark.parametrize("way", ["q", "ctrl+c", "sigterm", "closed terminal"])
def test_the_app_ends_cleanly(way, home):
    with Terminal("play") as app:
        app.expect("rozdawaj")
        if way == "closed terminal":
            app.hang_up()
        elif way == "sigterm":
            app.process.terminate()
        else:
            app.send("q" if way == "q" else "\x03")
        assert app.status() == (128 + signal.SIGHUP if way == "closed terminal" else 0)
        assert way == "closed terminal" or b"\x1b[?1049l" in app.raw
        assert "Traceback" not in app.text
    assert not (home / "errors.log").exists()


@posix_only
def test_a_closed_terminal_ends_the_app_even_without_a_hang_up_signal():
    ignoring = (
        "import signal, sys; signal.signal(signal.SIGHUP, signal.SIG_IGN); from "
        "tutor.cli.main import main; sys.exit(main())"
    )
    with Terminal("play", command=("-c", ignoring)) as app:
        app.expect("rozdawaj")
        app.hang_up()
        assert app.status() == 0


@posix_only
@pytest.mark.parametrize(
    ("env", "encoding", "word"),
    [
        ({"LC_ALL": "C"}, "utf-8", "Stół"),
        (PLAIN_C, "ascii", "Stol"),
        ({"PYTHONIOENCODING": "iso-8859-2"}, "iso-8859-2", "Stół"),
    ],
)
def test_the_app_works_on_any_console(env, encoding, word):
    with Terminal("play", "--seed", "1", env=env, encoding=encoding) as app:
        app.expect(word)
        app.send("\r").expect("Co zagrasz")
        assert app.send("q").status() == 0


@posix_only
def test_a_crash_in_the_app_restores_the_terminal_and_leaves_a_log(home):
    broken = (
        "import sys; from tutor.app.table.table import CasinoTable as T; del T.new_round; from "
        "tutor.cli.main import main; sys.exit(main())"
    )
    with Terminal("play", command=("-c", broken)) as app:
        app.expect("rozdawaj")
        app.send("\r").expect("nieoczekiwany błąd")
        assert (app.status(), "Traceback" in app.text, b"\x1b[?1049l" in app.raw) == (
            1,
            False,
            True,
        )
    assert "new_round" in (home / "errors.log").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("env", "encoding", "words"),
    [
        pytest.param(
            PLAIN_C,
            "ascii",
            "Wlasciwy ruch",
            marks=pytest.mark.skipif(os.name == "nt", reason="Windows has no C locale"),
        ),
        ({"PYTHONIOENCODING": "cp1252"}, "cp1252", "Wlasciwy ruch"),
        ({"PYTHONIOENCODING": "cp852"}, "cp852", "Właściwy ruch"),
    ],
)
def test_printing_on_a_console_that_is_not_utf_8(env, encoding, words):
    ran = subprocess.run(
        [*OCZKO, "advise", "A 7 vs 9"], env=os.environ | env, capture_output=True, check=True
    )
    assert words in ran.stdout.decode(encoding)
    assert b"?" not in ran.stdout


def test_a_closed_pipe_is_no_error():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*OCZKO, "glossary"], **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix_only
def test_ctrl_c_while_reading_hands():
    with Terminal("advise", "--file", "-") as app:
        app.send("A 7 vs 9\n").expect("HIT")
        # Python holds a signal that lands just before a blocking read until that read returns.
        while psutil.Process(app.process.pid).status() == psutil.STATUS_RUNNING:
            app.read(0.01)
        assert (app.send("\x03").status(), "Traceback" in app.text) == (130, False)


def test_a_wheel_holds_its_lessons_locales_and_pages(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert "tutor/ui/web/static/app.js" in wheel.namelist()
    code = (
        "import tutor, tutor.cli.main as m; print(tutor.__file__); m.main(['lesson', 'show', "
        "'deal', '--format', 'html'])"
    )
    ran = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path / "site", capture_output=True, check=True
    )
    assert all(
        part in ran.stdout.decode("utf-8", "replace")
        for part in ("site", "Pierwsza runda", "Zasady: klasyczne", "@page")
    )


@posix_only
def test_a_real_terminals_click_presses_a_button():
    with Terminal("play", "--seed", "1") as app:
        app.expect("rozdawaj")
        app.send("\x1b[<0;16;22M\x1b[<0;16;22m").expect("Co zagrasz")


@posix_only
@pytest.mark.parametrize("odd", [b"\xb3", b"\xea", b"\x1b[200~a\x1b\x1bq\x1bc qq\x1b[201~"])
def test_a_key_that_is_not_utf_8_or_a_pasted_escape_does_nothing(odd):
    with Terminal("play", "--seed", "1") as app:
        app.expect("rozdawaj")
        app.send(odd)
        app.send("\r").expect("Co zagrasz")
        assert app.send("q").status() == 0


@posix_only
def test_a_crash_while_reading_keys_gives_a_message_and_a_status(home):
    broken = (
        "import sys; from tutor.ui.terminal.internals import PasteParser; "
        "PasteParser.feed = lambda self, data: [1 / 0] if data else []; "
        "from tutor.cli.main import main; sys.exit(main())"
    )
    with Terminal("play", command=("-c", broken)) as app:
        app.expect("rozdawaj")
        app.send("\r").expect("nieoczekiwany błąd")
        assert (app.status(), "Traceback" in app.text) == (1, False)
    assert "ZeroDivisionError" in (home / "errors.log").read_text(encoding="utf-8")
