"""Add up each player's results over many deals, and turn the totals into equity figures."""

from collections.abc import Mapping, Sequence
from functools import reduce
from math import sqrt
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from service.poker.equity.showdowns import PARTS, RankedDeals, Shares, divide_pot
from service.poker.table import Game

Contenders: TypeAlias = tuple[int, ...]  # the indexes of the live players who are in a pot
_Counts: TypeAlias = NDArray[np.int32] | None  # see `RankedDeals.counts`

HAND_COUNTS = ("high_wins", "high_ties", "low_wins", "low_ties", "lows", "nut_lows")

_Z_95 = 1.96
_RULE_OF_THREE = 3  # an event never seen in n deals has a chance below 3/n, with 95% confidence


class Sums:
    """Running totals for one pot, or for all the pots together. Each array is indexed by player."""

    def __init__(self, players: int, boards: int) -> None:
        self.high = np.zeros((boards, players), np.int64)  # in `PARTS`
        self.low = np.zeros((boards, players), np.int64)
        self.scoops = np.zeros(players, np.int64)
        self.quarters = np.zeros(players, np.int64)
        self.losses = np.zeros(players, np.int64)  # deals that win nothing
        self.squares = np.zeros(players)  # of the fraction that is won, for a sample's margin


class _Results(NamedTuple):
    """How each of one pot's contenders does in each deal of a block."""

    scoops: NDArray[np.bool_]
    quarters: NDArray[np.bool_]
    losses: NDArray[np.bool_]
    fractions: NDArray[np.floating[Any]] | None  # of the pot, only in a sample


