"""Judging a typed answer: forgiving about spelling, strict about meaning."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tutor.inputs.amounts import parse_number
from tutor.inputs.moves import SYNONYMS
from tutor.inputs.words import fold


@dataclass(frozen=True)
class Match:
    spelling: str
    typo: bool = False


def match_answer(typed: str, accepted: Iterable[str], wrong: Iterable[str] = ()) -> Match | None:
    """A word in `wrong`, or the name of another move, is never taken for a typo."""
    number, word = parse_number(typed.rstrip(".!")), _letters(typed)
    spellings = {_letters(answer): answer for answer in reversed(list(accepted))}
    for names in SYNONYMS.values():
        if any(_letters(name) in spellings for name in names):
            spellings = {_letters(name): name for name in names} | spellings
    if number is not None:
        return next(
            (Match(s) for s in spellings.values() if parse_number(s.rstrip(".!")) == number), None
        )
    if word in spellings:
        return Match(spellings[word])
    if not word or not spellings or any(c.isdigit() for c in word):
        return None
    nearest = min(spellings, key=lambda spelling: _edits(word, spelling))
    edits = _edits(word, nearest)
    moves = (name for names in SYNONYMS.values() for name in names)
    rivals = {_letters(other) for other in (*wrong, *moves)} - spellings.keys()
    if any(_edits(word, rival) <= edits for rival in rivals) or any(map(str.isdigit, nearest)):
        return None
    # "nie" in front of a word is two or three edits, and the opposite answer.
    forgiven = 2 if len(nearest) >= 9 and len(word) - len(nearest) < 2 else 1
    if len(nearest) <= 3 and sorted(word) != sorted(nearest) and len(word) != len(nearest) + 1:
        forgiven = 0
    return Match(spellings[nearest], typo=True) if edits <= forgiven else None


def _letters(text: str) -> str:
    return re.sub(r"(?<=[a-z])-(?=[a-z])|[.!?]+$", "", fold(text))


def _edits(first: str, second: str) -> int:
    """Insertions, deletions, changes and swaps of neighbours; 3 stands for three or more."""
    if abs(len(first) - len(second)) > 2:
        return 3
    two_back, above = [0], list(range(len(second) + 1))
    for i, letter in enumerate(first, 1):
        row = [i]
        for j, other in enumerate(second, 1):
            edits = min(above[j] + 1, row[-1] + 1, above[j - 1] + (letter != other))
            if i > 1 and j > 1 and letter == second[j - 2] and first[i - 2] == other:
                edits = min(edits, two_back[j - 2] + 1)
            row.append(edits)
        two_back, above = above, row
    return min(above[-1], 3)
