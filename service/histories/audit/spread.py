"""Can some spread of the rake over the pots give what was paid?

A player's winnings are linear in what each pot gives up. So the spread that comes nearest is a
least-squares fit, held to what each pot can give.
"""

from collections.abc import Sequence

import numpy as np

from service.poker.settlement.results import WHOLE, Settlement

_FLOAT_NOISE = 0.01  # chips


def fits_some_spread(
    usual: Settlement, paid: Sequence[int], most: Sequence[int], tolerance: int = 0
) -> bool:
    """Whether some spread leaves no one off by more than the odd chips, or `tolerance` if more.

    `most` is the most rake that each pot can give up.
    """
    places = {outcome.player.id: n for n, outcome in enumerate(usual.outcomes)}
    # Pots with the same winners act as one. In whole numbers so far, since amounts may be huge.
    limits: dict[tuple[int, ...], int] = {}
    short = [-got * WHOLE for got in paid]  # of what each would win with no rake
    for pot, limit in zip(usual.pots, most, strict=True):
        shares = [0] * len(paid)
        for award in pot.awards:
            shares[places[award.player]] += WHOLE // award.parts
        limits[tuple(shares)] = limits.get(tuple(shares), 0) + limit
        short = [chips + share * pot.amount for chips, share in zip(short, shares, strict=True)]

    by_pot = np.array(list(limits), float).T / WHOLE
    shortfalls = np.array([chips / WHOLE for chips in short])
    spread = np.linalg.lstsq(by_pot, shortfalls)[0].clip(0, list(limits.values()))
    # A pot that is divided so many ways can leave one fewer odd chips.
    odd_chips = sum([len(pot.awards) - 1 for pot in usual.pots])
    furthest = np.abs(by_pot @ spread - shortfalls).max()
    return bool(furthest <= max(odd_chips, tolerance) + _FLOAT_NOISE)
