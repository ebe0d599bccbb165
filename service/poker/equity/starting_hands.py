"""Starting hands in order of their equity against five random hands, before the flop.

Hands that differ only by a swap of suits, such as AsKs2h3h and AdKd2c3c, form one class. There are
16,432 classes of four cards, and 134,459 of five. The data file has an equity for each class, and
`make ordering` writes it.
"""

from functools import cache
from math import comb
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import DECK, SUITS, Cards, is_known
from service.poker.equity.masks import SUIT_MASKS, Masks, cards_of, every_hand
from service.poker.table import Game

FILE = Path(__file__).with_suffix(".npz")
ORDERED_SIZES = (4, 5)
OPPONENTS = 5
SCALE = 10_000  # equities are stored as integers, multiplied by this

_CHOOSE = np.array([[comb(card, n + 1) for card in DECK] for n in range(max(ORDERED_SIZES))])


class Ordering:
    """The ranking of all starting hands of one size in one game."""

    def __init__(self, equities: NDArray[np.uint16], size: int) -> None:
        self.size = size
        self.equities = equities.take(hand_classes(size))  # by `hand_indexes`
        hands = np.bincount(self.equities)
        self._percents = hands[::-1].cumsum()[::-1] * 100 / hands.sum()  # by equity

    def top_percents(self, hands: Masks) -> NDArray[np.float64]:
        """Return, for each hand, the percentage of all hands that are at least as good."""
        return np.asarray(self._percents.take(self.equities.take(hand_indexes(hands, self.size))))

    def top_percent(self, hole: Cards) -> float:
        index = sum([comb(card, n) for n, card in enumerate(sorted(hole), 1)])
        return float(self._percents[self.equities[index]])


@cache
def ordering(game: Game, size: int) -> Ordering:
    """Load the ranking of starting hands for a game and a hand size, once for each process."""
    with np.load(FILE) as tables:
        return Ordering(tables[f"{game} {size}"], size)


def top_percent(hole: Cards, game: Game) -> float | None:
    """Return the percentage of hands at least as good as this one, or None if it is unranked."""
    is_ordered = is_known(hole) and len(hole) in ORDERED_SIZES
    return ordering(game, len(hole)).top_percent(hole) if is_ordered else None


def hand_indexes(hands: Masks, size: int) -> NDArray[np.intp]:
    """Return each hand's index in the order in which `every_hand` lists the whole deck."""
    return np.asarray(sum(_CHOOSE[n].take(cards) for n, cards in enumerate(cards_of(hands, size))))


@cache
def hand_classes(size: int) -> NDArray[np.int32]:
    """Return the class number of every hand, in the order of `hand_indexes`."""
    blocks = [(hands, _with_suits_in_order(hands)) for hands in every_hand(DECK, size)]
    classes = np.concatenate([hands[hands == alike] for hands, alike in blocks])
    return np.concatenate([classes.searchsorted(alike).astype(np.int32) for _, alike in blocks])


def _with_suits_in_order(hands: Masks) -> Masks:
    shifts = np.arange(len(SUITS), dtype=np.uint64)
    by_suit = hands[:, None] >> shifts & np.uint64(SUIT_MASKS[0])
    return np.asarray((np.sort(by_suit) << shifts).sum(axis=1))
