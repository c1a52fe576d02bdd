"""What the empty table does without. One stray import would slow every start."""

import subprocess
import sys

EMPTY_TABLE = """
import sys
import tutor.cli.app, tutor.cli.main, tutor.ui.terminal.app
from tutor.app.navigator import Navigator
from tutor.app.session import Session
from tutor.app.table.table import TableScreen
from tutor.progress.store import Store
assert Navigator(Session(Store(None), threaded=True), TableScreen).view.stage
print(*sys.modules)
"""


def test_the_empty_table_loads_no_engine_coach_or_lesson():
    loaded = subprocess.check_output([sys.executable, "-c", EMPTY_TABLE], text=True).split()
    later = {"numpy", "yaml", "fsrs", "tutor.game.events", "tutor.coach.explanation"}
    later |= {"tutor.paper.plain_text", "tutor.ui.terminal.buttons"}
    assert later & set(loaded) == set()
