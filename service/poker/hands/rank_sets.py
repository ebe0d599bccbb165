"""Every multiset of up to five ranks, numbered. The numbers are the rows of the high tables."""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import BOARD_SIZE, RANKS

RANKS_DOWN = range(len(RANKS) - 1, -1, -1)

# Each is a tuple of ranks, highest first.
RANK_SETS = [
    ranks
    for size in range(BOARD_SIZE + 1)
    for ranks in combinations_with_replacement(RANKS_DOWN, size)
]
ROW = {ranks: row for row, ranks in enumerate(RANK_SETS)}

_SIZES = np.array([len(ranks) for ranks in RANK_SETS])
ROWS_OF_SIZE = [np.flatnonzero(size == _SIZES) for size in range(BOARD_SIZE + 1)]


def _tabulate() -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    counts = np.zeros((len(RANK_SETS), len(RANKS)), np.intp)
    with_rank = np.zeros_like(counts)
    one_more = np.identity(len(RANKS), np.intp)
    for row, ranks in enumerate(RANK_SETS):
        if len(ranks) < BOARD_SIZE:
            grown = (sorted((*ranks, rank), reverse=True) for rank in range(len(RANKS)))
            with_rank[row] = [ROW[tuple(larger)] for larger in grown]
            counts[with_rank[row]] = counts[row] + one_more
    return counts, with_rank


# COUNTS[row, rank] is how often a set has the rank; WITH_RANK[row, rank] is the set with one more.
COUNTS, WITH_RANK = _tabulate()
