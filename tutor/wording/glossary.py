"""Finding terms, explaining them, and linking to them from any text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from tutor.game.moves import Move
from tutor.inputs.cards import parse_cards
from tutor.inputs.moves import SYNONYMS
from tutor.inputs.words import echo, fold, unknown
from tutor.messages import later
from tutor.wording.language import _, current_language, languages, say, speaking
from tutor.wording.names import capitalised
from tutor.wording.notes import CardRow, Note, Paragraph, Span, Tone, heading, para
from tutor.wording.terms import TERMS, Term

BY_ID = {term.id: term for term in TERMS}
SIX_TERMS = ("deal", "hit", "stay", "split", "double", "insurance")
_MOVES = {move.value: move for move in Move} | {"insurance": Move.INSURE}


def short_name(term: Term) -> str:
    """HIT for "HIT (take a card)"."""
    return say(term.name).partition(" (")[0]


def spellings(term: Term) -> tuple[str, ...]:
    """Everything that names the term, in any language; the current one comes first."""
    return _spellings(term, current_language())


@cache
def _spellings(term: Term, first: str) -> tuple[str, ...]:
    names: list[str] = []
    for code in (first, *languages()):
        with speaking(code):
            names += [*re.split(r" \(|\)", say(term.name)), *say(term.also).split(", ")]
    moves = SYNONYMS[_MOVES[term.id]] if term.id in _MOVES else ()
    return tuple(filter(None, dict.fromkeys([*names, *moves, term.id.replace("-", " ")])))


def search(typed: str) -> list[Term]:
    """The best match first: a whole name, a part of a name, then a part of a meaning."""
    wanted = fold(typed).replace("-", "")

    def rank(term: Term) -> int:
        names = [fold(name).replace("-", "") for name in (say(term.name), *spellings(term))]
        tests = (
            wanted in names,
            any(name.startswith(wanted) for name in names),
            any(wanted in name for name in names),
            wanted in fold(say(term.meaning)),
        )
        return tests.index(True) if any(tests) else len(tests)

    return sorted((term for term in TERMS if rank(term) < 4), key=rank)


def find_term(typed: str) -> Term:
    """By its id or a whole name."""
    wanted = fold(typed).replace("-", "")
    for term in TERMS:
        if wanted in (fold(name).replace("-", "") for name in spellings(term)):
            return term
    names = [name for term in TERMS for name in (term.id, short_name(term))]
    raise unknown(later("“{word}” is not in the glossary.", word=echo(typed)), typed, names)


def term_note(term: Term) -> Note:
    note: Note = [heading(capitalised(say(term.name))), para(say(term.meaning))]
    note += [CardRow(parse_cards(term.cards)), para(say(term.example), lead=_("Example:"))]
    note.append(para(say(term.also), lead=_("Also heard:")))
    if term.signal:
        note.append(para(say(term.signal), lead=_("Hand signal:")))
    return note


def linked(note: Note) -> Note:
    """The note with the first mention of each term leading to the glossary."""
    seen: set[str] = set()
    return [
        replace(block, spans=tuple(part for span in block.spans for part in _linked(span, seen)))
        if isinstance(block, Paragraph) and block.tone is Tone.PLAIN
        else block
        for block in note
    ]


def unlinked(note: Note) -> Note:
    return [
        replace(block, spans=tuple(replace(span, term=None) for span in block.spans))
        if isinstance(block, Paragraph)
        else block
        for block in note
    ]


def terms_in(note: Note) -> list[str]:
    paragraphs = [replace(b, tone=Tone.PLAIN) for b in note if isinstance(b, Paragraph)]
    found = (
        span.term
        for block in linked([*paragraphs])
        if isinstance(block, Paragraph)
        for span in block.spans
    )
    return list(dict.fromkeys(filter(None, found)))


def _linked(span: Span, seen: set[str]) -> Iterator[Span]:
    start = 0
    for found in () if span.term else _mentions(current_language()).finditer(span.text):
        term = TERMS[int(str(found.lastgroup)[1:])].id
        if term not in seen:
            seen.add(term)
            yield replace(span, text=span.text[start : found.start()])
            yield replace(span, text=found[0], term=term)
            start = found.end()
    yield replace(span, text=span.text[start:])


@cache
def _mentions(language: str) -> re.Pattern[str]:
    def pattern(stem: str) -> str:
        words = [re.escape(word) for word in stem.split()]
        if stem.isupper():
            return " ".join(words) + r"\b"
        return "(?i:" + " ".join(word + r"\w{0,3}\b" for word in words) + ")"

    groups = (
        f"(?P<t{number}>{'|'.join(pattern(stem) for stem in say(term.stems).split('|') if stem)})"
        for number, term in enumerate(TERMS)
        if term.stems
    )
    return re.compile(rf"\b(?:{'|'.join(groups)})")
