"""Every command with its options. Nothing here runs a command."""

from typing import Any

from tutor.cli.command import (
    ANY_NAME,
    APP,
    LEARNER,
    NONE,
    PLAIN,
    PRINTING,
    RULES,
    SEED,
    Command,
    SharedOptions,
    with_default,
)
from tutor.cli.output import Format
from tutor.game.chips import DEFAULT_BET, DEFAULT_STACK
from tutor.game.limits import MOST_SEATS
from tutor.maths.plan import EVENING, LIMIT_IN_BETS, ROUNDS_AN_HOUR, SPREAD, Betting, PlayStyle
from tutor.wording.language import _

TEXT, JSON, CSV, HTML = Format
_SEATS: dict[str, Any] = {"type": int, "choices": range(1, MOST_SEATS + 1), "metavar": "N"}


class _TopicNames:
    """The list in the help, made only when that is printed: the topics take long to load."""

    def __str__(self) -> str:
        from tutor.practice.topics.registry import TOPICS

        return ", ".join(TOPICS)


def _play(oczko: Command) -> None:
    play = oczko.command("play", "app.play", _("play at the table"), APP)
    kind = play.add_mutually_exclusive_group()
    kind.add_argument("--rehearsal", action="store_true", help=_("rehearse a visit to a casino"))
    kind.add_argument("--seats", help=_("how many play, you included: from 1 to 7"), **_SEATS)


def _app(oczko: Command) -> None:
    drill = oczko.command("drill", "app.drill", _("practise a topic"), APP)
    one_of = _("one of: {topics}", topics="%(const)s")
    drill.value("topic", _("TOPIC"), one_of, nargs="?", const=_TopicNames())
    analyse = oczko.command("analyse", "app.analyse", _("explore any hand on the board"), APP)
    analyse.value("hand", _("HAND"), _("for example “A 7 vs 9”"), nargs="*")
    oczko.command("sprint", "app.sprint", _("three minutes, three lives, ever harder hands"), APP)
    oczko.command("exam", "app.exam", _("take the exam"), APP)
    dealer = oczko.command("dealer", "app.dealer", _("be the dealer: run whole rounds"), APP)
    dealer.value("--seats", about=_("how many players you deal to: from 1 to 7"), **_SEATS)
    opening = oczko.command("open", "assignments.do", _("do homework"), APP & ~RULES)
    opening.value("file", _("FILE"), _("the assignment’s file or link"))
    about = _("open the whole app in this computer’s browser")
    oczko.command("web", "web.web", about, APP & ~PLAIN).in_browser()


def _advise(oczko: Command) -> None:
    advise = oczko.command("advise", "advise.run", _("the right move for a hand, and why"))
    advise.value("hand", _("CARDS"), _("your cards, for example “A 7”"), nargs="*")
    advise.value("--dealer", _("CARD"), _("the dealer’s upcard"))
    advise.value("--file", _("FILE"), _("lines like “A 7 vs 9”; - is standard input"))
    advise.value("--instead", _("MOVE"), _("explain why not this move")).seen().json()


def _replay(oczko: Command) -> None:
    replay = oczko.command("replay", "replay.run", _("play, grade and settle a given round"))
    needed: dict[str, Any] = {"nargs": "+", "action": "extend", "required": True}
    further: dict[str, Any] = {"nargs": "*", "action": "extend", "default": []}
    replay.value("--player", _("CARDS"), _("your first two cards"), **needed)
    about = _("the dealer’s first two cards, the upcard first")
    replay.value("--dealer", _("CARDS"), about, **needed)
    replay.value("--draws", _("CARDS"), _("further cards, in the order dealt"), **further)
    replay.value("--moves", _("MOVES"), _("for example “split hit stay stay”"), **further)
    replay.value("--bet", "N", _("the bet (default: 10)"), default="10")
    replay.value("--balance", "N", _("the stack (default: 1000)"), default="1000").json()


