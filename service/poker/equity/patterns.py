"""Turn a pattern, such as `Ax2x` or `RROO`, into a term that tests whether a hand fits it.

A pattern asks for a different card from each of several sets. By Hall's theorem, a hand can supply
them if, for every union of the sets, it holds as many cards of the union as there are sets within
the union. So `A[A-5]` becomes two conditions: at least one ace, and at least two cards from ace to
five.

Suit variables are assigned suits in every possible way, which is 24 at most. Rank variables have
too many assignments, so a pattern that has them is tried against the hand's cards in every order
instead.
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
    AtLeast,
    CardIn,
    Not,
    SameRank,
    SameSuit,
    Term,
)

EVERY_CARD = mask_of(DECK)


class PatternCard(NamedTuple):
    """One card of a pattern. Each variable is a letter, or the empty string if there is none."""

    ranks: int = EVERY_CARD  # a mask of every card of the allowed ranks
    suits: int = EVERY_CARD
    rank_variable: str = ""
    suit_variable: str = ""
    rank: int | None = None  # set if exactly one rank is named, so that a span can shift it

    @property
    def ranks_are_open(self) -> bool:
        """Whether the rank is given by a list or a variable, which a span cannot shift."""
        return self.rank is None and bool(self.rank_variable or self.ranks != EVERY_CARD)

    @property
    def shape(self) -> "PatternCard":
        """The card without its named rank, for comparing the two ends of a span."""
        return self if self.rank is None else self._replace(ranks=0, rank=0)


Pattern: TypeAlias = Sequence[PatternCard]


def cards_of_ranks(ranks: Iterable[int]) -> int:
    """Return the mask of all the cards that have any of these ranks."""
    chosen = set(ranks)
    return mask_of(card for card in DECK if RANK[card] in chosen)


def shift_ranks(pattern: Pattern, steps: Sequence[int]) -> Pattern:
    """Return the pattern with each named rank raised by its step."""
    return [
        card if card.rank is None else card._replace(ranks=cards_of_ranks([card.rank + step]))
        for card, step in zip(pattern, steps, strict=True)
    ]


def ways_to_try(pattern: Pattern, hole_size: int) -> int:
    """Return how many assignments `pattern_term` must try, as a measure of its cost."""
    if any(card.rank_variable for card in pattern):
        return perm(hole_size, len(pattern))
    return perm(len(SUITS), len(_suit_variables(pattern)))


def pattern_term(pattern: Pattern, hole_size: int) -> Term:
    """Build the term that matches the hands that fit a pattern."""
    pattern = _exclude_named_cards(pattern)
    if any(card.rank_variable for card in pattern):
        orders = permutations(range(hole_size), len(pattern))
        ways = {frozenset(_in_order(pattern, positions)) for positions in orders}
        return AnyOf([All([EVERY_HAND, *way]) for way in ways])
    return AnyOf([one_from_each(sets) for sets in _with_suits_chosen(pattern)] or [Not(EVERY_HAND)])


def one_from_each(sets: Sequence[int]) -> Term:
    """Build the term that matches hands with a different card from each set.

    Only unions of overlapping sets are tested, because disjoint sets cannot compete for a card.
    """
    unions, grown = set(sets), set(sets)
    while grown:
        grown = {union | cards for union in grown for cards in sets if union & cards} - unions
        unions |= grown
    return All([AtLeast(union, sum(not cards & ~union for cards in sets)) for union in unions])


def _exclude_named_cards(pattern: Pattern) -> Pattern:
    """Stop variables from taking a suit or rank that the pattern names outside a list."""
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
    """Return the pattern's sets of cards for each assignment of suits to its variables."""
    variables, ways = _suit_variables(pattern), set()
    free = [suit for suit in SUIT_MASKS if all(suit & c.suits for c in pattern if c.suit_variable)]
    for chosen in permutations(free, len(variables)):
        suits = dict(zip(variables, chosen, strict=True))
        ways.add(tuple(sorted(c.ranks & suits.get(c.suit_variable, c.suits) for c in pattern)))
    return ways


def _in_order(pattern: Pattern, positions: Sequence[int]) -> Iterator[Term]:
    """Yield the conditions for the hand's cards at these positions to match the pattern's."""
    placed = list(zip(pattern, positions, strict=True))
    for card, position in placed:
        if card.ranks & card.suits != EVERY_CARD:
            yield CardIn(position, card.ranks & card.suits)
    for (one, here), (other, there) in combinations(placed, 2):
        for same, first, second in (
            (SameRank, one.rank_variable, other.rank_variable),
            (SameSuit, one.suit_variable, other.suit_variable),
        ):
            if first and second:
                predicate = same(frozenset({here, there}))
                yield predicate if first == second else Not(predicate)
