"""Hatch hook: compile the catalogues, which git does not hold in compiled form."""

import compileall
from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if version == "editable":
            # As pip does for a wheel; where Python may not write bytecode, each start would.
            compileall.compile_dir(root / "tutor", quiet=1)
        for source in root.glob("locales/*/LC_MESSAGES/*.po"):
            compiled = source.with_suffix(".mo")
            with source.open("rb") as text, compiled.open("wb") as out:
                write_mo(out, read_po(text))
            inside = compiled.relative_to(root).as_posix()
            build_data["force_include"][str(compiled)] = f"tutor/shipped/{inside}"
