"""Deal unknown hands so that every deal that fits all the players is as likely as its weights say.

Dealing one range, and then the next from what is left, would favour the first. So a hand comes in
one of two fair ways, and a deal that fails at any point is thrown away whole:

- A narrow range draws from all its hands, and fails if another player has one of the cards.
- A wide range is dealt from the cards that are left, and fails if the hand is not in it.

Narrow ranges go first, so the number of cards left never depends on which were drawn.
"""

from collections.abc import Iterator, Mapping
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import BOARD_SIZE, Cards, seen
from service.poker.equity.census import Counted, Listed, list_range
from service.poker.equity.masks import Deck, Masks, any_of, every_hand, mask_of
from service.poker.equity.race import SAMPLES, Race
from service.poker.faults import Fault, InvalidHandError

_BLOCK = 2**15  # deals at a time: few enough to stay in the processor's cache
_MAX_LISTED = 500_000  # hands of one range

# Work is counted, not timed, so that an answer never depends on the machine. The unit is one pass
# over one hand, which takes about a nanosecond.
_MAX_WORK = 3_000_000_000
_TRIAL_WORK = _MAX_WORK // 10  # after this, a hopeless deal is given up
_DRAW_WORK = 10  # to draw one card or hand at random
_WEIGHTED_DRAW_WORK = 100


class Deals(NamedTuple):
    holes: list[Masks]  # by live player. One that is the same in every deal is an array of one.
    boards: list[Masks]


def every_deal(race: Race, census: Mapping[int, Counted]) -> Iterator[Deals]:
    """All the hands that the one unknown player can hold, on complete boards."""
    [player] = race.unknown
    holes = _seen_holes(race)
    if player in census and (listed := census[player].listed):
        hands = listed.hands
    else:
        hidden = race.hole_size - len(seen(race.players[player].hole))
        hands = np.concatenate([*every_hand(race.deck, hidden)]) | holes[player]
    if not len(hands):
        raise _no_hand(player, census)
    for holes[player] in np.array_split(hands, len(hands) // _BLOCK + 1):
        boards = [np.full(len(holes[player]), mask_of(b), np.uint64) for b in race.boards]
        yield Deals([*holes.values()], boards)


class Sampler:
    def __init__(self, race: Race, census: Mapping[int, Counted]) -> None:
        self._race, self._census = race, census
        self._size = race.hole_size
        self._random = np.random.default_rng(race.seed)
        self._deck = Deck(race.deck, self._random)
        self._work = 0
        self._narrow: dict[int, Listed | None] = {}  # by player: all their hands, if few enough
        self._running_weights: dict[int, NDArray[np.int64]] = {}
        self._wide: list[int] = []
        self._plan()

    def deals(self) -> Iterator[Deals]:
        """The race's samples, in blocks. Ranges that seldom fit together may yield fewer."""
        wanted, found = self._race.samples, 0
        while found < wanted and self._work < _MAX_WORK:
            hands = self._gather(min(_BLOCK, wanted - found), found)
            found += hands.shape[1]
            yield self._finish(hands)
        if found < SAMPLES.least:
            raise _too_rare()

    def _plan(self) -> None:
        """Choose for each range the way that fails less often."""
        cards, size = len(self._race.deck), self._size
        for player, counted in sorted(self._census.items(), key=lambda item: item[1].chance):
            unblocked = comb(cards - size * len(self._narrow), size) / comb(cards, size)
            if counted.chance >= unblocked:
                self._wide.append(player)
                continue
            self._narrow[player] = listed = counted.listed or self._list(counted)
            if listed and not len(listed.hands):
                raise _no_hand(player, self._census)
            if listed and counted.range.is_weighted:
                self._running_weights[player] = listed.weights.cumsum(dtype=np.int64)

    def _list(self, counted: Counted) -> Listed | None:
        hands = comb(len(self._race.deck), self._size)
        work = hands * counted.range.cost
        if counted.share * hands > _MAX_LISTED or self._work + work > _MAX_WORK * 2 // 3:
            return None
        self._work += work
        return list_range(counted.range, self._race.deck, self._size)

    def _gather(self, count: int, found_before: int) -> Masks:
        """By ranged player and deal, `count` sets of hands that fit, or as many as work allows."""
        if not self._census:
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
        """Hands from a range, whatever others hold. Fewer come only if the work runs out."""
        if (listed := self._narrow[player]) and player in self._running_weights:
            self._work += count * _WEIGHTED_DRAW_WORK
            totals = self._running_weights[player]
            points = self._random.integers(totals[-1], size=count)
            return listed.hands.take(totals.searchsorted(points, "right"))
        if listed:
            self._work += count * _DRAW_WORK
            return any_of(self._random, listed.hands, count)
        parts, found = [np.zeros(0, np.uint64)], 0
        while found < count and self._work < _MAX_WORK:
            hands = self._any_hands(_BLOCK)
            parts.append(hands.compress(self._keeps(player, hands)))
            found += len(parts[-1])
        return np.concatenate(parts)[:count]

    def _any_hands(self, count: int) -> Masks:
        return self._deck.deal(np.zeros(count, np.uint64), self._size)

    def _keeps(self, player: int, dealt: Masks) -> NDArray[np.bool_]:
        """Whether each hand is in the range, and then has the luck that its weight needs."""
        within = self._census[player].range
        # A pass over a few hands costs as much as one over thousands.
        passes = max(len(dealt), _BLOCK // 4) * within.cost
        self._work += passes + len(dealt) * self._size * _DRAW_WORK
        if within.is_weighted:
            return within.weights(dealt) > self._random.integers(
                within.most_weight, size=len(dealt)
            )
        return within.weights(dealt) > 0

    def _finish(self, hands: Masks) -> Deals:
        """Deal the unseen cards and the rest of the board, which cannot fail."""
        race, taken = self._race, np.bitwise_or.reduce(hands)
        ranged = dict(zip((*self._narrow, *self._wide), hands, strict=True))

        def completed(cards: Cards, size: int) -> Masks:
            nonlocal taken
            dealt = self._deck.deal(taken, size - len(cards))
            taken = taken | dealt
            return dealt | np.uint64(mask_of(cards))

        holes = _seen_holes(race)
        for n in race.unknown:
            holes[n] = (
                ranged[n] if n in ranged else completed(seen(race.players[n].hole), self._size)
            )
        return Deals([*holes.values()], [completed(board, BOARD_SIZE) for board in race.boards])


def _seen_holes(race: Race) -> dict[int, Masks]:
    return {n: np.array([mask_of(seen(race.players[n].hole))], np.uint64) for n in race.live}


def _no_hand(player: int, census: Mapping[int, Counted]) -> InvalidHandError:
    detail = census[player].range.obstacle or (
        "No hand in the range can be made of the cards that are left."
    )
    return InvalidHandError(Fault(("players", player, "range"), "empty_range", detail))


def _too_rare() -> InvalidHandError:
    detail = "The ranges can be dealt together never, or too rarely to sample."
    return InvalidHandError(Fault(("players",), "empty_range", detail))
