"""From the rows of a log to its hands, oldest first."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from service.histories.passage import NumberedLine, Passage

# A log is held whole, since it runs backward.
MAX_LOG_SIZE = 32 * 2**20  # characters
MAX_LOG_ROWS = 400_000
TOO_LARGE = "too large"

_START, _STACKS, _END = "-- starting hand #", "Player stacks: ", "-- ending hand #"
_COLUMNS = re.compile(r'"?(?:entry|at|order)"?([,;\t])', re.IGNORECASE)
_MAX_ROW = 8192


class _Row(NamedTuple):
    line: int
    entry: str
    at: str = ""  # kept only where a hand may start


def split(lines: Iterable[NumberedLine]) -> Iterator[Passage]:
    """Split logs into hands. Each row of column names starts another log."""
    log = _Log()
    for number, text in lines:
        if heading := _COLUMNS.match(text):
            yield from log.hands()
            log = _Log(text, delimiter=heading[1])
        else:
            log.add(number, text)
    yield from log.hands()


class _Log:
    def __init__(self, heading: str = "entry,at", delimiter: str = ",") -> None:
        self._delimiter = delimiter
        self._columns = self._cells(heading.lower())
        self._rows: list[_Row] = []
        self._size = 0

    def add(self, number: int, text: str) -> None:
        self._size += len(text)
        if self._is_too_large():
            return
        cells = dict(zip(self._columns, self._cells(text), strict=False))
        # A spreadsheet keeps text that starts with a dash from being a formula with an apostrophe.
        if entry := cells.get("entry", "").removeprefix("'"):
            at = cells.get("at", "") if entry.startswith((_START, _STACKS, _END)) else ""
            self._rows.append(_Row(number, entry + "\n", at))

    def hands(self) -> Iterator[Passage]:
        rows = self._rows
        if self._is_too_large():
            yield Passage("pokernow", rows[0].line if rows else 1, TOO_LARGE)
            return
        # A spreadsheet may have sorted them. The stacks come just after a hand's start.
        if not any(_START in a.entry and _STACKS in b.entry for a, b in pairwise(rows)):
            rows.reverse()
        yield from _hands(rows)

    def _is_too_large(self) -> bool:
        return self._size > MAX_LOG_SIZE or len(self._rows) > MAX_LOG_ROWS

    def _cells(self, text: str) -> list[str]:
        """Read one line alone, so that a quote which is never closed spoils only its row."""
        line = text[:_MAX_ROW].strip("\n")
        [cells] = csv.reader([line], delimiter=self._delimiter, skipinitialspace=True)
        return [cell.strip() for cell in cells]


def _hands(rows: list[_Row]) -> Iterator[Passage]:
    passage, is_open = None, False
    for before, row in pairwise([_Row(0, ""), *rows]):
        entry = row.entry
        # A hand whose first row is lost is still a hand.
        is_headless = entry.startswith(_STACKS) and not before.entry.startswith(_START)
        if entry.startswith(_START) or is_headless or (entry.startswith(_END) and not is_open):
            if passage:
                yield passage
            passage, is_open = Passage("pokernow", row.line, row.at), True
        if passage:
            passage.add((row.line, entry))
            is_open = is_open and not entry.startswith(_END)
    if passage:
        yield passage
