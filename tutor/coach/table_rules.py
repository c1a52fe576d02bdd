"""Finding the table rule that decides a cell, by solving it again with that rule changed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from tutor.game.cards import ACE, TEN, is_pair
from tutor.game.moves import Move, Situation, legal_moves
from tutor.game.rules import Peek, RuleId, Rules
from tutor.strategy.cells import CELLS
from tutor.strategy.table import strategy_for


@dataclass(frozen=True)
class DecidingRule:
    rule: RuleId
    changed: Rules
    move_then: Move


def deciding_rule(rules: Rules, situation: Situation, instead: Move | None) -> DecidingRule | None:
    """The one rule whose change makes `instead` (or else any other move) the table's move."""
    if situation.insurance_offered:
        return None
    now = strategy_for(rules).table_move(situation)
    legal = legal_moves(rules, situation)
    for rule, changed in _single_changes(rules, situation):
        if legal_moves(changed, situation) != legal:
            continue
        then = strategy_for(changed).table_move(situation)
        if then is not now and instead in (None, then):
            return DecidingRule(rule, changed, then)
    return None


def _single_changes(rules: Rules, situation: Situation) -> Iterator[tuple[RuleId, Rules]]:
    upcard = situation.upcard.value
    if upcard in (ACE, TEN):
        peek = Peek.NEVER if rules.peeks_under(upcard) else Peek.ALWAYS
        yield RuleId.PEEK, replace(rules, peek=peek)
    if is_pair(situation.cards):
        after_split = not rules.double_after_split
        yield RuleId.DOUBLE_AFTER_SPLIT, replace(rules, double_after_split=after_split)
        if situation.cards[0].value == ACE:
            yield RuleId.SPLIT_ACES, replace(rules, hit_split_aces=not rules.hit_split_aces)
    if upcard <= 6:  # no higher upcard can become a soft 17
        yield RuleId.SOFT_17, replace(rules, dealer_hits_soft_17=not rules.dealer_hits_soft_17)


def solve_variations(rules: Rules, give_up: Callable[[], bool]) -> None:
    """Does ahead of time the solving that `deciding_rule` would make a verdict wait for."""
    for cell in CELLS:
        if give_up():
            return
        situation = cell.situations()[0]
        for _rule, changed in _single_changes(rules, situation):
            strategy_for(changed).table_move(situation)
