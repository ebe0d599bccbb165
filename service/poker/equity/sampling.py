"""Deal unknown hands at random, without bias, by rejection sampling.

Dealing one range, and then the next from what is left, would favour the first. So each hand is
dealt in one of two unbiased ways, and a deal that fails at any point is thrown away whole:

- A narrow range draws from all its hands, and fails if another player has one of the cards.
- A wide range is dealt from the cards that are left, and fails if the hand is not in it.

Narrow ranges go first, so the number of cards left never depends on which were drawn.
"""

from collections.abc import Iterator, Mapping
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import BOARD_SIZE, Cards, seen_cards
from service.poker.equity.masks import Deck, Masks, draw_from, every_hand, mask_of
from service.poker.equity.query import SAMPLES, EquityQuery
from service.poker.equity.ranges import RangeCoverage, WeightedHands, list_range
from service.poker.errors import HandError, InvalidHandError

_BLOCK = 2**15  # deals at a time: few enough to stay in the processor's cache
_MAX_LISTED = 500_000  # hands of one range

# Work is counted, not timed, so that a result never depends on the machine. The unit is one pass
# over one hand, which takes about a nanosecond.
_MAX_WORK = 3_000_000_000
_TRIAL_WORK = _MAX_WORK // 10  # after this much, give up if too few deals are fitting
_DRAW_WORK = 10  # to draw one card or hand at random
_WEIGHTED_DRAW_WORK = 100


class Deals(NamedTuple):
    """A block of complete deals, as masks of the hands and the boards."""

    holes: list[Masks]  # by live player; a hand that never changes is an array of length one
    boards: list[Masks]


