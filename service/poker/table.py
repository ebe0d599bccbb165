"""A hand at its end, as the caller describes it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from service.poker.cards import Cards
from service.poker.faults import Path

MIN_PLAYERS = 2
MAX_PLAYERS = 11
MAX_BOARDS = 4
MAX_AMOUNT = 2**53 - 1  # the largest integer that every JSON reader keeps exact

Game: TypeAlias = Literal["omaha-hi-lo", "omaha"]
Status: TypeAlias = Literal["live", "folded", "mucked"]
OddChips: TypeAlias = Literal["left_of_button", "reverse", "lowest_seat"]
LowRemainder: TypeAlias = Literal["low", "high"]
TiedBothWays: TypeAlias = Literal["even", "by_halves"]
RakeFrom: TypeAlias = Literal["pro_rata", "main_pot"]
BoardsRule: TypeAlias = Literal["separate", "best_of"]

# Each board under the place where the caller gave it, so that a fault can point there.
Boards: TypeAlias = Mapping[Path, Cards]


class Rules(NamedTuple):
    chip: int = 1
    odd_chips: OddChips = "left_of_button"
    low_remainder: LowRemainder = "low"
    tied_both_ways: TiedBothWays = "even"
    rake_from: RakeFrom = "pro_rata"
    boards: BoardsRule = "separate"


class Player(NamedTuple):
    id: str
    seat: int
    hole: Cards | None = None
    status: Status = "live"
    contribution: int = 0
    dead: int = 0


class Pot(NamedTuple):
    amount: int
    eligible: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Contributions:
    """The pots are to be built from what the players put in."""

    added: int = 0


class Showdown(NamedTuple):
    players: tuple[Player, ...]
    boards: Boards
    money: int | Contributions | tuple[Pot, ...]  # an int is one pot for all who have not folded
    button: int
    game: Game = "omaha-hi-lo"
    rake: int = 0
    rules: Rules = Rules()
    id: str | None = None


def left_of_button(players: Iterable[Player], button: int) -> list[Player]:
    """The players clockwise, ending with the button or the last seat before it."""
    return sorted(players, key=lambda player: (player.seat <= button, player.seat))
