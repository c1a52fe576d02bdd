"""`oczko worksheet`."""

from argparse import Namespace
from pathlib import Path

from tutor.classroom.worksheets import MOST_QUESTIONS, MOST_VARIANTS, Worksheet
from tutor.cli.context import rules_of
from tutor.cli.output import deliver, save
from tutor.messages import OczkoError, later
from tutor.practice.topics.registry import find_topic, require_askable
from tutor.wording.language import _


def run(args: Namespace) -> None:
    for option, highest in (("count", MOST_QUESTIONS), ("variants", MOST_VARIANTS)):
        if not 1 <= (value := getattr(args, option)) <= highest:
            message = later(
                "Expected a whole number from {lowest} to {highest}, not “{text}”.",
                lowest=1,
                highest=highest,
                text=value,
            )
            raise OczkoError(message).at(f"--{option}")
    # A fixed default, so that the key that is printed later belongs to the same questions.
    seed = 1 if args.seed is None else args.seed
    rules = rules_of(args)
    topic = args.topic and require_askable(find_topic(args.topic), rules)
    sheet = Worksheet(rules, topic, args.count, args.variants, seed)
    deliver(args, sheet.answer_key() if args.answers else sheet.questions())
    if (
        args.output not in (None, "-")
        and not args.answers
        and (path := Path(args.output)).is_file()
    ):
        save(path.with_stem(_("{name}-key", name=path.stem)), sheet.answer_key())
