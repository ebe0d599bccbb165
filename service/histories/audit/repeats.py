"""Know a hand when it comes again."""

from hashlib import blake2b

from service.histories.audit.finding import Finding, Irregularity
from service.histories.passage import Passage
from service.histories.record import Record


def identify(record: Record, passage: Passage) -> int:
    """A digest, so that remembering a hand takes only a few bytes."""
    marks: list[object] = [record.format, record.table, record.number]
    if record.number is None:
        marks += passage.text.split()
    elif record.table is None:  # each session may count its hands from 1
        marks += [record.time, *[(seat.name, seat.stack) for seat in record.seats]]
    return int.from_bytes(blake2b(repr(marks).encode(), digest_size=8).digest())


class Repeats:
    """One file's hands so far."""

    def __init__(self) -> None:
        self._seen: set[int] = set()

    def mark(self, finding: Finding) -> Finding:
        if finding.hand is not None and finding.identity in self._seen:
            detail = f"Hand {finding.hand} is in this file more than once."
            repeat = Irregularity("repeated", finding.line, None, detail)
            finding.irregularities = [*finding.irregularities, repeat]
        self._seen.add(finding.identity)
        return finding
