"""Count how each player fares over many deals.

A player's result in a deal is a cell of a small table. The row is how many ways they split the high
and the column how many ways the low, with 0 for a loss. In the last column no one has a low.
"""

from collections.abc import Iterable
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


# How good a player's own low is, whoever wins. 0 is none.
_ANY_LOW, _NUT_LOW, _KINDS_OF_LOW = 1, 2, 3


class Tally:
    """`contests` are the groups of players, by index, who play for a pot among themselves."""

    def __init__(self, players: int, contests: Iterable[tuple[int, ...]], game: Game) -> None:
        self._game = game
        self.deals = 0
        self.everyone = tuple(range(players))
        # For each contest: the deals, by player, kind of low, row and column.
        self._deals = {
            rivals: np.zeros((len(rivals), _KINDS_OF_LOW, *SHARES.shape), np.int64)
            for rivals in (self.everyone, *contests)
        }

    def add(self, ranked: Ranked) -> None:
        highs, lows, nut_lows, counts = ranked
        self.deals += len(nut_lows) if counts is None else int(counts.sum())
        has_low = (lows > 0) & (self._game != "omaha")
        kinds = np.add(has_low, has_low & (lows == nut_lows), dtype=np.uint16)
        starts = kinds * np.uint16(SHARES.size)
        for rivals, tables in self._deals.items():
            own = slice(None) if rivals == self.everyone else list(rivals)
            cells = starts[own] + cells_of(highs[own], lows[own], self._game)
            for table, places in zip(tables, cells, strict=True):
                np.add.at(table.ravel(), places, np.int64(1) if counts is None else counts)

    def results(self, player: int, rivals: tuple[int, ...]) -> NDArray[np.int64]:
        """By row and column, the deals that gave a player that result in a contest."""
        return np.asarray(self._deals[rivals][rivals.index(player)].sum(axis=0))

    def won(self, player: int, rivals: tuple[int, ...]) -> int:
        """Over all the deals, in `WHOLE`ths of a contest's pot."""
        return int((self.results(player, rivals) * SHARES).sum())

    def lows(self, player: int) -> int:
        return int(self._deals[self.everyone][player, _ANY_LOW:].sum())

    def nut_lows(self, player: int) -> int:
        return int(self._deals[self.everyone][player, _NUT_LOW].sum())


def cells_of(highs: NDArray[Any], lows: NDArray[Any], game: Game) -> NDArray[np.uint8]:
    """By player and deal, the result as a flat index into the tables of shares."""
    if game == "omaha":
        lows = np.zeros_like(lows)
    columns = _ways_split(lows) + ~lows.any(axis=0) * np.uint8(NO_LOW)
    return np.asarray(_ways_split(highs) * np.uint8(NO_LOW + 1) + columns)


def _ways_split(strengths: NDArray[Any]) -> NDArray[np.uint8]:
    best = (strengths == strengths.max(axis=0)) & (strengths > 0)
    return np.asarray(best * best.sum(axis=0, dtype=np.uint8))
