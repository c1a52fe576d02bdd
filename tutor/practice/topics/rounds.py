"""Finished rounds of a wanted kind, played by the real engine."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from random import Random

from tutor.game.cards import ACE, TEN
from tutor.game.moves import Move
from tutor.game.round import Round
from tutor.game.rules import Rules, Surrender
from tutor.game.script import Script
from tutor.game.settlement import Cause, Settlement
from tutor.practice.pack import Pack
from tutor.practice.scene import Scene
from tutor.strategy.table import strategy_for

_BETS = (5, 15, 25, 35, 45, 75, 10, 20, 30, 50)
_LOW = (2, 3, 4, 5, 6)
Values = tuple[int, ...]


@dataclass(frozen=True)
class _Recipe:
    """Each tuple lists the values to choose from; an empty one is any card."""

    hands: tuple[Values, ...] = ()
    upcard: Values = ()
    hole: Values = ()
    draws: Values = ()
    move: Move | None = None
    causes: tuple[Cause, ...] = tuple(Cause)
    possible: Callable[[Rules], bool] = lambda rules: True


def _may_split(rules: Rules) -> bool:
    return rules.max_hands > 1


_RECIPES = {
    "plain": _Recipe(causes=(Cause.HIGHER, Cause.LOWER, Cause.DEALER_BUST)),
    "blackjack": _Recipe(((ACE, TEN), (TEN, ACE))),
    "double": _Recipe(((6, 5), (7, 4), (8, 3), (6, 4), (7, 3)), _LOW, move=Move.DOUBLE),
    "insurance": _Recipe((), (ACE,), (TEN, TEN, TEN, 6, 7, 9), move=Move.INSURE),
    "split": _Recipe(((8, 8), (9, 9), (7, 7)), _LOW, move=Move.SPLIT, possible=_may_split),
    "push": _Recipe(causes=(Cause.TIE,)),
    "bust": _Recipe(((TEN, 5), (9, 7), (TEN, 4)), (7, 8), causes=(Cause.BUST,)),
    "split-21": _Recipe(
        ((ACE, ACE),), (TEN,), (ACE, 7, 9), (TEN,), Move.SPLIT, possible=_may_split
    ),
    "late-blackjack": _Recipe(((6, 5), (7, 4)), (TEN,), (ACE,), move=Move.DOUBLE),
    "surrender": _Recipe(
        ((TEN, 6), (9, 7)),
        (TEN,),
        (7, 8, 9),
        move=Move.SURRENDER,
        possible=lambda rules: rules.surrender is not Surrender.NONE,
    ),
}


@dataclass(frozen=True)
class Finished:
    round: Round
    settlement: Settlement

    @property
    def scene(self) -> Scene:
        """Gives nothing away."""
        return replace(Scene.of_round(self.round), results=(), totals=False)


def kinds(rules: Rules) -> list[str]:
    return [kind for kind, recipe in _RECIPES.items() if recipe.possible(rules)]


def finished_round(rules: Rules, kind: str, random: Random) -> Finished:
    recipe = _RECIPES[kind]
    while True:
        played = _play(rules, recipe, random)
        settlement = played.settlement
        if settlement and len(played.hands) <= 2 and settlement.results[0].cause in recipe.causes:
            return Finished(played, settlement)


def _play(rules: Rules, recipe: _Recipe, random: Random) -> Round:
    pack = Pack(rules, random)
    player = pack.take(*random.choice(recipe.hands)) if recipe.hands else ()
    draws = pack.take(*recipe.draws)
    dealer = tuple(
        pack.take(random.choice(values))[0] if values else pack.draw()
        for values in (recipe.upcard, recipe.hole)
    )
    script = Script(
        player or (pack.draw(), pack.draw()), dealer, draws, Decimal(random.choice(_BETS))
    )
    played = script.round(rules, then=pack)
    played.deal()
    while played.settlement is None:
        if recipe.move and recipe.move in played.legal_moves and recipe.move not in played.moves:
            played.play(recipe.move)
        else:
            played.play(strategy_for(rules).table_move(played.situation))
    return played
