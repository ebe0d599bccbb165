"""The best eight-or-better low from two hole cards and three board cards.

A set of low ranks is a byte with the ace as its lowest bit, so the smaller low is the better one.
"""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import BOARD_SIZE, HOLE_SIZES, NAME, Card, Cards
from service.poker.hands.hand import Hand

_BITS = {rank: 1 << place for place, rank in enumerate("A2345678")}
LOW_BIT = tuple(_BITS.get(name[0], 0) for name in NAME)


def low_mask(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= LOW_BIT[card]
    return mask


def low_ranks(cards: Iterable[Card]) -> list[str]:
    """The different low ranks among some cards, lowest first."""
    mask = low_mask(cards)
    return [rank for rank, bit in _BITS.items() if mask & bit]


def _lows() -> dict[int, tuple[int, tuple[int, ...], str]]:
    """By strength: the mask, its bits from the top down, and the description."""
    lows = {}
    for strength, ranks in enumerate(combinations(reversed(_BITS), 5), 1):
        bits = tuple(_BITS[rank] for rank in ranks)
        lows[strength] = sum(bits), bits, "-".join(ranks)
    return lows


_LOWS = _lows()


def _tabulate() -> NDArray[np.uint8]:
    table = np.zeros((256, 256), np.uint8)
    for strength, (mask, bits, _) in _LOWS.items():
        for from_hole in map(sum, combinations(bits, 2)):
            table[mask - from_hole, from_hole] = strength
    # One more rank, on the board or in the hole, never makes a low worse.
    masks = np.arange(256)
    for bit in _BITS.values():
        table = np.maximum(table, table[masks & ~bit])
        table = np.maximum(table, table[:, masks & ~bit])
    return table


# LOW[board mask, hole mask] is the strength of the best low, or 0 for none.
LOW = _tabulate()
NUT_LOW = LOW[:, -1].copy()  # by board mask: the low of a hole that has every rank
_ROWS: list[bytes] = [row.tobytes() for row in LOW]


class LowBoard:
    """A board of three to five cards, looked up once for all the players' lows."""

    __slots__ = ("_board", "_mask", "_row", "allows_low")

    def __init__(self, board: Cards) -> None:
        self._mask = low_mask(board)
        self._row = _ROWS[self._mask]
        self._board = board
        self.allows_low = self._mask.bit_count() >= 3

    def rank(self, hole: Cards) -> int:
        """The strength of the best low, or 0 for none."""
        return self._row[low_mask(hole)] if self.allows_low else 0

    def hands(self, holes: Iterable[Cards]) -> list[Hand | None]:
        """Each best low, or None for none."""
        dealt = _by_bit(self._board)
        hands: list[Hand | None] = []
        for hole in holes:
            held = _by_bit(hole)
            if recipe := _recipe(self._mask, sum(held)):
                strength, description, from_hole, from_board, in_order = recipe
                own, shared = from_hole(held), from_board(dealt)
                hands.append(Hand(strength, None, description, in_order(own + shared), own, shared))
            else:
                hands.append(None)
        return hands


class _Recipe(NamedTuple):
    """How to pick a low's cards, whatever their suits."""

    strength: int
    description: str
    from_hole: Callable[[dict[int, Card]], Cards]
    from_board: Callable[[dict[int, Card]], Cards]
    in_order: Callable[[Cards], Cards]


@cache
def _recipe(board: int, hole: int) -> _Recipe | None:
    strength = _ROWS[board][hole]
    if not strength:
        return None
    mask, bits, _ = _LOWS[strength]
    # The hole gives the ranks that the board lacks, then its lowest others, two in all.
    from_hole = mask & ~board
    for bit in reversed(bits):
        if bit & hole and from_hole.bit_count() < 2:
            from_hole |= bit
    return _recipe_for(strength, from_hole)


@cache
def _recipe_for(strength: int, from_hole: int) -> _Recipe:
    _, bits, description = _LOWS[strength]
    own, shared = [b for b in bits if b & from_hole], [b for b in bits if not b & from_hole]
    order = map((own + shared).index, bits)
    return _Recipe(strength, description, itemgetter(*own), itemgetter(*shared), itemgetter(*order))


def prepare_every_low() -> None:
    """Work out now what is otherwise worked out for each low as it first comes up."""
    for board, hole in np.argwhere(LOW).tolist():
        if board.bit_count() <= BOARD_SIZE and hole.bit_count() <= min(HOLE_SIZES):
            _recipe(board, hole)


def _by_bit(cards: Cards) -> dict[int, Card]:
    """The highest-suited card of each low rank, whatever order the cards came in."""
    return {LOW_BIT[card]: card for card in sorted(cards)}
