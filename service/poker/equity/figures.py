"""Turn a tally into a player's figures, for one pot or for all that they play for."""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

from service.poker.equity.shares import PARTS
from service.poker.equity.tally import Rivals, Sums, Tally

_Z_95 = 1.96
_RULE_OF_THREE = 3  # what n deals never showed has, 95 times in 100, a chance below 3/n


class Figures(NamedTuple):
    """The defaults are those of a player who plays for nothing."""

    equity: float = 0.0
    margin: float = 0.0
    high_equity: float = 0.0
    low_equity: float = 0.0
    scoops: int = 0
    quarters: int = 0


def in_pot(tally: Tally, player: int, rivals: Rivals) -> Figures:
    return _figures(tally, player, {rivals: 1}, tally.pots[rivals])


def over_all_pots(tally: Tally, player: int) -> Figures:
    return _figures(tally, player, tally.weights[player], tally.overall)


def equity_on_board(tally: Tally, player: int, board: int, rivals: Rivals | None = None) -> float:
    """A player's fraction of what one board pays from one pot, or all that they play for."""
    weights = {rivals: 1} if rivals else tally.weights[player]
    high, low = _won(tally, player, weights, slice(board, board + 1))
    return (high + low) / (sum(weights.values()) * tally.deals * PARTS) if weights else 0.0


def _figures(tally: Tally, player: int, weights: Mapping[Rivals, int], sums: Sums) -> Figures:
    if not weights:
        return Figures()
    high, low = _won(tally, player, weights, slice(None))
    whole = sum(weights.values()) * tally.deals * tally.boards * PARTS
    equity = (high + low) / whole
    is_in_doubt = tally.is_sample and any(map(tally.is_contested, weights))
    return Figures(
        equity=equity,
        margin=_margin(equity, sums.squares[player], tally.deals) if is_in_doubt else 0.0,
        high_equity=high / whole,
        low_equity=low / whole,
        scoops=int(sums.scoops[player]),
        quarters=int(sums.quarters[player]),
    )


def _won(
    tally: Tally, player: int, weights: Mapping[Rivals, int], boards: slice
) -> tuple[int, int]:
    """Add up what a player wins with highs, and with lows, with each pot at its weight."""
    pots = [(weight, tally.pots[rivals]) for rivals, weight in weights.items()]
    high = sum(weight * int(sums.high[boards, player].sum()) for weight, sums in pots)
    low = sum(weight * int(sums.low[boards, player].sum()) for weight, sums in pots)
    return high, low


def _margin(mean: float, squares: float, deals: int) -> float:
    variance = max(0.0, squares - deals * mean**2) / (deals - 1)
    return max(_Z_95 * sqrt(variance / deals), _RULE_OF_THREE / deals)
