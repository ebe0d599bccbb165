"""A game number for a hand that was sent without one."""

from hashlib import blake2b

from service.histories.record import Act, ForcedBet, Record
from service.poker.betting.replay import Play


def game_number(record: Record, play: Play, started: str | None) -> str:
    """Work out fifteen digits from a hand. They are the same for every viewer.

    Twelve come from what the whole table saw, and only three from all the cards. With more, a
    player could try each hand that a rival may have mucked until one gave the number.
    """
    place = record.site, record.table, record.tournament, started
    seats = [(seat.name, seat.number, seat.stack) for seat in record.seats]
    bets = [(e.seat.name, e.amount) for e in record.events if isinstance(e, ForcedBet | Act)]
    seen = place, record.game, play.stakes, record.button, seats, bets, record.boards
    holes = sorted((player.seat, sorted(player.hole)) for player in play.table.players)
    return _digits(seen, 12) + _digits((seen, holes, play.table.boards), 3)


def _digits(facts: object, count: int) -> str:
    """A digest with so many digits, of which the first is not 0."""
    least: int = 10 ** (count - 1)
    return str(least + int.from_bytes(blake2b(repr(facts).encode()).digest()) % (9 * least))
