"""Define the five-card hand that the high and low evaluators both return."""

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
    """`Hand` is a five-card high or low, made of two cards in `hole` and three in `board`."""

    strength: int  # A higher strength is better, for lows too.
    category: Category | None  # A low has no category.
    description: str
    cards: Cards  # The most significant card comes first.
    hole: Cards
    board: Cards
