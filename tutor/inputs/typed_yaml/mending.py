"""Rewrite typed lines so that YAML reads them the way they were meant.

Signs that YAML would take for syntax inside a text are swapped for Unicode non-characters,
which `restore` swaps back after parsing. Line numbers do not change.
"""

import re
from collections.abc import Collection

from tutor.inputs.words import printable
from tutor.messages import Message, OczkoError, Problem, later

MAX_DEPTH = 20
TOO_DEEP = later("The nesting is deeper than the limit of {limit}.", limit=MAX_DEPTH)
_COLON, _PLAIN_START, COMMENT = "\ufdd0", "\ufdd1", "\ufdd2"
_BLANKS = " \t\xa0\u2002\u2003\u2007\u2009\u202f\u3000"
_BLANK = f"[{_BLANKS}]"
_DASH = re.compile(f"[-–—•](?:{_BLANK}+|$)")
_KEY = re.compile(
    rf"""(?P<key>"[^"]*"|'[^']*'|[^\W\d][\w-]*(?: [\w-]+){{0,2}}|<<){_BLANK}*:(?:{_BLANK}+|$)"""
)
_KEY_WITHOUT_SPACE = re.compile(r"(?P<key>[a-z_][a-z_0-9]+):(?=[^\s/])")
_ANCHOR = re.compile(r"&([\w-]+)(?: +|$)")
_ALIAS = re.compile(r"\*([\w-]+)(?:\s+#.*)?")
_BLOCK_HEADER = re.compile(r"(?:\|[-+1-9]{0,2}|>[-+]?)(?:\s+#.*)?")
_QUOTE_END = {'"': re.compile(r'(?:[^"\\]|\\.)*+"'), "'": re.compile(r"(?:[^']|'')*+'")}
_FLOW_TOKEN = re.compile(r"""(?<![^\s\[{,:])(?:"(?:[^"\\]|\\.)*+"|'[^']*+')|\s#.*|[\[\]{}]""")


def restore(text: str) -> str:
    return printable(text.replace(_COLON, ":").replace(_PLAIN_START, ""))


def mend(text: str, tab_width: int, keys: Collection[str]) -> str:
    """`keys` are those of the format, which do not start a line of a text by accident."""
    mender = _Mender(keys, aliases=set(re.findall(r"\*([\w-]+)", text)))
    lines, problems = [], list[Problem]()
    for number, line in enumerate(re.sub("[\ufdd0-\ufdd2]", "\ufffd", text).split("\n"), 1):
        body = line.lstrip(_BLANKS)
        indent = len(line[: len(line) - len(body)].expandtabs(tab_width))
        try:
            lines.append(
                " " * indent + mender.line(number, indent, printable(body.rstrip(_BLANKS)))
            )
        except OczkoError as error:
            problems += error.at(line=number).problems
            mender.recover()
    if problems:
        raise OczkoError(*problems)
    return "\n".join(lines)


