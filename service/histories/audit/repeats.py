"""Know a hand when it comes again."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b

from service.histories.audit.finding import Finding, Irregularity
from service.histories.passage import Passage
from service.histories.record import Record


def identify(record: Record, passage: Passage) -> int:
    """Work out a digest that a hand shares with its repeats, and that takes only a few bytes."""
    marks: list[object] = [record.format, record.table, record.number]
    if record.number is None:
        marks += passage.text.split()
    elif record.table is None:  # each session may count its hands from 1
        marks += [record.time, *[(seat.name, seat.stack) for seat in record.seats]]
    return int.from_bytes(blake2b(repr(marks).encode(), digest_size=8).digest())


def mark_repeats(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Pass on one file's findings. A hand that has come before gets one more irregularity."""
    seen: set[int] = set()
    for finding in findings:
        if finding.hand is not None and finding.identity in seen:
            detail = f"Hand {finding.hand} is in this file more than once."
            repeat = Irregularity("repeated", finding.line, None, detail)
            yield finding._replace(irregularities=[*finding.irregularities, repeat])
        else:
            seen.add(finding.identity)
            yield finding
