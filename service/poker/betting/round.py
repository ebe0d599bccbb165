"""Run one round of betting: track the players' chips, whose turn it is and what is legal.

A "wager" here is a bet or a raise. Its size is always the player's total for the round.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Literal, NamedTuple, TypeAlias

from service.poker.table import Player, Status


@dataclass(slots=True, eq=False)
class Seat:
    """A seat tracks one player's stack, bets and status while a hand is played."""

    player: Player
    stack: int
    status: Status = "live"
    contribution: int = 0
    dead: int = 0
    bet: int = 0  # This is the part of the contribution that was bet in this round.
    acted_at: int | None = None  # This was the current bet after their last move in this round.
    has_acted: bool = False  # This covers every round of the hand.

    @property
    def can_bet(self) -> bool:
        """Return whether the player is still in the hand and is not all-in."""
        return self.status == "live" and self.stack > 0

    def pay(self, amount: int) -> int:
        """Take an amount from the stack, or the whole stack if it is smaller. Return the chips."""
        paid = min(amount, self.stack)
        self.stack -= paid
        return paid

    def bet_to(self, total: int) -> None:
        """Increase the player's bet for the round to `total`, or as far as their stack allows."""
        if total > self.bet:
            paid = self.pay(total - self.bet)
            self.bet += paid
            self.contribution += paid

    def copy(self) -> "Seat":
        """Return a copy that later actions leave alone. `copy.copy` takes several times as long."""
        return Seat(*_seat_fields(self))

    def to_player(self) -> Player:
        """Return the player with their status and contribution, less any uncollected bet."""
        player, contribution = self.player, self.contribution - self.bet
        return Player(player.id, player.seat, player.hole, self.status, contribution, self.dead)


_seat_fields = attrgetter(*(field.name for field in fields(Seat)))


def pot_size(seats: Iterable[Seat]) -> int:
    """Add up all that the players have put in, including this round's bets and dead money."""
    return sum([seat.contribution + seat.dead for seat in seats])


class RelaxedRules(NamedTuple):
    """Each flag allows something that the rule books forbid, but that some card rooms accept.

    Audits of hand histories set every flag. Replays set none.
    """

    # If the big blind is all-in for less, a call or raise may be based on what was really posted.
    short_blind_may_set_the_bet: bool = False
    # After a straddle, the minimum raise is still one big blind.
    straddle_is_no_raise: bool = False
    # In fixed limit, a short all-in may be raised by a full bet instead of being completed.
    short_bet_may_be_raised_in_full: bool = False
    # A bet or raise may be under the minimum if it is enough to put every opponent all-in.
    effective_stack_is_enough: bool = False
    # A history may list a move by an all-in player, or by one whose opponents are all all-in.
    allow_moves_without_effect: bool = False


STRICT = RelaxedRules()
ALL_RELAXED = RelaxedRules(*[True] * len(RelaxedRules._fields))


Betting: TypeAlias = Literal["fixed_limit", "pot_limit", "no_limit"]


class FixedRaises:
    """This tracks fixed-limit raises, which have one size and are capped in number.

    An all-in of at least half that size counts as a full bet or raise.
    """

    def __init__(self, blind: int, size: int, max_bets: int, relaxed: RelaxedRules) -> None:
        self.size = size
        self._last_full = blind
        self._bets_left = max_bets - (1 if blind else 0)

    def least(self, current_bet: int) -> int:
        """Return the smallest total that a player may bet or raise to."""
        return self._last_full + self.size

    def is_open(self, facing: int | None) -> bool:
        """Return whether a player may raise.

        `facing` is how much the bet has risen since the player acted, or None if they have not
        acted in this round.
        """
        return self._bets_left > 0 and (facing is None or 2 * facing >= self.size)

    def record(self, current_bet: int, to: int) -> None:
        """Take account of a bet or raise from `current_bet` to a total of `to`."""
        if 2 * (to - self._last_full) >= self.size:
            self._last_full = to
            self._bets_left -= 1


