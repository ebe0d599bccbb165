"""Build the lookup tables for high hands, once, when the module is imported.

The module numbers every set of ranks, then sorts the 7,462 different five-card hands by strength,
and then tabulates the best of them for every board and every two hole cards.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from operator import itemgetter
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import ACE, BOARD_SIZE, FLOP_SIZE, RANK, RANKS, Card, Cards
from service.poker.hands.hand import Category

RANKS_DOWN = range(len(RANKS) - 1, -1, -1)

# A rank set is a tuple of up to five ranks, highest first, in which a rank may repeat.
# Its index in this list is its row in the tables.
RANK_SETS = [
    ranks
    for size in range(BOARD_SIZE + 1)
    for ranks in combinations_with_replacement(RANKS_DOWN, size)
]
ROW = {ranks: row for row, ranks in enumerate(RANK_SETS)}

_SIZES = np.array([len(ranks) for ranks in RANK_SETS])
ROWS_OF_SIZE = [np.flatnonzero(size == _SIZES) for size in range(BOARD_SIZE + 1)]


def _tabulate_rank_sets() -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    counts = np.zeros((len(RANK_SETS), len(RANKS)), np.intp)
    with_rank = np.zeros_like(counts)
    one_more = np.identity(len(RANKS), np.intp)
    for row, ranks in enumerate(RANK_SETS):
        if len(ranks) < BOARD_SIZE:
            grown = (sorted((*ranks, rank), reverse=True) for rank in range(len(RANKS)))
            with_rank[row] = [ROW[tuple(larger)] for larger in grown]
            counts[with_rank[row]] = counts[row] + one_more
    return counts, with_rank


# COUNTS[row, rank] is how many times a rank appears in a rank set.
# WITH_RANK[row, rank] is the row of the same set with that rank added.
COUNTS, WITH_RANK = _tabulate_rank_sets()


RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace".split()
_PLURALS = ["sixes" if word == "six" else f"{word}s" for word in RANK_WORDS]
_WHEEL = (3, 2, 1, 0, ACE)

# Each key says, for each card of a hand, how many of the five cards have its rank.
_PAIRED: dict[tuple[int, ...], Category] = {
    (2, 2, 1, 1, 1): "pair",
    (2, 2, 2, 2, 1): "two_pair",
    (3, 3, 3, 1, 1): "three_of_a_kind",
    (3, 3, 3, 2, 2): "full_house",
    (4, 4, 4, 4, 1): "four_of_a_kind",
}
_DESCRIPTIONS: dict[Category, str] = {
    "high_card": "{top} high",
    "pair": "pair of {tops}",
    "two_pair": "two pair, {tops} and {seconds}",
    "three_of_a_kind": "three of a kind, {tops}",
    "straight": "straight, {top} high",
    "flush": "flush, {top} high",
    "full_house": "full house, {tops} full of {seconds}",
    "four_of_a_kind": "four of a kind, {tops}",
    "straight_flush": "straight flush, {top} high",
}
FLUSHES = frozenset({"flush", "straight_flush"})


@dataclass(slots=True)
class HighClass:
    """This stands for all the five-card hands of one strength, which differ only in suits."""

    strength: int
    category: Category
    description: str
    ranks: tuple[int, ...]  # The most significant rank comes first.
    arrange: Callable[[Sequence[Card]], Cards]  # This puts ascending cards in the same order.


def _hands_with_ranks(descending: tuple[int, ...]) -> Iterator[tuple[Category, tuple[int, ...]]]:
    """Yield the hand that five ranks make, and also the flush if the ranks are all different."""
    ranks = tuple(sorted(descending, key=descending.count, reverse=True))
    shape = tuple(map(ranks.count, ranks))
    if shape in _PAIRED:
        yield _PAIRED[shape], ranks
    elif shape[0] == 1:
        ranks = _WHEEL if set(ranks) == set(_WHEEL) else ranks
        is_straight = ranks == _WHEEL or ranks[0] - ranks[-1] == len(ranks) - 1
        yield "straight" if is_straight else "high_card", ranks
        yield "straight_flush" if is_straight else "flush", ranks


@cache
def _describe(category: Category, top: int, second: int) -> str:
    if (category, top) == ("straight_flush", ACE):
        return "Royal flush"
    words = {"top": RANK_WORDS[top], "tops": _PLURALS[top], "seconds": _PLURALS[second]}
    return _DESCRIPTIONS[category].format_map(words).capitalize()


@cache
def _arranger(rank_starts: tuple[int, ...]) -> Callable[[Sequence[Card]], Cards]:
    """Return a function that reorders five ascending cards, most significant first.

    For each position in the result, `rank_starts` is the index of the first card of that rank in
    the ascending cards.
    """
    return itemgetter(
        *[first + rank_starts[n + 1 :].count(first) for n, first in enumerate(rank_starts)]
    )


def _classes() -> Iterator[HighClass]:
    order = get_args(Category)
    hands = [
        hand for ranks in RANK_SETS if len(ranks) == BOARD_SIZE for hand in _hands_with_ranks(ranks)
    ]
    hands.sort(key=lambda hand: (order.index(hand[0]), hand[1]))
    for strength, (category, ranks) in enumerate(hands, 1):
        arrange = _arranger(tuple(map(sorted(ranks).index, ranks)))
        yield HighClass(strength, category, _describe(category, ranks[0], ranks[3]), ranks, arrange)


HIGH_CLASSES = {high.strength: high for high in _classes()}


_RANK_PAIRS = [RANK_SETS[row] for row in ROWS_OF_SIZE[2]]
_COLUMN_OF_RANKS = {pair: column for column, pair in enumerate(_RANK_PAIRS)}

# COLUMN[a][b] is the column of the tables for the hole cards a and b.
COLUMN = [[_COLUMN_OF_RANKS[max(a, b), min(a, b)] for b in RANK] for a in RANK]


def _tabulate(*, suited: bool) -> NDArray[np.uint16]:
    five_cards = np.zeros(len(RANK_SETS), np.uint16)
    for high in HIGH_CLASSES.values():
        if (high.category in FLUSHES) == suited:
            five_cards[ROW[tuple(sorted(high.ranks, reverse=True))]] = high.strength

    table = np.zeros((len(RANK_SETS), len(_RANK_PAIRS)), np.uint16)
    flops = ROWS_OF_SIZE[FLOP_SIZE]
    first, second = np.transpose(_RANK_PAIRS)
    table[flops] = five_cards[WITH_RANK[WITH_RANK[flops[:, None], first], second]]

    # The best hand on a turn or river is the best on any board made by removing one of its cards.
    for shorter in ROWS_OF_SIZE[FLOP_SIZE:BOARD_SIZE]:
        for rank in RANKS_DOWN:
            longer = WITH_RANK[shorter, rank]
            table[longer] = np.maximum(table[longer], table[shorter])
    return table


# Each table gives the strength of the best high, by the board's row and the hole cards' column.
# PLAIN ignores suits. FLUSH is looked up with only the cards of the flush suit.
PLAIN = _tabulate(suited=False)
FLUSH = _tabulate(suited=True)
