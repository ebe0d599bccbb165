"""Cards as small integers, `rank * 4 + suit`, so that they sort by rank and index tables."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = int
Cards: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
ACE = RANKS.index("A")

DECK: Cards = tuple(range(52))
RANK = tuple(card // 4 for card in DECK)
SUIT = tuple(card % 4 for card in DECK)
NAME = tuple(rank + suit for rank in RANKS for suit in SUITS)

FLOP_SIZE = 3
BOARD_SIZE = 5
HOLE_SIZES = (4, 5, 6)


def names(cards: Iterable[Card]) -> list[str]:
    return [NAME[card] for card in cards]


def unseen(seen: Iterable[Card]) -> Cards:
    """The rest of the deck, highest card first."""
    return tuple(sorted(set(DECK).difference(seen), reverse=True))
