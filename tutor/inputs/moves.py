"""Typed moves, in either language."""

import re

from tutor.game.moves import Move
from tutor.inputs.words import echo, fold, nearest, unknown
from tutor.messages import later

SYNONYMS = {
    Move.HIT: ("hit", "dodatkowa", "dobierz", "karta", "dodatkowa karta", "dobieram"),
    Move.STAY: ("stay", "stand", "pozostanie", "pas", "stój", "zostań", "pasuję"),
    Move.DOUBLE: ("double", "double down", "podwojenie stawki", "podwojenie", "podwój"),
    Move.SPLIT: ("split", "rozdzielenie", "rozdziel"),
    Move.SURRENDER: ("surrender", "poddanie", "poddaj"),
    Move.INSURE: ("insure", "insurance", "ubezpieczenie", "ubezpiecz"),
    Move.DECLINE: ("decline", "no insurance", "bez ubezpieczenia", "odmów"),
}
# The keys that play each move at the table.
_KEYS = dict(zip("hsdpxin", Move, strict=True))
_MOVES = {fold(word): move for move, words in SYNONYMS.items() for word in words} | _KEYS


def parse_moves(text: str) -> tuple[Move, ...]:
    words = re.findall(r"[^\s,;_-]+", text)[::-1]
    moves = []
    while words:
        word = words.pop()
        if words and fold(word + words[-1]) in _MOVES:
            word += words.pop()
        if fold(word) not in _MOVES:
            valid = [synonym for synonyms in SYNONYMS.values() for synonym in synonyms]
            message = later("Unknown move “{word}”.", word=echo(word))
            raise unknown(message, word, valid if nearest(word, valid) else Move)
        moves.append(_MOVES[fold(word)])
    return tuple(moves)
