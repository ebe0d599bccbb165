"""How much of a deck's hands each range holds."""

from collections.abc import Mapping
from math import comb
from typing import NamedTuple

import numpy as np

from service.poker.cards import DECK, HOLE_SIZES, Cards
from service.poker.equity.masks import Deck, Masks, every_hand
from service.poker.equity.ranges import Range, Weights

# Every hand of four cards. As a sample of larger hands, it has a standard error under 0.001.
_MOST_COUNTED = comb(len(DECK), HOLE_SIZES[0])


class Listed(NamedTuple):
    hands: Masks
    weights: Weights


class Counted(NamedTuple):
    range: Range
    share: float
    chance: float  # that a random hand is kept, which its weight lowers
    listed: Listed | None  # if every hand was looked at


def take_census(ranges: Mapping[int, Range], deck: Cards, size: int) -> dict[int, Counted]:
    if not ranges:
        return {}
    if is_whole := comb(len(deck), size) <= _MOST_COUNTED:
        hands = np.concatenate([*every_hand(deck, size)])
    else:
        nothing = np.zeros(_MOST_COUNTED, np.uint64)
        hands = Deck(deck, np.random.default_rng(_MOST_COUNTED)).deal(nothing, size)
    census = {}
    for player, each in ranges.items():
        held = _held(each, hands)
        chance = int(held.weights.sum()) / len(hands) / each.most_weight
        census[player] = Counted(
            each, len(held.hands) / len(hands), chance, held if is_whole else None
        )
    return census


def list_range(within: Range, deck: Cards, size: int) -> Listed:
    parts = [_held(within, hands) for hands in every_hand(deck, size)]
    return Listed(*map(np.concatenate, zip(*parts, strict=True)))


def _held(within: Range, hands: Masks) -> Listed:
    weights = within.weights(hands)
    is_held = weights > 0
    return Listed(hands[is_held], weights[is_held])
