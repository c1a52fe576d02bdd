"""Every option of every command changes the outcome or is refused, and so is a nonsense value."""

import argparse
import os
import re
import shlex
import shutil
import socket
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import pytest

from tests.assignments.doing import collected, set_work, work_of
from tests.progress.exports import export, person
from tutor.app.table.table import TableScreen
from tutor.assignments.formats import encode
from tutor.classroom.archive import stored_classes
from tutor.classroom.class_file import ClassFile
from tutor.cli import app, class_start, teach, web
from tutor.cli.parser import build_parser
from tutor.groups.archive import new_group
from tutor.groups.meetings import attach
from tutor.progress.learners import Learner, enter_as
from tutor.progress.profile import Profile
from tutor.progress.store import Store

LESSON = """title: Mine
steps:
  - say: "{{rule soft-17}}"
    notes: A note
  - ask: What now?
    hand: 6 5 vs 10
  - drill: hard
    count: 2
"""
SCRIPTED = "title: Eleven\nsteps:\n  - ask: What now?\n    hand: 6 5 vs 10\n    answer: hit\n"
NONSENSE = "zzz..zzz/zzz"
SHARED = {"--rules": "vegas", "--learner": "Ola", "--seed": "2", "--plain": ""}
PRINTS = "--rules --learner --plain"
APP = f"{PRINTS} --seed"


@dataclass(frozen=True)
class Beside:
    """An option that is tried with other arguments than the usual ones, for which `{}` stands."""

    arguments: str
    value: str = ""


@dataclass(frozen=True)
class Case:
    arguments: str
    shared: str
    """The shared options that it applies. It must refuse the others."""
    own: dict = field(default_factory=dict)
    """A value for each of its own options. All must be applied."""
    keys: str = ""
    shows_with: dict = field(default_factory=dict)
    """For a shared option, the further arguments with which its effect can be seen."""


