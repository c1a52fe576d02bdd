"""Whatever a rules file says must solve to finite values, with a legal move in each cell.

Every combination of the keys is solved on 1, 2 and 8 decks, except that the payout of a blackjack,
which enters no cell, is drawn by the seed. `--all` takes each payout too, and five times as long.
"""

import argparse
import os
import sys
import warnings
from collections.abc import Iterator
from itertools import product
from math import isfinite
from multiprocessing import get_context
from random import Random

from benchmarks.solver import ONE_BLAS_THREAD
from tutor.game.cards import card_of
from tutor.game.moves import Situation, refusal
from tutor.game.rules import CHOICES, Payout, Rules
from tutor.strategy.cells import CELLS, UPCARDS
from tutor.strategy.table import Strategy

DECKS = (1, 2, 8)
QUICK_SAMPLE = 200
LARGEST_EDGE = 0.1
"""No rules on offer are worth a tenth of the bet to either side."""


def combinations(random: Random, every_payout: bool) -> list[Rules]:
    choices = CHOICES | {"decks": DECKS}
    payouts = choices.pop("blackjack_pays")
    found = []
    for values in product(*choices.values()):
        chosen: list[Payout] = list(payouts) if every_payout else [random.choice(payouts)]
        keys = dict(zip(choices, values, strict=True))
        found += [Rules(**keys, blackjack_pays=payout) for payout in chosen]
    return found


def faults(strategy: Strategy) -> Iterator[str]:
    rules = strategy.rules
    for cell in CELLS:
        entry = strategy.chart[cell]
        if not all(map(isfinite, strategy.cell_values(cell).values())):
            yield f"a value is not finite in {cell}"
        start = cell.situations()[0]
        if any(move and refusal(rules, start, move) for move in (entry.move, entry.otherwise)):
            yield f"{entry.code} is illegal in {cell}"
    # One deck can run out of pair cards; a second split is where that would show.
    for hands, pair, upcard in product(range(2, rules.max_hands), UPCARDS, UPCARDS):
        again = Situation((card_of(pair),) * 2, card_of(upcard), hands)
        if not all(map(isfinite, strategy.values(again).values())):
            yield f"a value is not finite in {again}"
    if not abs(strategy.house_edge) < LARGEST_EDGE:
        yield f"the house edge is {strategy.house_edge}"


def check(rules: Rules) -> tuple[float, list[str]]:
    """The house edge, and the faults found."""
    with warnings.catch_warnings(action="error"):  # NumPy only warns of a division by zero
        try:
            strategy = Strategy(rules)
            return strategy.house_edge, [f"{rules}: {fault}" for fault in faults(strategy)]
        except Exception as error:
            error.add_note(f"while solving {rules}")
            raise


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--quick", action="store_true", help=f"a sample of {QUICK_SAMPLE}")
    size.add_argument("--all", action="store_true", help="every payout as well")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = Random(options.seed)
    chosen = combinations(random, options.all)
    if options.quick:
        chosen = random.sample(chosen, QUICK_SAMPLE)

    os.environ.update(ONE_BLAS_THREAD)
    with get_context("spawn").Pool() as pool:
        results = pool.map(check, chosen, chunksize=24)
    edges = [edge for edge, _ in results]
    found = [fault for _, of_one in results for fault in of_one]
    for fault in found:
        print(fault)
    print(f"{len(chosen):,} of {len(combinations(random, True)):,} sets of rules solved")
    print(f"House edges from {min(edges):+.3%} to {max(edges):+.3%}; {len(found)} faults")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
