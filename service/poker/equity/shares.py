"""Divide a pot in each of many deals at once, as a showdown would."""

from math import lcm
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.poker.limits import PLAYERS
from service.poker.table import Game

# What one board pays from one pot, in parts so small that every share is a whole number of them.
PARTS = 2 * lcm(*range(1, PLAYERS.most + 1))
# Each winner's part of a half, by the number of winners.
_HALF_EACH = np.array([0, *(PARTS // 2 // n for n in range(1, PLAYERS.most + 1))], np.uint16)


class Shares(NamedTuple):
    """What each player wins in each deal, in `PARTS`. A pot without a low counts as high."""

    high: NDArray[np.uint16]  # by player and deal
    low: NDArray[np.uint16]
    high_winners: NDArray[np.uint8]  # how many there are, by deal
    low_winners: NDArray[np.uint8]

    @property
    def total(self) -> NDArray[np.uint16]:
        return self.high + self.low


def divide_pot(highs: NDArray[Any], lows: NDArray[Any], game: Game) -> Shares:
    """Divide a pot by strengths that are given by player and deal.

    >>> divide_pot(np.array([[9], [5]]), np.array([[3], [3]]), "omaha-hi-lo").total / PARTS
    array([[0.75],
           [0.25]])
    """
    wins_high = highs == highs.max(axis=0)
    wins_low = (lows == lows.max(axis=0)) & (lows > 0)
    if game == "omaha":
        wins_low[:] = False
    high_winners = wins_high.sum(axis=0, dtype=np.uint8)
    low_winners = wins_low.sum(axis=0, dtype=np.uint8)
    halves_for_high = np.uint8(1) + (low_winners == 0)
    high = wins_high * (_HALF_EACH.take(high_winners) * halves_for_high)
    return Shares(high, wins_low * _HALF_EACH.take(low_winners), high_winners, low_winners)
