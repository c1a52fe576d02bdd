"""What of Oczko the pocket edition carries. It needs no build."""

import base64
import hashlib
import io
import re
import tarfile

import msgspec

from tools.site import fetching
from tools.site.contents import oczko
from tutor.wording.language import Catalogue


def test_it_has_all_that_its_code_imports_and_nothing_of_the_desk():
    files = oczko()
    imported = {
        module.replace(".", "/")
        for name, source in files.items()
        if name.endswith(".py") and name != "tutor/__main__.py"
        for module in re.findall(r"^ *from (tutor\S+) import", source.decode(), re.MULTILINE)
    }
    assert [one for one in imported if not {f"{one}.py", f"{one}/__init__.py"} & set(files)] == []
    assert not any("desk" in name and name.endswith(".py") for name in files)

    (compiled,) = (
        data for name, data in files.items() if name.endswith("pl/LC_MESSAGES/oczko.json")
    )
    polish = msgspec.json.decode(compiled, type=Catalogue).text
    assert (polish("Back"), polish("Close the desk")) == ("Wróć", "Close the desk")


def test_it_has_nothing_that_only_an_instructor_uses():
    theirs = re.compile(r"/(desk|editing|groups|classroom|cli|quizzes)/|lessons/importing|\.css$")
    # With that one, a learner who picks a quiz is told what it is.
    assert set(filter(theirs.search, oczko())) == {
        "tutor/inputs/quizzes/__init__.py",
        "tutor/inputs/quizzes/formats.py",
    }


def test_pyodide_is_unpacked_by_a_tarfile_that_takes_no_filter(tmp_path, monkeypatch):
    packed = tmp_path / f"pyodide-{fetching.PYODIDE}.tgz"
    with tarfile.open(packed, "w:gz") as archive:
        archive.addfile(tarfile.TarInfo("package/pyodide.mjs"), io.BytesIO())
    digest = base64.b64encode(hashlib.sha512(packed.read_bytes()).digest())
    extract = tarfile.TarFile.extractall
    monkeypatch.setattr(tarfile.TarFile, "extractall", lambda archive, path: extract(archive, path))
    monkeypatch.setattr(fetching, "_PYODIDE_SHA512", digest)
    monkeypatch.setattr(fetching, "CACHE", tmp_path)
    monkeypatch.setattr(fetching, "run", lambda *command: None)
    assert (fetching.pyodide() / "pyodide.mjs").exists()
