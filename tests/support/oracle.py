"""Rank hands by brute force, as a reference for the tests. Cards are names, such as "As"."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

CATEGORIES = (
    "high_card pair two_pair three_of_a_kind straight flush full_house four_of_a_kind "
    "straight_flush"
).split()
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def high_value(five):
    """Return a key by which better highs sort later. Its first item is an index in CATEGORIES."""
    return _high_value("".join(sorted(card[0] for card in five)), len({c[1] for c in five}) == 1)


@cache
def _high_value(ranks, flush):
    counts = Counter("..23456789TJQKA".index(rank) for rank in ranks)
    order = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    if order == [14, 5, 4, 3, 2]:
        order = [5, 4, 3, 2, 1]
    if len(order) == 5:
        straight = order[0] - order[4] == 4
        return (8 if straight and flush else 5 if flush else 4 if straight else 0), order
    return {(2, 1): 1, (2, 2): 2, (3, 1): 3, (3, 2): 6, (4, 1): 7}[
        counts[order[0]], counts[order[1]]
    ], order


def low_value(five):
    """Return a key by which better lows sort later, or an empty list if there is no low."""
    ranks = sorted({"A2345678".find(card[0]) for card in five}, reverse=True)
    return [-rank for rank in ranks] if len(ranks) == 5 and -1 not in ranks else []


def best(value, hole, board):
    return max(value(h + b) for h in combinations(hole, 2) for b in combinations(board, 3))


def winners(value, holes, board):
    values = [best(value, hole, board) for hole in holes]
    return [n for n, found in enumerate(values) if found and found == max(values)]


def shares(highs, lows, players):
    """Return the fractions of a pot that each player wins with a high and with a low."""
    to_low = Fraction(1, 2) if lows else Fraction(0)
    return [
        ((1 - to_low) / len(highs) if n in highs else 0, to_low / len(lows) if n in lows else 0)
        for n in range(players)
    ]
