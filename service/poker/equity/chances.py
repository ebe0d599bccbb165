"""Each player's chances: counted over every deal where that can be done, and otherwise sampled."""

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.poker.cards import BOARD_SIZE
from service.poker.equity.census import Counted, take_census
from service.poker.equity.leads import Lead, Leads
from service.poker.equity.pots import RacePot, pots_of
from service.poker.equity.race import HOLE_CARDS, Race, check_race, read_ranges
from service.poker.equity.runouts import group_runouts
from service.poker.equity.sampling import Sampler, every_deal
from service.poker.equity.starting_hands import top_percent
from service.poker.equity.strengths import Ranked, rank_deals
from service.poker.equity.tally import HIGH_SHARES, LOW_SHARES, NO_LOW, SHARES, Tally
from service.poker.settlement.results import WHOLE

_Z_95 = 1.96
_RULE_OF_THREE = 3  # what n deals never showed has, 95 times in 100, a chance below 3/n


class Chances(NamedTuple):
    """The defaults are those of a player who has folded."""

    id: str
    equity: float = 0.0
    margin: float = 0.0
    high_equity: float = 0.0
    low_equity: float = 0.0
    scoops: int = 0
    quarters: int = 0
    high_wins: int = 0
    high_ties: int = 0
    low_wins: int = 0
    low_ties: int = 0
    lows: int = 0
    nut_lows: int = 0
    ev: float | None = None
    refund: int = 0
    lead: Lead = Lead()
    range_share: float | None = None
    range_note: str | None = None
    top_percent: float | None = None


class PotChances(NamedTuple):
    id: str
    equity: float
    lead: Lead


class PotEquity(NamedTuple):
    stake: RacePot
    players: list[PotChances]


class Equity(NamedTuple):
    exact: bool
    runouts: int
    players: list[Chances]
    pots: list[PotEquity] | None


def calculate_equity(race: Race) -> Equity:
    check_race(race)
    stakes, refunds = pots_of(race)
    ids = [race.players[n].id for n in race.live]
    census = take_census(read_ranges(race), race.deck, race.hole_size)
    exact, blocks = _deals(race, census)
    tally = Tally(len(ids), [stake.rivals for stake in stakes], race.game)
    for block in blocks:
        tally.add(block)

    leads = Leads(race)
    pots = [PotEquity(stake, _in_pot(stake, ids, tally, leads)) for stake in stakes]
    live = {
        ids[place]: _chances(ids[place], place, tally, lead, exact=exact)
        for place, lead in leads.among(tally.everyone).items()
    }
    players = [
        (live.get(player.id) or Chances(player.id, lead=leads.of_nothing))._replace(
            ev=None if race.money is None else _chips(player.id, ids, stakes, tally),
            refund=refunds.get(player.id, 0),
            range_share=census[n].share if n in census else None,
            range_note=census[n].range.note if n in census else None,
            top_percent=top_percent(player.hole, race.game),
        )
        for n, player in enumerate(race.players)
    ]
    return Equity(exact, tally.deals, players, None if race.money is None else pots)


def _deals(race: Race, census: Mapping[int, Counted]) -> tuple[bool, Iterable[Ranked]]:
    """Whether they are all the deals that there are, and the deals."""
    if not race.unknown:
        return True, group_runouts([race.players[n].hole for n in race.live], race.board, race.deck)
    size = race.hole_size
    are_few = (len(race.unknown), size, len(race.board)) == (1, HOLE_CARDS.least, BOARD_SIZE)
    exact = are_few and not any(counted.range.is_weighted for counted in census.values())
    blocks = every_deal(race, census) if exact else Sampler(race, census).deals()
    return exact, (rank_deals(holes, boards, size) for holes, boards in blocks)


def _chances(name: str, place: int, tally: Tally, lead: Lead, *, exact: bool) -> Chances:
    table, parts = tally.results(place, tally.everyone), tally.deals * WHOLE
    from_high, from_low = int((table * HIGH_SHARES).sum()), int((table * LOW_SHARES).sum())
    return Chances(
        id=name,
        equity=(from_high + from_low) / parts,
        margin=0.0 if exact else _margin(table),
        high_equity=from_high / parts,
        low_equity=from_low / parts,
        scoops=int(table[SHARES == WHOLE].sum()),
        quarters=int(table[SHARES == WHOLE // 4].sum()),
        high_wins=int(table[1].sum()),
        high_ties=int(table[2:].sum()),
        low_wins=int(table[:, 1].sum()),
        low_ties=int(table[:, 2:NO_LOW].sum()),
        lows=tally.lows(place),
        nut_lows=tally.nut_lows(place),
        lead=lead,
    )


def _margin(table: NDArray[np.int64]) -> float:
    deals = int(table.sum())
    variance = np.cov((SHARES / WHOLE).ravel(), fweights=table.ravel())
    return max(_Z_95 * sqrt(variance / deals), _RULE_OF_THREE / deals)


def _in_pot(stake: RacePot, ids: Sequence[str], tally: Tally, leads: Leads) -> list[PotChances]:
    parts = tally.deals * WHOLE
    live = {
        ids[place]: PotChances(ids[place], tally.won(place, stake.rivals) / parts, lead)
        for place, lead in leads.among(stake.rivals).items()
    }
    return [live.get(name) or PotChances(name, 0.0, leads.of_nothing) for name in stake.eligible]


def _chips(name: str, ids: Sequence[str], stakes: Sequence[RacePot], tally: Tally) -> float:
    won = sum(
        (stake.amount - stake.rake) * tally.won(place, stake.rivals)
        for stake in stakes
        for place in stake.rivals
        if ids[place] == name
    )
    return won / (tally.deals * WHOLE)
