"""Compiling a translator's .po file. The build does it too, so this needs only Babel."""

import json
from collections.abc import Callable
from pathlib import Path


def compile_catalogue(source: Path, is_spare: Callable[[str], object] | None = None) -> bytes:
    """A `Catalogue` as JSON, since parsing gettext's own format would slow every start.

    `is_spare` tells which source files are left out, and so need no words.
    """
    from babel.messages.pofile import read_po  # The pocket edition has only compiled ones.

    with source.open("rb") as text:
        messages = read_po(text)
    texts: dict[str, dict[str, object]] = {}
    plurals = {}
    for one in messages:
        spare = is_spare and one.locations and all(is_spare(file) for file, _line in one.locations)
        if spare or one.fuzzy or not (one.id and one.string):
            continue
        if isinstance(one.id, str):
            texts.setdefault(one.context or "", {})[one.id] = one.string
        elif all(one.string):
            plurals[one.id[0]] = one.string
    compiled = {"texts": texts, "plurals": plurals, "plural_rule": messages.plural_expr}
    return json.dumps(compiled, ensure_ascii=False, separators=(",", ":")).encode()
