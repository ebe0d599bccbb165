"""Enumerate every way to finish one board or several, for exact equity.

One board's runouts are put in groups that rank alike for every player. Boards with the same ranks
are one group. At most one suit can make a flush on a board, so the boards with three or more of a
suit that someone holds twice are moved into groups of their own.

Take As 2s Kh 3h against Qd Jd Tc 9c on the turn 4s 7s 8d Kd. Forty rivers are left:

1. By rank alone they are 13 groups. The group of fives stands for 4 boards.
2. Nine rivers are a third spade, and nine a third diamond. Each moves to a group of its own, where
   the flush table is read too. That leaves the plain group of fives with 2 boards.
3. Each group is ranked once, and counts as many times as it has boards.

>>> from service.poker.cards import rest_of_deck
>>> from service.poker.cards import parse_cards
>>> holes = [parse_cards("As 2s Kh 3h"), parse_cards("Qd Jd Tc 9c")]
>>> turn = parse_cards("4s 7s 8d Kd")
>>> blocks = group_runouts(holes, turn, rest_of_deck(sum(holes, turn)))
>>> [(len(block.counts), int(block.counts.sum())) for block in blocks]
[(9, 9), (9, 9), (13, 22)]

Before the flop, the same hands' 1,086,008 boards make some tens of thousands of groups.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import BOARD_SIZE, FLOP_SIZE, RANK, RANKS, SUIT, SUITS, Cards
from service.poker.equity.masks import Masks, every_hand, mask_of
from service.poker.equity.showdowns import RankedDeals, rank_deals
from service.poker.hands.high_tables import (
    COLUMN,
    COUNTS,
    FLUSH,
    PLAIN,
    RANK_SETS,
    ROWS_OF_SIZE,
    WITH_RANK,
)
from service.poker.hands.low import LOW, LOW_BIT, NUT_LOW, low_mask

_BLOCK = 2**15  # deals at a time: few enough to stay in the processor's cache

# The tables are transposed so that each column, which is read whole, is contiguous in memory.
_PLAIN_COLUMNS, _FLUSH_COLUMNS = PLAIN.T.copy(), FLUSH.T.copy()
_CHOOSE = np.array([[comb(n, k) for k in range(BOARD_SIZE + 1)] for n in range(len(SUITS) + 1)])
_LOW_MASKS = (COUNTS > 0) @ np.array(LOW_BIT[:: len(SUITS)])
_NUT_LOWS = NUT_LOW[_LOW_MASKS]
_RANKS_OF_SIZE = [np.array([RANK_SETS[row] for row in rows]) for rows in ROWS_OF_SIZE]
_RANK_BITS = (COUNTS > 0) @ (1 << np.arange(len(RANKS)))
_UNPAIRED_ROWS = [rows[COUNTS[rows].max(axis=1) <= 1] for rows in ROWS_OF_SIZE]
# For each set of ranks and each rank, an index into a flattened table of (rank, count).
_CELLS = COUNTS + np.arange(len(RANKS)) * (BOARD_SIZE + 1)
_CELLS_OF_SIZE = [_CELLS[rows].T.copy() for rows in ROWS_OF_SIZE]


def group_runouts(holes: Sequence[Cards], board: Cards, deck: Cards) -> Iterator[RankedDeals]:
    """Rank the hands on every runout of one board.

    This yields a block of groups for each suit that can make a flush, and then one for the rest.
    """
    plain_highs = _best(_PLAIN_COLUMNS, holes)
    plain_lows = LOW.T[[low_mask(hole) for hole in holes]].take(_LOW_MASKS, axis=1)
    plain_boards = np.zeros(len(RANK_SETS), np.int64)
    plain_boards[ROWS_OF_SIZE[BOARD_SIZE]] = _ways(BOARD_SIZE, board, deck)

    def ranked(rows: NDArray[np.intp], boards: NDArray[np.int64]) -> RankedDeals:
        highs, lows = plain_highs.take(rows, axis=1), plain_lows.take(rows, axis=1)
        return RankedDeals(highs, lows, _NUT_LOWS.take(rows), boards.astype(np.int32))

    for suit in range(len(SUITS)):
        suited_holes = [_by_suit(hole, suit)[0] for hole in holes]
        if max(map(len, suited_holes)) < 2 or not (parts := list(_flush_boards(suit, board, deck))):
            continue
        rows, suited_rows, boards = map(np.concatenate, zip(*parts, strict=True))
        np.subtract.at(plain_boards, rows, boards)
        groups, flushes = ranked(rows, boards), _best(_FLUSH_COLUMNS, suited_holes)
        np.maximum(groups.highs, flushes.take(suited_rows, axis=1), out=groups.highs)
        yield groups

    rows = np.flatnonzero(plain_boards)
    yield ranked(rows, plain_boards[rows])


def _flush_boards(
    suit: int, board: Cards, deck: Cards
) -> Iterator[tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.int64]]]:
    """Yield the groups of boards that have three, four and five cards of a suit.

    Each group has the table row of all its ranks, the row of its suited ranks, and its size.
    """
    suited_board, other_board = _by_suit(board, suit)
    suited_deck, other_deck = _by_suit(deck, suit)
    for size in range(max(FLOP_SIZE, len(suited_board)), BOARD_SIZE - len(other_board) + 1):
        suited_rows = _suited_rows(size, suited_board, suited_deck)
        ways = _ways(BOARD_SIZE - size, other_board, other_deck)
        others, ways = _RANKS_OF_SIZE[BOARD_SIZE - size][ways > 0], ways[ways > 0]
        rows = suited_rows[:, None].repeat(len(ways), axis=1)
        for ranks in others.T:
            rows = WITH_RANK.take(rows * len(RANKS) + ranks)
        yield rows.ravel(), suited_rows.repeat(len(ways)), np.tile(ways, len(suited_rows))


def _suited_rows(size: int, dealt: Cards, deck: Cards) -> NDArray[np.intp]:
    """Return the rows of the sets of `size` ranks that one suit can reach from `dealt`."""
    rows = _UNPAIRED_ROWS[size]
    drawn = _RANK_BITS[rows] ^ _rank_bits(dealt)
    return np.asarray(rows[drawn & ~_rank_bits(deck) == 0])


def _ways(size: int, dealt: Cards, deck: Cards) -> NDArray[np.int64]:
    """Count, for each set of `size` ranks, the draws from the deck that reach it from `dealt`."""
    needed = np.arange(BOARD_SIZE + 1) - _rank_counts(dealt)[:, None]
    by_rank_and_count = _CHOOSE[_rank_counts(deck)[:, None], needed] * (needed >= 0)
    factors = by_rank_and_count.astype(np.uint16).take(_CELLS_OF_SIZE[size])
    return np.asarray(factors.prod(axis=0, dtype=np.uint16), np.int64)  # at most 4**5


def _best(columns: NDArray[np.uint16], holes: Sequence[Cards]) -> NDArray[np.uint16]:
    """Return each hand's best strength in every row of a table."""
    best = np.zeros((len(holes), columns.shape[1]), np.uint16)
    for strengths, hole in zip(best, holes, strict=True):
        for first, second in combinations(hole, 2):
            np.maximum(strengths, columns[COLUMN[first][second]], out=strengths)
    return best


