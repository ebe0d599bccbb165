"""Add up how each player fares over many deals, in each pot and over all of them."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from service.poker.equity.shares import PARTS, Shares, divide_pot
from service.poker.equity.strengths import Ranked
from service.poker.table import Game

Rivals: TypeAlias = tuple[int, ...]  # those who play for a pot, by their places among the players
_Counts: TypeAlias = NDArray[np.int32] | None  # the deals that each stands for, if not one

HAND_COUNTS = ("high_wins", "high_ties", "low_wins", "low_ties", "lows", "nut_lows")


class Sums:
    """Sums over the deals, each by player."""

    def __init__(self, players: int, boards: int) -> None:
        self.high = np.zeros((boards, players), np.int64)  # in `PARTS`
        self.low = np.zeros((boards, players), np.int64)
        self.scoops = np.zeros(players, np.int64)
        self.quarters = np.zeros(players, np.int64)
        self.losses = np.zeros(players, np.int64)  # deals that win nothing
        self.squares = np.zeros(players)  # of the fraction that is won, for a sample's margin


class _Results(NamedTuple):
    """How each of one pot's rivals fares in each deal of a block."""

    scoops: NDArray[np.bool_]
    quarters: NDArray[np.bool_]
    losses: NDArray[np.bool_]
    fractions: NDArray[np.floating[Any]] | None  # of the pot, only in a sample


class Tally:
    """`chips` is what each group of rivals plays for among themselves."""

    def __init__(
        self, players: int, boards: int, chips: Mapping[Rivals, int], game: Game, *, is_sample: bool
    ) -> None:
        self.deals = 0
        self.boards = boards
        self.everyone = tuple(range(players))
        self.pots = {rivals: Sums(players, boards) for rivals in chips}
        # Over several pots, only what is not a weighted sum of theirs is added up.
        self.overall = Sums(players, boards) if len(chips) > 1 else self.pots[min(chips)]
        self.hands = {name: np.zeros(players, np.int64) for name in HAND_COUNTS}
        self.weights = [_weights(player, chips) for player in self.everyone]
        self._game, self.is_sample = game, is_sample

    def add(self, boards: Sequence[Ranked]) -> None:
        """Add a block of deals, as they are ranked on each board."""
        counts, size = boards[0].counts, len(boards[0].nut_lows)
        self.deals += size if counts is None else int(counts.sum())
        shares = {rivals: self._divide(boards, rivals) for rivals in {self.everyone, *self.pots}}
        self._count_hands(boards, shares[self.everyone], counts)

        results = {r: self._add_to_pot(r, shares[r], counts) for r in self.pots}
        if len(results) > 1:
            self._add_to_overall(results, size, counts)

    def is_contested(self, rivals: Rivals) -> bool:
        """Whether a pot is played for. As in a showdown, no one scoops a side pot of their own."""
        return len(rivals) > 1 or rivals == self.everyone

    def won(self, player: int, rivals: Rivals) -> int:
        """What a player wins from a pot over all the deals and boards, in `PARTS`."""
        sums = self.pots[rivals]
        return int(sums.high[:, player].sum() + sums.low[:, player].sum())

    def _divide(self, boards: Sequence[Ranked], rivals: Rivals) -> list[Shares]:
        own = _rows(rivals)
        return [divide_pot(board.highs[own], board.lows[own], self._game) for board in boards]

    def _add_to_pot(self, rivals: Rivals, boards: list[Shares], counts: _Counts) -> _Results:
        sums, own, totals = self.pots[rivals], _rows(rivals), [each.total for each in boards]
        for board, each in enumerate(boards):
            sums.high[board, own] += _add_up(each.high, counts)
            sums.low[board, own] += _add_up(each.low, counts)
        scoops = reduce(np.logical_and, [total == PARTS for total in totals])
        quarters = reduce(np.logical_or, [total == PARTS // 4 for total in totals])
        losses = reduce(np.logical_and, [total == 0 for total in totals])
        sums.losses[own] += _add_up(losses, counts)
        if self.is_contested(rivals):
            sums.scoops[own] += _add_up(scoops, counts)
            sums.quarters[own] += _add_up(quarters, counts)
        fractions = None
        if self.is_sample:
            fractions = reduce(np.add, [total * (1 / PARTS / len(totals)) for total in totals])
            sums.squares[own] += np.einsum("ij,ij->i", fractions, fractions)
        return _Results(scoops, quarters, losses, fractions)

    def _add_to_overall(self, pots: Mapping[Rivals, _Results], deals: int, counts: _Counts) -> None:
        shape = len(self.everyone), deals
        contests, misses, quarters, wins = (np.zeros(shape, np.bool_) for _ in range(4))
        fractions = np.zeros(shape if self.is_sample else (len(self.everyone), 0))
        for rivals, results in pots.items():
            own = _rows(rivals)
            wins[own] |= ~results.losses
            if self.is_contested(rivals):
                contests[own] = True
                misses[own] |= ~results.scoops
                quarters[own] |= results.quarters
            if results.fractions is not None:
                fractions[own] += results.fractions * self._parts_of_all(rivals)
        self.overall.scoops += _add_up(contests & ~misses, counts)
        self.overall.quarters += _add_up(quarters, counts)
        self.overall.losses += _add_up(~wins, counts)
        self.overall.squares += np.einsum("ij,ij->i", fractions, fractions)

    def _parts_of_all(self, rivals: Rivals) -> NDArray[np.float64]:
        """For each of a pot's rivals, its fraction of all that they play for, as a column."""
        weights = [self.weights[player] for player in rivals]
        return np.array([[each[rivals] / sum(each.values())] for each in weights])

    def _count_hands(self, boards: Sequence[Ranked], shares: list[Shares], counts: _Counts) -> None:
        """Count the deals on which each thing is so against everyone, on at least one board."""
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


def _weights(player: int, chips: Mapping[Rivals, int]) -> dict[Rivals, int]:
    """Weigh the pots that a player plays for by their chips, or equally if they have none."""
    own = {rivals: amount for rivals, amount in chips.items() if player in rivals}
    return own if any(own.values()) else dict.fromkeys(own, 1)


def _rows(rivals: Rivals) -> slice | list[int]:
    """Pick some players from an array. Neighbours are a slice, which copies nothing."""
    first, last = rivals[0], rivals[-1]
    return slice(first, last + 1) if last - first + 1 == len(rivals) else list(rivals)


def _add_up(values: NDArray[Any], counts: _Counts) -> NDArray[np.int64]:
    """Add up each player's values over the deals."""
    if counts is not None:
        dtype = np.int32 if values.dtype == np.bool_ else np.int64  # only shares need 64 bits
        return np.asarray(np.einsum("ij,j->i", values, counts, dtype=dtype))
    if values.dtype == np.bool_:
        return np.array([np.count_nonzero(row) for row in values])  # ten times as fast as a sum
    return np.asarray(values.sum(axis=1, dtype=np.int64))
