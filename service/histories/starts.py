"""Find where hands start. A name, a table or chat may say anything, and never starts one."""

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from service.histories.formats import FORMATS
from service.histories.formats.shared.garbled import GARBLED, garbled_runs
from service.histories.formats.shared.unread import SEAT_LINE, UNREAD
from service.histories.passage import Format

REACH = 1500  # characters on either side of a signature that can bear on it

_MARKS = [(mark, each) for each in (*FORMATS, UNREAD) for mark in each.signatures]
_MAX_BRAND, _MAX_CHAT = 48, 300  # characters. JSON or XML on one line is longer.
_MAX_NAMES = 30

# The brand before a signature, as in "Run It Once Poker Hand #", even after another hand's end.
_BRAND = re.compile(r"(?:(?<![^\n])[ \t]*+\w[\w.']*+|[A-Z][\w.']*+)(?: ++[A-Z][\w.']*+)*+ *+\Z")
_SEATED = re.compile(r"\s*+Seat ?\d+ ?[:-] (.{1,200}) \(\D{0,3}(?:\d[^()/]*+)?\)\D*+")
_AFTER_A_NAME = re.compile(r"\.?\s*+\Z|:? ++[a-z\[(:]|: | Cashed")
_NO_BRAND = re.compile(r"\s*+(?:Table|Tournament|Player) ")
# The end of a table's line, or what follows the name of someone who talks, comes or goes. A
# header may name a tournament or a club in the same words, but it goes on to its time.
_NOT_A_HEADER = re.compile(
    r' (?:said, "|says: |joins |leaves |has |is |was |sits |stands |finished |[Mm]oney ?\)|Play\))'
    r"(?!.* - \d{4}[/-].*\d:\d[^\"]*$)"
)
_AFTER_A_SPEAKER = re.compile(r"(?!Seat|Board)[^:]++: (?:.* )?")
_PLAY = re.compile(r"(?i)posts|folds|calls|checks|hole cards")
# It has stars or a time, or else a date on its next line.
_WHOLE_HEADER = re.compile(r"\*{5}|.*+\n\d|.*\d:\d")


class Sign(NamedTuple):
    """Where a format shows itself."""

    at: int
    end: int
    format: Format


def signs_in(text: str) -> list[Sign]:
    found = [Sign(*match.span(), each) for mark, each in _MARKS for match in mark.finditer(text)]
    found += [Sign(*span, GARBLED) for span in garbled_runs(text)]
    signs, end = [], 0
    for sign in sorted(found, key=lambda sign: sign.at):
        # "CoinPoker Hand #" has another format's signature within it.
        if sign.at >= end:
            signs.append(sign)
            end = sign.end
    return signs


def first_seat(text: str, start: int, end: int) -> Sign | None:
    found = SEAT_LINE.search(text, start, end)
    return Sign(*found.span(), UNREAD) if found else None


class StartFinder:
    """Tells the signs that are real from those in what people wrote, through one file in order."""

    def __init__(self) -> None:
        self._names: deque[str] = deque(maxlen=_MAX_NAMES)  # of players, with a signature in them

    def real(self, text: str, signs: list[Sign], end: int) -> Iterator[Sign]:
        """Yield the real signs before `end`. That of a prose header is moved back to its brand."""
        last = 0
        for n, sign in enumerate(signs):
            if sign.at >= end:
                return
            if sign.format is GARBLED:  # which has no signature to doubt
                yield sign
                continue
            start = _brand_start(text, sign.at) if sign.format.is_prose else sign.at
            following = next(_rivals(sign, signs[n + 1 : n + 9]), len(text))
            if self._is_real(text, sign, start, last, following):
                last = start
                yield sign._replace(at=start)

    def _is_real(self, text: str, sign: Sign, start: int, last: int, following: int) -> bool:
        """`last` is where the hand before starts, and `following` where the next may."""
        before = text[max(0, start - REACH) : start].rpartition("\n")[2]
        rest = text[start : start + REACH].partition("\n")[0]
        line, at = before + rest, len(before) + sign.at - start
        if self._is_in_a_name(line, at, at + sign.end - sign.at):
            return False
        is_short = sign.format.is_prose or len(rest) < _MAX_CHAT
        if is_short and _NOT_A_HEADER.search(rest):
            return False
        if not before.strip(" \t\0") and not _NO_BRAND.match(line):
            return True
        if line.startswith("Game ID: ") and line.endswith(")"):  # a table's, at Winning
            return False
        # A file that was cut off, or has no last line end, may have another joined to it.
        if sign.format.is_prose:
            is_said = before.count('"') % 2 and before[-1] not in "}>"
            is_among_seats = not _PLAY.search(text, max(last, start - REACH), start)
            if is_said or (is_among_seats and _AFTER_A_SPEAKER.fullmatch(before)):
                return False
            if not _WHOLE_HEADER.match(text[sign.at : sign.at + REACH]):
                return False
        sequel = re.compile(sign.format.sequel)
        return bool(sequel.search(text, sign.end, min(following, sign.end + REACH)))

    def _is_in_a_name(self, line: str, at: int, end: int) -> bool:
        if (seat := _SEATED.fullmatch(line)) and seat.start(1) <= at < seat.end(1):
            if seat[1] not in self._names:
                self._names.append(seat[1])
            return True
        for name in self._names:
            start = line.find(name, max(0, at + 1 - len(name)), at + len(name))
            # A real header may start with such a name, or be the same as it.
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


def _rivals(sign: Sign, later: list[Sign]) -> Iterator[int]:
    """Where later signs are that would own any sequel after them."""
    return (each.at for each in later if each.format is not sign.format or sign.format.is_prose)
