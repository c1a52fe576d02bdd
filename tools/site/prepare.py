"""Does ahead, inside Pyodide, what every start would: compiling, and reading the lessons."""

import _sre
import ast
import dataclasses
import importlib.util
import marshal
import os
import re
import sys
import warnings
import zipfile
from datetime import date
from pathlib import Path

ARCHIVES = Path("/archives")
_UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def runtime() -> None:
    for name in ("stdlib.zip", "libraries.zip"):
        _write_compiled(name, _read(name))


def app() -> None:
    _write_compiled("oczko.zip", _read("oczko.zip"))
    for name in ("libraries.zip", "oczko.zip"):
        with zipfile.ZipFile(ARCHIVES / name) as archive:
            archive.extractall("/")
    sys.path_importer_cache.clear()
    compiled = _record_compiling()
    from tutor.lessons.library import read_ahead
    from tutor.paths import shipped
    from tutor.pocket.app import use_compiled_templates
    from tutor.pocket.compiled import FILE
    from tutor.ui.web.drawing import environment

    made = [*read_ahead(), FILE]
    (shipped("lessons").parent / "templates").mkdir()
    use_compiled_templates()
    for name in environment().list_templates():
        environment().get_template(name)
    _show_welcome()
    FILE.write_bytes(marshal.dumps((*compiled, _modules())))
    _try_imports()
    made += sorted(shipped("templates").iterdir())
    files = {path.relative_to("/").as_posix(): path.read_bytes() for path in made}
    _write_compiled("oczko.zip", _read("oczko.zip") | files)


def _record_compiling() -> tuple[dict, dict]:
    """Fills what tutor/pocket/compiled.py reads."""
    patterns, methods = {}, {}
    compile_pattern, finish_pattern = re._compiler.compile, _sre.compile

    def record_pattern(pattern, flags=0):
        def finish(source, all_flags, code, *groups):
            patterns[pattern, int(flags)] = int(all_flags), [*map(int, code)], *groups
            return finish_pattern(source, all_flags, code, *groups)

        _sre.compile = finish
        try:
            return compile_pattern(pattern, flags)
        finally:
            _sre.compile = finish_pattern

    def record_methods(source, *namespaces):
        methods[source] = compile(source, "<string>", "exec")
        exec(methods[source], *namespaces)

    re._compiler.compile, dataclasses.exec = record_pattern, record_methods
    return patterns, methods


def _modules() -> dict[str, str]:
    """The files of the libraries' and Oczko's modules that have been imported so far."""
    specs = (getattr(module, "__spec__", None) for _name, module in sorted(sys.modules.items()))
    files = {spec.name: spec.origin for spec in specs if spec and spec.origin}
    return {name: file for name, file in files.items() if re.search(r"site-packages/.*pyc$", file)}


def _show_welcome() -> None:
    from tutor.pocket.app import Pocket
    from tutor.wording.language import languages

    os.environ["OCZKO_HOME"] = "/tmp/home"
    face = Pocket("safe").face
    for language in languages():
        face.navigator.session.change(language=language)
        face.greet()


def _try_imports() -> None:
    """A module that was wrongly left out must fail the build, and not a learner's screen."""
    import numpy as np
    from markdown_it import MarkdownIt

    from tutor.inputs.text_files import decode
    from tutor.progress.knowledge import scheduler
    from tutor.wording.language import format_number, languages, speaking
    from tutor.wording.numbers import short_day

    for path in _read("oczko.zip"):
        if path.endswith(".pyc"):
            module = path.partition("site-packages/")[2].removesuffix(".pyc")
            importlib.import_module(module.removesuffix("/__init__").replace("/", "."))
    for language in languages():
        with speaking(language):
            format_number(12345.5)
            short_day(date.today())
    with warnings.catch_warnings(action="ignore"):
        decode("Zażółć gęślą jaźń".encode("cp1250"))
    np.unique(np.random.default_rng().integers(9, size=9))
    scheduler()
    ARCHIVES.as_uri()
    MarkdownIt().parse("[a](http://żaba.pl) &amp;")


def _parsed(source: bytes) -> ast.Module | bytes:
    """A dataclass with no docstring would spend milliseconds of each start on writing one."""
    if b"dataclass" not in source:
        return source
    tree = ast.parse(source)
    for node in ast.walk(tree):
        decorators = node.decorator_list if isinstance(node, ast.ClassDef) else []
        if any("dataclass" in ast.dump(one) for one in decorators):
            node.body += ast.parse(f"__doc__ = {node.name!r}").body
    return tree


def _read(name: str) -> dict[str, bytes]:
    with zipfile.ZipFile(ARCHIVES / name) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def _write_compiled(name: str, files: dict[str, bytes]) -> None:
    """With no dates, so that the same files make the same archive, and keep their address."""
    with zipfile.ZipFile(ARCHIVES / name, "w") as archive:
        for path, data in files.items():
            if path.endswith(".py"):
                code = compile(_parsed(data), path, "exec", dont_inherit=True, optimize=2)
                path, data = path + "c", _UNCHECKED_HEADER + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(path), data)
