"""The entry point of the `omaha-hilo` command, which sets up the process before the imports."""

import os
import signal
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command with the given arguments, or with the process's own."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if os.name == "posix" and list(arguments[:1]) == ["serve"]:
        # The kernel drops a signal to process 1 that has no handler, but keeps a blocked one.
        # The server unblocks these once it has its handlers.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends an audit without a traceback.
    # NumPy would start a thread for each CPU that it sees, and nothing here uses them.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from service.cli.commands import run

    run(arguments)
