"""`oczko class` and its subcommands."""

import time
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from tutor.classroom.archive import delete_class, find_class, open_class, stored_classes
from tutor.classroom.class_file import ClassFile
from tutor.classroom.report import report_csv, report_html
from tutor.classroom.results import Results
from tutor.cli.output import deliver, format_of, say, warn
from tutor.cli.progress import require_yes
from tutor.inputs.text_files import exists, read_text
from tutor.lessons.checker import lesson_from
from tutor.lessons.library import find_lesson
from tutor.messages import OczkoError, later
from tutor.progress.transfer import read_export
from tutor.wording.language import _, error_text

SEAT_COMMAND = ("-m", "tutor.cli.class_seat")
_SECONDS_TO_SAY_GOODBYE = 2.5
"""For every browser to fetch the closing page."""


def start(args: Namespace) -> None:
    from tutor.activities.class_console import Console
    from tutor.activities.navigator import Navigator
    from tutor.classroom.address import address_of, listen
    from tutor.classroom.leading import Leading
    from tutor.classroom.server import Server
    from tutor.cli.screens import unrecorded_session
    from tutor.cli.terminal import require_terminal, run_app

    path = find_lesson(args.lesson)
    source = read_text(path)
    lesson = lesson_from(source, path)
    require_terminal()
    with (
        listen(args.host, args.port) as listener,
        closing(open_class(lesson, source, args.seed, time.time(), args.new)) as file,
    ):
        leading, address = Leading(file, time.time), address_of(listener)
        leading.begin()
        navigator = Navigator(unrecorded_session(args), lambda nav: Console(nav, leading, address))
        assert isinstance(navigator.current, Console)
        navigator.current.open_joining()
        with Server(file.path, listener, SEAT_COMMAND):
            run_app(navigator)
            if leading.state.closed and leading.pupils:
                time.sleep(_SECONDS_TO_SAY_GOODBYE)
    if not leading.state.closed:
        say(_("The class is paused. The same command resumes it; add --new to start afresh."))
    command = f"oczko class report {file.path.stem}"
    say(_("For the report, run: {command}", command=command))


def report(args: Namespace) -> int:
    files = [
        source
        for source in args.sources
        if source.lower().endswith(".json") or exists(Path(source))
    ]
    names = [source for source in args.sources if source not in files]
    if names[1:]:
        args.parser.error(_("name one class at most"))
    handed_in = [file for source in (*files, *args.homework) for file in _json_files(Path(source))]
    if args.homework_only or (handed_in and not names and not stored_classes()):
        results = Results(None)
    else:
        with closing(ClassFile(find_class(next(iter(names), None)))) as file:
            results = Results(file)
    status = 0
    for path in handed_in:
        try:
            for history in read_export(path):
                results.add_homework(
                    history.learner.uid, history.learner.name or path.stem, history.answers
                )
        except OczkoError as error:
            # One learner's bad file does not hold up everyone's report.
            warn(error_text(error))
            status = 1
    deliver(args, report_csv(results) if format_of(args) == "csv" else report_html(results))
    return status


def _json_files(path: Path) -> list[Path]:
    if not (exists(path) and path.is_dir()):
        return [path]
    if found := sorted(one for one in path.iterdir() if one.suffix.lower() == ".json"):
        return found
    raise OczkoError(later("This folder holds no progress files.")).at(str(path))


def listing(args: Namespace) -> None:
    for path in stored_classes():
        try:
            with closing(ClassFile(path)) as file:
                say(path.stem + "  " + _("Learners: {n}", n=len(file.pupils())))
        except OczkoError as error:
            warn(error_text(error))
    if not stored_classes():
        say(_("No class has been held on this computer yet."))


def delete(args: Namespace) -> None:
    path = find_class(args.name)
    require_yes(args, path.stem)
    delete_class(path)
    say(_("Deleted: {name}", name=path.stem))
