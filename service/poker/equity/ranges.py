"""Ranges of hands, and which of many hands are in one.

A range is a tree of `All`, `AnyOf` and `Not`. Each of its leaves is a test that takes a few passes
over an array of hands.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import ClassVar, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import SUITS
from service.poker.equity.masks import Masks, cards_of
from service.poker.equity.starting_hands import Ordering

Weights: TypeAlias = NDArray[np.uint8]  # 0 for a hand that is not in the range
_Verdicts: TypeAlias = NDArray[np.uint8]  # packed, eight hands to a byte

FULL_WEIGHT = 100
_STEPS_IN_A_PASS = 16  # combining packed verdicts is that much cheaper than counting cards


class _Hands:
    """Hands under judgement. No test is run on them twice."""

    def __init__(self, masks: Masks, size: int) -> None:
        self.masks, self._size = masks, size
        self._verdicts: dict[Test, _Verdicts] = {}

    @cached_property
    def cards(self) -> NDArray[np.uint8]:
        """By place and hand, from the lowest card up."""
        return np.array(cards_of(self.masks, self._size), np.uint8)

    def judge(self, term: "Term") -> _Verdicts:
        if isinstance(term, Test):
            if (verdicts := self._verdicts.get(term)) is None:
                verdicts = self._verdicts[term] = np.packbits(term.passed_by(self))
            return verdicts
        if isinstance(term, Not):
            return ~self.judge(term.part)
        combine = np.bitwise_and if isinstance(term, All) else np.bitwise_or
        return reduce(combine, map(self.judge, term.parts))


class Test:
    cost: ClassVar[int] = 1  # in passes over a hand

    def passed_by(self, hands: _Hands) -> NDArray[np.bool_]:
        raise NotImplementedError


@dataclass(frozen=True)
class Need(Test):
    """At least so many cards of a set."""

    cards: int
    least: int

    def passed_by(self, hands: _Hands) -> NDArray[np.bool_]:
        return np.asarray(np.bitwise_count(hands.masks & np.uint64(self.cards)) >= self.least)


@dataclass(frozen=True)
class CardIn(Test):
    """The card at one place of the hand is of a set."""

    place: int
    cards: int
    cost = 4

    def passed_by(self, hands: _Hands) -> NDArray[np.bool_]:
        return np.asarray(np.uint64(self.cards) >> hands.cards[self.place] & 1, np.bool_)


@dataclass(frozen=True)
class SameRank(Test):
    places: frozenset[int]
    cost = 3

    def passed_by(self, hands: _Hands) -> NDArray[np.bool_]:
        first, second = hands.cards[[*self.places]] // len(SUITS)
        return np.asarray(first == second)


@dataclass(frozen=True)
class SameSuit(Test):
    places: frozenset[int]
    cost = 3

    def passed_by(self, hands: _Hands) -> NDArray[np.bool_]:
        first, second = hands.cards[[*self.places]] % len(SUITS)
        return np.asarray(first == second)


@dataclass(frozen=True)
class Top(Test):
    """Among the best starting hands."""

    ordering: Ordering
    percent: float
    cost = 30

    def passed_by(self, hands: _Hands) -> NDArray[np.bool_]:
        return self.ordering.top_percents(hands.masks) <= self.percent


class Not(NamedTuple):
    part: "Term"


class All(NamedTuple):
    parts: "Sequence[Term]"


class AnyOf(NamedTuple):
    parts: "Sequence[Term]"


Term: TypeAlias = Test | Not | All | AnyOf

EVERY_HAND, NO_HAND = Need(0, 0), Need(0, 1)


class Range:
    """`alternatives` may have a weight each. A hand takes the highest of those that hold it."""

    def __init__(
        self, alternatives: Sequence[tuple[Term, int | None]], hole_size: int, obstacle: str | None
    ) -> None:
        self.obstacle = obstacle  # why one of its board words holds no hand on this board
        self._hole_size = hole_size
        self.is_weighted = any(weight for _, weight in alternatives)
        self._by_weight: dict[int, list[Term]] = {}
        for term, weight in alternatives:
            self._by_weight.setdefault(weight or FULL_WEIGHT, []).append(term)
        self.most_weight = max(self._by_weight)
        tests = [test for term, _ in alternatives for test in tests_in(term)]
        combining = len(self._by_weight) + len(tests) // _STEPS_IN_A_PASS
        self.cost = combining + sum(test.cost for test in set(tests))  # in passes over a hand

    def weights(self, hands: Masks) -> Weights:
        judged, weights = _Hands(hands, self._hole_size), np.zeros(len(hands), np.uint8)
        for weight, terms in self._by_weight.items():
            is_held = np.unpackbits(judged.judge(AnyOf(terms)), count=len(hands))
            np.maximum(weights, is_held * np.uint8(weight), out=weights)
        return weights


def tests_in(term: Term) -> Iterator[Test]:
    if isinstance(term, Test):
        yield term
    else:
        for part in [term.part] if isinstance(term, Not) else term.parts:
            yield from tests_in(part)
