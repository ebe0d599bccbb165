"""Every way to finish several boards at once, where no card can fall on two of them.

Each board's runouts are ranked once. A deal is then only a choice of one runout for each board.
"""

from collections.abc import Iterator, Sequence
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import BOARD_SIZE, Cards
from service.poker.equity.masks import Masks, every_hand, mask_of
from service.poker.equity.strengths import Ranked, rank_deals

_BLOCK = 2**15  # deals at a time: few enough to stay in the processor's cache


def count_deals(boards: Sequence[Cards], deck: Cards) -> int:
    to_come = BOARD_SIZE - len(boards[0])
    return prod(comb(len(deck) - n * to_come, to_come) for n in range(len(boards)))


def every_deal_of(
    boards: Sequence[Cards], holes: Sequence[Cards], deck: Cards
) -> Iterator[list[Ranked]]:
    """Rank known holes on every deal, in blocks. The boards are all of one size."""
    runouts = np.concatenate([*every_hand(deck, BOARD_SIZE - len(boards[0]))])
    masks = [np.array([mask_of(hole)], np.uint64) for hole in holes]
    ranked = [
        rank_deals(masks, runouts | np.uint64(mask_of(board)), len(holes[0])) for board in boards
    ]
    for choices in _choose(runouts, len(boards), [], np.zeros(1, np.uint64)):
        yield [
            Ranked(highs.take(chosen, axis=1), lows.take(chosen, axis=1), nut_lows.take(chosen))
            for (highs, lows, nut_lows, _), chosen in zip(ranked, choices, strict=True)
        ]


def _choose(
    runouts: Masks, boards: int, choices: list[NDArray[np.intp]], taken: Masks
) -> Iterator[list[NDArray[np.intp]]]:
    """Carry some deals on to the remaining boards. `choices` has their runouts so far, by board."""
    if len(choices) == boards:
        yield choices
        return
    step = max(1, _BLOCK // len(runouts))
    for start in range(0, len(taken), step):
        fits = (taken[start : start + step, None] & runouts) == 0
        deals, chosen = np.divmod(np.flatnonzero(fits), len(runouts))
        deals += start
        further = [*(earlier.take(deals) for earlier in choices), chosen]
        yield from _choose(runouts, boards, further, taken.take(deals) | runouts.take(chosen))


def best_of(boards: Sequence[Ranked]) -> Ranked:
    """Each player's best high and best low on any board, as if they were made on one."""
    highs = np.max([board.highs for board in boards], axis=0)
    lows = np.max([board.lows for board in boards], axis=0)
    return Ranked(highs, lows, np.max([board.nut_lows for board in boards], axis=0))
