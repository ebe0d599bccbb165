"""Rank whole arrays of deals at once, from the tables that rank a single hand."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import BOARD_SIZE, DECK, FLOP_SIZE, RANK, RANKS
from service.poker.equity.masks import NO_CARD, SUIT_MASKS, Masks, cards_of
from service.poker.hands.high_tables import COLUMN, FLUSH, PLAIN
from service.poker.hands.low import LOW, LOW_BIT, NUT_LOW
from service.poker.hands.rank_sets import WITH_RANK

_Indexes = NDArray[np.intp]

# Each table has a place for NO_CARD. It adds no rank to a row, and its column is that of two
# deuces, which make no flush.
_PADDING = NO_CARD + 1 - len(DECK)
_RANK = np.pad(RANK, (0, _PADDING), constant_values=len(RANKS))
_WITH_RANK = np.column_stack([WITH_RANK, np.arange(len(WITH_RANK))])
_ROW_OF_TWO = _WITH_RANK[_WITH_RANK[0, _RANK][:, None], _RANK]
_COLUMN = np.pad(COLUMN, (0, _PADDING), constant_values=COLUMN[0][1])
_SUITS = np.array(SUIT_MASKS, np.uint64)
_LOW_BIT = np.array(LOW_BIT)


class Ranked(NamedTuple):
    """Deals, or groups of deals that rank alike."""

    highs: NDArray[np.uint16]  # strength, by player and deal
    lows: NDArray[np.uint8]
    nut_lows: NDArray[np.uint8]  # the best that each board allows
    counts: NDArray[np.int64] | None = None  # how many deals each stands for, if not one


def rank_deals(holes: Sequence[Masks], boards: Masks, hole_size: int) -> Ranked:
    """A hole that is the same in every deal may be given as an array of one."""
    board_cards = cards_of(boards, BOARD_SIZE)
    rows, board_lows = _rows(board_cards), _low_masks(board_cards)
    flush_deals, flush_suits, flush_rows = _flush_boards(boards)
    highs = np.empty((len(holes), len(boards)), np.uint16)
    lows = np.empty(highs.shape, np.uint8)
    for n, hole in enumerate(holes):
        cards = cards_of(hole, hole_size)
        highs[n] = _best(PLAIN, rows, cards)
        lows[n] = LOW.take(board_lows * len(LOW) + _low_masks(cards))

        suited = np.broadcast_to(hole, boards.shape).take(flush_deals) & flush_suits
        able = np.flatnonzero(np.bitwise_count(suited) >= 2)
        flushes = _best(FLUSH, flush_rows.take(able), cards_of(suited.take(able), hole_size))
        deals = flush_deals.take(able)
        highs[n, deals] = np.maximum(highs[n].take(deals), flushes)
    return Ranked(highs, lows, NUT_LOW.take(board_lows))


def _flush_boards(boards: Masks) -> tuple[_Indexes, Masks, _Indexes]:
    """Which boards have three of a suit; for each, that suit's mask and its row of flushes."""
    deals = [np.flatnonzero(np.bitwise_count(boards & suit) >= FLOP_SIZE) for suit in _SUITS]
    suits, deal = _SUITS.repeat(list(map(len, deals))), np.concatenate(deals)
    return deal, suits, _rows(cards_of(boards.take(deal) & suits, BOARD_SIZE))


def _rows(cards: Sequence[_Indexes]) -> _Indexes:
    rows: _Indexes = _ROW_OF_TWO.take(cards[0] * len(_ROW_OF_TWO) + cards[1])
    for card in cards[2:]:
        rows = _WITH_RANK.take(rows * _WITH_RANK.shape[1] + _RANK.take(card))
    return rows


def _best(
    table: NDArray[np.uint16], rows: _Indexes, hole: Sequence[_Indexes]
) -> NDArray[np.uint16]:
    starts = rows * table.shape[1]
    columns = (_COLUMN.take(a * len(_COLUMN) + b) for a, b in combinations(hole, 2))
    return np.asarray(reduce(np.maximum, (table.take(starts + column) for column in columns)))


def _low_masks(cards: Sequence[_Indexes]) -> _Indexes:
    return reduce(np.bitwise_or, map(_LOW_BIT.take, cards))
