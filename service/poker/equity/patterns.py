"""What it takes for a hand to fit a pattern, such as `Ax2x` or `RROO`.

A pattern asks for a different card from each of several sets. By Hall's theorem a hand can supply
them if, for every union of the sets, it holds as many of its cards as there are sets within it. So
`A[A-5]` comes to two needs: one ace, and two cards from ace to five.

Suit variables are given suits in every way, which is 24 at most. Rank variables have too many ways,
so with them it is the hand's cards that are tried in every order.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations, permutations
from math import perm
from operator import or_
from typing import NamedTuple, TypeAlias

from service.poker.cards import DECK, RANK, SUITS
from service.poker.equity.masks import SUIT_MASKS, mask_of
from service.poker.equity.ranges import (
    EVERY_HAND,
    All,
    AnyOf,
    CardIn,
    Need,
    Not,
    SameRank,
    SameSuit,
    Term,
)

EVERY_CARD = mask_of(DECK)


class Wanted(NamedTuple):
    """One card of a pattern. A variable is a letter, and none is empty."""

    ranks: int = EVERY_CARD  # a mask of all their cards
    suits: int = EVERY_CARD
    rank_variable: str = ""
    suit_variable: str = ""
    rank: int | None = None  # if just one is named, which a span may move

    @property
    def ranks_are_open(self) -> bool:
        """Whether it has a list of ranks, or a variable."""
        return self.rank is None and bool(self.rank_variable or self.ranks != EVERY_CARD)

    @property
    def shape(self) -> "Wanted":
        """All but the rank that is named."""
        return self if self.rank is None else self._replace(ranks=0, rank=0)


Pattern: TypeAlias = Sequence[Wanted]


def cards_of_ranks(ranks: Iterable[int]) -> int:
    chosen = set(ranks)
    return mask_of(card for card in DECK if RANK[card] in chosen)


def moved(pattern: Pattern, steps: Sequence[int]) -> Pattern:
    """The pattern with each named rank raised by its step."""
    return [
        card if card.rank is None else card._replace(ranks=cards_of_ranks([card.rank + step]))
        for card, step in zip(pattern, steps, strict=True)
    ]


def ways_to_try(pattern: Pattern, hole_size: int) -> int:
    """A measure of the work that `fitting` takes."""
    if any(card.rank_variable for card in pattern):
        return perm(hole_size, len(pattern))
    return perm(len(SUITS), len(_suit_variables(pattern)))


def fitting(pattern: Pattern, hole_size: int) -> Term:
    pattern = _apart_from_what_is_named(pattern)
    if any(card.rank_variable for card in pattern):
        orders = permutations(range(hole_size), len(pattern))
        ways = {frozenset(_in_order(pattern, places)) for places in orders}
        return AnyOf([All([EVERY_HAND, *way]) for way in ways])
    return AnyOf([holding(sets) for sets in _with_suits_chosen(pattern)] or [Not(EVERY_HAND)])


def holding(sets: Sequence[int]) -> Term:
    """A different card from each set. Only overlapping sets interact."""
    unions, grown = set(sets), set(sets)
    while grown:
        grown = {union | cards for union in grown for cards in sets if union & cards} - unions
        unions |= grown
    return All([Need(union, sum(not cards & ~union for cards in sets)) for union in unions])


def _apart_from_what_is_named(pattern: Pattern) -> Pattern:
    """Keep each variable from the suits and ranks that its pattern names. A list names nothing."""
    suits = reduce(or_, [card.suits for card in pattern if card.suits != EVERY_CARD], 0)
    ranks = reduce(or_, [card.ranks for card in pattern if card.rank is not None], 0)
    return [
        card._replace(
            suits=card.suits & ~suits if card.suit_variable else card.suits,
            ranks=card.ranks & ~ranks if card.rank_variable else card.ranks,
        )
        for card in pattern
    ]


def _suit_variables(pattern: Pattern) -> set[str]:
    return {card.suit_variable for card in pattern} - {""}


def _with_suits_chosen(pattern: Pattern) -> set[tuple[int, ...]]:
    """A pattern's sets of cards, for each way of giving its variables different suits."""
    variables, ways = _suit_variables(pattern), set()
    free = [suit for suit in SUIT_MASKS if all(suit & c.suits for c in pattern if c.suit_variable)]
    for chosen in permutations(free, len(variables)):
        suits = dict(zip(variables, chosen, strict=True))
        ways.add(tuple(sorted(c.ranks & suits.get(c.suit_variable, c.suits) for c in pattern)))
    return ways


def _in_order(pattern: Pattern, places: Sequence[int]) -> Iterator[Term]:
    """The tests that the cards at these places must pass, to stand for the pattern's."""
    placed = list(zip(pattern, places, strict=True))
    for card, place in placed:
        if card.ranks & card.suits != EVERY_CARD:
            yield CardIn(place, card.ranks & card.suits)
    for (one, here), (other, there) in combinations(placed, 2):
        for same, first, second in (
            (SameRank, one.rank_variable, other.rank_variable),
            (SameSuit, one.suit_variable, other.suit_variable),
        ):
            if first and second:
                test = same(frozenset({here, there}))
                yield test if first == second else Not(test)