class GrowingRaises:
    """This tracks pot-limit and no-limit raises, which must be at least the last full raise.

    It has the same methods as `FixedRaises`. The number of raises is not capped.
    """

    def __init__(self, blind: int, size: int, max_bets: int, relaxed: RelaxedRules) -> None:
        self.size = size if relaxed.straddle_is_no_raise else max(blind, size)

    def least(self, current_bet: int) -> int:
        return current_bet + self.size

    def is_open(self, facing: int | None) -> bool:
        return facing is None or facing >= self.size

    def record(self, current_bet: int, to: int) -> None:
        self.size = max(self.size, to - current_bet)


Raises: TypeAlias = FixedRaises | GrowingRaises


class BettingStructure(NamedTuple):
    """A betting structure, such as pot limit, sets how small and how large a bet may be."""

    sizes: tuple[int, int, int, int]  # These are the minimum bets by street, in big blinds.
    raises: type[Raises]
    # This picks the maximum total from those of a minimum raise, a pot-sized raise and an all-in.
    most: Callable[[int, int, int], int]


STRUCTURES: dict[Betting, BettingStructure] = {
    "fixed_limit": BettingStructure((1, 1, 2, 2), FixedRaises, lambda least, pot, all_in: least),
    "pot_limit": BettingStructure(
        (1, 1, 1, 1), GrowingRaises, lambda least, pot, all_in: max(least, pot)
    ),
    "no_limit": BettingStructure((1, 1, 1, 1), GrowingRaises, lambda least, pot, all_in: all_in),
}


Move: TypeAlias = Literal["fold", "check", "call", "bet", "raise"]

WAGERS = ("bet", "raise")


class LegalMove(NamedTuple):
    """A player may make this move. A call has an `amount`, and a wager has a `min` and `max`."""

    action: Move
    amount: int | None = None
    min: int | None = None
    max: int | None = None


_FOLD, _CHECK = LegalMove("fold"), LegalMove("check")


