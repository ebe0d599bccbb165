"""The best high hand from two hole cards and three board cards.

Nothing is compared at run time. A table has a row for every set of board ranks, and a column for
every two hole ranks. Take the board 2c 3d 8s Kh Td and the hole As 4s Kc 9h:

1. The board's ranks, each counted in an octal digit of its own, add up to the key of its row.
2. The hole has six pairs, so six cells are read. A-K holds the greatest strength, 3897.
3. Strength 3897 is the class K-K-A-T-8. Less the hole's A and K, that leaves K-T-8 to be found
   among the board's threes.

>>> from service.poker.cards import names
>>> from service.poker.cards import parse_cards
>>> [hand] = HighBoard(parse_cards("2c 3d 8s Kh Td")).hands([parse_cards("As 4s Kc 9h")])
>>> hand.strength, hand.description, names(hand.hole), names(hand.board)
(3897, 'Pair of kings', ['As', 'Kc'], ['Kh', 'Td', '8s'])

Had the board three of a suit, two hole cards of that suit would be read in a row of flushes.
"""

from array import array
from collections.abc import Iterable, Sequence
from itertools import combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import DECK, FLOP_SIZE, RANK, SUIT, SUITS, Card, Cards
from service.poker.hands.hand import Hand
from service.poker.hands.high_tables import COLUMN, FLUSH, FLUSHES, HIGH_CLASSES, PLAIN, RANK_SETS

# Summed over cards, these count each rank, or each suit, in an octal digit of its own.
_RANK_DIGIT = [8**rank for rank in RANK]
_SUIT_DIGIT = [8**suit for suit in SUIT]


def _rank_counts(ranks: Iterable[int]) -> int:
    return sum([8**rank for rank in ranks])


def _rows(table: NDArray[np.uint16]) -> dict[int, "array[int]"]:
    """A table's rows by rank counts, as arrays: they read one cell far faster than NumPy does."""
    return {
        _rank_counts(RANK_SETS[row]): array("H", table[row].tobytes())
        for row in np.flatnonzero(table.any(axis=1)).tolist()
    }


_RANK_COUNTS = {high.strength: _rank_counts(high.ranks) for high in HIGH_CLASSES.values()}
_PLAIN_ROWS = _rows(PLAIN)
_FLUSH_ROWS = _rows(FLUSH)
_FLUSH_SUITS = {
    FLOP_SIZE * 8**suit + sum(8**other for other in others): suit
    for suit in range(len(SUITS))
    for size in range(3)
    for others in combinations_with_replacement(range(len(SUITS)), size)
}

# On a flush board the flush row follows the plain one, and two cards of the suit are read there.
# They cannot make a full house or quads: that would take three board cards of other suits.
_FLUSH_COLUMNS = [
    [
        [COLUMN[a][b] + (PLAIN.shape[1] if SUIT[a] == SUIT[b] == suit else 0) for b in DECK]
        for a in DECK
    ]
    for suit in range(len(SUITS))
]


class HighBoard:
    """A board of three to five cards, looked up once for all the players' highs."""

    __slots__ = ("_cards", "_columns", "_row", "_suited")

    def __init__(self, board: Cards) -> None:
        ranks = suits = 0
        for card in board:
            ranks += _RANK_DIGIT[card]
            suits += _SUIT_DIGIT[card]
        self._cards = sorted(board, reverse=True)
        self._row, self._columns = _PLAIN_ROWS[ranks], COLUMN
        self._suited: list[Card] = []
        if (suit := _FLUSH_SUITS.get(suits)) is not None:
            ranks = 0
            for card in self._cards:
                if SUIT[card] == suit:
                    self._suited.append(card)
                    ranks += _RANK_DIGIT[card]
            self._row, self._columns = self._row + _FLUSH_ROWS[ranks], _FLUSH_COLUMNS[suit]

    def rank(self, hole: Sequence[Card]) -> tuple[int, Card, Card]:
        """The strength of the best high, and the first two hole cards that make it."""
        row, columns, best = self._row, self._columns, 0
        for a, b in combinations(hole, 2):
            if (strength := row[columns[a][b]]) > best:
                best, first, second = strength, a, b
        return best, first, second

    def hands(self, holes: Iterable[Cards]) -> list[Hand]:
        """Each best high. Of equivalent cards the highest are named, whatever their order."""
        plain, suited = _threes(self._cards), _threes(self._suited) if self._suited else {}
        hands = []
        for hole in holes:
            strength, first, second = self.rank(sorted(hole, reverse=True))
            high = HIGH_CLASSES[strength]
            threes = suited if high.category in FLUSHES else plain
            board = threes[_RANK_COUNTS[strength] - _RANK_DIGIT[first] - _RANK_DIGIT[second]]
            cards = high.arrange(sorted((first, second, *board)))
            hands.append(
                Hand(strength, high.category, high.description, cards, (first, second), board)
            )
        return hands


def _threes(descending: list[Card]) -> dict[int, Cards]:
    """Every three of the cards, by their rank counts. Of equivalent threes the highest is kept."""
    digit = _RANK_DIGIT
    return {
        digit[a] + digit[b] + digit[c]: (a, b, c) for c, b, a in combinations(descending[::-1], 3)
    }
