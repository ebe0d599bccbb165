"""From the rows of a log to its hands, oldest first."""

import csv
import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from service.histories.passage import NumberedLine, Passage
from service.poker.limits import PLAYERS

# A log is held whole, since it runs backward.
MAX_LOG_SIZE = 32 * 2**20  # bytes
MAX_LOG_ROWS = 400_000
TOO_LARGE = "too large"

START, _STACKS, END = "-- starting hand #", "Player stacks: ", "-- ending hand #"
MARKS = (START, _STACKS, END)
WHOLE_MARK = re.compile(rf"({START}|{END})(\d++).*(?:dealer:|dead button|--)")
_SEATED = re.compile(r'#\d{1,3} "(.{1,80}?)" \(')
_NEW_ID = re.compile(r'" changed the ID from (\S+) to (\S+) because')
_COLUMNS = re.compile(r'"?(?:entry|at|order)"?([,;\t])', re.IGNORECASE)
_MIN_ROW, _MAX_ROW = 10, 8192  # characters. No row of play is shorter than `"a @ b" folds`.


class _Row(NamedTuple):
    line: int
    entry: str
    at: str  # kept only where a hand may start


class _Rows:
    """Rows that are held as bytes, in a third of the memory."""

    def __init__(self) -> None:
        self._lines = array("q")
        self._texts: list[bytes] = []

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[_Row]:
        for line, text in zip(self._lines, self._texts, strict=True):
            yield _unpacked(line, text)

    def add(self, line: int, entry: str, at: str) -> None:
        self._lines.append(line)
        self._texts.append(f"{entry}\n{at}".encode())

    def reverse(self) -> None:
        self._lines.reverse()
        self._texts.reverse()

    def last_first(self, *starts: str) -> Iterator[_Row]:
        """The rows that have one of these starts."""
        wanted = tuple(start.encode() for start in starts)
        for line, text in zip(reversed(self._lines), reversed(self._texts), strict=True):
            if text.startswith(wanted):
                yield _unpacked(line, text)


def _unpacked(line: int, text: bytes) -> _Row:
    entry, _, at = text.decode().partition("\n")
    return _Row(line, entry + "\n", at)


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
        self._rows = _Rows()
        self._size = 0

    def add(self, number: int, text: str) -> None:
        self._size += len(text.encode())
        if len(text) < _MIN_ROW or self._is_too_large():
            return
        cells = dict(zip(self._columns, self._cells(text), strict=False))
        # A spreadsheet keeps text that starts with a dash from being a formula with an apostrophe.
        if entry := cells.get("entry", "").removeprefix("'"):
            at = cells.get("at", "") if entry.startswith(MARKS) else ""
            self._rows.add(number, entry, at)

    def hands(self) -> Iterator[Passage]:
        rows = self._rows
        if self._is_too_large():
            yield Passage("pokernow", next(iter(rows)).line if rows else 1, TOO_LARGE)
            return
        if not _is_oldest_first(rows):
            rows.reverse()
        yield from _hands(rows)

    def _is_too_large(self) -> bool:
        return self._size > MAX_LOG_SIZE or len(self._rows) > MAX_LOG_ROWS

    def _cells(self, text: str) -> list[str]:
        """Read one line alone, so that a quote which is never closed spoils only its row."""
        line = text[:_MAX_ROW].strip("\n")
        [cells] = csv.reader([line], delimiter=self._delimiter, skipinitialspace=True)
        return [cell.strip() for cell in cells]


def _is_oldest_first(rows: _Rows) -> bool:
    """Whether a spreadsheet has sorted the rows, so that each start comes before its stacks."""
    marks = (
        mark for row in rows.last_first(*MARKS) for mark in MARKS if row.entry.startswith(mark)
    )
    pairs = Counter(pairwise(marks))
    return pairs[_STACKS, START] > pairs[START, _STACKS]


def _hands(rows: _Rows) -> Iterator[Passage]:
    renamed = _latest_names(rows)
    passage, last_mark = None, END
    for row in rows:
        if row.entry.startswith(MARKS):
            [mark] = [mark for mark in MARKS if row.entry.startswith(mark)]
            # A mark out of its order starts another hand, even one whose first row is lost.
            if MARKS.index(mark) <= MARKS.index(last_mark):
                if passage:
                    yield passage
                # The file ends with its oldest hand, which lacks its start if the file is cut off.
                is_cut_off = not passage and (mark != START or not WHOLE_MARK.match(row.entry))
                passage = Passage("pokernow", row.line, row.at, is_last=is_cut_off)
            last_mark = mark
        if passage:
            passage.add((row.line, row.entry))
            if row.line in renamed:
                passage.latest_names |= renamed[row.line]
    if passage:
        yield passage


def _latest_names(rows: _Rows) -> dict[int, dict[str, str]]:
    """For each row of stacks, by its line: what its players are called in their last hand."""
    last_ids: dict[str, str] = {}  # of players who log in, and so get a new id
    last_names: dict[str, str] = {}  # by last id
    renamed: dict[int, dict[str, str]] = {}
    for row in rows.last_first(_STACKS, "The player "):
        if row.entry.startswith(_STACKS):
            for name in _SEATED.findall(row.entry)[: PLAYERS.most]:
                own = name.rpartition(" @ ")[2]
                if (latest := last_names.setdefault(last_ids.get(own, own), name)) != name:
                    renamed.setdefault(row.line, {})[name] = latest
        elif change := _NEW_ID.search(row.entry):
            last_ids[change[1]] = last_ids.get(change[2], change[2])
    return renamed
