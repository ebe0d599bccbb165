"""Ranges of hands: which hands are in a range, and how much of the deck it covers.

A range is a tree of `All`, `AnyOf` and `Not`. Each leaf is a `Predicate`, which takes a few passes
over an array of hands.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from math import comb
from typing import ClassVar, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import DECK, HOLE_SIZES, SUITS, Cards
from service.poker.equity.masks import Deck, Masks, cards_of, every_hand
from service.poker.equity.starting_hands import Ordering

Weights: TypeAlias = NDArray[np.uint8]  # 0 for a hand that is not in the range
_Matches: TypeAlias = NDArray[np.uint8]  # packed, eight hands to a byte

FULL_WEIGHT = 100
_EXAMPLES = 3
_STEPS_IN_A_PASS = 16  # combining packed matches is that much cheaper than counting cards
# This is every hand of four cards. A sample this large has a standard error under 0.001.
_MAX_COUNTED = comb(len(DECK), HOLE_SIZES[0])


class _HandBatch:
    """An array of hands that caches the result of each predicate."""

    def __init__(self, masks: Masks, size: int) -> None:
        self.masks, self._size = masks, size
        self._matches: dict[Predicate, _Matches] = {}

    @cached_property
    def cards(self) -> NDArray[np.uint8]:
        """The cards as an array indexed by position and hand, with the lowest card first."""
        return np.array(cards_of(self.masks, self._size), np.uint8)

    def evaluate(self, term: "Term") -> _Matches:
        if isinstance(term, Predicate):
            if (matches := self._matches.get(term)) is None:
                matches = self._matches[term] = np.packbits(term.matches(self))
            return matches
        if isinstance(term, Not):
            return ~self.evaluate(term.part)
        combine = np.bitwise_and if isinstance(term, All) else np.bitwise_or
        return reduce(combine, map(self.evaluate, term.parts))


class Predicate:
    """A condition on a hand, which is tested on many hands at once."""

    cost: ClassVar[int] = 1  # in passes over a hand

    def matches(self, hands: _HandBatch) -> NDArray[np.bool_]:
        raise NotImplementedError


@dataclass(frozen=True)
class AtLeast(Predicate):
    """Matches a hand that holds at least `least` of the cards in the mask `cards`."""

    cards: int
    least: int

    def matches(self, hands: _HandBatch) -> NDArray[np.bool_]:
        return np.asarray(np.bitwise_count(hands.masks & np.uint64(self.cards)) >= self.least)


@dataclass(frozen=True)
class CardIn(Predicate):
    """Matches a hand whose card at `position` is in the mask `cards`."""

    position: int
    cards: int
    cost = 4

    def matches(self, hands: _HandBatch) -> NDArray[np.bool_]:
        return np.asarray(np.uint64(self.cards) >> hands.cards[self.position] & 1, np.bool_)


@dataclass(frozen=True)
class SameRank(Predicate):
    """Matches a hand whose cards at two positions have the same rank."""

    positions: frozenset[int]
    cost = 3

    def matches(self, hands: _HandBatch) -> NDArray[np.bool_]:
        first, second = hands.cards[[*self.positions]] // len(SUITS)
        return np.asarray(first == second)


@dataclass(frozen=True)
class SameSuit(Predicate):
    """Matches a hand whose cards at two positions have the same suit."""

    positions: frozenset[int]
    cost = 3

    def matches(self, hands: _HandBatch) -> NDArray[np.bool_]:
        first, second = hands.cards[[*self.positions]] % len(SUITS)
        return np.asarray(first == second)


@dataclass(frozen=True)
class TopPercent(Predicate):
    """Matches a hand that is among the best `percent` of starting hands."""

    ordering: Ordering
    percent: float
    cost = 30

    def matches(self, hands: _HandBatch) -> NDArray[np.bool_]:
        return self.ordering.top_percents(hands.masks) <= self.percent


class Not(NamedTuple):
    """Matches the hands that its part does not match."""

    part: "Term"


class All(NamedTuple):
    """Matches the hands that every one of its parts matches."""

    parts: "Sequence[Term]"


class AnyOf(NamedTuple):
    """Matches the hands that at least one of its parts matches."""

    parts: "Sequence[Term]"


Term: TypeAlias = Predicate | Not | All | AnyOf

EVERY_HAND, NO_HAND = AtLeast(0, 0), AtLeast(0, 1)


class Range:
    """A set of hands, given as alternatives that may each have a weight.

    A hand that matches several alternatives takes the highest of their weights.
    """

    def __init__(
        self,
        alternatives: Sequence[tuple[Term, int | None]],
        hole_size: int,
        empty_reason: str | None,
    ) -> None:
        self.empty_reason = empty_reason  # why one of its # words matches no hand, if so
        self._hole_size = hole_size
        self.is_weighted = any(weight for _, weight in alternatives)
        self._by_weight: dict[int, list[Term]] = {}
        for term, weight in alternatives:
            self._by_weight.setdefault(weight or FULL_WEIGHT, []).append(term)
        self.max_weight = max(self._by_weight)
        predicates = [predicate for term, _ in alternatives for predicate in predicates_in(term)]
        combining = len(self._by_weight) + len(predicates) // _STEPS_IN_A_PASS
        self.cost = combining + sum(
            predicate.cost for predicate in set(predicates)
        )  # in passes over a hand

    def weights(self, hands: Masks) -> Weights:
        """Return each hand's weight, which is 0 if the hand is not in the range."""
        batch, weights = _HandBatch(hands, self._hole_size), np.zeros(len(hands), np.uint8)
        for weight, terms in self._by_weight.items():
            is_held = np.unpackbits(batch.evaluate(AnyOf(terms)), count=len(hands))
            np.maximum(weights, is_held * np.uint8(weight), out=weights)
        return weights


