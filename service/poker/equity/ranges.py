"""Ranges of hands, and which of many hands are in one.

A pattern asks for a different card from each of several sets. By Hall's theorem a hand can supply
them if, for every union of the sets, it holds as many of its cards as there are sets within it. So
`A[A-5]` comes to two needs: one ace, and two cards from ace to five.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from service.poker.equity.masks import Masks

_Verdicts: TypeAlias = NDArray[np.uint8]  # packed, eight hands to a byte
_STEPS_IN_A_COUNT = 16  # combining packed verdicts is that much cheaper than counting cards


class Need(NamedTuple):
    """At least so many cards of a set."""

    cards: int
    least: int


class Not(NamedTuple):
    part: "Term"


class All(NamedTuple):
    parts: "Sequence[Term]"


class AnyOf(NamedTuple):
    parts: "Sequence[Term]"


Term: TypeAlias = Need | Not | All | AnyOf


class Range:
    def __init__(self, term: Term) -> None:
        self._term = term
        needs = list(_needs_in(term))
        self.cost = 1 + len(set(needs)) + len(needs) // _STEPS_IN_A_COUNT  # in passes over a hand

    def holds(self, hands: Masks) -> NDArray[np.bool_]:
        @cache
        def meet(cards: int, least: int) -> _Verdicts:
            return np.packbits(np.bitwise_count(hands & np.uint64(cards)) >= least)

        return np.unpackbits(_judge(self._term, meet), count=len(hands)).view(np.bool_)


def needs_of(sets: Sequence[int]) -> list[Need]:
    """What it takes to hold a different card from each set. Only overlapping sets interact."""
    unions, grown = set(sets), set(sets)
    while grown:
        grown = {union | cards for union in grown for cards in sets if union & cards} - unions
        unions |= grown
    return [Need(union, sum(not cards & ~union for cards in sets)) for union in sorted(unions)]


def _judge(term: Term, meet: Callable[[int, int], _Verdicts]) -> _Verdicts:
    if isinstance(term, Need):
        return meet(*term)
    if isinstance(term, Not):
        return ~_judge(term.part, meet)
    combine = np.bitwise_and if isinstance(term, All) else np.bitwise_or
    return reduce(combine, (_judge(part, meet) for part in term.parts))


def _needs_in(term: Term) -> Iterable[Need]:
    if isinstance(term, Need):
        yield term
    else:
        for part in [term.part] if isinstance(term, Not) else term.parts:
            yield from _needs_in(part)
