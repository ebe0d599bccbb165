"""A made hand, high or low."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from service.poker.cards import Cards

Category: TypeAlias = Literal[
    "high_card",
    "pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
]


@dataclass(slots=True)
class Hand:
    strength: int  # higher is better, for lows too
    category: Category | None  # a low has none
    description: str
    cards: Cards  # most significant first
    hole: Cards
    board: Cards
