"""The `omaha-hilo` command."""

import os
import signal
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> None:
    # Before anything slow is imported, so that Ctrl-C ends it quietly from the start.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # NumPy would start a thread for each CPU that it sees, and nothing here uses them.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from service.cli.commands import run

    run(arguments)