def _reference(oczko: Command) -> None:
    chart = oczko.command("chart", "reference.chart", _("the strategy chart and the house edge"))
    chart.output(TEXT, JSON, CSV, HTML).seen()
    chart.flag("--indices", _("add the Hi-Lo indices that matter most (text and html)"))
    about = _("the chart on one page: a few rules of thumb, and what each saves")
    oczko.command("cheat-sheet", "reference.sheet", about).output(TEXT, JSON, HTML).json()
    about = _("for card counters: the Hi-Lo true counts at which a move changes")
    oczko.command("indices", "reference.indices", about).json()
    oczko.command("rules", "reference.rules", _("the rules in force, in words")).json()
    about = _("the words of the game")
    glossary = oczko.command("glossary", "reference.glossary", about, LEARNER | PLAIN)
    glossary.value("term", _("TERM"), _("a word in either language"), nargs="*")
    glossary.output(TEXT, HTML)


def _maths(oczko: Command) -> None:
    forecast = oczko.command("forecast", "maths.forecast", _("what an evening of play costs"))
    forecast.value("--bet", "N", _("the bet in each round"), required=True)
    forecast.value("--budget", "N", _("the chips for an evening"), required=True)
    length = forecast.add_mutually_exclusive_group(required=True)
    length.add_argument("--rounds", metavar="N", help=_("how many rounds"))
    length.add_argument("--hours", metavar="N", help=_("how many hours"))
    forecast.number("--rounds-an-hour", _("the pace of play"), ROUNDS_AN_HOUR)
    forecast.choice("--strategy", _("how the hands are played"), [PlayStyle.CHART, PlayStyle.MINE])

    about = _("play many rounds from real shoes")
    simulate = oczko.command("simulate", "maths.simulate", about, PRINTING | SEED)
    simulate.value("--rounds", "N", _("how many rounds"), required=True)
    simulate.choice("--strategy", _("how the hands are played"), list(PlayStyle))
    simulate.choice("--betting", _("how the bet changes"), list(Betting))
    about = _(
        "the smallest bet (default: {bet}, or the nearest that your table takes)", bet=DEFAULT_BET
    )
    simulate.value("--bet", "N", about)
    about = _("the chips for an evening (default: {count} bets)", count=DEFAULT_STACK / DEFAULT_BET)
    simulate.value("--budget", "N", about)
    simulate.number("--evening", _("the rounds of one evening"), EVENING)
    about = _("the largest bet (default: your table’s, or {count} bets)", count=LIMIT_IN_BETS)
    simulate.value("--limit", "N", about)
    about = with_default(_("the largest bet of a spread, in smallest bets"), SPREAD)
    simulate.value("--spread", "N", about)
    simulate.value("--errors", "N", _("play the next best move in so many decisions of 100"))
    simulate.flag("--continuous", _("shuffle after every round"))

    side_bets = oczko.command("side-bets", "maths.side_bets", _("the house edge of side bets"))
    about = _("other payouts, from the best win to the least")
    side_bets.value("--perfect-pairs", "30,10,5", about).value("--21+3", "100,40,30,10,5", about)
    for command in (forecast, simulate, side_bets):
        command.output(TEXT, JSON, HTML).json()


def _progress(oczko: Command) -> None:
    group = oczko.command("progress", "progress.results", _("your results"), PRINTING | ANY_NAME)
    group.json().with_commands()
    export = group.command("export", "progress.export", _("write progress to a file"), LEARNER)
    export.value("file", _("FILE"), _("default: standard output"), nargs="?")
    export.flag("--all", _("every learner")).output(JSON, CSV)
    about = _("add progress from exported JSON files, or folders of them")
    importing = group.command("import", "progress_import.run", about, LEARNER | ANY_NAME)
    importing.value("files", _("FILE"), nargs="+")
    group.command("learners", "progress.learners", _("list the learners"), NONE)
    rename = group.command("rename", "progress.rename", _("rename a learner"), NONE)
    rename.value("name", _("NAME")).value("new_name", _("NEW_NAME"))
    about = _("delete a learner and all their progress")
    group.command("delete", "progress.delete", about, NONE).value("name", _("NAME")).confirmed()


