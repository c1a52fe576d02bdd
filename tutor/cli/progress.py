"""`oczko progress` and its subcommands."""

import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tutor.cli.context import rules_of
from tutor.cli.output import deliver, format_of, json_text, say, show, warn
from tutor.messages import OczkoError, later
from tutor.paths import progress_file
from tutor.practice.report import Report, answer_rows
from tutor.progress.learners import (
    Learner,
    all_learners,
    clean_name,
    delete_learner,
    find_learner,
    rename_learner,
    require_learner,
)
from tutor.progress.profile import Profile
from tutor.progress.store import Store
from tutor.progress.transfer import export_json, history_of, import_histories, read_export
from tutor.wording.language import _
from tutor.wording.spreadsheet import csv_text


@contextmanager
def _opened(store: Store) -> Iterator[Store]:
    with closing(store):
        all_learners(store)  # Some damage shows only on reading.
        store.require_readable()
        yield store
        store.require_readable()


def show_progress(args: Namespace) -> None:
    with _opened(Store.if_present()) as store:
        learner = find_learner(store, args.learner)
        if learner is None and args.learner is not None:
            warn(_("There is no learner named “{name}”.", name=clean_name(args.learner)))
        nobody = Learner("" if args.learner is None else clean_name(args.learner))
        report = Report(Profile(store, learner or nobody), rules_of(args), time.time())
        content = report.data() if args.json else report.whole_note()
    if isinstance(content, dict):
        say(json_text(content))
    else:
        show(content)


def export(args: Namespace) -> None:
    args.output = args.output or args.file
    with _opened(Store.if_present()) as store:
        everyone = all_learners(store)
        chosen = everyone[:1] if args.learner is None else [require_learner(store, args.learner)]
        histories = [history_of(store, learner) for learner in (everyone if args.all else chosen)]
    deliver(
        args,
        csv_text(answer_rows(histories)) if format_of(args) == "csv" else export_json(histories),
    )


def merge(args: Namespace) -> None:
    histories = [history for file in args.files for history in read_export(Path(file))]
    with _opened(Store(progress_file())) as store:
        added = import_histories(store, histories, args.learner)
    say(_("New answers added: {n}.", n=added))


def learners(args: Namespace) -> None:
    with _opened(Store.if_present()) as store:
        for learner in all_learners(store):
            say(learner.shown_name)


def rename(args: Namespace) -> None:
    with _opened(Store.if_present()) as store:
        name = rename_learner(store, require_learner(store, args.name), args.new_name)
    say(_("The new name: {name}", name=name))


def delete(args: Namespace) -> None:
    with _opened(Store.if_present()) as store:
        learner = require_learner(store, args.name)
        require_yes(args, learner.shown_name)
        delete_learner(store, learner)
    say(_("Deleted: {name}", name=learner.shown_name))


def require_yes(args: Namespace, name: str) -> None:
    if not args.yes:
        raise OczkoError(
            later("Deleting “{name}” cannot be undone. Add --yes to do it.", name=name)
        )
