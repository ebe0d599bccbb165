"""Sets of cards as 52-bit masks, in arrays: one for each of many deals."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import DECK, SUIT, SUITS, Card, Cards

Masks: TypeAlias = NDArray[np.uint64]

NO_CARD = 64  # what `cards_of` gives once a mask has run out

_LISTED_AT_ONCE = 4  # 270,725 hands of four cards fit in memory; 20 million of six do not


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in set(cards))


SUIT_MASKS = [mask_of(card for card in DECK if SUIT[card] == suit) for suit in range(len(SUITS))]


def bits_of(deck: Cards) -> Masks:
    return np.array([1 << card for card in deck], np.uint64)


def cards_of(masks: Masks, size: int) -> list[NDArray[np.intp]]:
    """Every mask's lowest card, then its next, and so on.

    >>> [cards.tolist() for cards in cards_of(np.array([0b101, 0b10], np.uint64), 2)]
    [[0, 1], [2, 64]]
    """
    cards = []
    for _ in range(size):
        below = masks - np.uint64(1)
        masks = masks & below
        below ^= masks  # leaves a bit for each card under the lowest
        cards.append(np.bitwise_count(below).astype(np.intp))
    return cards


def every_hand(deck: Cards, size: int) -> Iterator[Masks]:
    """Each hand that can be dealt from a deck, once, in blocks."""
    bits, listed = bits_of(deck), min(size, _LISTED_AT_ONCE)
    # Hands are kept in order of their last card, so those within the first n cards come first.
    hands = np.zeros(1, np.uint64)
    for held in range(listed):
        hands = np.concatenate([hands[: comb(n, held)] | bit for n, bit in enumerate(bits)])
    for later in combinations(range(listed, len(deck)), size - listed):
        within = comb(later[0], listed) if later else len(hands)
        yield hands[:within] | np.uint64(mask_of(deck[n] for n in later))


def deal_cards(random: np.random.Generator, deck: Masks, taken: Masks, count: int) -> Masks:
    """For each deal, `count` cards of the deck that it has not taken."""
    used = taken.copy()
    for _ in range(count):
        cards = any_of(random, deck, len(used))
        again = np.flatnonzero((cards & used) != 0)
        while len(again):
            cards[again] = redrawn = any_of(random, deck, len(again))
            again = again.compress((redrawn & used.take(again)) != 0)
        used |= cards
    return used ^ taken


def any_of(random: np.random.Generator, choices: Masks, count: int) -> Masks:
    return choices.take(random.integers(len(choices), size=count))
