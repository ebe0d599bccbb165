"""A hand at its end, with its money and the house's rules."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from service.poker.cards import Cards
from service.poker.table import Game, Player

OddChips: TypeAlias = Literal["left_of_button", "reverse", "lowest_seat"]
LowRemainder: TypeAlias = Literal["low", "high"]
TiedBothWays: TypeAlias = Literal["even", "by_halves"]
RakeFrom: TypeAlias = Literal["pro_rata", "main_pot"]
BoardsRule: TypeAlias = Literal["separate", "best_of"]
Rounding: TypeAlias = Literal["down", "half_even"]


class Rules(NamedTuple):
    chip: int = 1
    odd_chips: OddChips = "left_of_button"
    low_remainder: LowRemainder = "low"
    tied_both_ways: TiedBothWays = "even"
    rake_from: RakeFrom = "pro_rata"
    boards: BoardsRule = "separate"

    def non_default(self) -> dict[str, object]:
        """The rules that are not the default, by name."""
        usual = self._field_defaults
        return {name: value for name, value in self._asdict().items() if value != usual[name]}


DEFAULT_RULES = Rules()
RULE_CHOICES = {name: kind for name, kind in Rules.__annotations__.items() if kind is not int}


class RakeRule(NamedTuple):
    basis_points: int
    cap: int | None = None
    rounding: Rounding = "down"
    no_flop_no_drop: bool = False


@dataclass(slots=True)
class Pot:
    amount: int
    eligible: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Contributions:
    """The pots are to be built from what the players put in."""

    added: int = 0


# An int is one pot, for all who have not folded.
Money: TypeAlias = int | Contributions | tuple[Pot, ...]


class Showdown(NamedTuple):
    players: tuple[Player, ...]
    boards: tuple[Cards, ...] = ((),)
    money: Money = Contributions()
    button: int | None = None
    game: Game = "omaha-hi-lo"
    rake: int | RakeRule = 0
    rules: Rules = DEFAULT_RULES
    id: str | None = None
    saw_flop: bool | None = None  # None if that is not known


def added_money(showdown: Showdown) -> int:
    """The house's money."""
    return showdown.money.added if isinstance(showdown.money, Contributions) else 0