FORCE = {"--force": Beside("{} -o other.txt")}
OUTPUT = {"--format": "html", "--output": "out.txt", **FORCE}
JSON = {"--json": ""}
PAGE = {"--format": Beside("{} -o out.pdf", "html"), "--output": "out.html", **FORCE}
WORDLESS = {"--lang": "--unknown"}
OPEN = "--plain --seed 1"
CLASS = "mine.yaml --seed 1 --port PORT"
CASES = {
    "": Case(OPEN, APP, keys="\n"),
    "play": Case(OPEN, APP, {"--rehearsal": "", "--seats": "3"}, "\n"),
    "drill": Case(OPEN, APP),
    "analyse": Case(f"A 7 vs 9 {OPEN}", APP, keys="\nh\n"),
    "sprint": Case(OPEN, APP, keys="\n1\n"),
    "exam": Case(OPEN, APP, keys="\n1\n"),
    "open": Case(f"set.oczko {OPEN}", "--learner --seed --plain", keys="\n\nhit\n\n"),
    "dealer": Case(OPEN, APP, {"--seats": "4"}, "\n" * 4),
    "web": Case(
        "--seed 1 --port PORT", "--rules --learner --seed", {"--port": "0", "--no-open": ""}
    ),
    "advise": Case(
        "6 5 --dealer 10",
        PRINTS,
        {"--dealer": "9", "--instead": "stay", "--seen": "'5 5'", **JSON}
        | {"--file": Beside("--file hands.txt", "other.txt")},
    ),
    "replay": Case(
        "--player 10 7 --dealer 6 A --draws 2 5 --moves stay",
        PRINTS,
        {"--bet": "20", "--balance": "5", **JSON}
        | {
            "--player": Beside("--dealer 6 A --moves stay", "'10 9'"),
            "--dealer": Beside("--player 10 7 --moves stay", "'10 9'"),
            "--draws": Beside("--player 10 7 --dealer 6 10 --moves stay", "5"),
            "--moves": Beside("--player 10 7 --dealer 6 A", "stay"),
        },
    ),
    "chart": Case("", PRINTS, {"--seen": "'5 5'", "--indices": "", **OUTPUT}),
    "cheat-sheet": Case("", PRINTS, {**OUTPUT, **JSON}),
    "indices": Case("", PRINTS, JSON),
    "rules": Case("", PRINTS, JSON),
    "glossary": Case("split", "--learner --plain", OUTPUT),
    "forecast": Case(
        "--bet 10 --budget 200 --hours 1",
        PRINTS,
        {"--bet": "20", "--budget": "100", "--hours": "2", "--rounds-an-hour": "50"}
        | {"--rounds": Beside("--bet 10 --budget 200 --rounds 9", "20"), "--strategy": "mine"}
        | {**OUTPUT, **JSON},
    ),
    "simulate": Case(
        "--rounds 200 --seed 1",
        APP,
        {"--rounds": "100", "--strategy": "dealer", "--betting": "martingale", "--bet": "20"}
        | {"--budget": "50", "--evening": "20", "--errors": "50", "--continuous": ""}
        | {"--limit": Beside("--rounds 200 --seed 1 --betting martingale", "20")}
        | {"--spread": Beside("--rounds 200 --seed 1 --betting spread", "2"), **OUTPUT, **JSON},
    ),
    "side-bets": Case(
        "", PRINTS, {"--perfect-pairs": "30,10,5", "--21+3": "8:1", **OUTPUT, **JSON}
    ),
    "progress": Case("", PRINTS, JSON, shows_with={"--rules": "--json"}),
    "progress export": Case(
        "", "--learner", {"--all": "", "--format": "csv", "--output": "out.json", **FORCE}
    ),
    "progress import": Case("ewa.json", "--learner"),
    "progress learners": Case("", "", shows_with=WORDLESS),
    "progress rename": Case("Ola Oliwia", ""),
    "progress delete": Case("Ola --yes", "", {"--yes": Beside("Ola")}),
    "lesson list": Case("", "--learner", JSON),
    "lesson run": Case(f"mine.yaml {OPEN}", APP, {"--present": ""}, "\nhit\n\n\n"),
    "lesson new": Case("new.yaml", "--learner"),
    "lesson import": Case(
        "quiz.gift -o new.yaml",
        "--learner",
        {"--output": "other.yaml", "--force": Beside("quiz.gift -o held.yaml")},
    ),
    "lesson check": Case("scripted.yaml", "--rules --learner"),
    "lesson show": Case(
        "mine.yaml",
        "--rules --learner --seed",
        {"--answers": "", "--notes": "", "--variants": Beside("exam.yaml", "2"), **OUTPUT},
    ),
    "lesson schema": Case("", "", shows_with=WORDLESS),
    "teach": Case("--port PORT", "", {"--port": "0", "--no-open": ""}),
    "class start": Case(
        f"{CLASS} --plain",
        APP,
        {"--host": "localhost", "--port": "0", "--group": "Monday", "--web": Beside(CLASS)}
        | {"--no-open": Beside(f"{CLASS} --web"), "--new": Beside(f"held.yaml --port PORT {OPEN}")},
    ),
    "class report": Case(
        "--format csv",
        "",
        {"--homework": "ewa.json", "--homework-only": "", "--format": "html", "--output": "o.csv"}
        | FORCE,
    ),
    "class list": Case("", ""),
    "class delete": Case("held --yes", "", {"--yes": Beside("held")}),
    "group new": Case("B", "--rules", {"--roster": "hands.txt"}),
    "group list": Case("", ""),
    "group add": Case("A Ewa", "", {"--roster": "hands.txt"}, shows_with=WORDLESS),
    "group correct": Case("A Ala Alicja", "", shows_with=WORDLESS),
    "group join": Case("A Ala Ola", ""),
    "group release": Case("A Ala", "", {"--all": Beside("A")}),
    "group table": Case("A --rules european", "--rules"),
    "group rename": Case("A B", ""),
    "group attach": Case("A held", "", {"--match": "Olka Ola"}),
    "group detach": Case("A MEETING", ""),
    "group assign": Case(
        "A hard -o new.oczko",
        "",
        {"--drill": "", "--due": "7", "--output": "o.oczko", "--site": "example.org"}
        | {"--qr": Beside("A hard --site example.org", "qr.svg"), **FORCE},
    ),
    "group collect": Case("A work.txt", "", {"--as": "Ola"}),
    "group discard": Case("A --yes", "", {"--yes": Beside("A")}),
    "group withdraw": Case("A set.oczko --yes", "", {"--yes": Beside("A set.oczko")}),
    "group report": Case("A", "", {"--format": "csv", "--output": "out.html", **FORCE}),
    "group learner": Case("A Ala", "", PAGE),
    "group record": Case("A", "", {"--exam": "E1", **PAGE}),
    "group remove": Case("A Ala --yes", "", {"--yes": Beside("A Ala")}),
    "group delete": Case("A --yes", "", {"--yes": Beside("A")}),
    "worksheet": Case(
        "hard",
        "--rules --learner --seed",
        {"--count": "3", "--variants": "2", "--answers": "", "--output": "out.html"}
        | {"--format": Beside("hard -o out.pdf", "html"), **FORCE},
    ),
}
# These are applied by refusing: the stack is under the bet, the habits are unknown, and so on.
ENDS_IN_AN_ERROR = {
    ("replay", "--balance"),
    ("forecast", "--strategy"),
    ("lesson check", "--rules"),
    ("class report", "--homework-only"),
    ("group record", "--exam"),
}


