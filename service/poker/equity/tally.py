"""Count how each player fares over many deals.

A player's result in a deal is a cell of a small table. The row is how many ways they split the high
and the column how many ways the low, with 0 for a loss. In the last column no one has a low.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from service.poker.equity.strengths import Ranked
from service.poker.limits import PLAYERS
from service.poker.settlement.results import WHOLE
from service.poker.table import Game

NO_LOW = PLAYERS.most + 1
_HALVES = np.array([0, *(WHOLE // 2 // ways for ways in range(1, PLAYERS.most + 1))])
HIGH_SHARES = np.column_stack([_HALVES] * NO_LOW + [2 * _HALVES])
LOW_SHARES = np.array([[*_HALVES, 0]] * len(_HALVES))
SHARES = HIGH_SHARES + LOW_SHARES


class Tally:
    """`contests` are the groups of players, by index, who play for a pot among themselves."""

    def __init__(self, players: int, contests: Iterable[Sequence[int]], game: Game) -> None:
        self._game = game
        self.everyone = tuple(range(players))
        # For each contest: by player, row and column, the deals that gave that result.
        self.results = {
            tuple(rivals): np.zeros((len(rivals), *SHARES.shape), np.int64)
            for rivals in (self.everyone, *contests)
        }
        self.lows, self.nut_lows = np.zeros((2, players), np.int64)

    def add(self, ranked: Ranked) -> None:
        highs, lows, nut_lows, counts = ranked
        for rivals, tables in self.results.items():
            rows = slice(None) if rivals == self.everyone else list(rivals)
            for table, cells in zip(
                tables, cells_of(highs[rows], lows[rows], self._game), strict=True
            ):
                if counts is None:
                    table += np.bincount(cells, minlength=SHARES.size).reshape(SHARES.shape)
                else:
                    np.add.at(table.ravel(), cells, counts)
        if self._game != "omaha":
            has_low = lows > 0
            self.lows += _deals(has_low, counts)
            self.nut_lows += _deals(has_low & (lows == nut_lows), counts)


def cells_of(highs: NDArray[Any], lows: NDArray[Any], game: Game) -> NDArray[np.uint8]:
    """By player and deal, the result as a flat index into the tables of shares."""
    if game == "omaha":
        lows = np.zeros_like(lows)
    columns = _ways_split(lows) + ~lows.any(axis=0) * np.uint8(NO_LOW)
    return np.asarray(_ways_split(highs) * np.uint8(NO_LOW + 1) + columns)


def _ways_split(strengths: NDArray[Any]) -> NDArray[np.uint8]:
    best = (strengths == strengths.max(axis=0)) & (strengths > 0)
    return np.asarray(best * best.sum(axis=0, dtype=np.uint8))


def _deals(marked: NDArray[np.bool_], counts: NDArray[np.int64] | None) -> list[int]:
    return [int(np.count_nonzero(row) if counts is None else counts @ row) for row in marked]
