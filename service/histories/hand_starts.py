"""Find where each hand starts in a file.

A player's name, a table's name or a chat message can look like a hand's header. So each match of a
format's start pattern is only a candidate, which `StartFinder` accepts or rejects.
"""

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from service.histories.formats import FORMATS
from service.histories.formats.shared.unsupported import (
    MISENCODED,
    SEAT_LINE,
    UNSUPPORTED,
    find_misencoded_spans,
)
from service.histories.hand_text import Format

CONTEXT_SIZE = 1500  # how many characters on each side of a match are examined

_START_PATTERNS = [
    (pattern, each) for each in (*FORMATS, UNSUPPORTED) for pattern in each.start_patterns
]
# These lengths are in characters. A line of JSON or XML is longer than any chat message.
_MAX_BRAND, _MAX_CHAT = 48, 300
_MAX_NAMES = 30

# This matches the site's name before a start pattern, as in "Run It Once Poker Hand #", even when
# the previous hand ends on the same line.
_BRAND = re.compile(r"(?:(?<![^\n])[ \t]*+\w[\w.']*+|[A-Z][\w.']*+)(?: ++[A-Z][\w.']*+)*+ *+\Z")
_SEATED = re.compile(r"\s*+Seat ?\d+ ?[:-] (.{1,200}) \(\D{0,3}(?:\d[^()/]*+)?\)\D*+")
_AFTER_A_NAME = re.compile(r"\.?\s*+\Z|:? ++[a-z\[(:]|: | Cashed")
_NO_BRAND = re.compile(r"\s*+(?:Table|Tournament|Player) ")
# This matches the end of a line that names a table, or the words after the name of a player who
# chats, joins or leaves. A real header may have the same words in the name of a tournament or a
# club, but a date and time follow them.
_NOT_A_HEADER = re.compile(
    r' (?:said, "|says: |joins |leaves |has |is |was |sits |stands |finished |[Mm]oney ?\)|Play\))'
    r"(?!.* - \d{4}[/-].*\d:\d[^\"]*$)"
)
_CHAT_PREFIX = re.compile(r"(?!Seat|Board)[^:]++: (?:.* )?")
_PLAY = re.compile(r"(?i)posts|folds|calls|checks|hole cards")
# A complete header has asterisks, or a time, or a date on the next line.
_WHOLE_HEADER = re.compile(r"\*{5}|.*+\n\d|.*\d:\d")


class StartMatch(NamedTuple):
    """`StartMatch` is a place in the text where a hand of the given format may start."""

    at: int
    end: int
    format: Format


def find_start_matches(text: str) -> list[StartMatch]:
    """List the matches of every format's start patterns, in order and without overlaps."""
    found = [
        StartMatch(*match.span(), each)
        for pattern, each in _START_PATTERNS
        for match in pattern.finditer(text)
    ]
    found += [StartMatch(*span, MISENCODED) for span in find_misencoded_spans(text)]
    candidates, end = [], 0
    for candidate in sorted(found, key=lambda candidate: candidate.at):
        # Skip overlaps. For example, "CoinPoker Hand #" contains PokerStars' start pattern.
        if candidate.at >= end:
            candidates.append(candidate)
            end = candidate.end
    return candidates


def find_seat_line(text: str, start: int, end: int) -> StartMatch | None:
    """Find the first line such as "Seat 1: ...", which reveals a hand in an unknown format."""
    found = SEAT_LINE.search(text, start, end)
    return StartMatch(*found.span(), UNSUPPORTED) if found else None


class StartFinder:
    """A finder tells the real starts of hands from lookalikes in names and chat.

    It remembers the names that it has seen, so use one instance for a file, in order.
    """

    def __init__(self) -> None:
        # Players' names that match a start pattern.
        self._names: deque[str] = deque(maxlen=_MAX_NAMES)

    def real_starts(
        self, text: str, candidates: list[StartMatch], end: int
    ) -> Iterator[StartMatch]:
        """Yield the real starts before `end`. A plain-text start moves back to the site's name."""
        last = 0
        for n, candidate in enumerate(candidates):
            if candidate.at >= end:
                return
            if candidate.format is MISENCODED:  # it has no start pattern that a name could imitate
                yield candidate
                continue
            start = (
                _brand_start(text, candidate.at) if candidate.format.is_plain_text else candidate.at
            )
            following = next(_competing_starts(candidate, candidates[n + 1 : n + 9]), len(text))
            if self._is_real(text, candidate, start, last, following):
                last = start
                yield candidate._replace(at=start)

    def _is_real(
        self, text: str, candidate: StartMatch, start: int, last: int, following: int
    ) -> bool:
        """Return whether a candidate really starts a hand.

        `last` is where the previous hand starts, and `following` is where the next one may start.
        """
        before = text[max(0, start - CONTEXT_SIZE) : start].rpartition("\n")[2]
        rest = text[start : start + CONTEXT_SIZE].partition("\n")[0]
        line, at = before + rest, len(before) + candidate.at - start
        if self._is_in_a_name(line, at, at + candidate.end - candidate.at):
            return False
        is_short = candidate.format.is_plain_text or len(rest) < _MAX_CHAT
        if is_short and _NOT_A_HEADER.search(rest):
            return False
        if not before.strip(" \t\0") and not _NO_BRAND.match(line):
            return True
        # This line names the table in the Winning Poker Network's old format.
        if line.startswith("Game ID: ") and line.endswith(")"):
            return False
        # The match is in the middle of a line. It can still be real, if a file was appended to one
        # that was cut off or had no final line break.
        if candidate.format.is_plain_text:
            is_quoted = before.count('"') % 2 and before[-1] not in "}>"
            is_among_seats = not _PLAY.search(text, max(last, start - CONTEXT_SIZE), start)
            if is_quoted or (is_among_seats and _CHAT_PREFIX.fullmatch(before)):
                return False
            if not _WHOLE_HEADER.match(text[candidate.at : candidate.at + CONTEXT_SIZE]):
                return False
        followed_by = re.compile(candidate.format.followed_by)
        return bool(
            followed_by.search(text, candidate.end, min(following, candidate.end + CONTEXT_SIZE))
        )

    def _is_in_a_name(self, line: str, at: int, end: int) -> bool:
        if (seat := _SEATED.fullmatch(line)) and seat.start(1) <= at < seat.end(1):
            if seat[1] not in self._names:
                self._names.append(seat[1])
            return True
        for name in self._names:
            start = line.find(name, max(0, at + 1 - len(name)), at + len(name))
            # A real header may begin with such a name, or even equal it.
            is_whole = start >= 0 and end <= start + len(name) + 1 and line.strip() != name
            if is_whole and _AFTER_A_NAME.match(line, start + len(name)):
                return True
        return False


def _brand_start(text: str, at: int) -> int:
    if text[at - 1 : at] in ("", "\n"):
        return at
    least = max(0, at - _MAX_BRAND)
    brand = _BRAND.search(text, max(least, text.rfind("\n", least, at)), at)
    return brand.start() if brand else at


def _competing_starts(candidate: StartMatch, later: list[StartMatch]) -> Iterator[int]:
    """Yield the later candidates at which the search for `followed_by` must stop."""
    return (
        each.at
        for each in later
        if each.format is not candidate.format or candidate.format.is_plain_text
    )