def commands(parser=None, name=""):
    """Each command that can be run, with its options."""
    parser = parser or build_parser()
    if parser.get_default("run"):
        yield (
            name,
            {
                max(one.option_strings, key=len): one
                for one in parser._actions
                if one.option_strings
            },
        )
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for word, inner in action.choices.items():
                yield from commands(inner, f"{name} {word}".strip())


COMMANDS = dict(commands())


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def servers(monkeypatch):
    """Servers stop as soon as they have started, and say with what."""
    listen, local_site = class_start.listen, web.LocalSite

    def told_listen(host, port):
        print(host, port)
        return listen(host, port)

    def told_site(face, port):
        session = face.navigator.session
        print(session.settings, session.random("shoe").random())
        return local_site(face, port)

    async def desk(console, projector, on_the_wall, started, listener=None, page=None):
        started(f"console {listener and listener.getsockname()}", "projector")

    # The home screen deals nothing, so the table stands in for it.
    monkeypatch.setattr(app, "home_screen", lambda trail: trail.kept(TableScreen))
    monkeypatch.setattr(class_start, "listen", told_listen)
    monkeypatch.setattr(class_start, "serve_pages", desk)
    monkeypatch.setattr(teach, "serve_pages", desk)
    monkeypatch.setattr(web, "LocalSite", told_site)
    monkeypatch.setattr(web.aiohttp, "run_app", lambda site, **options: options["print"](""))
    for module in (web, class_start, teach):
        monkeypatch.setattr(module, "open_in_browser", lambda address: print("opened"))
    monkeypatch.setattr("secrets.token_urlsafe", lambda size: "k" * size)


@pytest.fixture
def outcome(oczko, home, tmp_path, monkeypatch, servers, request):
    """Runs a command line, each time on the same data, and gives all that came of it."""
    place, pristine, port = home.parent, tmp_path / "pristine", free_port()
    home.mkdir(parents=True)
    monkeypatch.chdir(place)
    files = {"mine.yaml": LESSON, "held.yaml": LESSON, "scripted.yaml": SCRIPTED}
    files["exam.yaml"] = LESSON + "exam:\n  pass: 2\n"
    files["quiz.gift"] = "Ile? {=21 ~22}"
    for name, text in (files | {"hands.txt": "A 7 vs 9", "other.txt": "8 8 vs 6"}).items():
        Path(name).write_text(text, encoding="utf-8")
    export(Path("ewa.json"), person("Ewa", "e"))
    with closing(Store(home / "progress.db")) as store:
        for at, (name, language) in enumerate([("Ola", "en"), ("Ala", "pl")]):
            Profile(store, enter_as(store, Learner(name), at)).change_settings(language=language)
    family, meeting = re.split(r"\W", request.node.name)[1], Path()
    if family in ("class", "group", "open"):
        assert oczko("class", "start", "held.yaml", *OPEN.split(), "--port", port).status == 0
        meeting = stored_classes()[0]
        with closing(ClassFile(meeting)) as file:
            for name in ("Ala", "Olka"):
                file.add_learner(name, "en", name)
    if family in ("group", "open"):
        attach(group := new_group("A", ["Ala", "Ola"]), meeting)
        assignment = set_work(group, Path("mine.yaml"))
        Path("set.oczko").write_bytes(encode(assignment))
        Path("work.txt").write_bytes(work_of("Ala", assignment))
        collected(group, work_of("Stranger", assignment))
    new_group("Monday")
    shutil.copytree(place, pristine)

    untouched = contents(place)
    setups = {}

    def setup_of(path):
        stored = path.read_bytes()
        if stored not in setups:
            with closing(ClassFile(path)) as file:
                setups[stored] = file.setup()
        return setups[stored]

    def run(line, keys=""):
        if contents(place) != untouched:
            os.chdir(tmp_path)
            shutil.rmtree(place)
            os.chdir(shutil.copytree(pristine, place))
        line = line.replace("PORT", port).replace("MEETING", meeting.stem)
        ran = oczko(*shlex.split(line), stdin=keys.encode(), lang=None)
        said, classes = ran.out, []
        for setup in map(setup_of, stored_classes()):
            classes.append(f"{setup.seed} {setup.given}")
            said = re.sub(" ?".join(setup.code), "", said)
        saved = {path.name: path.read_bytes() for path in place.iterdir() if path.is_file()}
        timeless = re.sub(r"(\d{4}-\d\d-\d\d|\d\d\.\d\d\.\d{4})[-\d :]+", "", said)
        return ran.status, ran.err, timeless, saved, sorted(classes)

    return run


