"""Know a hand when it comes again."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b

from service.histories.audit.finding import Finding, Identity, Irregularity
from service.histories.passage import Passage
from service.histories.record import Act, ForcedBet, Record


def identify(record: Record, passage: Passage) -> Identity:
    """Digest a hand's number and its play. Cards are left out, since each player sees others."""
    stacks = [(seat.name, seat.stack) for seat in record.seats]
    marks: list[object] = [record.format, record.table, record.number]
    if record.number is None:
        marks += passage.text.split()
    elif record.table is None:  # each session may count its hands from 1
        marks += [record.time, stacks]
    bets = [event.amount for event in record.events if isinstance(event, Act | ForcedBet)]
    return Identity(_digest(marks), _digest([marks, stacks, bets, record.boards]))


def _digest(facts: object) -> int:
    return int.from_bytes(blake2b(repr(facts).encode(), digest_size=8).digest())


def mark_repeats(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Pass on one file's findings. A number that has come before gets one more irregularity."""
    first_plays: dict[int, int] = {}
    for finding in findings:
        number, play = finding.identity
        if finding.hand is None or number not in first_plays:
            first_plays[number] = play
            yield finding
            continue
        if first_plays[number] == play:
            detail = f"Hand {finding.hand} is in this file more than once."
        else:
            detail = f"An earlier hand in this file has the number {finding.hand}, and other play."
        repeat = Irregularity("repeated", finding.line, None, detail)
        yield finding._replace(irregularities=[*finding.irregularities, repeat])
