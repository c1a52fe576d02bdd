"""`make bench`: how fast the real program starts, answers and solves, and how much it holds."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil

import tutor
from benchmarks.solver import whole_solve_ms
from tests.terminal import Terminal
from tutor.coach.cases import cases_for
from tutor.coach.grading import Verdict
from tutor.game.rules import CLASSIC
from tutor.paths import progress_file
from tutor.progress.history import History
from tutor.progress.importing import import_histories
from tutor.progress.learners import Learner, enter_as
from tutor.progress.profile import Profile
from tutor.progress.records import Answer, Source
from tutor.progress.settings import CoachMode, Settings
from tutor.progress.store import Store

RUNS = 21
VERDICTS = 600
ROUNDS = 5000
STORED_ANSWERS = 1_000_000
BARE_APP = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("first frame")
Bare().run()
"""


def row(what: str, measured: str) -> None:
    print(f"{what:<44} {measured}", flush=True)


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


@contextmanager
def home(history: History | None = None) -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["OCZKO_HOME"] = folder
        if history:
            with closing(Store(progress_file())) as store:
                import_histories(store, [history])
        yield


def learner(answers: list[Answer], **settings: object) -> History:
    chosen = Settings.from_data({"language": "en", "welcomed": True, **settings})
    return History(Learner("Bench", chosen), answers, [], [], {})


def first_frame(text: str, *arguments: str, command: tuple[str, ...] = ("-m", "tutor")) -> float:
    start = time.perf_counter()
    with Terminal(*arguments, command=command) as app:
        app.expect(text)
        return 1000 * (time.perf_counter() - start)


def compare(what: str, ours: Callable[[], float], baseline: Callable[[], float]) -> None:
    """The ratio is taken within each pair of runs, because a machine's speed drifts."""
    pairs = [(ours(), baseline()) for _run in range(RUNS)]
    mine, theirs = map(median, zip(*pairs, strict=True))
    ratio = median(first / second for first, second in pairs)
    row(what, f"{mine:.0f} ms against {theirs:.0f} ms: {ratio:.2f}×")


def bare_frame() -> float:
    return first_frame("first frame", command=("-c", BARE_APP))


def start_up() -> None:
    def play() -> float:
        with home():
            return first_frame("DEAL", "play")

    compare("play, to first frame (bare Textual app)", play, bare_frame)


def advise() -> None:
    def process(*arguments: str) -> Callable[[], float]:
        command = [sys.executable, *arguments]
        return lambda: milliseconds(
            lambda: subprocess.run(command, check=True, capture_output=True)
        )

    with home():
        ours = process("-m", "tutor", "advise", "A 7", "--dealer", "9")
        compare("advise, whole process (import numpy)", ours, process("-c", "import numpy"))


def solve() -> None:
    for preset in ("classic", "vegas"):
        row(
            f"whole solve, {preset}",
            f"{median(whole_solve_ms(preset) for _ in range(RUNS)):.0f} ms",
        )


def settle(app: Terminal, seconds: float) -> None:
    deadline = time.perf_counter() + seconds
    while (left := deadline - time.perf_counter()) > 0:
        app.read(left)


def key_to_verdict() -> None:
    """At the table, by STAY and DOUBLE DOWN in turn, so that many verdicts explain a mistake."""
    times: list[float] = []
    settings = learner([], animation=False, bet="1")
    with home(settings), Terminal("play", "--seed", "1") as app:
        app.expect("DEAL")
        settle(app, 2)
        for key, same_move in cycle((("s", "2"), ("d", "3"))):
            settle(app.send("\r"), 0.04)
            if "NO INSURANCE" in app.text:
                settle(app.send("n"), 0.04)
            if "What do you play" in app.text:
                times.append(milliseconds(lambda key=key: app.send(key).expect("[✓✗]")))
                # After a mistake this plays it anyway; after the round it does nothing.
                settle(app.send(same_move), 0.04)
            if len(times) >= VERDICTS:
                break
    measured = f"p99 {quantiles(times, n=100)[98]:.1f} ms, median {median(times):.1f} ms"
    row("key to painted verdict, saved", measured)


def flush_price() -> None:
    """Storing one answer with and without waiting for the disk, in turn."""
    times: dict[str, list[float]] = {"EXTRA": [], "NORMAL": []}
    with home(), closing(Store(progress_file())) as store:
        profile = Profile(store, enter_as(store, Learner("Bench"), time.time()))
        for _answer in range(VERDICTS):
            for mode, taken in times.items():
                store.read(f"PRAGMA synchronous = {mode}")
                answer = Answer(
                    time.time(), Source.DRILL, "terms", "terms:hit", Verdict.CORRECT, CLASSIC
                )
                taken.append(milliseconds(partial(profile.record_answer, answer)))
                store.tidy()
    for what, taken in zip(("flushed", "not flushed"), times.values(), strict=True):
        measured = f"p99 {quantiles(taken, n=100)[98]:.1f} ms, median {median(taken):.1f} ms"
        row(f"storing an answer, {what}", measured)


def long_history() -> None:
    chance, items = Random(1), list(cases_for(CLASSIC))
    now = time.time()

    def answer(number: int) -> Answer:
        item, wrong = chance.choice(items), chance.random() < 0.1
        verdict = Verdict.MISTAKE if wrong else Verdict.CORRECT
        at = now - 30 * (STORED_ANSWERS - number)
        return Answer(
            at, "drill", item.partition(":")[0], item, verdict, CLASSIC, cost=0.1 * wrong, seconds=2
        )

    with home(learner([answer(number) for number in range(STORED_ANSWERS)])):
        progress, question = [], []
        for _run in range(RUNS):
            with Terminal() as app:
                app.expect("Continue")
                settle(app, 1.5)
                progress.append(milliseconds(lambda: app.send("5").expect("House edge")))
                app.send("\x1b").expect("Continue")
                app.send("2").expect("All of the strategy")
                question.append(milliseconds(lambda: app.send("\r").expect("Streak")))
        row("progress screen, 1,000,000 answers", f"{median(progress):.0f} ms")
        row("next question, 1,000,000 answers", f"{median(question):.0f} ms")
        compare(
            "play, to first frame, 1,000,000 answers",
            lambda: first_frame("DEAL", "play"),
            bare_frame,
        )


def memory() -> None:
    sizes = []
    with (
        home(learner([], animation=False, coach=CoachMode.AFTER, bet="1")),
        Terminal("play", "--seed", "1") as app,
    ):
        app.expect("DEAL")
        with closing(Store(progress_file())) as store:
            for goal in (ROUNDS // 5, ROUNDS):
                while (
                    sum(rounds for (rounds,) in store.read("SELECT rounds FROM round_totals"))
                    < goal
                ):
                    for key in "\rns":
                        app.send(key).read(0.05)
                        settle(app, 0.002)
                sizes.append(psutil.Process(app.process.pid).memory_info().rss / 1e6)
    measured = f"{sizes[1]:.0f} MB; {sizes[0]:.0f} MB after {ROUNDS // 5:,}"
    row(f"memory after {ROUNDS:,} rounds", measured)


MEASURES = {
    one.__name__: one
    for one in (start_up, key_to_verdict, flush_price, solve, advise, long_history, memory)
}

if __name__ == "__main__":
    # As an installed program has it, and as the baselines do.
    compileall.compile_dir(Path(tutor.__file__).parent, quiet=1)
    for name in sys.argv[1:] or MEASURES:
        MEASURES[name]()
