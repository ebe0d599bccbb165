"""Each player's chances: counted over every deal where that can be done, and otherwise sampled."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import BOARD_SIZE, FLOP_SIZE, Card
from service.poker.equity.race import HOLE_CARDS, Race, check_race, read_ranges
from service.poker.equity.runouts import group_runouts
from service.poker.equity.sampling import Pause, Sampler, every_deal
from service.poker.equity.strengths import Ranked
from service.poker.equity.tally import HIGH_SHARES, LOW_SHARES, NO_LOW, SHARES, Tally, cells_of
from service.poker.hands.high import HighBoard
from service.poker.hands.low import LowBoard
from service.poker.settlement.results import WHOLE

_Z_95 = 1.96
_RULE_OF_THREE = 3  # what n deals never showed has, 95 times in 100, a chance below 3/n


class Out(NamedTuple):
    card: Card
    share: Fraction


class Chances(NamedTuple):
    id: str
    equity: float
    margin: float
    high_equity: float
    low_equity: float
    scoops: int
    quarters: int
    high_wins: int
    high_ties: int
    low_wins: int
    low_ties: int
    lows: int
    nut_lows: int
    ev: float | None
    share_now: Fraction | None
    outs: list[Out] | None


class Equity(NamedTuple):
    exact: bool
    runouts: int
    players: list[Chances]


def calculate_equity(race: Race, pause: Pause = lambda: None) -> Equity:
    """`pause` is called between steps of the work, and may wait or raise."""
    check_race(race)
    ids = [player.id for player in race.players]
    stakes: dict[tuple[int, ...], int] = {}
    for pot in race.pots or ():
        rivals = tuple(sorted(map(ids.index, pot.eligible)))
        stakes[rivals] = stakes.get(rivals, 0) + pot.amount

    exact, blocks = _deals(race, pause)
    tally = Tally(len(ids), stakes, race.game)
    for block in blocks:
        pause()
        tally.add(block)

    results = [tally.results(n, tally.everyone) for n in tally.everyone]
    deals, leads = int(results[0].sum()), _leads(race)
    chances = []
    for n, table in enumerate(results):
        from_high, from_low = int((table * HIGH_SHARES).sum()), int((table * LOW_SHARES).sum())
        share_now, outs = leads[n] if leads else (None, None)
        chances.append(
            Chances(
                id=ids[n],
                equity=(from_high + from_low) / (deals * WHOLE),
                margin=0.0 if exact else _margin(table),
                high_equity=from_high / (deals * WHOLE),
                low_equity=from_low / (deals * WHOLE),
                scoops=int(table[SHARES == WHOLE].sum()),
                quarters=int(table[SHARES == WHOLE // 4].sum()),
                high_wins=int(table[1].sum()),
                high_ties=int(table[2:].sum()),
                low_wins=int(table[:, 1].sum()),
                low_ties=int(table[:, 2:NO_LOW].sum()),
                lows=tally.lows(n),
                nut_lows=tally.nut_lows(n),
                ev=None if race.pots is None else _chips(n, stakes, tally) / (deals * WHOLE),
                share_now=share_now,
                outs=outs,
            )
        )
    return Equity(exact, deals, chances)


def _deals(race: Race, pause: Pause) -> tuple[bool, Iterable[Ranked]]:
    """Whether they are all the deals that there are, and the deals."""
    if not race.unknown:
        return True, group_runouts([p.hole for p in race.players], race.board, race.deck)
    ranges = read_ranges(race)
    if (len(race.unknown), race.hole_size, len(race.board)) == (1, HOLE_CARDS.least, BOARD_SIZE):
        return True, every_deal(race, ranges)
    return False, Sampler(race, ranges, pause).deals()


def _margin(table: NDArray[np.int64]) -> float:
    deals = int(table.sum())
    variance = np.cov((SHARES / WHOLE).ravel(), fweights=table.ravel())
    return max(_Z_95 * sqrt(variance / deals), _RULE_OF_THREE / deals)


def _chips(player: int, stakes: Mapping[tuple[int, ...], int], tally: Tally) -> int:
    """What a player wins over all the deals, in `WHOLE`ths of a chip."""
    return sum(
        amount * int((tally.results(player, rivals) * SHARES).sum())
        for rivals, amount in stakes.items()
        if player in rivals
    )


def _leads(race: Race) -> list[tuple[Fraction, list[Out]]] | None:
    """Each player's share if the hand ended now, and the next cards that would raise it."""
    if race.unknown or not FLOP_SIZE <= len(race.board) < BOARD_SIZE:
        return None
    holes, deck = [player.hole for player in race.players], race.deck
    boards = [race.board, *((*race.board, card) for card in deck)]
    highs = [[high.rank(hole)[0] for hole in holes] for high in map(HighBoard, boards)]
    lows = [[low.rank(hole) for hole in holes] for low in map(LowBoard, boards)]
    shares = SHARES.take(cells_of(np.transpose(highs), np.transpose(lows), race.game))
    return [
        (
            Fraction(now, WHOLE),
            [Out(card, Fraction(s, WHOLE)) for card, s in zip(deck, later, strict=True) if s > now],
        )
        for now, *later in shares.tolist()
    ]
