"""Write the file of starting hands: `python -m service.poker.equity.order_hands`.

Six random hands are dealt to the river. Each hand is a sample of how its class does against five
random hands, in both games.
"""

from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from service.poker.cards import UNSEEN
from service.poker.equity.query import EquityQuery
from service.poker.equity.sampling import Sampler
from service.poker.equity.showdowns import PARTS, divide_pot, rank_deals
from service.poker.equity.starting_hands import FILE, OPPONENTS, SCALE, hand_classes, hand_indexes
from service.poker.table import Game, Player

DEALS = {4: 200_000_000, 5: 500_000_000}  # by the size of a hand
SEED = 8


def sample_equities(size: int, deals: int) -> dict[Game, NDArray[np.uint16]]:
    """Estimate the equity of every class of hand in each game, in units of 1/`SCALE`."""
    players = tuple(Player(str(n), n, (UNSEEN,) * size) for n in range(1 + OPPONENTS))
    sampler = Sampler(EquityQuery(players, samples=deals, seed=SEED), {})
    class_at = hand_classes(size)
    dealt = np.zeros(class_at.max() + 1, np.int64)
    won = {game: np.zeros_like(dealt) for game in get_args(Game)}
    with tqdm(desc=f"{size} cards", total=deals, unit_scale=True, disable=None) as progress:
        for holes, [boards] in sampler.deals():
            classes = class_at.take([hand_indexes(hole, size) for hole in holes]).ravel()
            highs, lows, *_ = rank_deals(holes, boards, size)
            np.add.at(dealt, classes, np.int64(1))
            for game, shares in won.items():
                np.add.at(
                    shares, classes, divide_pot(highs, lows, game).total.ravel().astype(np.int64)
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
