"""How long the solver takes from cold: `python -m benchmarks.solver`."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median

ONE_BLAS_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
RUNS = 9

_PROGRAM = """
import sys, time
import tutor.strategy.column
from tutor.game.cards import card_of
from tutor.game.moves import Situation
from tutor.game.rules import PRESETS
from tutor.strategy.table import strategy_for

start = time.perf_counter()
strategy = strategy_for(PRESETS[sys.argv[1]])
{work}
print(1000 * (time.perf_counter() - start))
"""


def whole_solve_ms(preset: str) -> float:
    """The chart and the house edge, in a fresh process, after its imports."""
    return _time_ms(preset, "strategy.chart, strategy.house_edge")


def one_hand_ms(preset: str) -> float:
    """The dearest single question: a pair of twos against a two."""
    return _time_ms(preset, "strategy.values(Situation((card_of(2),) * 2, card_of(2)))")


def _time_ms(preset: str, work: str) -> float:
    printed = subprocess.check_output(
        [sys.executable, "-c", _PROGRAM.format(work=work), preset],
        cwd=Path(__file__).parent.parent,
        env=os.environ | ONE_BLAS_THREAD,
    )
    return float(printed)


def main() -> None:
    print(f"Medians of {RUNS} fresh processes, one BLAS thread")
    for preset in ("classic", "vegas"):
        whole = median(whole_solve_ms(preset) for _ in range(RUNS))
        hand = median(one_hand_ms(preset) for _ in range(RUNS))
        print(f"{preset:8} whole solve {whole:4.0f} ms, one hand {hand:3.0f} ms")


if __name__ == "__main__":
    main()
