"""Which files of Python, of the libraries and of Oczko the site carries."""

import ast
import pickle
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from tools.site.fetching import ROOT, pyodide, wheels
from tutor.inputs.text_files import decode
from tutor.lessons.checker import load_lesson
from tutor.lessons.library import lesson_files, repeated_id
from tutor.lessons.model import Lesson
from tutor.messages import OczkoError, later
from tutor.wording.language import DOMAIN, languages
from tutor.wording.po_files import compile_catalogue

Files = dict[str, bytes]
_SPARE_IN_PYTHON = re.compile(
    r"(_pyrepl|multiprocessing|unittest|xml|xmlrpc|wsgiref|http|tomllib)/"
    r"|(pdb|bdb|doctest|pydoc|imaplib|mailbox|smtplib|ftplib|poplib|optparse|pickletools)\.py"
    r"|(_pyio|_pydatetime|configparser|modulefinder|plistlib|profile|pstats|tarfile|trace)\.py"
    r"|(asyncio|concurrent|email|importlib/metadata|pyodide/http|ctypes/macholib)/"
    r"|(argparse|ssl|socket|socketserver|selectors|subprocess|mimetypes|wave|tracemalloc)\.py"
    r"|(cmd|code|compileall|symtable|fileinput|pyclbr|tabnanny|timeit|filecmp|zipapp|netrc)\.py"
    r"|(logging/(config|handlers)|urllib/robotparser|pyodide/console)\.py"
    r"|(bz2|lzma|compression/(bz2|lzma))\.py|compression/zstd/"
)
_STAND_INS = {
    # Importing asyncio is much of Pyodide's own start, and nothing here awaits anything.
    "asyncio.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    # `Path.as_uri` needs this one function, and the real module needs http and email.
    "urllib/request.py": b"from urllib.parse import quote\n"
    b"def pathname2url(path, add_scheme): return 'file://' + quote(path)",
}
_SPARE_IN_WHEELS = re.compile(
    r"\.dist-info/|/tests/|_tests\.|\.(pyi|pyd|pxd|pyx|h|c|a|ini|pc|typed)$"
    r"|^numpy/(f2py|fft|testing|polynomial|_pyinstaller|random/_examples|_core/include)/"
    r"|^numpy/(conftest|linalg/lapack_lite|_core/_simd|lib/recfunctions|ma/(mrecords|testutils))\."
    r"|^babel/(messages/|support\.py)"
)
_SPARE_IN_BABEL = re.compile(
    r"likely_subtags|territor|currency_names|.*zone|.*unit_|languages|scripts|variants"
)
_DATA_OF_OCZKO = re.compile(
    r"tutor/(maths/.*\.json|paper/templates/note\.html|ui/web/static/icon\.svg"
    r"|ui/web/templates/(card|cell|felt|note|parts|stages|view)\.html)"
)


def read_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def files_under(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def standard_library() -> Files:
    files = read_zip(pyodide() / "python_stdlib.zip")
    return {
        name: data for name, data in files.items() if not _SPARE_IN_PYTHON.match(name)
    } | _STAND_INS


def libraries() -> Files:
    spoken = "|".join(("root", *languages()))
    other_locale = re.compile(rf"babel/locale-data/(?!({spoken})\.dat)")
    files = {
        name: data
        for wheel in wheels()
        for name, data in read_zip(wheel).items()
        if not (_SPARE_IN_WHEELS.search(name) or other_locale.match(name))
    }
    for name in files:
        if re.fullmatch(r"babel/.*\.dat", name):
            tables = pickle.loads(files[name]).items()
            files[name] = pickle.dumps({k: v for k, v in tables if not _SPARE_IN_BABEL.match(k)})
    return files | {"numpy/_core/_add_newdocs.py": b""}


def oczko() -> Files:
    """The modules that the pocket's app can come to import, with their data and their words."""
    tree = {f"tutor/{name}": data for name, data in files_under(ROOT / "tutor").items()}
    files, wanted = {}, ["tutor/pocket/app.py", "tutor/pocket/compiled.py"]
    while wanted:
        name = wanted.pop()
        if name in tree and name not in files:
            files[name] = tree[name]
            wanted += _needed_by(name, tree[name])
    files = {name: tree[name] for name in tree if name in files or _DATA_OF_OCZKO.fullmatch(name)}
    for name, data in files_under(ROOT / "lessons").items():
        files[f"tutor/shipped/lessons/{name}"] = data
    for source in sorted(ROOT.glob(f"locales/*/LC_MESSAGES/{DOMAIN}.po")):
        compiled = source.with_suffix(".json").relative_to(ROOT).as_posix()
        files[f"tutor/shipped/{compiled}"] = compile_catalogue(source, lambda one: one not in files)
    return files


def _needed_by(name: str, source: bytes) -> Iterator[str]:
    """Paths that may be those of its packages, and of the modules that it imports anywhere."""
    yield from (f"{folder.as_posix()}/__init__.py" for folder in Path(name).parents)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            modules = [node.module, *(f"{node.module}.{one.name}" for one in node.names)]
        elif isinstance(node, ast.Import):
            modules = [one.name for one in node.names]
        else:
            continue
        for path in (module.replace(".", "/") for module in modules):
            yield from (f"{path}.py", f"{path}/__init__.py")


def checked_lessons(folder: Path) -> Files:
    paths = lesson_files(folder)
    if not paths:
        raise OczkoError(later("There are no lesson files here.")).at(str(folder))
    taken: dict[str, Lesson] = {}
    files: Files = {}
    for path in paths:
        lesson = load_lesson(path)
        if (first := taken.setdefault(lesson.id, lesson)) is not lesson:
            raise OczkoError(repeated_id(lesson, first))
        place = path.relative_to(folder)
        # As UTF-8, because what reads other encodings comes only after the first screen.
        files[place.as_posix()] = decode(path.read_bytes()).encode()
        files |= {(place.parent / name).as_posix(): data for name, data in lesson.pictures.items()}
    return files
