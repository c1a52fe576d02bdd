"""Hatch hook: compile the catalogues, which git does not hold in compiled form."""

import compileall
import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if version == "editable":
            # As pip does for a wheel; where Python may not write bytecode, each start would.
            compileall.compile_dir(root / "tutor", quiet=1)
        # By its path, since the package is not installed yet.
        po_files = runpy.run_path(str(root / "tutor" / "wording" / "po_files.py"))
        for source in root.glob("locales/*/LC_MESSAGES/*.po"):
            compiled = source.with_suffix(".json")
            compiled.write_bytes(po_files["compile_catalogue"](source))
            inside = compiled.relative_to(root).as_posix()
            build_data["force_include"][str(compiled)] = f"tutor/shipped/{inside}"
