"""The best high hand from two hole cards and three board cards."""

from collections.abc import Sequence
from itertools import combinations

from service.poker.cards import FLOP_SIZE, RANK, SUIT, Card, Cards
from service.poker.hand import Hand
from service.poker.high_classes import FLUSHES, HIGH_CLASSES
from service.poker.high_tables import COLUMN, FLUSH, PLAIN
from service.poker.rank_sets import ROW

# A memoryview reads one cell several times as fast as NumPy does.
_WIDTH = PLAIN.shape[1]
_PLAIN = PLAIN.ravel().data
_FLUSH = FLUSH.ravel().data


def _row(table: Sequence[int], descending: list[Card]) -> Sequence[int]:
    start = _WIDTH * ROW[tuple([RANK[card] for card in descending])]
    return table[start : start + _WIDTH]


class HighBoard:
    """A board of three to five cards, looked up once for all the players' highs."""

    __slots__ = ("_cards", "_flush_row", "_flush_suit", "_plain_row", "_suited")

    def __init__(self, board: Cards) -> None:
        self._cards = sorted(board, reverse=True)
        self._plain_row = _row(_PLAIN, self._cards)
        self._flush_suit: int | None = None
        suits = sorted([SUIT[card] for card in board])
        suit = suits[2]  # three of a kind in a sorted list of up to five always covers this place
        if suits.count(suit) >= FLOP_SIZE:
            self._flush_suit = suit
            self._suited = [card for card in self._cards if SUIT[card] == suit]
            self._flush_row = _row(_FLUSH, self._suited)

    def rank(self, hole: Sequence[Card]) -> tuple[int, Card, Card]:
        """The strength of the best high, and the first two hole cards that make it."""
        best = (0, 0, 0)
        row, suit = self._plain_row, self._flush_suit
        for first, second in combinations(hole, 2):
            strength = row[COLUMN[first][second]]
            if suit is not None and SUIT[first] == suit == SUIT[second]:
                strength = max(strength, self._flush_row[COLUMN[first][second]])
            if strength > best[0]:
                best = strength, first, second
        return best

    def hand(self, hole: Cards) -> Hand:
        """The best high. Of equivalent cards the highest are named, whatever their order."""
        strength, first, second = self.rank(sorted(hole, reverse=True))
        _, category, description, ranks, arrange = HIGH_CLASSES[strength]
        wanted = list(ranks)
        wanted.remove(RANK[first])
        wanted.remove(RANK[second])
        board = []
        for card in self._suited if category in FLUSHES else self._cards:
            if RANK[card] in wanted:
                wanted.remove(RANK[card])
                board.append(card)
        cards = arrange(sorted([first, second, *board], reverse=True))
        return Hand(strength, category, description, cards, (first, second), tuple(board))
