"""From the rows of a log to its hands, oldest first."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from service.histories.passage import Line, Passage

MAX_LOG_SIZE = 32 * 2**20  # characters. A log is held whole, since it runs backward.
TOO_LARGE = "too large"

_START, _STACKS, _END = "-- starting hand #", "Player stacks: ", "-- ending hand #"
_COLUMNS = re.compile(r'"?(?:entry|at|order)"?([,;\t])', re.IGNORECASE)
_MAX_ROW = 8192


class _Row(NamedTuple):
    line: int
    entry: str
    at: str


def split(lines: Iterable[Line]) -> Iterator[Passage]:
    """Each row of column names starts another log."""
    log: list[Line] = []
    size = 0
    for line in lines:
        if _COLUMNS.match(line[1]):
            yield from _hands(log, size)
            log, size = [], 0
        size += len(line[1])
        if size <= MAX_LOG_SIZE:
            log.append(line)
    yield from _hands(log, size)


def _hands(log: list[Line], size: int) -> Iterator[Passage]:
    if size > MAX_LOG_SIZE:
        yield Passage("pokernow", log[0][0] if log else 1, TOO_LARGE)
        return
    rows = list(_rows(log))
    # A spreadsheet may have sorted them. The stacks come just after a hand's start.
    if not any(_START in a.entry and _STACKS in b.entry for a, b in pairwise(rows)):
        rows.reverse()
    passage, is_open = None, False
    for before, row in pairwise([_Row(0, "", ""), *rows]):
        entry = row.entry
        # A hand whose first row is lost is still a hand.
        is_headless = entry.startswith(_STACKS) and not before.entry.startswith(_START)
        if entry.startswith(_START) or is_headless or (entry.startswith(_END) and not is_open):
            if passage:
                yield passage
            passage, is_open = Passage("pokernow", row.line, row.at), True
        if passage:
            passage.add((row.line, entry + "\n"))
            is_open = is_open and not entry.startswith(_END)
    if passage:
        yield passage


def _rows(log: list[Line]) -> Iterator[_Row]:
    """A line at a time, so that a quote which is never closed spoils one row alone."""
    heading = _COLUMNS.match(log[0][1]) if log else None
    delimiter = heading[1] if heading else ","
    names = _cells(log[0][1].lower(), delimiter) if heading else ["entry", "at"]
    for number, text in log[bool(heading) :]:
        cells = dict(zip(names, _cells(text, delimiter), strict=False))
        # A spreadsheet keeps text that starts with a dash from being a formula with an apostrophe.
        if entry := cells.get("entry", "").strip().removeprefix("'"):
            yield _Row(number, entry, cells.get("at", ""))


def _cells(text: str, delimiter: str) -> list[str]:
    line = text[:_MAX_ROW].strip("\n")
    return [
        cell.strip()
        for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    ]
