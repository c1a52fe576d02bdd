"""Rules as written in a rules file or inside a lesson."""

from pathlib import Path
from typing import Any

from tutor.game.rules import CHOICES, PRESETS, Rules, Surrender
from tutor.inputs.text_files import read_text
from tutor.inputs.typed_yaml.nodes import Node, Scalar
from tutor.inputs.typed_yaml.parsing import parse
from tutor.inputs.typed_yaml.reading import Problems, check_format, flag, integer, one_of, word
from tutor.inputs.words import fold
from tutor.messages import OczkoError

FORMAT = 1


def read_rules_file(path: Path) -> Rules:
    problems = Problems()
    try:
        rules = read_rules(parse(read_text(path)), problems)
        problems.raise_if_any()
    except OczkoError as error:
        raise error.at(str(path)) from None
    return rules


def read_rules(node: Node, problems: Problems) -> Rules:
    """A preset's name, or keys. Omitted keys are as in `classic`."""
    if isinstance(node, Scalar):
        return PRESETS[one_of(node, PRESETS)]
    values = {}
    for key, value in problems.keys(node, [*CHOICES, "format"]).items():
        with problems.at(value.line):
            if key == "format":
                check_format(value, FORMAT)
            else:
                values[key] = _value(key, value)
    return Rules(**values)


def _value(key: str, node: Node) -> Any:
    options = CHOICES[key]
    if isinstance(options[0], bool):
        return flag(node)
    if isinstance(options[0], int):
        return integer(node, options[0], options[-1])
    if key == "surrender" and fold(word(node)) in ("no", "nie", "false"):
        return Surrender.NONE
    return one_of(node, options)
