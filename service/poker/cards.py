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
UNSEEN: Card = len(DECK)  # in a hole, a card that no one saw
_WRITTEN = (*NAME, "??")

FLOP_SIZE = 3
TURN_SIZE = 4
BOARD_SIZE = 5
HOLE_SIZES = (4, 5, 6)
STREET_SIZES = (FLOP_SIZE, TURN_SIZE, BOARD_SIZE)


def names(cards: Iterable[Card]) -> list[str]:
    return [_WRITTEN[card] for card in cards]


def spell(cards: Cards) -> str:
    return " ".join(names(cards))


def is_known(hole: Cards) -> bool:
    """Whether a hole was seen whole."""
    return bool(hole) and UNSEEN not in hole


def seen(hole: Cards) -> Cards:
    return tuple([card for card in hole if card != UNSEEN]) if UNSEEN in hole else hole


def rest_of_deck(dealt: Iterable[Card]) -> Cards:
    """The cards that are left, highest first."""
    return tuple(sorted(set(DECK).difference(dealt), reverse=True))
