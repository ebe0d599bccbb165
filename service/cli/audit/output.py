"""What a run prints, as text or as JSON."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Never

from tqdm import tqdm

from service.cli.audit.printing import finding_lines, summary_lines, unread_line
from service.cli.streams import complain
from service.histories.audit.finding import Finding, Inquiry
from service.histories.summary import Summary
from service.poker.text import printable

tqdm.monitor_interval = 0  # its thread would be copied into the jobs
tqdm.set_lock(RLock())  # Its default lock is a semaphore, which leaks if a signal ends the command.


class Output:
    """Text for people."""

    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry = inquiry
        self._bar: tqdm[Never] | None = None  # one that shares a terminal with the output
        self.passed_over: list[str] = []
        self.has_failed = False

    @contextmanager
    def progress(self, size: int | None) -> Iterator[Callable[[int], object]]:
        """Show a bar, only on a terminal, and only once the work has proved long."""
        is_off = None if sys.stderr else True
        with tqdm(
            total=size, unit="B", unit_scale=True, delay=1, leave=False, disable=is_off
        ) as bar:
            self._bar = bar if sys.stdout.isatty() else None
            yield bar.update

    def pass_over(self, path: str, why: str) -> None:
        self.passed_over.append(f"{path}: {why}")

    def fail(self, message: str) -> None:
        self.has_failed = True
        self._clear_the_bar()
        complain(message)

    def report(self, path: str, finding: Finding) -> None:
        if text := self._written(path, finding):
            self._clear_the_bar()
            sys.stdout.write(f"{text}\n")

    def sum_up(self, summary: Summary) -> None:
        print(*map(printable, summary_lines(summary, self.passed_over)), sep="\n")
        if summary.unreadable:
            print(unread_line(summary))

    def _written(self, path: str, finding: Finding) -> str:
        return "\n".join(map(printable, finding_lines(path, finding, self._inquiry)))

    def _clear_the_bar(self) -> None:
        if self._bar is not None:
            self._bar.clear()


class JsonOutput(Output):
    """The route's own objects, one to a line. All else goes to stderr."""

    def __init__(self, inquiry: Inquiry) -> None:
        super().__init__(inquiry)
        from service.api.schemas import audit  # late, since text has no need of marshmallow

        self._schemas = audit

    def sum_up(self, summary: Summary) -> None:
        if summary.standings:
            players = list(self._schemas.dump_standings(summary.standings))
            print(_json({"summary": self._schemas.dump_summary(summary), "players": players}))
        for each in self.passed_over:
            complain(f"passed over {each}")
        if summary.unreadable:
            complain(unread_line(summary))

    def _written(self, path: str, finding: Finding) -> str:
        return _json(self._schemas.dump_finding(finding, self._inquiry, path))


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))  # in ASCII, so no name can act on a terminal