class _Mender:
    """Follows just enough of YAML's state to know which lines start a value."""

    def __init__(self, keys: Collection[str], aliases: set[str]) -> None:
        self._keys, self._aliases = keys, aliases
        self._anchors: set[str] = set()
        self._parent = -1
        self._entry_line = self._block_lines = 0
        self._entry_has_key = False
        self.recover()

    def recover(self) -> None:
        """The next line starts afresh."""
        self._open_quote = ""
        self._open_brackets = 0
        self._in_block_text = self._in_plain_text = False

    def line(self, number: int, indent: int, body: str) -> str:
        if self._open_quote:
            if _QUOTE_END[self._open_quote].match(body):
                self._open_quote = ""
            return body
        if self._open_brackets:
            self._close_brackets(body)
            return _spaced(body)
        if body and self._in_block_text and indent > self._parent:
            return self._block_line(body)
        if not body or body.startswith("#"):
            return body
        if self._in_plain_text and indent > self._parent:
            return self._continuation(body)
        if self._in_block_text and not (self._block_lines or _KEY.match(body) or _DASH.match(body)):
            raise _error(
                later("This text is not indented under its key."),
                later("Move it two spaces to the right."),
            )
        self._in_block_text = self._in_plain_text = False
        if indent == 0 and body.startswith("```"):
            return ""  # Copied along with an example from a page.
        if indent == 0 and re.match(r"(---|\.\.\.)(\s|$)|%YAML", body):
            return body
        if re.match(r"-[^\s-]", body):
            raise _error(
                later("A space must follow the dash."),
                later("If it is a minus, put the value in quotes."),
            )
        self._entry_line, self._block_lines = number, 0
        return self._entry(indent, body)

    def _block_line(self, body: str) -> str:
        self._block_lines += 1
        key = _KEY.match(body.removeprefix("- "))
        if key and key["key"] in self._keys:
            message = later(
                "“{key}:” is indented as if it were a part of the text above.", key=key["key"]
            )
            raise _error(
                message,
                later("Move it to the left; or, if it is text, put a backslash before the colon."),
            )
        return body

    def _continuation(self, body: str) -> str:
        key = _KEY.match(body)
        if not (body.startswith("- ") or (key and " " not in key["key"])):
            return _as_text(body)
        advice = later(
            "Line it up with line {line}, or put the whole text in quotes.", line=self._entry_line
        )
        if key and not self._entry_has_key:
            advice = later(
                "If it belongs to the choice on line {line}, start that with “- text:”.",
                line=self._entry_line,
            )
        raise _error(later("This line is indented as if it continued the text above."), advice)

    def _entry(self, indent: int, body: str) -> str:
        head, position = "", 0
        while dash := _DASH.match(body, position):
            self._parent = indent + len(head)
            head += "-".ljust(len(dash[0]))
            position = dash.end()
        key = _KEY.match(body, position) or _KEY_WITHOUT_SPACE.match(body, position)
        self._entry_has_key = bool(key)
        if key and not (head and " " in key["key"]):
            self._parent = indent + len(head)
            head += key["key"] + ": "
            position = key.end()
        anchor = _ANCHOR.match(body, position)
        if anchor and (anchor[1] in self._aliases or anchor.end() == len(body)):
            self._anchors.add(anchor[1])
            head += anchor[0]
            position = anchor.end()
        return head + self._value(body[position:])

    def _value(self, value: str) -> str:
        if not value or value.startswith("#"):
            return value
        if _BLOCK_HEADER.fullmatch(value):
            self._in_block_text = True
            return value
        if (alias := _ALIAS.fullmatch(value)) and alias[1] in self._anchors:
            return value
        if value[0] == '"' and re.search(r"\b[A-Z]:\\[^\\]", value):
            return _as_text(value[1:].removesuffix('"'))  # A Windows path: its \n is no line break.
        if value[0] in _QUOTE_END:
            closed = _QUOTE_END[value[0]].match(value, 1)
            self._open_quote = "" if closed else value[0]
            if not closed or _only_comment(value[closed.end() :]):
                return value
        in_brackets = value[0] in "[{" and not value.startswith("{{")
        if in_brackets and _only_comment(value[self._close_brackets(value) :]):
            return _spaced(value)
        self._in_plain_text = True
        return _as_text(value)

    def _close_brackets(self, text: str) -> int:
        """Count the brackets, and return where the last open one closes."""
        for token in _FLOW_TOKEN.finditer(text):
            self._open_brackets += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
            if self._open_brackets > MAX_DEPTH:
                raise OczkoError(TOO_DEEP)
            if self._open_brackets == 0:
                return token.end()
        return len(text)


def _only_comment(rest: str) -> bool:
    return not rest or rest.lstrip().startswith("#")


def _spaced(flow: str) -> str:
    return re.sub(f"(?<=[:,]){_BLANK}", " ", flow)


def _as_text(value: str) -> str:
    return _PLAIN_START + value.replace(":", _COLON).replace(" #", " " + COMMENT)


def _error(message: Message, advice: Message) -> OczkoError:
    return OczkoError(Problem(message, advice))