def _lessons(oczko: Command) -> None:
    about = _("take, present, write and check lessons")
    group = oczko.command("lesson", "", about, NONE).with_commands(required=True)
    group.command("list", "lessons.listing", _("list the lessons"), LEARNER).json()
    run = group.command("run", "app.lesson", _("take a lesson"), APP)
    run.lesson().flag("--present", _("show it on a projector"))
    new = group.command("new", "lessons.new", _("write a lesson file to start from"), LEARNER)
    new.value("file", _("FILE"))
    about = _("make a lesson from a quiz: GIFT, Aiken, Moodle XML, CSV or numbered questions")
    quiz = group.command("import", "lesson_import.run", about, LEARNER).value("file", _("FILE"))
    quiz.to_file(_("LESSON"), required=True)
    about = _("report every problem in lesson files")
    check = group.command("check", "lessons.check", about, RULES | LEARNER)
    check.value("paths", _("FILE"), _("files or folders; default: the course"), nargs="*")
    about = _("print a lesson as a handout")
    show = group.command("show", "lessons.handout", about, RULES | LEARNER | SEED)
    show.lesson().flag("--answers", _("with the answers"))
    show.value("--variants", "N", _("of an exam: how many variants (default: 1)"), type=int)
    show.flag("--notes", _("with the instructor’s notes")).output(TEXT, HTML)
    group.command("schema", "lessons.schema", _("print a JSON Schema for editors"), NONE)


def _classroom(oczko: Command) -> None:
    about = _("open the instructor’s desk in this computer’s browser")
    oczko.command("teach", "teach.run", about, NONE).in_browser()

    about = _("lead a class whose learners have only a browser")
    group = oczko.command("class", "", about, NONE).with_commands(required=True)
    start = group.command("start", "class_start.run", _("start or resume a class"), PRINTING | SEED)
    about = _("0.0.0.0 opens it to the room; default: this computer only")
    start.lesson().value("--host", _("ADDRESS"), about, default="127.0.0.1")
    start.value("--port", "N", _("default: 8021"), type=int, default=8021)
    start.value("--group", _("GROUP"), _("hold it as a meeting of this group, at its table"))
    start.flag("--web", _("lead it from this computer’s browser, with a projector page"))
    start.flag("--no-open", _("only print the address"))
    start.flag("--new", _("start afresh, even if a class on this lesson was not closed"))
    about = _("the results of a class and of homework")
    report = group.command("report", "classes.report", about, NONE)
    about = _("a class’s name (default: the latest), and progress files to merge")
    report.value("sources", _("SOURCE"), about, nargs="*")
    about = _("progress files or folders to merge")
    report.value("--homework", _("FILE"), about, nargs="+", action="extend", default=[])
    report.flag("--homework-only", _("leave the class out")).output(HTML, CSV)
    group.command("list", "classes.listing", _("list the stored classes"), NONE)
    group.command("delete", "classes.delete", _("delete a class’s data"), NONE).value(
        "name", _("NAME")
    ).confirmed()

    about = _("questions to print, with a separate answer key")
    sheet = oczko.command("worksheet", "worksheet.run", about, RULES | LEARNER | SEED)
    sheet.value("topic", _("TOPIC"), _("a drill topic; default: a mix"), nargs="?")
    sheet.value("--count", "N", _("questions in a variant (default: 10)"), type=int)
    sheet.value("--variants", "N", _("how many variants (default: 1)"), type=int)
    sheet.flag("--answers", _("the answer key in place of the questions")).output(HTML)


