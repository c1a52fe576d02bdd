"""Solving on another thread, so that the interface never waits for it."""

import threading
from collections import deque
from weakref import WeakSet

from tutor.game.rules import Rules
from tutor.progress.knowledge import scheduler
from tutor.strategy.table import Strategy, strategy_for


class Solver:
    """Without `threaded`, everything counts as ready and is solved when first used."""

    def __init__(self, threaded: bool) -> None:
        self._threaded = threaded
        self._solved: WeakSet[Strategy] = WeakSet()
        # Only the latest wishes matter when someone flips through rules.
        self._wanted: deque[Rules] = deque(maxlen=6)
        self._thread: threading.Thread | None = None
        self._stopped = False

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def ready(self, *needed: Rules) -> bool:
        missing = [r for r in needed if self._threaded and strategy_for(r) not in self._solved]
        self._wanted.extend(rules for rules in missing if rules not in tuple(self._wanted))
        return not missing

    def work(self) -> None:
        """Called once a frame is on the screen, so that the first frame has the CPU to itself."""
        if self._wanted and not (self._thread and self._thread.is_alive()):
            self._thread = threading.Thread(target=self._solve_wanted, daemon=True)
            self._thread.start()

    def stop(self) -> None:
        self._stopped = True
        if self._thread:
            self._thread.join()

    def _solve_wanted(self) -> None:
        from tutor.coach.cases import cases_for
        from tutor.coach.table_rules import solve_variations

        while self._wanted and not self._stopped:
            rules = self._wanted.pop()
            self._wanted.append(rules)
            strategy = strategy_for(rules)
            try:
                _solved = strategy.chart, strategy.house_edge, cases_for(rules), scheduler()
            finally:
                # After a failure the screen meets the same error, and reports it.
                self._solved.add(strategy)
                if rules in tuple(self._wanted):
                    self._wanted.remove(rules)
            solve_variations(rules, give_up=lambda: self._stopped or bool(self._wanted))
