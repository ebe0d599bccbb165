"""The strength of the best high for every set of board ranks and every two hole ranks."""

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import BOARD_SIZE, FLOP_SIZE, RANK
from service.poker.hands.high_classes import FLUSHES, HIGH_CLASSES
from service.poker.hands.rank_sets import RANK_SETS, RANKS_DOWN, ROW, ROWS_OF_SIZE, WITH_RANK

_RANK_PAIRS = [RANK_SETS[row] for row in ROWS_OF_SIZE[2]]
_COLUMN_OF_RANKS = {pair: column for column, pair in enumerate(_RANK_PAIRS)}

# COLUMN[card][card] is where two hole cards are found in a table's row.
COLUMN = [[_COLUMN_OF_RANKS[max(a, b), min(a, b)] for b in RANK] for a in RANK]


def _tabulate(*, suited: bool) -> NDArray[np.uint16]:
    five_cards = np.zeros(len(RANK_SETS), np.uint16)
    for high in HIGH_CLASSES.values():
        if (high.category in FLUSHES) == suited:
            five_cards[ROW[tuple(sorted(high.ranks, reverse=True))]] = high.strength

    table = np.zeros((len(RANK_SETS), len(_RANK_PAIRS)), np.uint16)
    flops = ROWS_OF_SIZE[FLOP_SIZE]
    first, second = np.transpose(_RANK_PAIRS)
    table[flops] = five_cards[WITH_RANK[WITH_RANK[flops[:, None], first], second]]

    # A longer board is as good as the best board with one card fewer.
    for shorter in ROWS_OF_SIZE[FLOP_SIZE:BOARD_SIZE]:
        for rank in RANKS_DOWN:
            longer = WITH_RANK[shorter, rank]
            table[longer] = np.maximum(table[longer], table[shorter])
    return table


# PLAIN ignores suits. FLUSH is for the board cards and hole cards of one suit.
PLAIN = _tabulate(suited=False)
FLUSH = _tabulate(suited=True)
