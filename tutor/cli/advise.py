"""`oczko advise`."""

import gc
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from tutor.cli.context import rules_of
from tutor.cli.output import json_text, say, show, warn
from tutor.coach.explanation import Explanation
from tutor.game.moves import Situation
from tutor.game.rules import Rules
from tutor.inputs.cards import is_versus, parse_situation, parse_versus
from tutor.inputs.text_files import decode, read_text
from tutor.messages import OczkoError
from tutor.wording.coaching import advice_note
from tutor.wording.language import _, error_text
from tutor.wording.names import situation_name
from tutor.wording.notes import para, sentences

_LARGEST_MEGABYTES = 50


def run(args: Namespace) -> int:
    hand = " ".join(args.hand)
    if args.file is not None:
        if hand or args.dealer:
            args.parser.error(_("give either cards or --file, not both"))
        return _advise_lines(rules_of(args), args.file, args.json)
    if not args.hand or (args.dealer is None and not is_versus(hand)):
        args.parser.error(_("give your cards and --dealer, or --file"))
    rules = rules_of(args)
    situation = (
        parse_versus(rules, hand)
        if args.dealer is None
        else parse_situation(rules, hand, args.dealer)
    )
    _advise(rules, situation, args.json)
    return 0


def _advise_lines(rules: Rules, file: str, as_json: bool) -> int:
    """A bad line is reported, and the others are still answered."""
    gc.enable()
    status = answered = 0
    for number, line in enumerate(_lines(file), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        try:
            situation = parse_versus(rules, line)
        except OczkoError as error:
            warn(error_text(error.at("stdin" if file == "-" else file, number)))
            status = 1
            continue
        if answered and not as_json:
            say("")
        _advise(rules, situation, as_json)
        answered += 1
        if file == "-":
            sys.stdout.flush()
    return status


def _lines(file: str) -> Iterator[str]:
    if file != "-":
        yield from read_text(Path(file), _LARGEST_MEGABYTES).split("\n")
        return
    # A line at a time, for a program that waits for each answer; UTF-16 cannot be cut that way.
    for line in sys.stdin.buffer if sys.stdin else ():
        data = line + sys.stdin.buffer.read() if b"\0" in line else line
        yield from decode(data).removesuffix("\n").split("\n")


def _advise(rules: Rules, situation: Situation, as_json: bool) -> None:
    facts = Explanation(rules, situation)
    note = advice_note(facts)
    if not as_json:
        show([para(situation_name(situation)), *note])
        return
    data = {
        "cards": [card.rank for card in situation.cards],
        "dealer": situation.upcard.rank,
        "total": situation.total.points,
        "soft": situation.total.soft,
        "table": facts.right,
        "best": facts.best,
        "ev": facts.values,
        "explanation": sentences(note),
    }
    say(json_text(data))
