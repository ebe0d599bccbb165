"""Find where a hand of prose tells one thing twice, and differently."""

from collections import Counter
from collections.abc import Iterable

from service.histories.formats.shared.reader import HandReader
from service.histories.money import CENTS, sign_of
from service.histories.record import Collect, RecordedSeat
from service.poker.cards import spell
from service.poker.text import written


def two_boards(reader: HandReader) -> str | None:
    """Describe a board that a street or the summary gives with other cards, if there is one."""
    boards = reader.record.boards
    for index, told in reader.boards_told:
        board = boards[index][: len(told)] if index < len(boards) else ()
        if len(board) == len(told) and sorted(board) != sorted(told):
            return f"The record has two different boards: {spell(told)}, and {spell(board)}."
    return None


def two_payouts(reader: HandReader) -> str | None:
    """Describe a player whom the summary and the play pay differently, if there is one."""
    in_play = _by_seat(event for event in reader.record.events if isinstance(event, Collect))
    for seat, won in _by_seat(reader.summed_up).items():
        if won > in_play[seat] or (won < in_play[seat] and not _may_go_on(reader, seat)):
            collected, summed_up = _said(reader, in_play[seat]), _said(reader, won)
            return f"{seat.called} collects {collected}, but the summary says {summed_up}."
    return None


def _said(reader: HandReader, hundredths: int) -> str:
    """Write an amount while the hand is still being read, and its record has no unit yet."""
    if reader.purse.is_money and not reader.is_tournament:
        return written(hundredths, CENTS, sign_of(reader.record.currency or reader.purse.currency))
    return written(hundredths, CENTS).removesuffix(".00")


def _may_go_on(reader: HandReader, seat: RecordedSeat) -> bool:
    """Whether the file may have been cut off in the middle of what its summary says of a seat."""
    last, passage = reader.summed_up[-1], reader.passage
    number, text = passage.lines[-1]
    stops_in_its_line = number == last.line and not text.endswith("\n")
    may_lack_a_half = passage.is_last and reader.record.customs.sums_up_by_halves
    return seat is last.seat and (stops_in_its_line or may_lack_a_half)


def _by_seat(collects: Iterable[Collect]) -> Counter[RecordedSeat]:
    totals = Counter[RecordedSeat]()
    for collect in collects:
        totals[collect.seat] += collect.amount
    return totals
