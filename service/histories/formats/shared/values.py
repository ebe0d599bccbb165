"""Seats and cards, with the bounds that every format has."""

from service.histories.money import BadValueError
from service.histories.record import Record, RecordedSeat
from service.poker.cards import BOARD_SIZE, STREET_SIZES, Cards
from service.poker.limits import Bounds
from service.poker.notation import InvalidCardError, parse_cards, plain_cards

SEATS = Bounds(0, 99_999)  # some tournaments number their entrants

_MAX_SEATED = 30  # more than any table, with those who sit out
_MAX_BOARDS = 9
_MAX_CARD_TEXT = 100
_MAX_LABEL = 200


def seat_player(record: Record, name: str, number: object, stack: int | None) -> RecordedSeat:
    if not isinstance(number, int) or number not in SEATS or len(record.seats) >= _MAX_SEATED:
        raise BadValueError(f"A table has at most {_MAX_SEATED} seats, numbered from {SEATS}.")
    record.seats.append(seat := RecordedSeat(label(name) or "", number, stack))
    return seat


def label(value: object) -> str | None:
    """Turn a name, a number or a time into text that can be written out again."""
    if value is None or isinstance(value, (list, dict)):
        return None
    text = str(value)[:_MAX_LABEL]
    return (text if text.isascii() else text.encode(errors="replace").decode()) or None


def read_cards(written: object) -> Cards:
    """Read the cards in a string, or in a list of strings."""
    if isinstance(written, list) and all(isinstance(card, str) for card in written):
        written = " ".join(written)
    if not isinstance(written, str) or len(written) > _MAX_CARD_TEXT:
        raise BadValueError("Cards are written as in As Td.")
    try:
        return plain_cards(written) or parse_cards(written)
    except InvalidCardError:
        raise BadValueError("Cards are written as in As Td.") from None


def deal_street(boards: list[Cards], street: int, cards: Cards) -> None:
    """Add a street's new cards to a board. A street that comes again starts another board."""
    size = STREET_SIZES[street - 1]
    waiting = (n for n, board in enumerate(boards) if len(board) < size)
    lay_board(boards, next(waiting, len(boards)), cards, size)


def lay_board(boards: list[Cards], index: int, cards: Cards, size: int = BOARD_SIZE) -> None:
    """Bring a board to a size. Too few `cards` follow its own start, or else the first board's."""
    if index > min(len(boards), _MAX_BOARDS):
        raise BadValueError("A board comes before the one that it follows.")
    if index == len(boards):
        boards.append(())
    lacking = max(0, size - len(cards))
    start = boards[index] if len(boards[index]) >= lacking else boards[0]
    boards[index] = start[:lacking] + cards
