"""A game number for a hand that was sent without one."""

from hashlib import blake2b

from service.histories.record import Act, ForcedBet, Record
from service.poker.betting.dealer import Position
from service.poker.betting.stakes import Stakes

_LEAST = 10**14


def game_number(record: Record, stakes: Stakes, end: Position, started: str | None) -> str:
    """Work out fifteen digits from what the whole table saw, so that they give nothing away."""
    place = record.site, record.table, record.tournament and record.tournament.number, started
    seats = [(seat.name, seat.number, seat.stack) for seat in record.seats]
    bets = [(e.seat.name, e.amount) for e in record.events if isinstance(e, ForcedBet | Act)]
    tabled = sorted(sorted(seat.player.hole) for seat in end.seats if seat.player.id in end.tabled)
    seen = place, record.game, stakes, record.button, seats, bets, record.boards, tabled
    return str(_LEAST + int.from_bytes(blake2b(repr(seen).encode()).digest()) % (9 * _LEAST))
