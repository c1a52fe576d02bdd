"""The program: `oczko`, or `python -m tutor`."""

import gc
import sys


def run() -> int:
    # Starting makes many objects and no garbage, and at the end the system frees everything.
    # What runs for long turns the collector back on.
    gc.disable()
    from tutor.cli.main import main

    status = main()
    gc.freeze()
    return status


if __name__ == "__main__":
    sys.exit(run())
