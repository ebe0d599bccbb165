"""Recognize the same player or the same hand across histories, and put hands in time order."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from hashlib import blake2b

from service.histories.accounts import Ledger
from service.histories.audit.finding import Finding, HandFingerprint, Irregularity
from service.histories.hand_text import HandText, with_plain_spaces
from service.histories.money import CENTS
from service.histories.record import ForcedBet, PlayerAction, Record, RecordedSeat

HERO = "[ME]"
_BEFORE_AN_ID = " @ "

_BETS = (PlayerAction, ForcedBet)

_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d?)(?::(?P<second>\d\d?))?"
_TIME_PATTERNS = [
    re.compile(rf"(?P<year>\d{{4}})[/-](?P<month>\d\d?)[/-](?P<day>\d\d?)(?:[ T]{_CLOCK})?"),
    re.compile(rf"(?P<day>\d\d) (?P<month>\d\d) (?P<year>\d{{4}}) {_CLOCK}"),  # 888poker
    re.compile(  # partypoker
        rf"\w+[, ]+(?P<month>{'|'.join(_MONTHS)})\w* (?P<day>\d\d?),? "
        rf"{_CLOCK} \S+ (?P<year>\d{{4}})"
    ),
]
_TIME_PARTS = ("year", "month", "day", "hour", "minute", "second")


def known_as(record: Record, seat: RecordedSeat) -> str | None:
    """Return the name for a player's totals, or None if the history gives only a position."""
    if record.quirks.names_are_positions:
        return HERO if seat is record.hero else None
    return seat.latest_name or seat.name or None  # unnamed players must not share one total


def player_key(record: Record, name: str) -> str:
    """Return what identifies a player across hands: the site's id if any, or else the name."""
    name = with_plain_spaces(name)
    if record.quirks.names_have_ids and _BEFORE_AN_ID in name:
        return name[name.rindex(_BEFORE_AN_ID) :].strip()
    return name


def searchable_names(record: Record, seat: RecordedSeat) -> list[str]:
    """List every name and id by which the `player` filter can find a player."""
    names = [seat.name, known_as(record, seat) or seat.name]
    if record.quirks.names_have_ids:
        names += [part for name in names for part in name.rsplit(_BEFORE_AN_ID, 1)]
    return names


def fingerprint_hand(record: Record, hand_text: HandText, ledger: Ledger | None) -> HandFingerprint:
    """Hash a hand. Hole cards are left out, since each player's copy shows different ones."""
    # Normalize the seats, because formats differ in order, in unit and in listing who sits out.
    seats = [account.seat for account in ledger.accounts] if ledger else record.seats
    scale = CENTS // record.unit
    stacks = sorted([(with_plain_spaces(seat.name), (seat.stack or 0) * scale) for seat in seats])
    boards = sorted({bytes(sorted(board)).hex() for board in record.boards if board})

    number: list[object] = [record.format, record.table, record.number]
    play: list[object] = [_table_name(record), record.number, stacks, boards]
    if record.number is None:
        number += hand_text.text.split()
        play += number
    elif record.table is None:  # each session may count its hands from 1
        number += [record.time, stacks]
        if not boards:  # only the time then tells two sessions' first hands apart
            play.append(record.time)
    bets = tuple([event.amount for event in record.events if isinstance(event, _BETS)])
    return HandFingerprint(_digest(number), _digest(play), hash(bets))


def _table_name(record: Record) -> str:
    """Return the table's name without the tournament number that some formats put before it."""
    name = with_plain_spaces(record.table or "")
    return name.rpartition(" ")[2] if record.played_for == "tournament" else name


def _digest(facts: object) -> int:
    return int.from_bytes(blake2b(repr(facts).encode(), digest_size=8).digest())


def mark_repeats(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Yield one file's findings, adding an irregularity where a hand's number is repeated."""
    first_plays: dict[int, int] = {}
    for finding in findings:
        number, play = (
            finding.fingerprint.number,
            finding.fingerprint.play ^ finding.fingerprint.bets,
        )
        if finding.hand is None or number not in first_plays:
            first_plays[number] = play
            yield finding
            continue
        if first_plays[number] == play:
            detail = f"Hand {finding.hand} is in this file more than once."
        else:
            detail = (
                "An earlier hand in this file is different, but also has the number "
                f"{finding.hand}."
            )
        repeat = Irregularity("repeated", finding.line, None, detail)
        yield finding._replace(irregularities=[*finding.irregularities, repeat])


def sortable_time(written: str | None) -> str | None:
    """Convert a site's time to ISO 8601 form, without changing its time zone.

    Returns None if the time is invalid, or if the order of its day and month is ambiguous.

    >>> sortable_time("2026/1/2 3:04:05 ET"), sortable_time("Fri Jan 02 03:04:05 EST 2026")
    ('2026-01-02T03:04:05', '2026-01-02T03:04:05')
    >>> sortable_time("02 01 2026 03:04:05"), sortable_time("1/2/2026 3:04")
    ('2026-01-02T03:04:05', None)
    """
    for pattern in _TIME_PATTERNS:
        if found := pattern.match(written or ""):
            parts = found.groupdict("0")
            if parts["month"] in _MONTHS:
                parts["month"] = str(_MONTHS.index(parts["month"]) + 1)
            year, month, day, hour, minute, second = (int(parts[name]) for name in _TIME_PARTS)
            try:
                return datetime(year, month, day, hour, minute, second).isoformat()
            except ValueError:
                return None
    return None