def test_every_option_has_a_case():
    unlisted = {*SHARED, "--lang", "--version", "--help"}
    found = {name: set(options) - unlisted for name, options in COMMANDS.items()}
    assert found == {name: set(case.own) for name, case in CASES.items()}


def without(arguments, option):
    return re.sub(rf"{option}( [^-]\S*)?", "", arguments)


@pytest.mark.slow
@pytest.mark.parametrize("name", CASES)
def test_an_option_is_applied_or_refused(outcome, name):
    case = CASES[name]

    once = cache(outcome)

    def run(arguments, before=""):
        return once(" ".join(f"{before} {name} {arguments}".split()), case.keys)

    def holds_refusal(option, ran):
        status, message, *_rest = ran
        assert status in (1, 2), option
        assert option in message.splitlines()[-1] or "zzz" in message

    usual = run(case.arguments)
    assert usual[0] == 0, usual[1]
    again = outcome(f"{name} {case.arguments}", case.keys)
    assert again == usual, "the outcome must not differ by chance"

    for option, tried in case.own.items():
        beside = tried if isinstance(tried, Beside) else Beside("{}", tried)
        beside = Beside(beside.arguments.format(case.arguments), beside.value)
        ran = run(f"{beside.arguments} {option} {beside.value}")
        assert ran[0] == ((name, option) in ENDS_IN_AN_ERROR), (option, ran[1])
        assert ran != (usual if beside.arguments == case.arguments else run(beside.arguments)), (
            option
        )
        glue = "=" if COMMANDS[name][option].nargs == 0 else " "
        holds_refusal(option, run(f"{beside.arguments} {option}{glue}{NONSENSE}"))

    for option, value in (SHARED | {"--lang": "en"}).items():
        rest = f"{without(case.arguments, option)} {case.shows_with.get(option, '')}"
        after, before = run(f"{rest} {option} {value}"), run(rest, f"{option} {value}")
        assert after == before, option
        if option not in [*case.shared.split(), "--lang"]:
            assert after[0] == 2, option
            holds_refusal(option, after)
            continue
        if "--unknown" not in rest:
            assert after[0] == ((name, option) in ENDS_IN_AN_ERROR), (option, after[1])
        assert after != (usual if option == "--seed" else run(rest)), option
        # Some commands take a name that is new, and none a name that is empty.
        nonsense = f"{option}=" + ("" if option == "--learner" else NONSENSE)
        for ran in (run(f"{rest} {nonsense}"), run(rest, nonsense)):
            assert ran[0] in (1, 2), option
            assert "errors.log" not in ran[1]

    assert run(f"{case.arguments} --version")[2].startswith("oczko ")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("chart --learner Nobody", "Nobody"),
        ("lesson run mine.yaml --present --plain --learner Nobody", "Nobody"),
        ("chart --plain -o chart.csv", "--plain"),
        ("rules --plain --json", "--plain"),
        ("side-bets --json --format html", "--json"),
        ("simulate --rounds 5 --spread 4", "--spread"),
        ("progress --json learners", "--json"),
        ("progress export a.json -o b.json", "--output"),
        ("progress export --all --learner Ola", "--all"),
        ("worksheet chart --count 3", "--count"),
        ("worksheet chart --variants 3", "--variants"),
        ("worksheet chart --seed 3", "--seed"),
        ("lesson show europe --rules vegas", "sets its own rules"),
        ("lesson check scripted.yaml --rules vegas", "scripted.yaml:5: HIT is a mistake"),
    ],
)
def test_an_option_that_cannot_be_applied_here_is_refused(outcome, line, named):
    status, message, *_rest = outcome(f"--lang en {line}")
    assert status in (1, 2)
    assert named in message.rpartition("error: ")[2]


def test_a_repeated_list_is_joined(oczko):
    round_ = "replay --player 2 3 --dealer 10 7 --json"
    once = oczko(*f"{round_} --draws 4 10 --moves hit hit stay".split())
    assert oczko(*f"{round_} --draws 4 --draws 10 --moves hit --moves hit stay".split()) == once


def test_a_strategy_lesson_of_the_course_moves_to_the_given_table(oczko):
    ran = oczko("lesson", "run", "hard", "--rules", "vegas", "--plain")
    assert (ran.status, ran.err) == (0, "")
