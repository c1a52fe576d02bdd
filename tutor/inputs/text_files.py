"""Reading a text file in whichever encoding it was saved."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from tutor.messages import OczkoError, Problem, later, os_reason

_POLISH_LETTERS = re.compile("[ąćęłńóśźżĄĆĘŁŃÓŚŹŻ„”–]")
_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def read_text(path: Path, megabytes: int = 1) -> str:
    # One more than the largest file that people call this many megabytes.
    limit = megabytes * 2**20 + 1
    try:
        with path.open("rb") as file:
            data = file.read(limit)
        if len(data) == limit:
            raise OczkoError(
                later("The file is larger than the limit of {size} MB.", size=megabytes)
            )
        return decode(data)
    except OSError as error:
        problem = later("Cannot read the file: {reason}.", reason=os_reason(error))
        raise OczkoError(problem).at(str(path)) from error
    except OczkoError as error:
        raise error.at(str(path)) from None


def decode(data: bytes) -> str:
    """Composed characters and plain line ends, from UTF-8, UTF-16 or a Polish code page."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise _not_text(line) from None
    if "\0" in text:
        raise _not_text(text.count("\n", 0, text.index("\0")) + 1)
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    return unicodedata.normalize("NFC", re.sub("[\ufeff\u200b\xad]", "", text))


def _not_text(line: int) -> OczkoError:
    message = later("This is not plain text, or its encoding is damaged.")
    return OczkoError(Problem(message, later("Save the file as UTF-8 text."), line=line))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKED:
        if data.startswith(mark):
            return encoding
    if data.count(0) > len(data) // 4:
        return "utf-16-be" if data[0::2].count(0) > data[1::2].count(0) else "utf-16-le"
    as_utf8 = data.decode("utf-8", "replace")
    # Polish letters that read as UTF-8 mean a damaged UTF-8 file, not an old encoding.
    if "\ufffd" not in as_utf8 or _POLISH_LETTERS.search(as_utf8):
        return "utf-8"
    if re.search(b"[\x80-\x9f]", data):
        return "cp1250"
    return max(("cp1250", "iso-8859-2"), key=lambda e: len(_POLISH_LETTERS.findall(data.decode(e))))


def exists(path: Path) -> bool:
    """Like `Path.exists`, but a name that the system refuses is simply not there."""
    return os.path.exists(path)  # noqa: PTH110
