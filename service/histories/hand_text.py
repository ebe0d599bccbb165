"""Define the unparsed text of one hand, and the `Format` that splits and parses such text."""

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
# A line's number in the file, and its text with any line break.
NumberedLine: TypeAlias = tuple[int, str]


class HeaderLine(NamedTuple):
    """This kind of `NumberedLine` is the first line of a hand in a plain-text format."""

    number: int
    text: str


def mark_header(lines: Iterator[NumberedLine]) -> Iterator[NumberedLine]:
    """Return the same lines, with the first one converted to a `HeaderLine`."""
    return chain(map(HeaderLine._make, islice(lines, 1)), lines)


class NoVerdictError(Exception):
    """A hand cannot be judged. `reason` is the code in the finding, and `detail` explains it."""

    def __init__(self, reason: NoVerdictReason, detail: str) -> None:
        super().__init__(detail)
        self.reason, self.detail = reason, detail


@dataclass(slots=True)
class HandText:
    """A hand's text is its lines as they were split from a file, before any parsing."""

    format: str
    line: int  # where the hand starts
    context: str = ""  # text from elsewhere in the file, such as iPoker's session heading
    lines: list[NumberedLine] = field(default_factory=list)
    size: int = 0
    is_last: bool = False  # the last hand of a file may have been cut off
    original_lines: str = ""  # the lines that had no-break spaces, before those were replaced
    # The latest name of each player who is renamed later in the file.
    latest_names: dict[str, str] = field(default_factory=dict)

    def add(self, line: NumberedLine) -> None:
        """Append a line. Past `MAX_HAND_SIZE`, the line counts toward `size` but is not kept."""
        self.size += len(line[1])
        if self.size <= MAX_HAND_SIZE:
            self.lines.append(line)

    @property
    def text(self) -> str:
        return "".join([text for _, text in self.lines])

    def line_with(self, text: str) -> NumberedLine:
        """Return the first line that contains `text`, or the hand's first line if none does."""
        return next((line for line in self.lines if text in line[1]), self.lines[0])

    def cut_off(self) -> NoVerdictError:
        """Return the error that says where an incomplete hand stops."""
        last = next((n for n, text in reversed(self.lines) if text.strip()), self.line)
        return NoVerdictError("incomplete", f"The hand is cut off at line {last}.")

    def check_size(self, limit: int = MAX_HAND_SIZE) -> None:
        """Raise `NoVerdictError` if the hand has more than `limit` characters."""
        if self.size > limit:
            detail = f"The hand is over {limit // 1024} KiB, far more than any real one."
            raise NoVerdictError("unreadable", detail)


def unreadable(line: NumberedLine, why: str) -> NoVerdictError:
    """Return the error that quotes a line and says why it cannot be read."""
    number, text = line
    return NoVerdictError(
        "unreadable", f"Line {number} cannot be read: {quote(text.strip())}. {why}"
    )


class Format(NamedTuple):
    """A format says how to recognize, split and parse one kind of hand history."""

    name: str
    title: str  # the name that users see
    # One of these patterns matches near the start of each hand, and none matches another format.
    # Alternatives are listed separately, because a pattern that starts with literal text is many
    # times faster to search for.
    start_patterns: tuple[re.Pattern[str], ...]
    split: Callable[[Iterable[NumberedLine]], Iterator[HandText]]
    # This fills an empty record. If it raises `NoVerdictError`, the record keeps what was read.
    read: Callable[[HandText, Record], None]
    # This pattern matches shortly after a real start. It confirms a start in the middle of a line.
    followed_by: str
    is_plain_text: bool = False  # true for a format that tells a hand in sentences, line by line
    preceded_by: str = "(?!)"  # a pattern for text before the start that belongs to the same hand


def start_patterns(*patterns: str) -> tuple[re.Pattern[str], ...]:
    """Compile the regular expressions for `Format.start_patterns`."""
    return tuple(map(re.compile, patterns))


def with_plain_spaces(text: str) -> str:
    """Replace each no-break space with a plain one, which keeps the text's length.

    Web pages and some languages use no-break spaces where a format expects plain ones. Histories
    are parsed with plain spaces, and `restore_names` then puts the originals back in names.
    """
    return text.replace("\u00a0", " ").replace("\u202f", " ")


def restore_names(record: Record, original_lines: str) -> None:
    """Put back the no-break spaces that the names of the table and players had in the file."""
    plain = with_plain_spaces(original_lines)

    def restored(name: str) -> str:
        start = plain.find(name)
        return original_lines[start : start + len(name)] if start >= 0 else name

    record.table = record.table and restored(record.table)
    for seat in record.seats:
        seat.name = restored(seat.name)
