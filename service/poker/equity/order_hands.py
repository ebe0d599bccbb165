"""Write the file of starting hands: `python -m service.poker.equity.order_hands`.

Six random hands are dealt to the river. Each is a sample of its kind against five random hands, in
both games.
"""

from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from service.poker.cards import UNSEEN
from service.poker.equity.race import Race
from service.poker.equity.sampling import Sampler
from service.poker.equity.shares import PARTS, divide_pot
from service.poker.equity.starting_hands import FILE, OPPONENTS, SCALE, kinds_of_hands, places_of
from service.poker.equity.strengths import rank_deals
from service.poker.table import Game, Player

DEALS = {4: 200_000_000, 5: 500_000_000}  # by the size of a hand
SEED = 8


def sample_equities(size: int, deals: int) -> dict[Game, NDArray[np.uint16]]:
    """For each game, the equity of each kind of hand."""
    players = tuple(Player(str(n), n, (UNSEEN,) * size) for n in range(1 + OPPONENTS))
    sampler = Sampler(Race(players, samples=deals, seed=SEED), {})
    kind_at = kinds_of_hands(size)
    dealt = np.zeros(kind_at.max() + 1, np.int64)
    won = {game: np.zeros_like(dealt) for game in get_args(Game)}
    with tqdm(desc=f"{size} cards", total=deals, unit_scale=True, disable=None) as progress:
        for holes, [boards] in sampler.deals():
            kinds = kind_at.take([places_of(hole, size) for hole in holes]).ravel()
            highs, lows, *_ = rank_deals(holes, boards, size)
            np.add.at(dealt, kinds, np.int64(1))
            for game, shares in won.items():
                np.add.at(
                    shares, kinds, divide_pot(highs, lows, game).total.ravel().astype(np.int64)
                )
            progress.update(len(boards))
    parts = np.maximum(dealt, 1) * PARTS / SCALE
    return {game: np.rint(shares / parts).astype(np.uint16) for game, shares in won.items()}


if __name__ == "__main__":
    tables: dict[str, Any] = {
        f"{game} {size}": equities
        for size, deals in DEALS.items()
        for game, equities in sample_equities(size, deals).items()
    }
    np.savez_compressed(FILE, **tables)
