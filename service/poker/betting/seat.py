"""A player's chips while a hand is played."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from operator import attrgetter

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

    def in_the_middle(self) -> Player:
        """Return the player, with what they have put in apart from the bet in front of them."""
        player, contribution = self.player, self.contribution - self.bet
        return Player(player.id, player.seat, player.hole, self.status, contribution, self.dead)


_seat_fields = attrgetter(*(field.name for field in fields(Seat)))


def pot_size(seats: Iterable[Seat]) -> int:
    return sum([seat.contribution + seat.dead for seat in seats])
