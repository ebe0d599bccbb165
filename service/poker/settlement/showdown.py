"""Describe the input to a settlement: a finished hand, its money and the house rules."""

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
    """These house rules say how pots are divided. `chip` is the value of the smallest chip."""

    chip: int = 1
    odd_chips: OddChips = "left_of_button"
    low_remainder: LowRemainder = "low"
    tied_both_ways: TiedBothWays = "even"
    rake_from: RakeFrom = "pro_rata"
    boards: BoardsRule = "separate"

    def non_default(self) -> dict[str, object]:
        """Return the rules that differ from their defaults.

        >>> Rules(chip=5).non_default()
        {'chip': 5}
        """
        defaults = self._field_defaults
        return {name: value for name, value in self._asdict().items() if value != defaults[name]}


DEFAULT_RULES = Rules()
RULE_CHOICES = {name: kind for name, kind in Rules.__annotations__.items() if kind is not int}


class RakeRule(NamedTuple):
    """The house takes this percentage of the pots, up to any cap. 500 basis points are 5%."""

    basis_points: int
    cap: int | None = None
    rounding: Rounding = "down"
    no_flop_no_drop: bool = False


@dataclass(slots=True)
class Pot:
    """A main pot or side pot has an amount, and the ids of the players who are eligible for it."""

    amount: int
    eligible: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Contributions:
    """`Contributions` says to build the pots from the players' bets, plus `added` house money."""

    added: int = 0


# A hand's money is given in one of three ways: as the size of a single pot for everyone who has
# not folded, as the players' contributions, or as pots that the client has already built.
Money: TypeAlias = int | Contributions | tuple[Pot, ...]


class Showdown(NamedTuple):
    """A showdown is a finished hand that is ready to settle, even if all but one player folded."""

    players: tuple[Player, ...]
    boards: tuple[Cards, ...] = ((),)
    money: Money = Contributions()
    button: int | None = None
    game: Game = "omaha-hi-lo"
    rake: int | RakeRule = 0
    rules: Rules = DEFAULT_RULES
    id: str | None = None
    saw_flop: bool | None = None  # None means that the client did not say.


def added_money(showdown: Showdown) -> int:
    """Return the money that the house added to the main pot."""
    return showdown.money.added if isinstance(showdown.money, Contributions) else 0
