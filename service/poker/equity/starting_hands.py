"""Starting hands in order of their equity against five random hands, before the flop.

Hands that differ only in the names of their suits are one kind: there are 16,432 kinds of four
cards, and 134,459 of five. The file has an equity for each. `make ordering` writes it.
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
SCALE = 10_000  # equities are kept in whole parts of this

_CHOOSE = np.array([[comb(card, n + 1) for card in DECK] for n in range(max(ORDERED_SIZES))])


class Ordering:
    def __init__(self, equities: NDArray[np.uint16], size: int) -> None:
        self.size = size
        self.equities = equities.take(kinds_of_hands(size))  # by `places_of`
        hands = np.bincount(self.equities)
        self._percents = hands[::-1].cumsum()[::-1] * 100 / hands.sum()  # by equity

    def top_percents(self, hands: Masks) -> NDArray[np.float64]:
        """For each hand, the percentage of all hands that are at least as good."""
        return np.asarray(self._percents.take(self.equities.take(places_of(hands, self.size))))

    def top_percent(self, hole: Cards) -> float:
        place = sum([comb(card, n) for n, card in enumerate(sorted(hole), 1)])
        return float(self._percents[self.equities[place]])


@cache
def ordering(game: Game, size: int) -> Ordering:
    with np.load(FILE) as tables:
        return Ordering(tables[f"{game} {size}"], size)


def top_percent(hole: Cards, game: Game) -> float | None:
    is_ordered = is_known(hole) and len(hole) in ORDERED_SIZES
    return ordering(game, len(hole)).top_percent(hole) if is_ordered else None


def places_of(hands: Masks, size: int) -> NDArray[np.intp]:
    """Where each hand comes in `every_hand` of the whole deck."""
    return np.asarray(sum(_CHOOSE[n].take(cards) for n, cards in enumerate(cards_of(hands, size))))


@cache
def kinds_of_hands(size: int) -> NDArray[np.int32]:
    """The number of each hand's kind, by `places_of`."""
    blocks = [(hands, _with_suits_in_order(hands)) for hands in every_hand(DECK, size)]
    kinds = np.concatenate([hands[hands == alike] for hands, alike in blocks])
    return np.concatenate([kinds.searchsorted(alike).astype(np.int32) for _, alike in blocks])


def _with_suits_in_order(hands: Masks) -> Masks:
    shifts = np.arange(len(SUITS), dtype=np.uint64)
    by_suit = hands[:, None] >> shifts & np.uint64(SUIT_MASKS[0])
    return np.asarray((np.sort(by_suit) << shifts).sum(axis=1))
