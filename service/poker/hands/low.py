"""Find the best eight-or-better low that uses two hole cards and three board cards.

A set of low ranks is stored as an 8-bit mask, with the ace in the lowest bit and the eight in the
highest. Of two five-card lows, the one with the smaller mask is better.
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

_BITS = {rank: 1 << position for position, rank in enumerate("A2345678")}
LOW_BIT = tuple(_BITS.get(name[0], 0) for name in NAME)


def low_mask(cards: Iterable[Card]) -> int:
    """Return the mask of the ranks from ace to eight that are among the cards.

    >>> from service.poker.cards import parse_cards
    >>> bin(low_mask(parse_cards("As 3d 3c Kh")))
    '0b101'
    """
    mask = 0
    for card in cards:
        mask |= LOW_BIT[card]
    return mask


def low_ranks(cards: Iterable[Card]) -> list[str]:
    """Return the different low ranks among the cards, lowest first."""
    mask = low_mask(cards)
    return [rank for rank, bit in _BITS.items() if mask & bit]


def _lows() -> dict[int, tuple[int, tuple[int, ...], str]]:
    """Map each low's strength to its mask, its bits from highest to lowest, and its description."""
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
    # An extra rank never makes a low worse, so each cell takes the best low of its masks' subsets.
    masks = np.arange(256)
    for bit in _BITS.values():
        table = np.maximum(table, table[masks & ~bit])
        table = np.maximum(table, table[:, masks & ~bit])
    return table


# LOW[board mask, hole mask] is the strength of the best low, or 0 for none.
LOW = _tabulate()
NUT_LOW = LOW[:, -1].copy()  # This is the best possible low, indexed by the board's mask.
_ROWS: list[bytes] = [row.tobytes() for row in LOW]


class LowBoard:
    """This ranks low hands on one board of three to five cards, which it looks up only once."""

    __slots__ = ("_board", "_mask", "_row", "allows_low")

    def __init__(self, board: Cards) -> None:
        self._mask = low_mask(board)
        self._row = _ROWS[self._mask]
        self._board = board
        self.allows_low = self._mask.bit_count() >= 3

    def rank(self, hole: Cards) -> int:
        """Return the strength of a player's best low, or 0 if they have no low."""
        return self._row[low_mask(hole)] if self.allows_low else 0

    def hands(self, holes: Iterable[Cards]) -> list[Hand | None]:
        """Return each player's best low with the cards that make it, or None if they have none."""
        dealt = _by_bit(self._board)
        hands: list[Hand | None] = []
        for hole in holes:
            held = _by_bit(hole)
            if picker := _picker_for_masks(self._mask, sum(held)):
                strength, description, from_hole, from_board, in_order = picker
                own, shared = from_hole(held), from_board(dealt)
                hands.append(Hand(strength, None, description, in_order(own + shared), own, shared))
            else:
                hands.append(None)
        return hands


class _CardPicker(NamedTuple):
    """This picks a low's cards out of the results of `_by_bit`, whatever their suits."""

    strength: int
    description: str
    from_hole: Callable[[dict[int, Card]], Cards]
    from_board: Callable[[dict[int, Card]], Cards]
    in_order: Callable[[Cards], Cards]


@cache
def _picker_for_masks(board: int, hole: int) -> _CardPicker | None:
    strength = _ROWS[board][hole]
    if not strength:
        return None
    mask, bits, _ = _LOWS[strength]
    # The two hole cards supply the ranks that the board lacks, and then the lowest other ranks.
    from_hole = mask & ~board
    for bit in reversed(bits):
        if bit & hole and from_hole.bit_count() < 2:
            from_hole |= bit
    return _picker_for_low(strength, from_hole)


@cache
def _picker_for_low(strength: int, from_hole: int) -> _CardPicker:
    _, bits, description = _LOWS[strength]
    own, shared = [b for b in bits if b & from_hole], [b for b in bits if not b & from_hole]
    order = map((own + shared).index, bits)
    return _CardPicker(
        strength, description, itemgetter(*own), itemgetter(*shared), itemgetter(*order)
    )


def prepare_every_low() -> None:
    """Cache every low of four-card Omaha now, instead of each one when it is first needed."""
    for board, hole in np.argwhere(LOW).tolist():
        if board.bit_count() <= BOARD_SIZE and hole.bit_count() <= min(HOLE_SIZES):
            _picker_for_masks(board, hole)


def _by_bit(cards: Cards) -> dict[int, Card]:
    """Map the bit of each low rank to its card, choosing the highest suit if there are several."""
    return {LOW_BIT[card]: card for card in sorted(cards)}
