"""Find the best high hand that uses two hole cards and three board cards.

Strengths are looked up in a table, which has a row for every set of board ranks and a column for
every two hole ranks. For example, take the board 2c 3d 8s Kh Td and the hole cards As 4s Kc 9h:

1. The key of the board's row is a number with one octal digit for each rank. Each digit says how
   many board cards have that rank.
2. There are six ways to choose two hole cards, so six cells of the row are read. The cell for A-K
   has the greatest strength, 3897.
3. Strength 3897 is the hand K-K-A-T-8. The ace and one king are hole cards, so the three board
   cards that play are K-T-8.

>>> from service.poker.cards import names
>>> from service.poker.cards import parse_cards
>>> [hand] = HighBoard(parse_cards("2c 3d 8s Kh Td")).hands([parse_cards("As 4s Kc 9h")])
>>> hand.strength, hand.description, names(hand.hole), names(hand.board)
(3897, 'Pair of kings', ['As', 'Kc'], ['Kh', 'Td', '8s'])

If the board has three cards of one suit, two hole cards of that suit are looked up in a second
table, which holds the flushes.
"""

from array import array
from collections.abc import Iterable, Sequence
from itertools import combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import DECK, FLOP_SIZE, RANK, SUIT, SUITS, Card, Cards
from service.poker.hands.hand import Hand
from service.poker.hands.high_tables import COLUMN, FLUSH, FLUSHES, HIGH_CLASSES, PLAIN, RANK_SETS

# Adding these values up for some cards gives a count of each rank or suit, in one octal digit each.
_RANK_DIGIT = [8**rank for rank in RANK]
_SUIT_DIGIT = [8**suit for suit in SUIT]


def _rank_counts(ranks: Iterable[int]) -> int:
    return sum([8**rank for rank in ranks])


def _rows(table: NDArray[np.uint16]) -> dict[int, "array[int]"]:
    """Key a table's rows by their rank counts. An `array` reads one cell far faster than NumPy."""
    return {
        _rank_counts(RANK_SETS[row]): array("H", table[row].tobytes())
        for row in np.flatnonzero(table.any(axis=1)).tolist()
    }


_RANK_COUNTS = {high.strength: _rank_counts(high.ranks) for high in HIGH_CLASSES.values()}
_PLAIN_ROWS = _rows(PLAIN)
_FLUSH_ROWS = _rows(FLUSH)
# This maps the suit counts of each board that allows a flush to the suit of that flush.
_FLUSH_SUITS = {
    FLOP_SIZE * 8**suit + sum(8**other for other in others): suit
    for suit in range(len(SUITS))
    for size in range(3)
    for others in combinations_with_replacement(range(len(SUITS)), size)
}

# When a board allows a flush, its flush row is appended to its plain row. These columns send two
# hole cards of the flush suit to the appended part. Skipping the plain row loses nothing, because
# those two cards would need three board cards of other suits to make a full house or quads.
_FLUSH_COLUMNS = [
    [
        [COLUMN[a][b] + (PLAIN.shape[1] if SUIT[a] == SUIT[b] == suit else 0) for b in DECK]
        for a in DECK
    ]
    for suit in range(len(SUITS))
]


class HighBoard:
    """This ranks high hands on one board of three to five cards, which it looks up only once."""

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
        """Return the strength of the best high, and the first two hole cards that make it."""
        row, columns, best = self._row, self._columns, 0
        for a, b in combinations(hole, 2):
            if (strength := row[columns[a][b]]) > best:
                best, first, second = strength, a, b
        return best, first, second

    def hands(self, holes: Iterable[Cards]) -> list[Hand]:
        """Return each player's best high, with the five cards that make it.

        If several cards would make the same hand, the highest suits are chosen, so that the result
        does not depend on the order of the cards.
        """
        plain, suited = _triples(self._cards), _triples(self._suited) if self._suited else {}
        hands = []
        for hole in holes:
            strength, first, second = self.rank(sorted(hole, reverse=True))
            high = HIGH_CLASSES[strength]
            triples = suited if high.category in FLUSHES else plain
            board = triples[_RANK_COUNTS[strength] - _RANK_DIGIT[first] - _RANK_DIGIT[second]]
            cards = high.arrange(sorted((first, second, *board)))
            hands.append(
                Hand(strength, high.category, high.description, cards, (first, second), board)
            )
        return hands


def _triples(descending: list[Card]) -> dict[int, Cards]:
    """Key every three of the cards by their rank counts, keeping the highest suits in a tie."""
    digit = _RANK_DIGIT
    return {
        digit[a] + digit[b] + digit[c]: (a, b, c) for c, b, a in combinations(descending[::-1], 3)
    }
