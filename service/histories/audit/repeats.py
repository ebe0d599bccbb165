"""Know a hand when it comes again."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b

from service.histories.accounts import Books
from service.histories.audit.finding import Finding, Identity, Irregularity
from service.histories.money import CENTS
from service.histories.passage import Passage
from service.histories.record import Act, ForcedBet, Record
from service.histories.spaces import with_plain_spaces

_BETS = (Act, ForcedBet)


def identify(record: Record, passage: Passage, books: Books | None) -> Identity:
    """Digest a hand. Hole cards are left out, since each player's copy shows different ones."""
    # Only some formats list the players who sit out, and each has its own order and unit.
    seats = [account.seat for account in books.accounts] if books else record.seats
    scale = CENTS // record.unit
    stacks = sorted([(with_plain_spaces(seat.name), (seat.stack or 0) * scale) for seat in seats])
    boards = sorted({bytes(sorted(board)).hex() for board in record.boards if board})

    number: list[object] = [record.format, record.table, record.number]
    play: list[object] = [_table(record), record.number, stacks, boards]
    if record.number is None:
        number += passage.text.split()
        play += number
    elif record.table is None:  # each session may count its hands from 1
        number += [record.time, stacks]
        if not boards:  # so nothing else tells two sessions' first hands apart
            play.append(record.time)
    bets = tuple([event.amount for event in record.events if isinstance(event, _BETS)])
    return Identity(_digest(number), _digest(play), hash(bets))


def _table(record: Record) -> str:
    """Name a table as every format would. Some put a tournament's number before the table's."""
    name = with_plain_spaces(record.table or "")
    return name.rpartition(" ")[2] if record.played_for == "tournament" else name


def _digest(facts: object) -> int:
    return int.from_bytes(blake2b(repr(facts).encode(), digest_size=8).digest())


def mark_repeats(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Pass on one file's findings. A number that has come before gets one more irregularity."""
    first_plays: dict[int, int] = {}
    for finding in findings:
        number, play = finding.identity.number, finding.identity.play ^ finding.identity.bets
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