class Tally:
    """Accumulates the results of blocks of deals, for each pot and over all the pots.

    `chips` maps each group of contenders to the amount that only they play for.
    """

    def __init__(
        self,
        players: int,
        boards: int,
        chips: Mapping[Contenders, int],
        game: Game,
        *,
        is_sample: bool,
    ) -> None:
        self.deals = 0
        self.boards = boards
        self.everyone = tuple(range(players))
        self.pots = {contenders: Sums(players, boards) for contenders in chips}
        # With several pots, `overall` leaves out `high` and `low`, which are derived from the pots.
        self.overall = Sums(players, boards) if len(chips) > 1 else self.pots[min(chips)]
        self.hands = {name: np.zeros(players, np.int64) for name in HAND_COUNTS}
        self.weights = [_weights(player, chips) for player in self.everyone]
        self._game, self.is_sample = game, is_sample

    def add(self, boards: Sequence[RankedDeals]) -> None:
        """Add a block of deals, as they are ranked on each board."""
        counts, size = boards[0].counts, len(boards[0].nut_lows)
        self.deals += size if counts is None else int(counts.sum())
        shares = {
            contenders: self._divide(boards, contenders)
            for contenders in {self.everyone, *self.pots}
        }
        self._count_hands(boards, shares[self.everyone], counts)

        results = {r: self._add_to_pot(r, shares[r], counts) for r in self.pots}
        if len(results) > 1:
            self._add_to_overall(results, size, counts)

    def is_contested(self, contenders: Contenders) -> bool:
        """Return whether a pot can be scooped. As in a showdown, a one-player side pot cannot."""
        return len(contenders) > 1 or contenders == self.everyone

    def won(self, player: int, contenders: Contenders) -> int:
        """Return what a player wins from a pot over all the deals and boards, in `PARTS`."""
        sums = self.pots[contenders]
        return int(sums.high[:, player].sum() + sums.low[:, player].sum())

    def _divide(self, boards: Sequence[RankedDeals], contenders: Contenders) -> list[Shares]:
        own = _rows(contenders)
        return [divide_pot(board.highs[own], board.lows[own], self._game) for board in boards]

    def _add_to_pot(
        self, contenders: Contenders, boards: list[Shares], counts: _Counts
    ) -> _Results:
        sums, own, totals = (
            self.pots[contenders],
            _rows(contenders),
            [each.total for each in boards],
        )
        for board, each in enumerate(boards):
            sums.high[board, own] += _add_up(each.high, counts)
            sums.low[board, own] += _add_up(each.low, counts)
        scoops = reduce(np.logical_and, [total == PARTS for total in totals])
        quarters = reduce(np.logical_or, [total == PARTS // 4 for total in totals])
        losses = reduce(np.logical_and, [total == 0 for total in totals])
        sums.losses[own] += _add_up(losses, counts)
        if self.is_contested(contenders):
            sums.scoops[own] += _add_up(scoops, counts)
            sums.quarters[own] += _add_up(quarters, counts)
        fractions = None
        if self.is_sample:
            fractions = reduce(np.add, [total * (1 / PARTS / len(totals)) for total in totals])
            sums.squares[own] += np.einsum("ij,ij->i", fractions, fractions)
        return _Results(scoops, quarters, losses, fractions)

    def _add_to_overall(
        self, pots: Mapping[Contenders, _Results], deals: int, counts: _Counts
    ) -> None:
        shape = len(self.everyone), deals
        contests, misses, quarters, wins = (np.zeros(shape, np.bool_) for _ in range(4))
        fractions = np.zeros(shape if self.is_sample else (len(self.everyone), 0))
        for contenders, results in pots.items():
            own = _rows(contenders)
            wins[own] |= ~results.losses
            if self.is_contested(contenders):
                contests[own] = True
                misses[own] |= ~results.scoops
                quarters[own] |= results.quarters
            if results.fractions is not None:
                fractions[own] += results.fractions * self._parts_of_all(contenders)
        self.overall.scoops += _add_up(contests & ~misses, counts)
        self.overall.quarters += _add_up(quarters, counts)
        self.overall.losses += _add_up(~wins, counts)
        self.overall.squares += np.einsum("ij,ij->i", fractions, fractions)

    def _parts_of_all(self, contenders: Contenders) -> NDArray[np.float64]:
        """Return a column with this pot's fraction of all that each contender plays for."""
        weights = [self.weights[player] for player in contenders]
        return np.array([[each[contenders] / sum(each.values())] for each in weights])

    def _count_hands(
        self, boards: Sequence[RankedDeals], shares: list[Shares], counts: _Counts
    ) -> None:
        """Update `HAND_COUNTS`. A deal counts once if the event happens on any board."""
        by_board = []
        for board, each in zip(boards, shares, strict=True):
            wins_high, wins_low = each.high > 0, each.low > 0
            has_low = board.lows > 0 if self._game != "omaha" else wins_low
            by_board.append(
                (
                    wins_high & (each.high_winners == 1),
                    wins_high & (each.high_winners > 1),
                    wins_low & (each.low_winners == 1),
                    wins_low & (each.low_winners > 1),
                    has_low,
                    has_low & (board.lows == board.nut_lows),
                )
            )
        for name, *on_each_board in zip(HAND_COUNTS, *by_board, strict=True):
            self.hands[name] += _add_up(reduce(np.logical_or, on_each_board), counts)


def _weights(player: int, chips: Mapping[Contenders, int]) -> dict[Contenders, int]:
    """Weigh the pots that a player plays for by their chips, or equally if they have none."""
    own = {contenders: amount for contenders, amount in chips.items() if player in contenders}
    return own if any(own.values()) else dict.fromkeys(own, 1)


def _rows(contenders: Contenders) -> slice | list[int]:
    """Return an index for these players' rows. Adjacent rows get a slice, which avoids a copy."""
    first, last = contenders[0], contenders[-1]
    return slice(first, last + 1) if last - first + 1 == len(contenders) else list(contenders)


def _add_up(values: NDArray[Any], counts: _Counts) -> NDArray[np.int64]:
    """Add up each player's values over the deals."""
    if counts is not None:
        dtype = np.int32 if values.dtype == np.bool_ else np.int64  # only shares need 64 bits
        return np.asarray(np.einsum("ij,j->i", values, counts, dtype=dtype))
    if values.dtype == np.bool_:
        return np.array([np.count_nonzero(row) for row in values])  # ten times as fast as a sum
    return np.asarray(values.sum(axis=1, dtype=np.int64))


class Figures(NamedTuple):
    """A player's equity and counts. The defaults describe a player who is in no pot."""

    equity: float = 0.0
    margin: float = 0.0
    high_equity: float = 0.0
    low_equity: float = 0.0
    scoops: int = 0
    quarters: int = 0


def in_pot(tally: Tally, player: int, contenders: Contenders) -> Figures:
    """Return a player's figures in the pot that these contenders play for."""
    return _figures(tally, player, {contenders: 1}, tally.pots[contenders])


def over_all_pots(tally: Tally, player: int) -> Figures:
    """Return a player's figures over all the pots that they play for, weighted by chips."""
    return _figures(tally, player, tally.weights[player], tally.overall)


def equity_on_board(
    tally: Tally, player: int, board: int, contenders: Contenders | None = None
) -> float:
    """Return a player's equity on one board, in one pot or else over all their pots."""
    weights = {contenders: 1} if contenders else tally.weights[player]
    high, low = _won(tally, player, weights, slice(board, board + 1))
    return (high + low) / (sum(weights.values()) * tally.deals * PARTS) if weights else 0.0


def _figures(tally: Tally, player: int, weights: Mapping[Contenders, int], sums: Sums) -> Figures:
    if not weights:
        return Figures()
    high, low = _won(tally, player, weights, slice(None))
    whole = sum(weights.values()) * tally.deals * tally.boards * PARTS
    equity = (high + low) / whole
    has_margin = tally.is_sample and any(map(tally.is_contested, weights))
    return Figures(
        equity=equity,
        margin=_margin(equity, sums.squares[player], tally.deals) if has_margin else 0.0,
        high_equity=high / whole,
        low_equity=low / whole,
        scoops=int(sums.scoops[player]),
        quarters=int(sums.quarters[player]),
    )


def _won(
    tally: Tally, player: int, weights: Mapping[Contenders, int], boards: slice
) -> tuple[int, int]:
    """Add up what a player wins with highs, and with lows, with each pot at its weight."""
    pots = [(weight, tally.pots[contenders]) for contenders, weight in weights.items()]
    high = sum(weight * int(sums.high[boards, player].sum()) for weight, sums in pots)
    low = sum(weight * int(sums.low[boards, player].sum()) for weight, sums in pots)
    return high, low


def _margin(mean: float, squares: float, deals: int) -> float:
    variance = max(0.0, squares - deals * mean**2) / (deals - 1)
    return max(_Z_95 * sqrt(variance / deals), _RULE_OF_THREE / deals)
