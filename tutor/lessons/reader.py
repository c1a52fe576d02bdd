"""From a lesson's text to a `Lesson`, collecting every problem on the way."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

from tutor.game.rules import CLASSIC, Rules
from tutor.inputs.rules_files import read_rules
from tutor.inputs.typed_yaml.nodes import Items, Node
from tutor.inputs.typed_yaml.parsing import parse
from tutor.inputs.typed_yaml.reading import Problems, check_format, fault, one_of
from tutor.inputs.words import suggestion
from tutor.lessons.model import Ask, AskMove, Lesson, Step
from tutor.lessons.steps import STEP_KEYS, read_id, read_step
from tutor.lessons.texts import languages_of, read_text_value
from tutor.messages import later
from tutor.progress.settings import Level
from tutor.wording.language import languages

FORMAT = 1
MOST_STEPS = 2000
LESSON_KEYS = ("format", "id", "title", "summary", "language", "level", "rules", "steps")


def read_lesson(source: str, problems: Problems, path: Path | None = None) -> Lesson:
    """Raises only where nothing more can be read. Does not solve: that is the checker's job."""
    root = parse(source, (*STEP_KEYS, *languages()))
    keys = problems.keys(root, LESSON_KEYS)
    if "format" in keys:
        check_format(keys["format"], FORMAT)
    for key in ("title", "steps"):
        if key not in keys:
            advice = later("“oczko lesson new” writes a file to start from.")
            problems.add(root.line, later("The key “{key}” is missing.", key=key), advice)
    rules = problems.read(keys.get("rules"), lambda node: read_rules(node, problems), CLASSIC)
    steps = problems.read(keys.get("steps"), lambda node: _steps(node, rules, problems), ())
    title = read_text_value(keys.get("title"), rules, problems)
    stated = problems.read(keys.get("language"), lambda node: one_of(node, languages()), None)
    spoken = [step.say for step in steps]
    spoken += [step.task.question for step in steps if isinstance(step.task, Ask | AskMove)]
    return Lesson(
        id=problems.read(keys.get("id"), read_id, None) or id_from_file(path),
        title=title,
        summary=read_text_value(keys.get("summary"), rules, problems),
        rules=rules,
        level=problems.read(keys.get("level"), lambda node: one_of(node, list(Level)), Level.NONE),
        languages=languages_of([*spoken, title], stated),
        steps=steps,
        path=path,
    )


def id_from_file(path: Path | None) -> str:
    return re.sub(r"\W+", "-", path.stem if path else "").strip("-")[:60].casefold() or "lesson"


def _steps(node: Node, rules: Rules, problems: Problems) -> tuple[Step, ...]:
    if not (isinstance(node, Items) and node.items):
        advice = later("Start each step with a dash, for example “- say: Hello”.")
        raise fault(node, later("Expected a list of steps here."), advice)
    if len(node.items) > MOST_STEPS:
        message = later("The lesson has more steps than the limit of {limit}.", limit=MOST_STEPS)
        raise fault(node.items[MOST_STEPS], message, later("Split it into several lessons."))
    read: list[tuple[Step, dict[str, Node]]] = []
    for item in node.items:
        with problems.at(item.line):
            read.append(read_step(item, rules, problems))
    _check_jumps(read, problems)
    if read and all(step.remedial for step, _keys in read):
        problems.add(node.line, later("Every step is remedial, so none would be shown."))
    seen: Counter[str] = Counter()
    steps = []
    for step, _keys in read:
        steps.append(replace(step, key=step.key + f"+{seen[step.key]}" * bool(seen[step.key])))
        seen[step.key] += 1
    return tuple(steps)


def _check_jumps(read: list[tuple[Step, dict[str, Node]]], problems: Problems) -> None:
    lines: dict[str, int] = {}
    for step, keys in read:
        if "id" in keys and not step.key.startswith("#"):
            if step.key in lines:
                message = later(
                    "The id “{id}” is already on line {line}.", id=step.key, line=lines[step.key]
                )
                problems.add(keys["id"].line, message, later("Give each step its own id."))
            lines.setdefault(step.key, keys["id"].line)
    some_ids = list(lines)[:50]
    for step, keys in read:
        if step.if_wrong == step.key:
            message = later("A step cannot send the learner back to itself.")
            problems.add(keys["if_wrong"].line, message, later("Name the step that explains it."))
        elif step.if_wrong and step.if_wrong not in lines:
            advice = later("Add “id: {id}” to the step to go back to.", id=step.if_wrong)
            advice = suggestion(step.if_wrong, some_ids) if lines else advice
            message = later("No step has the id “{id}”.", id=step.if_wrong)
            problems.add(keys["if_wrong"].line, message, advice)
