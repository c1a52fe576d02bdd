"""What the site's build has worked out ahead: patterns, dataclasses' methods, and where
each module of a start lies.

That is much of what a start would cost. This reaches into the standard library, which is safe only
because the site pins its Python.
"""

import dataclasses
import marshal
import re
import sys
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from pathlib import Path
from typing import Any

FILE = Path(__file__).with_name("compiled.marshal")


class _KnownModules:
    """A finder that need not search the folders."""

    def __init__(self, files: dict[str, str]) -> None:
        self._files = files

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not (file := self._files.get(name)):
            return None
        spec = ModuleSpec(name, SourcelessFileLoader(name, file), origin=file)
        spec.has_location = True
        if file.endswith("/__init__.pyc"):
            spec.submodule_search_locations = [file.rpartition("/")[0]]
        return spec


def use_compiled() -> None:
    """To be called before the app is imported."""
    import _sre  # type: ignore[import-not-found]

    patterns, methods, modules = marshal.loads(FILE.read_bytes())
    compiler = vars(re)["_compiler"]
    compile_anew = compiler.compile

    def compile_pattern(pattern: object, flags: int = 0) -> object:
        made = patterns.get((pattern, flags))
        return _sre.compile(pattern, *made) if made else compile_anew(pattern, flags)

    def define_methods(source: str, *namespaces: Any) -> None:
        exec(methods.get(source, source), *namespaces)

    sys.meta_path.insert(0, _KnownModules(modules))
    compiler.compile = compile_pattern
    vars(dataclasses)["exec"] = define_methods