def every_deal(query: EquityQuery, coverages: Mapping[int, RangeCoverage]) -> Iterator[Deals]:
    """Yield a deal for every hand that the only unknown player can hold, on complete boards."""
    [player] = query.unknown
    holes = _seen_holes(query)
    if player in coverages and (listed := coverages[player].listed):
        hands = listed.hands
    else:
        hidden = query.hole_size - len(seen_cards(query.players[player].hole))
        hands = np.concatenate([*every_hand(query.deck, hidden)]) | holes[player]
    if not len(hands):
        raise _no_hand(player, coverages)
    for holes[player] in np.array_split(hands, len(hands) // _BLOCK + 1):
        boards = [np.full(len(holes[player]), mask_of(b), np.uint64) for b in query.boards]
        yield Deals([*holes.values()], boards)


class Sampler:
    """Generates a query's random deals from its seed, within a fixed budget of work."""

    def __init__(self, query: EquityQuery, coverages: Mapping[int, RangeCoverage]) -> None:
        self._query, self._coverages = query, coverages
        self._size = query.hole_size
        self._random = np.random.default_rng(query.seed)
        self._deck = Deck(query.deck, self._random)
        self._work = 0
        self._narrow: dict[
            int, WeightedHands | None
        ] = {}  # by player: all their hands, if few enough
        self._running_weights: dict[int, NDArray[np.int64]] = {}
        self._wide: list[int] = []
        self._plan()

    def deals(self) -> Iterator[Deals]:
        """Yield `query.samples` deals in blocks, or fewer if the ranges seldom fit together."""
        wanted, found = self._query.samples, 0
        while found < wanted and self._work < _MAX_WORK:
            hands = self._gather(min(_BLOCK, wanted - found), found)
            found += hands.shape[1]
            yield self._finish(hands)
        if found < SAMPLES.least:
            raise _too_rare()

    def _plan(self) -> None:
        """Class each range as narrow or wide, according to which method fails less often."""
        cards, size = len(self._query.deck), self._size
        for player, coverage in sorted(
            self._coverages.items(), key=lambda item: item[1].acceptance_rate
        ):
            unblocked = comb(cards - size * len(self._narrow), size) / comb(cards, size)
            if coverage.acceptance_rate >= unblocked:
                self._wide.append(player)
                continue
            self._narrow[player] = listed = coverage.listed or self._list(coverage)
            if listed and not len(listed.hands):
                raise _no_hand(player, self._coverages)
            if listed and coverage.range.is_weighted:
                self._running_weights[player] = listed.weights.cumsum(dtype=np.int64)

    def _list(self, coverage: RangeCoverage) -> WeightedHands | None:
        hands = comb(len(self._query.deck), self._size)
        work = hands * coverage.range.cost
        if coverage.share * hands > _MAX_LISTED or self._work + work > _MAX_WORK * 2 // 3:
            return None
        self._work += work
        return list_range(coverage.range, self._query.deck, self._size)

    def _gather(self, count: int, found_before: int) -> Masks:
        """Return `count` compatible sets of hands by player and deal, or as many as work allows."""
        if not self._coverages:
            return np.zeros((0, count), np.uint64)
        parts, found, started = [], 0, self._work
        while found < count and self._work < _MAX_WORK:
            parts.append(self._attempt())
            found += parts[-1].shape[1]
            spent = self._work - started
            hopeless = found * _MAX_WORK < SAMPLES.least * spent
            if hopeless and spent > _TRIAL_WORK and not found_before:
                raise _too_rare()
        return np.concatenate(parts, axis=1)[:, :count]

    def _attempt(self) -> Masks:
        """Start a block of deals, and return those that do not fail."""
        hands = np.zeros((0, _BLOCK), np.uint64)
        taken = np.zeros(_BLOCK, np.uint64)
        for player in (*self._narrow, *self._wide):
            if player in self._narrow:
                hand = self._draw(player, len(taken))
                hands, taken = hands[:, : len(hand)], taken[: len(hand)]
                fits = (hand & taken) == 0
            else:
                hand = self._deck.deal(taken, self._size)
                fits = self._keeps(player, hand)
            if not fits.all():
                kept = np.flatnonzero(fits)
                hands, taken, hand = hands.take(kept, axis=1), taken.take(kept), hand.take(kept)
            hands, taken = np.vstack([hands, hand]), taken | hand
        return hands

    def _draw(self, player: int, count: int) -> Masks:
        """Draw hands from a range, ignoring other ranges. Return fewer if the work runs out."""
        if (listed := self._narrow[player]) and player in self._running_weights:
            self._work += count * _WEIGHTED_DRAW_WORK
            totals = self._running_weights[player]
            points = self._random.integers(totals[-1], size=count)
            return listed.hands.take(totals.searchsorted(points, "right"))
        if listed:
            self._work += count * _DRAW_WORK
            return draw_from(self._random, listed.hands, count)
        parts, found = [np.zeros(0, np.uint64)], 0
        while found < count and self._work < _MAX_WORK:
            hands = self._any_hands(_BLOCK)
            parts.append(hands.compress(self._keeps(player, hands)))
            found += len(parts[-1])
        return np.concatenate(parts)[:count]

    def _any_hands(self, count: int) -> Masks:
        return self._deck.deal(np.zeros(count, np.uint64), self._size)

    def _keeps(self, player: int, dealt: Masks) -> NDArray[np.bool_]:
        """Accept each hand that is in the range, with a chance in proportion to its weight."""
        hand_range = self._coverages[player].range
        # A pass over a few hands costs as much as one over thousands.
        passes = max(len(dealt), _BLOCK // 4) * hand_range.cost
        self._work += passes + len(dealt) * self._size * _DRAW_WORK
        if hand_range.is_weighted:
            return hand_range.weights(dealt) > self._random.integers(
                hand_range.max_weight, size=len(dealt)
            )
        return hand_range.weights(dealt) > 0

    def _finish(self, hands: Masks) -> Deals:
        """Deal the unseen cards and the rest of the board, which cannot fail."""
        query, taken = self._query, np.bitwise_or.reduce(hands)
        ranged = dict(zip((*self._narrow, *self._wide), hands, strict=True))

        def completed(cards: Cards, size: int) -> Masks:
            nonlocal taken
            dealt = self._deck.deal(taken, size - len(cards))
            taken = taken | dealt
            return dealt | np.uint64(mask_of(cards))

        holes = _seen_holes(query)
        for n in query.unknown:
            holes[n] = (
                ranged[n]
                if n in ranged
                else completed(seen_cards(query.players[n].hole), self._size)
            )
        return Deals([*holes.values()], [completed(board, BOARD_SIZE) for board in query.boards])


def _seen_holes(query: EquityQuery) -> dict[int, Masks]:
    return {
        n: np.array([mask_of(seen_cards(query.players[n].hole))], np.uint64) for n in query.live
    }


def _no_hand(player: int, coverages: Mapping[int, RangeCoverage]) -> InvalidHandError:
    detail = coverages[player].range.empty_reason or (
        "No hand in the range can be made of the cards that are left."
    )
    return InvalidHandError(HandError(("players", player, "range"), "empty_range", detail))


def _too_rare() -> InvalidHandError:
    detail = "The ranges never fit together in one deal, or fit too rarely to sample."
    return InvalidHandError(HandError(("players",), "empty_range", detail))
