"""Progress as JSON: everything about some learners, for a backup or for homework."""

import json
import math
import sqlite3
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeVar

from tutor.coach.grading import Verdict
from tutor.game.moves import Move
from tutor.game.round import IllegalMoveError
from tutor.game.rules import Rules
from tutor.game.shoe import OutOfCardsError
from tutor.inputs.text_files import read_text
from tutor.inputs.words import printable
from tutor.messages import OczkoError, Problem, later
from tutor.progress import log
from tutor.progress.learners import Learner, all_learners, clean_name, insert_learner
from tutor.progress.profile import Profile
from tutor.progress.records import (
    Answer,
    ExamResult,
    Facts,
    Place,
    PlayedRound,
    script_data,
    script_of,
    situation_of,
    to_json,
)
from tutor.progress.settings import Settings
from tutor.progress.store import Store

FORMAT = 1
_KIND = "oczko-progress"
_LARGEST_MEGABYTES = 1000
_YEAR_3000 = 32_503_680_000
T = TypeVar("T")


@dataclass(frozen=True)
class History:
    learner: Learner
    answers: Sequence[Answer]
    rounds: Sequence[PlayedRound]
    exams: Sequence[ExamResult]
    places: dict[str, Place]


def history_of(store: Store, learner: Learner) -> History:
    order, uid = " ORDER BY at, rowid", (learner.uid,)
    profile = Profile(store, learner)
    return History(
        learner,
        [log.answer_of(row) for row in store.stream(log.ANSWERS + order, uid)],
        [log.round_of(row) for row in store.stream(log.ROUNDS + order, uid)],
        profile.exams(),
        profile.places(),
    )


def export_json(histories: Sequence[History]) -> str:
    learners = [
        {
            "uid": h.learner.uid,
            "name": h.learner.name,
            "settings": h.learner.settings.to_data(),
            "stack": str(h.learner.stack),
            "answers": [_record(answer) for answer in h.answers],
            "rounds": [
                _record(one) | {"script": script_data(one.script), "net": str(one.net)}
                for one in h.rounds
            ],
            "exams": [_record(exam) for exam in h.exams],
            "lessons": {lesson: asdict(place) for lesson, place in h.places.items()},
        }
        for h in histories
    ]
    return json.dumps({"kind": _KIND, "format": FORMAT, "learners": learners}) + "\n"


def _record(record: Answer | PlayedRound | ExamResult) -> Facts:
    return vars(record) | {"rules": record.rules.differences()}


def read_export(path: Path) -> list[History]:
    text = read_text(path, _LARGEST_MEGABYTES)
    not_ours = later("This is not a progress file exported by Oczko.")
    advice = later("Make one with “oczko progress export”.")
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", None)
        raise OczkoError(Problem(not_ours, advice, str(path), line)) from None
    if not isinstance(data, dict) or data.get("kind") != _KIND:
        raise OczkoError(Problem(not_ours, advice, str(path)))
    if isinstance(version := data.get("format"), int) and version > FORMAT:
        message = later("Format {version} needs a newer version of Oczko.", version=version)
        raise OczkoError(message).at(str(path))
    try:
        return _each(data, "learners", _history)
    except OczkoError as error:
        raise error.at(str(path)) from None


def _each(data: Facts, key: str, reader: Any) -> list[Any]:
    records, position = [], 1
    try:
        for record in _typed(data[key], list):
            records.append(reader(record))
            position += 1
    except _DamagedEntryError:
        raise
    except (*_MALFORMED, OczkoError):
        message = later("Entry {number} under “{key}” is damaged.", number=position, key=key)
        raise _DamagedEntryError(message) from None
    return records


class _DamagedEntryError(OczkoError):
    pass


_MALFORMED = (
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    ArithmeticError,
    IllegalMoveError,
    OutOfCardsError,
)


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind) or (isinstance(value, str) and value != printable(value)):
        raise TypeError(value)
    return value


def _number(value: Any, lowest: float = 0.0, highest: float = _YEAR_3000) -> float:
    if not (math.isfinite(value) and lowest <= value <= highest):
        raise ValueError(value)
    return float(value)


