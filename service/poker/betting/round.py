"""One round of betting: whose turn it is, and what they may do."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from service.poker.betting.seat import Seat, pot_size
from service.poker.betting.structures import Raises, Structure

Move: TypeAlias = Literal["fold", "check", "call", "bet", "raise", "muck"]

WAGERS = ("bet", "raise")


class Option(NamedTuple):
    """A legal move. A call has an `amount`; a bet or raise has bounds for its total."""

    action: Move
    amount: int | None = None
    min: int | None = None
    max: int | None = None


class Round:
    """The betting on one street. `seats` are in the order of play."""

    def __init__(
        self,
        seats: Sequence[Seat],
        structure: Structure,
        raises: Raises,
        price: int = 0,
        pot_correction: int = 0,
    ) -> None:
        self._seats = seats
        self._structure = structure
        self._raises = raises
        self._price = price  # the total to match
        self._pot_correction = pot_correction
        self.aggressor: Seat | None = None
        self.actor = self._next_actor(0)

    def options(self, seat: Seat) -> list[Option]:
        owed = self._owed(seat)
        options = [
            Option("fold"),
            Option("call", min(owed, seat.stack)) if owed else Option("check"),
        ]
        facing = None if seat.acted_at is None else self._price - seat.acted_at
        if self._could_wager(seat) and self._raises.is_open(facing):
            least, most = self._bounds(seat)
            options.append(Option(self._wager, min=least, max=most))
        return options

    def all_in(self, seat: Seat) -> tuple[Move, int]:
        """The move and total that going all-in comes to. It may not be legal."""
        return (self._wager, seat.bet + seat.stack) if self._could_wager(seat) else ("call", 0)

    def play(self, seat: Seat, move: Move, to: int) -> None:
        """Make a move that `options` allows, and pass the turn."""
        if move == "fold":
            seat.status = "folded"
        elif move in WAGERS:
            self._raises.record(self._price, to)
            self._price = to
            seat.bet_to(to)
            self.aggressor = seat
        else:
            seat.bet_to(seat.bet + self._owed(seat))
        seat.acted_at = self._price
        self.actor = self._next_actor(self._seats.index(seat) + 1)

    @property
    def _wager(self) -> Move:
        return "raise" if self._price else "bet"

    def _could_wager(self, seat: Seat) -> bool:
        return seat.stack > self._owed(seat) and self._has_rival(seat)

    def _bounds(self, seat: Seat) -> tuple[int, int]:
        least, all_in = self._raises.least(self._price), seat.bet + seat.stack
        pot_after_call = pot_size(self._seats) + self._pot_correction + self._owed(seat)
        most = self._structure.most(least, self._price + pot_after_call, all_in)
        return min(least, all_in), min(most, all_in)

    def _has_rival(self, seat: Seat) -> bool:
        return any(other.can_bet for other in self._seats if other is not seat)

    def _owed(self, seat: Seat) -> int:
        if self._has_rival(seat):
            return self._price - seat.bet
        # Against all-in players alone, only the chips that they really bet are owed.
        return max(other.bet for other in self._seats if other.status == "live") - seat.bet

    def _next_actor(self, start: int) -> Seat | None:
        for seat in rotated(self._seats, start):
            if seat.can_bet and (
                self._owed(seat) or (seat.acted_at is None and self._has_rival(seat))
            ):
                return seat
        return None


def rotated(seats: Sequence[Seat], start: int) -> list[Seat]:
    return [*seats[start:], *seats[:start]]
