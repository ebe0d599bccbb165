"""The text of one hand, and what a format must do with it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Literal, NamedTuple, TypeAlias

from service.histories.record import Record
from service.poker.text import quote

MAX_HAND_SIZE = 256 * 1024  # characters. The longest real hands have a tenth of that.

TRUNCATION_NOTE = "The file may end in the middle of this hand."

NoVerdictReason: TypeAlias = Literal[
    "cancelled", "incomplete", "no_result", "unreadable", "not_omaha"
]
NumberedLine: TypeAlias = tuple[int, str]  # its number in the file, and its text with any line end


class HeaderLine(NamedTuple):
    """A `NumberedLine` that starts a hand of prose."""

    number: int
    text: str


def mark_header(lines: Iterator[NumberedLine]) -> Iterator[NumberedLine]:
    """The same lines, with the first marked as a `Header`."""
    return chain(map(HeaderLine._make, islice(lines, 1)), lines)


class NoVerdictError(Exception):
    """A hand cannot be judged."""

    def __init__(self, reason: NoVerdictReason, detail: str) -> None:
        super().__init__(detail)
        self.reason, self.detail = reason, detail


@dataclass(slots=True)
class HandText:
    format: str
    line: int  # where the hand starts
    context: str = ""  # what the file says of it elsewhere
    lines: list[NumberedLine] = field(default_factory=list)
    size: int = 0
    is_last: bool = False  # of its file, which may have been cut off
    original_lines: str = ""  # its lines that had no-break spaces, as the file has them
    latest_names: dict[str, str] = field(default_factory=dict)  # of players who change theirs

    def add(self, line: NumberedLine) -> None:
        """Add a line. What is beyond a hand's size is only counted."""
        self.size += len(line[1])
        if self.size <= MAX_HAND_SIZE:
            self.lines.append(line)

    @property
    def text(self) -> str:
        return "".join([text for _, text in self.lines])

    def line_with(self, text: str) -> NumberedLine:
        """Find the first line that holds `text`, or else the first line of all."""
        return next((line for line in self.lines if text in line[1]), self.lines[0])

    def cut_off(self) -> NoVerdictError:
        last = next((n for n, text in reversed(self.lines) if text.strip()), self.line)
        return NoVerdictError("incomplete", f"The hand is cut off at line {last}.")

    def check_size(self, limit: int = MAX_HAND_SIZE) -> None:
        if self.size > limit:
            detail = f"The hand is over {limit // 1024} KiB, far more than any real one."
            raise NoVerdictError("unreadable", detail)


def unreadable(line: NumberedLine, why: str) -> NoVerdictError:
    number, text = line
    return NoVerdictError(
        "unreadable", f"Line {number} cannot be read: {quote(text.strip())}. {why}"
    )


class Format(NamedTuple):
    name: str
    title: str  # for people
    # One is found near the start of each hand, and none in another format. A search is many times
    # as fast for a pattern that starts with plain text, so alternatives are listed apart.
    start_patterns: tuple[re.Pattern[str], ...]
    split: Callable[[Iterable[NumberedLine]], Iterator[HandText]]
    # It fills a blank record. What it has read stays there if it raises `NoVerdictError`.
    read: Callable[[HandText, Record], None]
    # What soon follows a real signature. Inside a line, nothing else shows that one is real.
    followed_by: str
    is_plain_text: bool = False  # written line by line, so that it sees a stray hand by itself
    preceded_by: str = "(?!)"  # what may come before a signature, and belongs with it


def start_patterns(*patterns: str) -> tuple[re.Pattern[str], ...]:
    return tuple(map(re.compile, patterns))


def with_plain_spaces(text: str) -> str:
    """Replace each no-break space with a plain one, which keeps the text's length."""
    return text.replace("\u00a0", " ").replace("\u202f", " ")


def restore_names(record: Record, original_lines: str) -> None:
    """Spell a record's names as they are in `written`, its lines that had no-break spaces."""
    plain = with_plain_spaces(original_lines)

    def restored(name: str) -> str:
        start = plain.find(name)
        return original_lines[start : start + len(name)] if start >= 0 else name

    record.table = record.table and restored(record.table)
    for seat in record.seats:
        seat.name = restored(seat.name)
