"""The betting structures: how large a bet or raise may be, and who may make one."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from service.poker.betting.leniency import Leniency

Betting: TypeAlias = Literal["fixed_limit", "pot_limit", "no_limit"]


class FixedRaises:
    """Raises of one size, up to a cap. An all-in of half that counts as a full one."""

    def __init__(self, blind: int, size: int, max_bets: int, leniency: Leniency) -> None:
        self.size = size
        self._last_full = blind
        self._bets_left = max_bets - (1 if blind else 0)

    def least(self, price: int) -> int:
        return self._last_full + self.size

    def is_open(self, facing: int | None) -> bool:
        """`facing` is how much the price has risen since a player acted, if they have."""
        return self._bets_left > 0 and (facing is None or 2 * facing >= self.size)

    def record(self, price: int, to: int) -> None:
        if 2 * (to - self._last_full) >= self.size:
            self._last_full = to
            self._bets_left -= 1


class GrowingRaises:
    """Each raise is at least the last full one, and there is no cap."""

    def __init__(self, blind: int, size: int, max_bets: int, leniency: Leniency) -> None:
        self.size = size if leniency.straddle_is_no_raise else max(blind, size)

    def least(self, price: int) -> int:
        return price + self.size

    def is_open(self, facing: int | None) -> bool:
        return facing is None or facing >= self.size

    def record(self, price: int, to: int) -> None:
        self.size = max(self.size, to - price)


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
