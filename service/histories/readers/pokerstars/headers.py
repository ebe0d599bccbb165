"""Find where each hand starts, and what its first line says."""

import re
from collections.abc import Iterable, Iterator

from service.histories.readers.pokerstars.lines import MAX_LINE, SEAT, TABLE
from service.histories.record import Passage, not_omaha
from service.poker.table import Game

# "Full Tilt Poker Game #" is that site's older layout, which is another.
SIGNATURE = re.compile(
    r"(?:(?<!Tilt )Poker(?:Stars|Master|Bros)?|Full Tilt)(?: Zoom| Home Game| Rush)? "
    r"(?:Hand|Game) #(\w{1,40}):",
    re.ASCII,
)
_DATE = re.compile(r" - \d{4}[/-]\d\d?[/-]\d")
_CLUB = re.compile(r"\{.*\}")
_GAMES = re.compile(
    r"(?P<omaha>\b(?:Omaha|Courchevel|PLO(?:-?[56])?)\b(?P<low>(?: \d Cards)? (?:Hi[/-]?Lo|H/L))?"
    r"|\b(?:[PNF]L|L)O-?(?P<eight>8)\b)|Hold'?\s?em|Stud|Razz|Draw|Badugi|ShortDeck|NLH",
    re.IGNORECASE,
)
_MAX_SEAT_LINES = 40


def split(lines: Iterable[str]) -> Iterator[Passage]:
    passage, previous, has_table = None, "", False
    for count, line in enumerate(lines, 1):
        start = None
        if " #" in line:
            if (header := SIGNATURE.search(line)) and _is_header(line, passage):
                # A hand that stops in mid-line leaves its end before the next one's header.
                is_run_on = header.start() > MAX_LINE // 2
                start, has_table = (
                    Passage(count, [line[header.start() :] if is_run_on else line]),
                    False,
                )
            elif TABLE.fullmatch(line[:MAX_LINE].strip()):
                if has_table or not passage:  # a hand whose header is damaged is still a hand
                    start = Passage(max(1, count - 1), [previous, line])
                has_table = True
        if start and passage:
            yield passage
        elif passage:
            passage.lines.append(line)
        passage, previous = start or passage, line
    if passage:
        yield passage


def number(passage: Passage) -> str | None:
    header = SIGNATURE.search(passage.lines[0])
    return header[1] if header else None


def game_of(passage: Passage) -> Game:
    """The last game that the header names: a club, an event or a mix may name others first."""
    header = SIGNATURE.split(passage.lines[0][:MAX_LINE], maxsplit=1)[-1]
    games = list(_GAMES.finditer(_CLUB.sub("", header)))
    if not games and not _DATE.search(header):
        raise passage.cut_off()
    if not games or not games[-1]["omaha"]:
        raise not_omaha()
    return "omaha-hi-lo" if games[-1]["low"] or games[-1]["eight"] else "omaha"


def _is_header(line: str, current: Passage | None) -> bool:
    """Chat, names and table names can all look like one."""
    line = line[:MAX_LINE].strip()
    if ' said, "' in line or SEAT.fullmatch(line) or line.endswith("is the button"):
        return False
    if current is None or _DATE.search(line):
        return True
    seats = (SEAT.fullmatch(text[:MAX_LINE].strip()) for text in current.lines[:_MAX_SEAT_LINES])
    return not any(seat and " #" in seat[2] and seat[2] in line for seat in seats)