def _history(data: Facts) -> History:
    name = data["name"] and clean_name(data["name"])
    _number(float(data["stack"]), highest=1e18)
    settings, stack = Settings.from_data(data["settings"]), Decimal(str(data["stack"]))
    return History(
        Learner(_typed(name, str), settings, stack, _typed(data["uid"], str)),
        _each(data, "answers", _answer),
        _each(data, "rounds", _round),
        _each(data, "exams", _exam),
        {_typed(lesson, str): _place(place) for lesson, place in data["lessons"].items()},
    )


def _answer(data: Facts) -> Answer:
    situation = situation_of(_typed(data["facts"], dict))
    if situation and (len(situation.cards) < 2 or situation.total.bust):
        raise ValueError(situation)
    source, topic, item, uid = (_typed(data[k], str) for k in ("source", "topic", "item", "uid"))
    graded = Verdict(data["verdict"]), Rules.from_data(data["rules"]), _typed(data["helped"], bool)
    figures = _number(data["cost"], highest=10), _number(data["seconds"])
    return Answer(_number(data["at"]), source, topic, item, *graded, *figures, data["facts"], uid)


def _round(data: Facts) -> PlayedRound:
    rules, script = Rules.from_data(data["rules"]), script_of(data["script"])
    moves = tuple(map(Move, data["moves"]))
    played = script.round(rules)
    played.deal()
    for move in moves:
        played.play(move)
    if not played.settlement or played.settlement.net != Decimal(data["net"]):
        raise ValueError(data["net"])
    figures = played.settlement.net, _number(data["edge"], -1, 1), _number(data["cost"], 0, 100)
    return PlayedRound(
        _number(data["at"]), rules, script, moves, *figures, _typed(data["uid"], str)
    )


def _exam(data: Facts) -> ExamResult:
    paper = _typed(data["kind"], str), _typed(data["seed"], int), Rules.from_data(data["rules"])
    questions = int(_number(data["questions"], 1))
    result = int(_number(data["right"], 0, questions)), questions, _typed(data["passed"], bool)
    return ExamResult(_number(data["at"]), *paper, *result, _typed(data["uid"], str))


def _place(data: Facts) -> Place:
    step, before, after = (_typed(data[key], str) for key in ("step", "before", "after"))
    index, done = int(_number(data["index"])), _typed(data["done"], bool)
    return Place(_number(data["at"]), index, step, before, after, done)


def import_histories(store: Store, histories: Sequence[History], into: str | None = None) -> int:
    """Merges by the ids of records, all or nothing. Returns how many answers were new."""
    added = 0

    def merge(db: sqlite3.Connection) -> None:
        nonlocal added
        for history in histories:
            added += _merge(db, store, history, _owner(db, store, history.learner, into))

    store.write_now(merge)
    return added


def _owner(db: sqlite3.Connection, store: Store, learner: Learner, into: str | None) -> Learner:
    present = all_learners(store)
    same_uid = [one for one in present if one.uid == learner.uid]
    if same_uid and into is None:
        return same_uid[0]
    name = learner.name if into is None else clean_name(into)
    for one in present:
        if one.name.casefold() == name.casefold():
            return one
    new = (
        Learner(name, learner.settings, learner.stack) if same_uid else replace(learner, name=name)
    )
    # An import does not change who opens the app next.
    insert_learner(db, new, now=0.0)
    return new


def _merge(db: sqlite3.Connection, store: Store, history: History, owner: Learner) -> int:
    if not Profile(store, owner).tallies():
        # A backup brought to a new computer, on which the app has only been opened.
        saved = to_json(history.learner.settings.to_data()), str(history.learner.stack)
        db.execute("UPDATE learners SET settings = ?, stack = ? WHERE uid = ?", (*saved, owner.uid))
    added = sum(log.insert_answer(db, owner.uid, answer) for answer in history.answers)
    if added:
        log.rebuild_knowledge(db, owner.uid)
    for played in history.rounds:
        log.add_round(db, owner.uid, played)
    for exam in history.exams:
        log.add_exam(db, owner.uid, exam)
    places = Profile(store, owner).places()
    for lesson, place in history.places.items():
        here = places.get(lesson, place)
        latest = max(here, place, key=lambda one: one.at)
        log.put_place(db, owner.uid, lesson, replace(latest, done=here.done or place.done))
    return added