def _rank_counts(cards: Cards) -> NDArray[np.intp]:
    return np.bincount(np.array([RANK[card] for card in cards], np.intp), minlength=len(RANKS))


def _rank_bits(suited: Cards) -> int:
    return sum(1 << RANK[card] for card in suited)


def _by_suit(cards: Cards, suit: int) -> tuple[Cards, Cards]:
    """Split cards into those of a suit and the others."""
    return tuple(c for c in cards if SUIT[c] == suit), tuple(c for c in cards if SUIT[c] != suit)


def count_deals(boards: Sequence[Cards], deck: Cards) -> int:
    """Count the ways to finish several boards of one size, with no new card on two of them."""
    to_come = BOARD_SIZE - len(boards[0])
    return prod(comb(len(deck) - n * to_come, to_come) for n in range(len(boards)))


def every_multi_board_deal(
    boards: Sequence[Cards], holes: Sequence[Cards], deck: Cards
) -> Iterator[list[RankedDeals]]:
    """Rank known hands on every way to finish several boards of one size, in blocks.

    Each board's runouts are ranked once. A deal is then only a choice of one runout for each board.
    """
    runouts = np.concatenate([*every_hand(deck, BOARD_SIZE - len(boards[0]))])
    masks = [np.array([mask_of(hole)], np.uint64) for hole in holes]
    ranked = [
        rank_deals(masks, runouts | np.uint64(mask_of(board)), len(holes[0])) for board in boards
    ]
    for choices in _choose(runouts, len(boards), [], np.zeros(1, np.uint64)):
        yield [
            RankedDeals(
                highs.take(chosen, axis=1), lows.take(chosen, axis=1), nut_lows.take(chosen)
            )
            for (highs, lows, nut_lows, _), chosen in zip(ranked, choices, strict=True)
        ]


def _choose(
    runouts: Masks, boards: int, choices: list[NDArray[np.intp]], taken: Masks
) -> Iterator[list[NDArray[np.intp]]]:
    """Extend partial deals to the remaining boards. `choices` has their runouts so far."""
    if len(choices) == boards:
        yield choices
        return
    step = max(1, _BLOCK // len(runouts))
    for start in range(0, len(taken), step):
        fits = (taken[start : start + step, None] & runouts) == 0
        deals, chosen = np.divmod(np.flatnonzero(fits), len(runouts))
        deals += start
        further = [*(earlier.take(deals) for earlier in choices), chosen]
        yield from _choose(runouts, boards, further, taken.take(deals) | runouts.take(chosen))


def best_of(boards: Sequence[RankedDeals]) -> RankedDeals:
    """Combine several boards into one that has each player's best high and best low on any."""
    highs = np.max([board.highs for board in boards], axis=0)
    lows = np.max([board.lows for board in boards], axis=0)
    return RankedDeals(highs, lows, np.max([board.nut_lows for board in boards], axis=0))
