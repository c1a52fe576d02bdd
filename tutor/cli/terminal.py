"""Running the app in a terminal, and ending when the terminal does."""

import signal
import sys

from tutor.activities.navigator import Navigator
from tutor.messages import OczkoError, Problem, later


def require_terminal() -> None:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        advice = later("“oczko --help” lists the commands that only print.")
        raise OczkoError(Problem(later("This command needs an interactive terminal."), advice))


def run_app(navigator: Navigator) -> None:
    from tutor.ui.app import OczkoApp

    app = OczkoApp(navigator)
    signal.signal(signal.SIGTERM, lambda number, frame: app.call_later(app.exit))
    try:
        app.run()
    finally:
        navigator.session.solver.stop()
    if app.failure:
        raise app.failure