def _homework(family: Command) -> None:
    def command(name: str, about: str) -> Command:
        return family.command(name, f"assignments.{name}", about, NONE).value("name", _("GROUP"))

    assign = command("assign", _("set homework, as a file or a link"))
    assign.value(
        "lesson", _("LESSON"), _("an id, a number in the course, a file, or a drill topic")
    )
    assign.flag("--drill", _("take it as a drill topic, even if a lesson has this id"))
    assign.value("--due", _("DATE"), _("the last day, such as 24.06"))
    assign.to_file(_("FILE"))
    assign.value("--site", _("ADDRESS"), _("print a link to this copy of the pocket edition"))
    assign.value("--qr", _("FILE"), _("save that link as a QR code, in PNG or SVG"))
    collect = command("collect", _("take in the work that learners handed in"))
    collect.value("files", _("FILE"), _("files or folders"), nargs="+")
    collect.value("--as", _("LEARNER"), _("give the work to this row of the roster"), dest="owner")
    command("discard", _("delete the work that is kept aside")).confirmed()
    withdraw = command("withdraw", _("delete an assignment and the work handed in for it"))
    withdraw.value("file", _("FILE"), _("the assignment’s file or link")).confirmed()


def _groups(oczko: Command) -> None:
    about = _("a group over many meetings: its roster, homework and gradebook")
    family = oczko.command("group", "", about, NONE).with_commands(required=True)

    def command(name: str, about: str, takes: SharedOptions = NONE) -> Command:
        return family.command(name, f"groups.{name}", about, takes).value("name", _("GROUP"))

    who = _("LEARNER")
    roster = _("text or CSV, a name a line; - is standard input")
    command("new", _("make a group"), RULES).value("--roster", _("FILE"), roster)
    listing = family.command("list", "groups.listing", _("list the groups, or one’s roster"), NONE)
    listing.value("name", _("GROUP"), nargs="?")
    add = command("add", _("add learners to the roster")).value("members", who, nargs="*")
    add.value("--roster", _("FILE"), roster)
    correct = command("correct", _("correct a learner’s name")).value("member", who)
    correct.value("new_name", _("NEW_NAME"))
    join = command("join", _("join two rows that are one person; the first stays"))
    join.value("member", who).value("other", who)
    release = command("release", _("let another device take a name"))
    release.value("member", who, nargs="?").flag("--all", _("every learner"))
    command("table", _("give the group another table"), RULES)
    command("rename", _("rename a group")).value("new_name", _("NEW_NAME"))
    attach = command("attach", _("make an earlier class a meeting of the group"))
    attach.value("meeting", _("CLASS")).add_argument(
        "--match",
        metavar=(_("NICKNAME"), who),
        help=_("who on the roster this nickname is"),
        nargs=2,
        action="append",
        default=[],
    )
    command("detach", _("take a class out of the gradebook")).value("meeting", _("CLASS"))
    _homework(family)
    command("report", _("the gradebook")).output(HTML, CSV)
    command("learner", _("a learner’s page of the gradebook")).value("member", who).output(HTML)
    record = command("record", _("the record of the course, to sign"))
    about = _("the exams to list, such as E2; default: the last three")
    record.value("--exam", "E", about, nargs="+", action="extend", default=[]).output(HTML)
    remove = command("remove", _("delete a learner and all their data")).value("member", who)
    remove.confirmed()
    command("delete", _("delete a group, with its classes and all its data")).confirmed()


_FAMILIES = {
    _play: ("", "play"),
    _app: ("drill", "analyse", "sprint", "exam", "dealer", "open", "web"),
    _advise: ("advise",),
    _replay: ("replay",),
    _reference: ("chart", "cheat-sheet", "indices", "rules", "glossary"),
    _maths: ("forecast", "simulate", "side-bets"),
    _progress: ("progress",),
    _lessons: ("lesson",),
    _classroom: ("teach", "class", "worksheet"),
    _groups: ("group",),
}


def all_commands(named: str | None) -> Command:
    """The whole command line or, since that is slow to build, only the family that is `named`."""
    about = _("Oczko, a blackjack tutor. With no command it opens the home screen.")
    oczko = Command("app.home", APP, prog="oczko", description=about).with_commands()
    for declare in [one for one, names in _FAMILIES.items() if named in names] or _FAMILIES:
        declare(oczko)
    return oczko
