"""One round of betting: whose turn it is, and what they may do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from service.poker.table import Status

Structure: TypeAlias = Literal["fixed_limit", "pot_limit", "no_limit"]
Move: TypeAlias = Literal["fold", "check", "call", "bet", "raise", "muck"]

WAGERS = ("bet", "raise")


class Option(NamedTuple):
    """A legal move. A call has an `amount`; a bet or raise has bounds for its total."""

    action: Move
    amount: int | None = None
    min: int | None = None
    max: int | None = None

    def allows(self, action: Move, to: int) -> bool:
        return action == self.action and (self.min or 0) <= to <= (self.max or 0)


@dataclass(slots=True, eq=False)
class Seat:
    """A player's chips while the hand is played."""

    id: str
    stack: int
    status: Status = "live"
    contribution: int = 0
    dead: int = 0
    bet: int = 0  # in this round
    acted_at: int | None = None  # the bet to match after their last move in this round

    @property
    def can_bet(self) -> bool:
        return self.status == "live" and self.stack > 0

    def pay(self, amount: int) -> int:
        """Take an amount from the stack, or all of a shorter one."""
        paid = min(amount, self.stack)
        self.stack -= paid
        return paid

    def bet_to(self, total: int) -> None:
        paid = self.pay(total - self.bet)
        self.bet += paid
        self.contribution += paid


def pot_size(seats: Sequence[Seat]) -> int:
    return sum(seat.contribution + seat.dead for seat in seats)


class Round:
    """The betting on one street. `seats` are in the order of play."""

    def __init__(
        self, seats: Sequence[Seat], structure: Structure, size: int, max_bets: int, blind: int
    ) -> None:
        self._seats = seats
        self._structure = structure
        self._bets_left = max_bets - (1 if blind else 0)
        self._to_match = blind  # all of the big blind, even if it was posted short
        self._full_bet = blind  # in fixed limit, the last total that counted as a bet or raise
        self._full_raise = size
        self.aggressor: Seat | None = None
        self.actor = self._next_actor(0)

    def options(self, seat: Seat) -> list[Option]:
        owed = self._owed(seat)
        options = [
            Option("fold"),
            Option("call", min(owed, seat.stack)) if owed else Option("check"),
        ]
        if seat.stack > owed and self._has_rival(seat) and self._is_open_to(seat):
            least, most = self._bounds(seat)
            options.append(Option("raise" if self._to_match else "bet", min=least, max=most))
        return options

    def play(self, seat: Seat, action: Move, to: int) -> None:
        """Make a move that `options` allows, and pass the turn."""
        if action == "fold":
            seat.status = "folded"
        elif action in WAGERS:
            self._raise_to(to)
            seat.bet_to(to)
            self.aggressor = seat
        else:
            seat.bet_to(seat.bet + self._owed(seat))
        seat.acted_at = self._to_match
        self.actor = self._next_actor(self._seats.index(seat) + 1)

    def _raise_to(self, to: int) -> None:
        if self._structure != "fixed_limit":
            self._full_raise = max(self._full_raise, to - self._to_match)
        elif 2 * (to - self._full_bet) >= self._full_raise:
            self._full_bet = to
            self._bets_left -= 1
        self._to_match = to

    def _is_open_to(self, seat: Seat) -> bool:
        """Whether the cap, or a short all-in since their last move, leaves a player a raise."""
        if self._structure == "fixed_limit":
            return self._bets_left > 0 and (seat.acted_at is None or seat.acted_at < self._full_bet)
        return seat.acted_at is None or self._to_match - seat.acted_at >= self._full_raise

    def _bounds(self, seat: Seat) -> tuple[int, int]:
        all_in = seat.bet + seat.stack
        least = self._to_match + self._full_raise
        if self._structure == "fixed_limit":
            least = most = self._full_bet + self._full_raise
        elif self._structure == "pot_limit":
            most = max(least, self._to_match + pot_size(self._seats) + self._owed(seat))
        else:
            most = all_in
        return min(least, all_in), min(most, all_in)

    def _has_rival(self, seat: Seat) -> bool:
        return any(other.can_bet for other in self._seats if other is not seat)

    def _owed(self, seat: Seat) -> int:
        if self._has_rival(seat):
            return self._to_match - seat.bet
        # Against all-in players alone, only the chips that they really bet are owed.
        return max(other.bet for other in self._seats if other.status == "live") - seat.bet

    def _next_actor(self, start: int) -> Seat | None:
        for seat in (*self._seats[start:], *self._seats[:start]):
            if seat.can_bet and (
                self._owed(seat) or (seat.acted_at is None and self._has_rival(seat))
            ):
                return seat
        return None
