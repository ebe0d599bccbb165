"""One round of betting: whose turn it is, and what they may do."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Literal, NamedTuple, TypeAlias

from service.poker.table import Player, Status


@dataclass(slots=True, eq=False)
class Seat:
    player: Player
    stack: int
    status: Status = "live"
    contribution: int = 0
    dead: int = 0
    bet: int = 0  # in this round
    acted_at: int | None = None  # the bet to match after their last move in this round
    has_acted: bool = False  # in any round

    @property
    def can_bet(self) -> bool:
        return self.status == "live" and self.stack > 0

    def pay(self, amount: int) -> int:
        """Take an amount from the stack, or all of a shorter one."""
        paid = min(amount, self.stack)
        self.stack -= paid
        return paid

    def bet_to(self, total: int) -> None:
        if total > self.bet:
            paid = self.pay(total - self.bet)
            self.bet += paid
            self.contribution += paid

    def copy(self) -> "Seat":
        """Return a copy that later actions leave alone. `copy.copy` takes several times as long."""
        return Seat(*_seat_fields(self))

    def to_player(self) -> Player:
        """Return the player, with what they have put in apart from the bet in front of them."""
        player, contribution = self.player, self.contribution - self.bet
        return Player(player.id, player.seat, player.hole, self.status, contribution, self.dead)


_seat_fields = attrgetter(*(field.name for field in fields(Seat)))


def pot_size(seats: Iterable[Seat]) -> int:
    return sum([seat.contribution + seat.dead for seat in seats])


class RelaxedRules(NamedTuple):
    """Each is something that a round lets pass. By default, none."""

    short_blind_may_be_the_price: bool = False  # a call or raise may go by what was really posted
    straddle_is_no_raise: bool = False  # the least raise stays the big blind
    short_bet_may_be_raised_in_full: bool = False  # in fixed limit, in place of completing it
    cover_is_enough: bool = False  # a wager need be no more than any live rival can call
    idle_moves_are_harmless: bool = False  # those made all-in, or against all-in players alone


STRICT = RelaxedRules()
ALL_RELAXED = RelaxedRules(*[True] * len(RelaxedRules._fields))


Betting: TypeAlias = Literal["fixed_limit", "pot_limit", "no_limit"]


class FixedRaises:
    """Raises of one size, up to a cap. An all-in of half that counts as a full one."""

    def __init__(self, blind: int, size: int, max_bets: int, leniency: RelaxedRules) -> None:
        self.size = size
        self._last_full = blind
        self._bets_left = max_bets - (1 if blind else 0)

    def least(self, current_bet: int) -> int:
        return self._last_full + self.size

    def is_open(self, facing: int | None) -> bool:
        """`facing` is how much the current_bet has risen since a player acted, if they have."""
        return self._bets_left > 0 and (facing is None or 2 * facing >= self.size)

    def record(self, current_bet: int, to: int) -> None:
        if 2 * (to - self._last_full) >= self.size:
            self._last_full = to
            self._bets_left -= 1


class GrowingRaises:
    """Each raise is at least the last full one, and there is no cap."""

    def __init__(self, blind: int, size: int, max_bets: int, leniency: RelaxedRules) -> None:
        self.size = size if leniency.straddle_is_no_raise else max(blind, size)

    def least(self, current_bet: int) -> int:
        return current_bet + self.size

    def is_open(self, facing: int | None) -> bool:
        return facing is None or facing >= self.size

    def record(self, current_bet: int, to: int) -> None:
        self.size = max(self.size, to - current_bet)


Raises: TypeAlias = FixedRaises | GrowingRaises


class Structure(NamedTuple):
    sizes: tuple[int, int, int, int]  # the least bet on each street, in big blinds
    raises: type[Raises]
    most: Callable[[int, int, int], int]  # given the totals of a least, a pot and an all-in raise


STRUCTURES: dict[Betting, Structure] = {
    "fixed_limit": Structure((1, 1, 2, 2), FixedRaises, lambda least, pot, all_in: least),
    "pot_limit": Structure((1, 1, 1, 1), GrowingRaises, lambda least, pot, all_in: max(least, pot)),
    "no_limit": Structure((1, 1, 1, 1), GrowingRaises, lambda least, pot, all_in: all_in),
}


Move: TypeAlias = Literal["fold", "check", "call", "bet", "raise"]

WAGERS = ("bet", "raise")


class LegalMove(NamedTuple):
    """A legal move. A call has an `amount`; a bet or raise has bounds for its total."""

    action: Move
    amount: int | None = None
    min: int | None = None
    max: int | None = None


_FOLD, _CHECK = LegalMove("fold"), LegalMove("check")


class Round:
    """The betting on one street. `seats` are in the order of play."""

    def __init__(
        self,
        seats: Sequence[Seat],
        structure: Structure,
        raises: Raises,
        leniency: RelaxedRules,
        current_bet: int,
        pot_correction: int,
    ) -> None:
        self._seats, self._structure, self._raises = seats, structure, raises
        self._leniency, self._twice_around = leniency, [*seats, *seats]
        self._pot_correction = pot_correction
        self._able = len([seat for seat in seats if seat.can_bet])
        self._highest = max(
            [seat.bet for seat in seats]
        )  # under the current_bet if a blind is short
        self.current_bet = current_bet  # the total to match
        self.aggressor: Seat | None = None
        self.actor = self._next_actor(0)

    def options(self, seat: Seat) -> list[LegalMove]:
        """List the legal moves: a fold, a check or a call, and any bet or raise."""
        moves: tuple[Move, ...] = ("fold", "check", "call", self._wager)
        return [option for move in moves if (option := self.option(seat, move))]

    def option(self, seat: Seat, move: str) -> LegalMove | None:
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
        """The move and total that going all-in comes to. It may not be legal."""
        return (self._wager, seat.bet + seat.stack) if self._could_wager(seat) else ("call", 0)

    def play(self, seat: Seat, move: Move, to: int = 0) -> None:
        """Make a legal move, and pass the turn. A call without `to` is of what is owed."""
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
                self.current_bet = seat.bet  # less only where a short blind is let stand
        if seat.bet > self._highest:
            self._highest = seat.bet
        self._able -= not seat.can_bet
        seat.acted_at, seat.has_acted = self.current_bet, True
        self.actor = self._next_actor(self._seats.index(seat) + 1)

    def owed(self, seat: Seat) -> int:
        if self.has_rival(seat):
            return self.current_bet - seat.bet
        # Against all-in players alone, only the chips that they really bet are owed.
        return max([other.bet for other in self._seats if other.status == "live"]) - seat.bet

    def is_call(self, seat: Seat, chips: int) -> bool:
        """Whether so many chips are a call, or none a check."""
        if chips == min(self.owed(seat), seat.stack):
            return True
        return self._leniency.short_blind_may_be_the_price and chips in (
            min(current_bet - seat.bet, seat.stack)
            for current_bet in (self.current_bet, self._highest)
        )

    def bounds(self, seat: Seat) -> tuple[int, int]:
        """The least and the most that a player may bet or raise to."""
        leniency, raises, all_in = self._leniency, self._raises, seat.bet + seat.stack
        least = full = raises.least(self.current_bet)
        if leniency.short_bet_may_be_raised_in_full:
            full = self.current_bet + raises.size
        pot_after_call = pot_size(self._seats) + self._pot_correction + self.owed(seat)
        most = self._structure.most(max(least, full), self.current_bet + pot_after_call, all_in)
        if leniency.short_blind_may_be_the_price:
            least = min(least, self._highest + raises.size)
        if leniency.cover_is_enough:
            rivals = [s.bet + s.stack for s in self._seats if s.status == "live" and s is not seat]
            least = min(least, max(rivals))
        return min(least, all_in), min(most, all_in)

    def is_open_to(self, seat: Seat) -> bool:
        """Whether the player has a raise left."""
        return self._raises.is_open(
            None if seat.acted_at is None else self.current_bet - seat.acted_at
        )

    def has_rival(self, seat: Seat) -> bool:
        """Whether anyone else can still bet."""
        return self._able > 1 or self._able > seat.can_bet

    @property
    def _wager(self) -> Move:
        return "raise" if self.current_bet else "bet"

    def _could_wager(self, seat: Seat) -> bool:
        return seat.stack > self.owed(seat) and self.has_rival(seat)

    def _next_actor(self, start: int) -> Seat | None:
        if self._able <= 1:
            return next((seat for seat in self._seats if seat.can_bet and self.owed(seat)), None)
        for seat in self._twice_around[start:]:
            if (seat.acted_at is None or seat.bet < self.current_bet) and seat.can_bet:
                return seat
        return None


def rotated(seats: Sequence[Seat], start: int) -> list[Seat]:
    return [*seats[start:], *seats[:start]]
