"""Play out whole arrays of deals at once: rank the hands, and then divide the pot.

The ranking uses the same tables that rank a single hand.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import accumulate, combinations
from math import lcm
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import ACE, BOARD_SIZE, DECK, FLOP_SIZE, SUITS
from service.poker.equity.masks import NO_CARD, SUIT_MASKS, Masks, cards_of
from service.poker.hands.high_tables import COLUMN, FLUSH, PLAIN, RANK_SETS
from service.poker.hands.low import LOW, NUT_LOW
from service.poker.limits import PLAYERS
from service.poker.table import Game

_Indexes: TypeAlias = NDArray[np.intp]
_Ranks: TypeAlias = Sequence[NDArray[np.uint8]]  # each deal's lowest rank, then its next, and so on

# One board's pot is split into this many parts, so that every possible share is a whole number.
PARTS = 2 * lcm(*range(1, PLAYERS.most + 1))
# Each winner's part of a half, by the number of winners.
_HALF_EACH = np.array([0, *(PARTS // 2 // n for n in range(1, PLAYERS.most + 1))], np.uint16)

_NO_RANK = NO_CARD // len(SUITS)
_SUITS = np.array(SUIT_MASKS, np.uint64)

# An array lookup costs several times as much as arithmetic. So a board's row is looked up only
# once, using its ranks as the digits of a number. The columns are reordered as 22, 32, 33, 42…,
# so that the column for two hole cards can be calculated.
_DIGITS = (_NO_RANK + 1,) * BOARD_SIZE
_PADDED_SETS = [(*ranks[::-1], *[_NO_RANK] * (BOARD_SIZE - len(ranks))) for ranks in RANK_SETS]
_ROWS = np.zeros(_DIGITS, np.uint16)
_ROWS[*np.transpose(_PADDED_SETS)] = range(len(RANK_SETS))
_CLUBS = DECK[:: len(SUITS)]
_RISING = [COLUMN[high][low] for high in _CLUBS for low in _CLUBS if low <= high]
_PLAIN, _FLUSH = PLAIN.take(_RISING, axis=1), FLUSH.take(_RISING, axis=1)


class RankedDeals(NamedTuple):
    """Every player's high and low strength in each deal, or each group of deals that rank alike."""

    highs: NDArray[np.uint16]  # strength, by player and deal
    lows: NDArray[np.uint8]
    nut_lows: NDArray[np.uint8]  # the best that each board allows
    counts: NDArray[np.int32] | None = None  # the size of each group, or None for single deals


def rank_deals(holes: Sequence[Masks], boards: Masks, hole_size: int) -> RankedDeals:
    """Rank each player's hand on each deal's complete board.

    A hand that is the same in every deal may be given as an array of length one.
    """
    board = _ranks(boards, BOARD_SIZE)
    rows, board_lows = _rows(board), _low_masks(board)
    flush_deals, flush_suits, flush_rows = _flush_boards(boards)
    highs = np.empty((len(holes), len(boards)), np.uint16)
    lows = np.empty(highs.shape, np.uint8)
    for n, hole in enumerate(holes):
        ranks = _ranks(hole, hole_size)
        is_fixed = len(hole) == 1
        highs[n] = _best_by_row(int(hole[0])).take(rows) if is_fixed else _best(_PLAIN, rows, ranks)
        lows[n] = LOW.take(board_lows * len(LOW) + _low_masks(ranks))

        suited = (hole if is_fixed else hole.take(flush_deals)) & flush_suits
        able = np.flatnonzero(np.bitwise_count(suited) >= 2)
        flushes = _best(_FLUSH, flush_rows.take(able), _suited_ranks(suited.take(able), hole_size))
        deals = flush_deals.take(able)
        highs[n, deals] = np.maximum(highs[n].take(deals), flushes)
    return RankedDeals(highs, lows, NUT_LOW.take(board_lows))


def _flush_boards(boards: Masks) -> tuple[_Indexes, Masks, _Indexes]:
    """Return the deals with three of a suit, that suit's mask, and their flush-table rows."""
    deals = [np.flatnonzero(np.bitwise_count(boards & suit) >= FLOP_SIZE) for suit in _SUITS]
    suits, deal = _SUITS.repeat(list(map(len, deals))), np.concatenate(deals)
    return deal, suits, _rows(_ranks(boards.take(deal) & suits, BOARD_SIZE))


def _ranks(masks: Masks, size: int) -> _Ranks:
    return [cards // len(SUITS) for cards in cards_of(masks, size)]


def _suited_ranks(masks: Masks, size: int) -> _Ranks:
    """Return the ranks of suited cards, padded with repeats, which can never make a flush."""
    return list(accumulate(_ranks(masks, size), lambda a, b: np.where(b == _NO_RANK, a, b)))


def _rows(board: _Ranks) -> _Indexes:
    numbers = board[0].astype(np.int32)
    for ranks in board[1:]:
        numbers = numbers * len(_ROWS) + ranks
    return _ROWS.take(numbers).astype(np.intp)


def _best(table: NDArray[np.uint16], rows: _Indexes, hole: _Ranks) -> NDArray[np.uint16]:
    starts = rows * table.shape[1]
    columns = (high * (high + 1) // 2 + low for low, high in combinations(hole, 2))
    return np.asarray(reduce(np.maximum, (table.take(starts + column) for column in columns)))


@lru_cache(maxsize=64)
def _best_by_row(hole: int) -> NDArray[np.uint16]:
    ranks = _ranks(np.array([hole], np.uint64), hole.bit_count())
    return _best(_PLAIN, np.arange(len(_PLAIN)), ranks)


def _low_masks(cards: _Ranks) -> NDArray[np.uint16]:
    """Return masks of the low ranks, with the ace below the deuce and nothing above the eight."""
    bits = reduce(np.bitwise_or, (np.uint16(1) << ranks for ranks in cards))
    return np.asarray((bits << 1 | bits >> ACE) & len(LOW) - 1)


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
    """Divide a pot in each deal as a showdown would, given strengths by player and deal.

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
