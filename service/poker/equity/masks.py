"""Sets of cards as 52-bit masks. An array of masks holds one set for each of many deals."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import DECK, SUIT, SUITS, Card, Cards

Masks: TypeAlias = NDArray[np.uint64]

NO_CARD = 64  # what `cards_of` gives once a mask has run out

_DEALT_AT_ONCE = 3
_LISTED_AT_ONCE = 4  # 270,725 hands of four cards fit in memory; 20 million of six do not


def mask_of(cards: Iterable[Card]) -> int:
    """Return the mask that has a bit set for each of the cards."""
    return sum(1 << card for card in set(cards))


SUIT_MASKS = [mask_of(card for card in DECK if SUIT[card] == suit) for suit in range(len(SUITS))]


def cards_of(masks: Masks, size: int) -> list[NDArray[np.uint8]]:
    """Return `size` arrays: the lowest card of every mask, then the next lowest, and so on.

    >>> [cards.tolist() for cards in cards_of(np.array([0b101, 0b10], np.uint64), 2)]
    [[0, 1], [2, 64]]
    """
    cards = []
    for _ in range(size):
        below = masks - np.uint64(1)
        masks = masks & below
        below ^= masks  # leaves a bit for each card under the lowest
        cards.append(np.bitwise_count(below))
    return cards


def every_hand(deck: Cards, size: int) -> Iterator[Masks]:
    """Yield every hand of `size` cards from a deck exactly once, in arrays that fit in memory."""
    bits, listed = np.array([1 << card for card in deck], np.uint64), min(size, _LISTED_AT_ONCE)
    # Hands are kept in order of their last card, so those within the first n cards come first.
    hands = np.zeros(1, np.uint64)
    for held in range(listed):
        hands = np.concatenate([hands[: comb(n, held)] | bit for n, bit in enumerate(bits)])
    for later in combinations(range(listed, len(deck)), size - listed):
        within = comb(later[0], listed) if later else len(hands)
        yield hands[:within] | np.uint64(mask_of(deck[n] for n in later))


class Deck:
    """A deck that deals random cards for many independent deals at once."""

    def __init__(self, cards: Cards, random: np.random.Generator) -> None:
        self._size, self._random = len(cards), random
        self._combinations = {n: next(every_hand(cards, n)) for n in range(1, _DEALT_AT_ONCE + 1)}

    def deal(self, taken: Masks, count: int) -> Masks:
        """Draw `count` cards for each deal, avoiding the cards in its `taken` mask.

        Every mask in `taken` must hold the same number of cards.
        """
        used = taken.copy()
        while count and len(used):
            size = self._draw_size(self._size - int(used[0]).bit_count(), count)
            cards = draw_from(self._random, self._combinations[size], len(used))
            again = np.flatnonzero((cards & used) != 0)
            while len(again):
                cards[again] = redrawn = draw_from(
                    self._random, self._combinations[size], len(again)
                )
                again = again.compress((redrawn & used.take(again)) != 0)
            used |= cards
            count -= size
        return used ^ taken

    def _draw_size(self, left: int, wanted: int) -> int:
        """Choose how many cards to draw at once, so that most draws avoid the taken cards."""
        sizes = range(2, min(wanted, _DEALT_AT_ONCE) + 1)
        return max((n for n in sizes if 2 * comb(left, n) > comb(self._size, n)), default=1)


def draw_from(random: np.random.Generator, choices: Masks, count: int) -> Masks:
    """Draw `count` of the choices at random, with replacement."""
    return choices.take(random.integers(len(choices), size=count))
