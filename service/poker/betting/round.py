"""One round of betting: whose turn it is, and what they may do."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from service.poker.betting.leniency import Leniency
from service.poker.betting.seat import Seat, pot_size
from service.poker.betting.structures import Raises, Structure

Move: TypeAlias = Literal["fold", "check", "call", "bet", "raise"]

WAGERS = ("bet", "raise")


class Option(NamedTuple):
    """A legal move. A call has an `amount`; a bet or raise has bounds for its total."""

    action: Move
    amount: int | None = None
    min: int | None = None
    max: int | None = None


_FOLD, _CHECK = Option("fold"), Option("check")


class Round:
    """The betting on one street. `seats` are in the order of play."""

    def __init__(
        self,
        seats: Sequence[Seat],
        structure: Structure,
        raises: Raises,
        leniency: Leniency,
        price: int,
        pot_correction: int,
    ) -> None:
        self._seats, self._structure, self._raises = seats, structure, raises
        self._leniency, self._twice_around = leniency, [*seats, *seats]
        self._pot_correction = pot_correction
        self._able = len([seat for seat in seats if seat.can_bet])
        self._highest = max([seat.bet for seat in seats])  # under the price if a blind is short
        self.price = price  # the total to match
        self.aggressor: Seat | None = None
        self.actor = self._next_actor(0)

    def options(self, seat: Seat) -> list[Option]:
        """List the legal moves: a fold, a check or a call, and any bet or raise."""
        moves: tuple[Move, ...] = ("fold", "check", "call", self._wager)
        return [option for move in moves if (option := self.option(seat, move))]

    def option(self, seat: Seat, move: str) -> Option | None:
        """Return the terms on which a player may make one move, or None if it is not legal."""
        if move == "fold":
            return _FOLD
        if move == "check":
            return None if self.owed(seat) else _CHECK
        if move == "call":
            owed = self.owed(seat)
            return Option("call", min(owed, seat.stack)) if owed else None
        if move == self._wager and self._could_wager(seat) and self.is_open_to(seat):
            return Option(self._wager, None, *self.bounds(seat))
        return None

    def all_in(self, seat: Seat) -> tuple[Move, int]:
        """The move and total that going all-in comes to. It may not be legal."""
        return (self._wager, seat.bet + seat.stack) if self._could_wager(seat) else ("call", 0)

    def play(self, seat: Seat, move: Move, to: int = 0) -> None:
        """Make a legal move, and pass the turn. A call without `to` is of what is owed."""
        if move == "fold":
            seat.status = "folded"
        elif move in WAGERS:
            self._raises.record(self.price, to)
            self.price = to
            seat.bet_to(to)
            self.aggressor = seat
        else:
            seat.bet_to(to or seat.bet + self.owed(seat))
            if seat.stack:
                self.price = seat.bet  # less only where a short blind is let stand
        if seat.bet > self._highest:
            self._highest = seat.bet
        self._able -= not seat.can_bet
        seat.acted_at, seat.has_acted = self.price, True
        self.actor = self._next_actor(self._seats.index(seat) + 1)

    def owed(self, seat: Seat) -> int:
        if self.has_rival(seat):
            return self.price - seat.bet
        # Against all-in players alone, only the chips that they really bet are owed.
        return max([other.bet for other in self._seats if other.status == "live"]) - seat.bet

    def is_call(self, seat: Seat, chips: int) -> bool:
        """Whether so many chips are a call, or none a check."""
        if chips == min(self.owed(seat), seat.stack):
            return True
        return self._leniency.short_blind_may_be_the_price and chips in (
            min(price - seat.bet, seat.stack) for price in (self.price, self._highest)
        )

    def bounds(self, seat: Seat) -> tuple[int, int]:
        """The least and the most that a player may bet or raise to."""
        leniency, raises, all_in = self._leniency, self._raises, seat.bet + seat.stack
        least = full = raises.least(self.price)
        if leniency.short_bet_may_be_raised_in_full:
            full = self.price + raises.size
        pot_after_call = pot_size(self._seats) + self._pot_correction + self.owed(seat)
        most = self._structure.most(max(least, full), self.price + pot_after_call, all_in)
        if leniency.short_blind_may_be_the_price:
            least = min(least, self._highest + raises.size)
        if leniency.cover_is_enough:
            rivals = [s.bet + s.stack for s in self._seats if s.status == "live" and s is not seat]
            least = min(least, max(rivals))
        return min(least, all_in), min(most, all_in)

    def is_open_to(self, seat: Seat) -> bool:
        """Whether the player has a raise left."""
        return self._raises.is_open(None if seat.acted_at is None else self.price - seat.acted_at)

    def has_rival(self, seat: Seat) -> bool:
        """Whether anyone else can still bet."""
        return self._able > 1 or self._able > seat.can_bet

    @property
    def _wager(self) -> Move:
        return "raise" if self.price else "bet"

    def _could_wager(self, seat: Seat) -> bool:
        return seat.stack > self.owed(seat) and self.has_rival(seat)

    def _next_actor(self, start: int) -> Seat | None:
        if self._able <= 1:
            return next((seat for seat in self._seats if seat.can_bet and self.owed(seat)), None)
        for seat in self._twice_around[start:]:
            if (seat.acted_at is None or seat.bet < self.price) and seat.can_bet:
                return seat
        return None


def rotated(seats: Sequence[Seat], start: int) -> list[Seat]:
    return [*seats[start:], *seats[:start]]
