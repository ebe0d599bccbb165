"""Each player's chances: counted over every deal where that can be done, and otherwise sampled."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from service.poker.cards import BOARD_SIZE
from service.poker.equity.boards import best_of, count_deals, every_deal_of
from service.poker.equity.census import Counted, take_census
from service.poker.equity.figures import Figures, equity_on_board, in_pot, over_all_pots
from service.poker.equity.leads import Lead, Leads
from service.poker.equity.pots import RacePot, pots_of
from service.poker.equity.race import HOLE_CARDS, Race, check_race, read_ranges
from service.poker.equity.runouts import group_runouts
from service.poker.equity.sampling import Sampler, every_deal
from service.poker.equity.shares import PARTS
from service.poker.equity.starting_hands import top_percent
from service.poker.equity.strengths import Ranked, rank_deals
from service.poker.equity.tally import HAND_COUNTS, Rivals, Tally

MAX_EXACT_DEALS = 2_000_000  # of several boards


class Chances(NamedTuple):
    """One player's chances over all the pots and boards."""

    id: str
    figures: Figures
    hands: dict[str, int]  # the deals that have each of `HAND_COUNTS`
    ev: float | None
    refund: int
    lead: Lead
    range_share: float | None
    top_percent: float | None


class PotChances(NamedTuple):
    id: str
    figures: Figures
    lead: Lead


class BoardChances(NamedTuple):
    id: str
    equity: float
    lead: Lead


class PotEquity(NamedTuple):
    pot: RacePot
    players: list[PotChances]


class Equity(NamedTuple):
    exact: bool
    runouts: int
    players: list[Chances]
    pots: list[PotEquity] | None
    boards: list[list[BoardChances]] | None


def calculate_equity(race: Race) -> Equity:
    """Work out the chances in a race, or raise `InvalidHandError` with what is wrong with it."""
    check_race(race)
    pots, refunds = pots_of(race)
    census = take_census(read_ranges(race), race.deck, race.hole_size)
    tally, by_board = _tally(race, pots, census)

    has_one_board = len(race.boards) == 1
    leads = Leads(race, race.boards[0] if has_one_board else ())
    against_all = leads.among(tally.everyone)
    players = []
    for n, player in enumerate(race.players):
        place = race.places.get(player.id)
        players.append(
            Chances(
                id=player.id,
                figures=Figures() if place is None else over_all_pots(tally, place),
                hands={k: 0 if place is None else int(tally.hands[k][place]) for k in HAND_COUNTS},
                ev=None if race.money is None else _expected_chips(tally, place, pots),
                refund=refunds.get(player.id, 0),
                lead=leads.of_nothing if place is None else against_all[place],
                range_share=census[n].share if n in census else None,
                top_percent=top_percent(player.hole, race.game),
            )
        )
    return Equity(
        exact=not tally.is_sample,
        runouts=tally.deals,
        players=players,
        pots=None if race.money is None else [_in_pot(race, pot, tally, leads) for pot in pots],
        boards=None if has_one_board else _on_each_board(race, by_board),
    )


def _tally(
    race: Race, pots: Sequence[RacePot], census: Mapping[int, Counted]
) -> tuple[Tally, Tally]:
    """Tally the deals as they are paid, and with each board apart. They differ under `best_of`."""
    players, chips = len(race.live), Counter[Rivals]()
    for pot in pots:
        chips[pot.rivals] += pot.amount - pot.rake
    if not pots:
        chips[tuple(range(players))] = 0
    is_exact, blocks = _deals(race, census)
    as_paid = by_board = Tally(players, len(race.boards), chips, race.game, is_sample=not is_exact)
    if race.rules.boards == "best_of" and len(race.boards) > 1:
        as_paid = Tally(players, 1, chips, race.game, is_sample=not is_exact)
    for boards in blocks:
        by_board.add(boards)
        if as_paid is not by_board:
            as_paid.add([best_of(boards)])
    return as_paid, by_board


def _deals(race: Race, census: Mapping[int, Counted]) -> tuple[bool, Iterable[list[Ranked]]]:
    """Say whether every deal will be counted, and give blocks of deals, ranked on each board."""
    holes, size = [race.players[n].hole for n in race.live], race.hole_size
    first, *others = race.boards
    if not race.unknown and not others:
        return True, ([block] for block in group_runouts(holes, first, race.deck))
    if not race.unknown and count_deals(race.boards, race.deck) <= MAX_EXACT_DEALS:
        return True, every_deal_of(race.boards, holes, race.deck)
    are_few = len(race.unknown) == 1 and size == HOLE_CARDS.least and len(first) == BOARD_SIZE
    is_exact = are_few and not any(counted.range.is_weighted for counted in census.values())
    blocks = every_deal(race, census) if is_exact else Sampler(race, census).deals()
    return is_exact, ([rank_deals(dealt, b, size) for b in boards] for dealt, boards in blocks)


def _in_pot(race: Race, pot: RacePot, tally: Tally, leads: Leads) -> PotEquity:
    among_rivals, players = leads.among(pot.rivals), []
    for name in pot.eligible:
        if (place := race.places.get(name)) is None:
            players.append(PotChances(name, Figures(), leads.of_nothing))
        else:
            players.append(PotChances(name, in_pot(tally, place, pot.rivals), among_rivals[place]))
    return PotEquity(pot, players)


def _on_each_board(race: Race, tally: Tally) -> list[list[BoardChances]]:
    boards = []
    for n, board in enumerate(race.boards):
        leads = Leads(race, board)
        against_all = leads.among(tally.everyone)
        live = {
            name: BoardChances(name, equity_on_board(tally, place, n), against_all[place])
            for name, place in race.places.items()
        }
        boards.append(
            [live.get(p.id) or BoardChances(p.id, 0.0, leads.of_nothing) for p in race.players]
        )
    return boards


def _expected_chips(tally: Tally, place: int | None, pots: Sequence[RacePot]) -> float:
    if place is None:
        return 0.0
    won = sum((pot.amount - pot.rake) * tally.won(place, pot.rivals) for pot in pots)
    return won / (tally.deals * tally.boards * PARTS)