def predicates_in(term: Term) -> Iterator[Predicate]:
    """Yield the leaves of a term's tree, including any repeats."""
    if isinstance(term, Predicate):
        yield term
    else:
        for part in [term.part] if isinstance(term, Not) else term.parts:
            yield from predicates_in(part)


class WeightedHands(NamedTuple):
    """The hands of a range, each with its weight."""

    hands: Masks
    weights: Weights


class RangeExamples(NamedTuple):
    """A few hands that are in a range, and a few similar hands that are not."""

    inside: list[Cards]
    outside: list[Cards]


class RangeCoverage(NamedTuple):
    """How much of the remaining deck a range covers."""

    range: Range
    share: float  # the fraction of hands that are in the range
    acceptance_rate: float  # the chance that sampling keeps a random hand, allowing for weights
    listed: WeightedHands | None  # None if only a sample was tested
    examples: RangeExamples | None


def measure_ranges(
    ranges: Mapping[int, Range], deck: Cards, size: int, *, with_examples: bool
) -> dict[int, RangeCoverage]:
    """Measure each player's range against the hands that the deck can make.

    If the deck makes too many hands to test them all, a fixed random sample is tested instead.
    """
    if not ranges:
        return {}
    if is_whole := comb(len(deck), size) <= _MAX_COUNTED:
        hands = np.concatenate([*every_hand(deck, size)])
    else:
        nothing = np.zeros(_MAX_COUNTED, np.uint64)
        hands = Deck(deck, np.random.default_rng(_MAX_COUNTED)).deal(nothing, size)
    coverages = {}
    for player, hand_range in ranges.items():
        weights = hand_range.weights(hands)
        held = _held(hands, weights)
        coverages[player] = RangeCoverage(
            hand_range,
            share=len(held.hands) / len(hands),
            acceptance_rate=int(held.weights.sum()) / len(hands) / hand_range.max_weight,
            listed=held if is_whole else None,
            examples=_examples(hands, weights, deck) if with_examples else None,
        )
    return coverages


def list_range(hand_range: Range, deck: Cards, size: int) -> WeightedHands:
    """List every hand of a range that the deck can make."""
    parts = [_held(hands, hand_range.weights(hands)) for hands in every_hand(deck, size)]
    return WeightedHands(*map(np.concatenate, zip(*parts, strict=True)))


def _examples(hands: Masks, weights: Weights, deck: Cards) -> RangeExamples:
    """Pick some hands in a range, and for each the hand outside it that shares the most cards."""
    held, others = hands[weights > 0], hands[weights == 0]
    inside = np.random.default_rng(0).choice(held, min(_EXAMPLES, len(held)), replace=False)
    outside = [others[np.bitwise_count(others & hand).argmax()] for hand in inside if len(others)]

    def as_cards(masks: Iterable[np.uint64]) -> list[Cards]:
        return [tuple(c for c in deck if int(mask) >> c & 1) for mask in dict.fromkeys(masks)]

    return RangeExamples(as_cards(inside), as_cards(outside))


def _held(hands: Masks, weights: Weights) -> WeightedHands:
    is_held = weights > 0
    return WeightedHands(hands[is_held], weights[is_held])
