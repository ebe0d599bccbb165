"""Deal unknown hands so that every deal that fits all the players is equally likely.

Dealing one range, and then the next from what is left, would favour the first. So a hand comes in
one of two fair ways, and a deal that fails at any point is thrown away whole:

- A narrow range draws from all its hands, and fails if another player has one of the cards.
- A wide range is dealt from the cards that are left, and fails if the hand is not in it.

Narrow ranges go first, so the number of cards left never depends on which were drawn.
"""

from collections.abc import Callable, Iterator, Mapping
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import BOARD_SIZE, Cards, seen
from service.poker.equity.masks import Masks, any_of, bits_of, deal_cards, every_hand, mask_of
from service.poker.equity.race import SAMPLES, Race
from service.poker.equity.ranges import Range
from service.poker.equity.strengths import Ranked, rank_deals
from service.poker.faults import Fault, InvalidHandError

Pause: TypeAlias = Callable[[], None]

_BLOCK = 2**14  # deals at a time: few enough to stay in the processor's cache
_MAX_LISTED = 500_000  # hands of one range

# Work is counted, not timed, so that an answer never depends on the machine. The unit is one pass
# over one hand, which takes about a nanosecond.
_MAX_WORK = 3_000_000_000
_TRIAL_WORK = _MAX_WORK // 10  # after this, a hopeless deal is given up
_DRAW_WORK = 10  # to draw one card or hand at random


def every_deal(race: Race, ranges: Mapping[int, Range]) -> Iterator[Ranked]:
    """All the hands that the one unknown player can hold, on a complete board."""
    [player] = race.unknown
    holes = _seen_holes(race)
    hidden = race.hole_size - len(seen(race.players[player].hole))
    hands = _listed(race.deck, hidden, ranges.get(player)) | holes[player]
    if not len(hands):
        raise _no_hand(player)
    for holes[player] in np.array_split(hands, len(hands) // _BLOCK + 1):
        boards = np.full(len(holes[player]), mask_of(race.board), np.uint64)
        yield rank_deals(holes, boards, race.hole_size)


class Sampler:
    def __init__(self, race: Race, ranges: Mapping[int, Range], pause: Pause) -> None:
        self._pause = pause
        self._race, self._ranges, self._size = race, ranges, race.hole_size
        self._random = np.random.default_rng(race.seed)
        self._deck = bits_of(race.deck)
        self._work = 0
        self._narrow: dict[int, Masks | None] = {}  # by player: all their hands, if few enough
        self._wide: list[int] = []
        self._plan()

    def deals(self) -> Iterator[Ranked]:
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
        cards, size = len(self._deck), self._size
        trial = self._any_hands(_BLOCK) if self._ranges else self._deck
        shares = {n: float(each.holds(trial).mean()) for n, each in self._ranges.items()}
        for player in sorted(shares, key=shares.__getitem__):
            unblocked = comb(cards - size * len(self._narrow), size) / comb(cards, size)
            if shares[player] >= unblocked:
                self._wide.append(player)
            else:
                self._narrow[player] = self._list(player, shares[player])

    def _list(self, player: int, share: float) -> Masks | None:
        hands = comb(len(self._deck), self._size)
        work = hands * self._ranges[player].cost
        if share * hands > _MAX_LISTED or self._work + work > _MAX_WORK * 2 // 3:
            return None
        self._work += work
        listed = _listed(self._race.deck, self._size, self._ranges[player], self._pause)
        if not len(listed):
            raise _no_hand(player)
        return listed

    def _gather(self, count: int, found_before: int) -> Masks:
        """By ranged player and deal, `count` sets of hands that fit, or as many as work allows."""
        if not self._ranges:
            return np.zeros((0, count), np.uint64)
        parts, found, started = [], 0, self._work
        while found < count and self._work < _MAX_WORK:
            self._pause()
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
                hand = deal_cards(self._random, self._deck, taken, self._size)
                fits = self._holds(player, hand)
            if not fits.all():
                kept = np.flatnonzero(fits)
                hands, taken, hand = hands.take(kept, axis=1), taken.take(kept), hand.take(kept)
            hands, taken = np.vstack([hands, hand]), taken | hand
        return hands

    def _draw(self, player: int, count: int) -> Masks:
        """Hands from a range, whatever others hold. Fewer come only if the work runs out."""
        if (listed := self._narrow[player]) is not None:
            self._work += count * _DRAW_WORK
            return any_of(self._random, listed, count)
        parts, found = [np.zeros(0, np.uint64)], 0
        while found < count and self._work < _MAX_WORK:
            hands = self._any_hands(_BLOCK)
            parts.append(hands.compress(self._holds(player, hands)))
            found += len(parts[-1])
        return np.concatenate(parts)[:count]

    def _any_hands(self, count: int) -> Masks:
        return deal_cards(self._random, self._deck, np.zeros(count, np.uint64), self._size)

    def _holds(self, player: int, dealt: Masks) -> NDArray[np.bool_]:
        self._pause()
        # A pass over a few hands costs as much as one over thousands.
        passes = max(len(dealt), _BLOCK // 4) * self._ranges[player].cost
        self._work += passes + len(dealt) * self._size * _DRAW_WORK
        return self._ranges[player].holds(dealt)

    def _finish(self, hands: Masks) -> Ranked:
        """Deal the unseen cards and the rest of the board, which cannot fail."""
        race, taken = self._race, np.bitwise_or.reduce(hands)
        ranged = dict(zip((*self._narrow, *self._wide), hands, strict=True))

        def completed(cards: Cards, size: int) -> Masks:
            nonlocal taken
            dealt = deal_cards(self._random, self._deck, taken, size - len(cards))
            taken = taken | dealt
            return dealt | np.uint64(mask_of(cards))

        holes = _seen_holes(race)
        for n in race.unknown:
            holes[n] = (
                ranged[n] if n in ranged else completed(seen(race.players[n].hole), self._size)
            )
        return rank_deals(holes, completed(race.board, BOARD_SIZE), self._size)


def _seen_holes(race: Race) -> list[Masks]:
    return [np.array([mask_of(seen(player.hole))], np.uint64) for player in race.players]


def _listed(deck: Cards, size: int, within: Range | None, pause: Pause = lambda: None) -> Masks:
    parts = []
    for hands in every_hand(deck, size):
        pause()
        parts.append(hands.compress(within.holds(hands)) if within else hands)
    return np.concatenate(parts)


def _no_hand(player: int) -> InvalidHandError:
    detail = "No hand in the range can be made of the cards that are left."
    return InvalidHandError(Fault(("players", player, "range"), "empty_range", detail))


def _too_rare() -> InvalidHandError:
    detail = "The ranges can be dealt together never, or too rarely to sample."
    return InvalidHandError(Fault(("players",), "empty_range", detail))
