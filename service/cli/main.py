"""The `omaha-hilo` command."""

import signal
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> None:
    # Before anything slow is imported, so that Ctrl-C ends it quietly from the start.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    from service.cli.commands import run

    run(arguments)