class Round:
    """A round is the betting on one street. `actor` is the seat to act, or None once it is over.

    `seats` are in the order of play. `pot_correction` is added to the players' chips when the pot
    limit is calculated.
    """

    def __init__(
        self,
        seats: Sequence[Seat],
        structure: BettingStructure,
        raises: Raises,
        relaxed: RelaxedRules,
        current_bet: int,
        pot_correction: int,
    ) -> None:
        self._seats, self._structure, self._raises = seats, structure, raises
        self._relaxed, self._twice_around = relaxed, [*seats, *seats]
        self._pot_correction = pot_correction
        self._players_who_can_bet = len([seat for seat in seats if seat.can_bet])
        # This is less than the current bet if the big blind is all-in for less than a full blind.
        self._highest_paid = max([seat.bet for seat in seats])
        self.current_bet = current_bet  # Each player must match this total to stay in.
        self.aggressor: Seat | None = None
        self.actor = self._next_actor(0)

    def legal_moves(self, seat: Seat) -> list[LegalMove]:
        """List the legal moves: a fold, a check or a call, and any bet or raise."""
        moves: tuple[Move, ...] = ("fold", "check", "call", self._wager)
        return [legal for move in moves if (legal := self.legal_move(seat, move))]

    def legal_move(self, seat: Seat, move: str) -> LegalMove | None:
        """Return the terms on which a player may make one move, or None if it is not legal."""
        if move == "fold":
            return _FOLD
        if move == "check":
            return None if self.owed(seat) else _CHECK
        if move == "call":
            owed = self.owed(seat)
            return LegalMove("call", min(owed, seat.stack)) if owed else None
        if move == self._wager and self._could_wager(seat) and self.is_open_to(seat):
            return LegalMove(self._wager, None, *self.bounds(seat))
        return None

    def all_in(self, seat: Seat) -> tuple[Move, int]:
        """Return the move and total that going all-in would mean. The move may not be legal."""
        return (self._wager, seat.bet + seat.stack) if self._could_wager(seat) else ("call", 0)

    def play(self, seat: Seat, move: Move, to: int = 0) -> None:
        """Make a legal move, and pass the turn. A call without `to` pays what the player owes."""
        if move == "fold":
            seat.status = "folded"
        elif move in WAGERS:
            self._raises.record(self.current_bet, to)
            self.current_bet = to
            seat.bet_to(to)
            self.aggressor = seat
        else:
            seat.bet_to(to or seat.bet + self.owed(seat))
            if seat.stack:
                # This lowers the bet only if relaxed rules let the player call a short blind.
                self.current_bet = seat.bet
        if seat.bet > self._highest_paid:
            self._highest_paid = seat.bet
        self._players_who_can_bet -= not seat.can_bet
        seat.acted_at, seat.has_acted = self.current_bet, True
        self.actor = self._next_actor(self._seats.index(seat) + 1)

    def owed(self, seat: Seat) -> int:
        """Return what a call would cost the player if their stack were large enough."""
        if self.has_opponent_with_chips(seat):
            return self.current_bet - seat.bet
        # If every opponent is all-in, the player has to match only the chips that were really bet.
        return max([other.bet for other in self._seats if other.status == "live"]) - seat.bet

    def is_call(self, seat: Seat, chips: int) -> bool:
        """Return whether adding these chips is a correct call, or a correct check if it is 0."""
        if chips == min(self.owed(seat), seat.stack):
            return True
        return self._relaxed.short_blind_may_set_the_bet and chips in (
            min(bet - seat.bet, seat.stack) for bet in (self.current_bet, self._highest_paid)
        )

    def bounds(self, seat: Seat) -> tuple[int, int]:
        """Return the smallest and largest totals that a player may bet or raise to."""
        relaxed, raises, all_in = self._relaxed, self._raises, seat.bet + seat.stack
        least = full = raises.least(self.current_bet)
        if relaxed.short_bet_may_be_raised_in_full:
            full = self.current_bet + raises.size
        pot_after_call = pot_size(self._seats) + self._pot_correction + self.owed(seat)
        most = self._structure.most(max(least, full), self.current_bet + pot_after_call, all_in)
        if relaxed.short_blind_may_set_the_bet:
            least = min(least, self._highest_paid + raises.size)
        if relaxed.effective_stack_is_enough:
            opponent_totals = [
                s.bet + s.stack for s in self._seats if s.status == "live" and s is not seat
            ]
            least = min(least, max(opponent_totals))
        return min(least, all_in), min(most, all_in)

    def is_open_to(self, seat: Seat) -> bool:
        """Return whether the betting is open to the player, so that they may raise."""
        facing = None if seat.acted_at is None else self.current_bet - seat.acted_at
        return self._raises.is_open(facing)

    def has_opponent_with_chips(self, seat: Seat) -> bool:
        """Return whether any other live player has chips left to bet."""
        return self._players_who_can_bet > 1 or self._players_who_can_bet > seat.can_bet

    @property
    def _wager(self) -> Move:
        return "raise" if self.current_bet else "bet"

    def _could_wager(self, seat: Seat) -> bool:
        return seat.stack > self.owed(seat) and self.has_opponent_with_chips(seat)

    def _next_actor(self, start: int) -> Seat | None:
        if self._players_who_can_bet <= 1:
            return next((seat for seat in self._seats if seat.can_bet and self.owed(seat)), None)
        for seat in self._twice_around[start:]:
            if (seat.acted_at is None or seat.bet < self.current_bet) and seat.can_bet:
                return seat
        return None


def rotated(seats: Sequence[Seat], start: int) -> list[Seat]:
    """Return the seats in the same circular order, beginning at index `start`."""
    return [*seats[start:], *seats[:start]]
