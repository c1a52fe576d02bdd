"""The changes of play that are most worth a counter's learning."""

from collections import defaultdict
from functools import lru_cache
from statistics import NormalDist

from tutor.coach.cases import INSURANCE, case_key, cases_for
from tutor.coach.grading import Decision
from tutor.game.moves import Situation
from tutor.game.rules import Rules
from tutor.strategy.cells import cell_of
from tutor.strategy.indices import HIGHEST_INDEX, IndexPlay, indices_for
from tutor.strategy.table import strategy_for

KEY_PLAYS = 18
_ONE_DECKS_DEVIATION = 5.8
"""Of the true count, over three quarters of a deck. More decks divide it by their square root."""


@lru_cache(maxsize=8)
def key_plays(rules: Rules) -> list[IndexPlay]:
    """The most valuable first: by how often each comes up, what it gains, and the bet by then."""
    indices = indices_for(rules)
    counts = NormalDist(0, _ONE_DECKS_DEVIATION / rules.decks**0.5)
    gains: dict[IndexPlay, float] = defaultdict(float)
    for case in cases_for(rules).values():
        for count in range(-HIGHEST_INDEX, HIGHEST_INDEX + 1):
            move = indices.move(case.example, count)
            if move is case.move:
                continue
            play = deciding_play(rules, case.example, count)
            if play and {play.below, play.above} == {move, case.move}:
                values, bet = indices.values(play.cell, count), max(count, 1)
                rounds = case.frequency * counts.pdf(count + 0.5)
                gains[play] += rounds * bet * (values[move] - values[case.move])
    return sorted(gains, key=lambda play: -gains[play])[:KEY_PLAYS]


def play_key(play: IndexPlay) -> str:
    """Holds the answer, so that knowledge carries over only where the index is the same."""
    return f"{case_key(play.cell, play.below)}:{play.above}:{play.index}"


def deviation_item(decision: Decision) -> str | None:
    """The item that a decision tests, if either the count or the learner has left the chart."""
    if decision.count is None:
        return None
    rules, situation = decision.rules, decision.situation
    play = deciding_play(rules, situation, decision.count.true)
    if play is None:
        return f"deviations:{INSURANCE}"
    chart = strategy_for(rules).table_move(situation)
    if decision.table is chart and decision.move not in {play.below, play.above} - {chart}:
        return None
    return f"deviations:{play_key(play)}"


def deciding_play(rules: Rules, situation: Situation, true_count: int) -> IndexPlay | None:
    """The nearest change to or from the move that this hand makes at this count."""
    indices = indices_for(rules)
    plays = [
        play
        for play in indices.plays_in.get(cell_of(rules, situation), ())
        if indices.move(situation, play.index) is play.above
        and indices.move(situation, play.index - 1) is play.below
    ]
    return min(plays, key=lambda play: abs(play.index - 0.5 - true_count), default=None)
