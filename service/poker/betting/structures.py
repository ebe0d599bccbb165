"""The betting structures: how large a bet or raise may be, and who may make one."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

Betting: TypeAlias = Literal["fixed_limit", "pot_limit", "no_limit"]


class FixedRaises:
    """Raises of one size, up to a cap. An all-in of half that counts as a full one."""

    def __init__(self, blind: int, size: int, max_bets: int) -> None:
        self._size = size
        self._last_full = blind
        self._bets_left = max_bets - (1 if blind else 0)

    def least(self, price: int) -> int:
        return self._last_full + self._size

    def is_open(self, facing: int | None) -> bool:
        """`facing` is how much the price has risen since a player acted, if they have."""
        return self._bets_left > 0 and (facing is None or 2 * facing >= self._size)

    def record(self, price: int, to: int) -> None:
        if 2 * (to - self._last_full) >= self._size:
            self._last_full = to
            self._bets_left -= 1


class GrowingRaises:
    """Each raise is at least the last full one, and there is no cap."""

    def __init__(self, blind: int, size: int, max_bets: int) -> None:
        self._full = max(blind, size)

    def least(self, price: int) -> int:
        return price + self._full

    def is_open(self, facing: int | None) -> bool:
        return facing is None or facing >= self._full

    def record(self, price: int, to: int) -> None:
        self._full = max(self._full, to - price)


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
