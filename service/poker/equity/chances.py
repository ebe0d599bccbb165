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
    losses: int  # the deals on which they win no part of any pot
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


class BoardEquity(NamedTuple):
    players: list[BoardChances]
    pots: list[tuple[RacePot, list[BoardChances]]] | None


class Equity(NamedTuple):
    exact: bool
    runouts: int
    players: list[Chances]
    pots: list[PotEquity] | None
    boards: list[BoardEquity] | None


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
                figures=_without_a_hand(player.id, pots)
                if place is None
                else over_all_pots(tally, place),
                hands={k: 0 if place is None else int(tally.hands[k][place]) for k in HAND_COUNTS},
                losses=_losses(tally, player.id, place, pots),
                ev=None if race.money is None else _expected_chips(tally, player.id, place, pots),
                refund=refunds.get(player.id, 0),
                lead=leads.of_no_hand() if place is None else against_all[place],
                range_share=census[n].share if n in census else None,
                top_percent=top_percent(player.hole, race.game),
            )
        )
    return Equity(
        exact=not tally.is_sample,
        runouts=tally.deals,
        players=players,
        pots=None if race.money is None else [_in_pot(race, pot, tally, leads) for pot in pots],
        boards=None
        if has_one_board
        else [_on_board(race, n, by_board, pots) for n in range(len(race.boards))],
    )


def _tally(
    race: Race, pots: Sequence[RacePot], census: Mapping[int, Counted]
) -> tuple[Tally, Tally]:
    """Tally the deals as they are paid, and with each board apart. They differ under `best_of`."""
    players, chips = len(race.live), Counter[Rivals]()
    for pot in pots:
        if pot.rivals:
            chips[pot.rivals] += pot.amount - pot.rake
    if not chips:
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
            players.append(
                PotChances(
                    name,
                    _without_a_hand(name, [pot]),
                    leads.of_no_hand(keeps_the_pot=pot.is_kept_by(name)),
                )
            )
        else:
            players.append(PotChances(name, in_pot(tally, place, pot.rivals), among_rivals[place]))
    return PotEquity(pot, players)


def _on_board(race: Race, board: int, tally: Tally, pots: Sequence[RacePot]) -> BoardEquity:
    leads = Leads(race, race.boards[board])

    def chances(name: str, pot: RacePot | None) -> BoardChances:
        """In one pot, or else over all of them."""
        if (place := race.places.get(name)) is None:
            figures = _without_a_hand(name, [pot] if pot else pots)
            return BoardChances(
                name,
                figures.equity,
                leads.of_no_hand(keeps_the_pot=bool(pot and pot.is_kept_by(name))),
            )
        equity = equity_on_board(tally, place, board, pot.rivals if pot else None)
        return BoardChances(name, equity, leads.among(pot.rivals if pot else tally.everyone)[place])

    by_pot = [(pot, [chances(name, pot) for name in pot.eligible]) for pot in pots]
    players = [chances(player.id, None) for player in race.players]
    return BoardEquity(players, None if race.money is None else by_pot)


def _without_a_hand(player: str, pots: Sequence[RacePot]) -> Figures:
    """The figures of one who has folded or mucked, and wins at most a pot of their own."""
    if not (kept := [pot for pot in pots if pot.is_kept_by(player)]):
        return Figures()
    played_for = _chips(pot for pot in pots if player in pot.eligible)
    share = _chips(kept) / played_for if played_for else 1.0
    return Figures(equity=share, high_equity=share)


def _losses(tally: Tally, player: str, place: int | None, pots: Sequence[RacePot]) -> int:
    if place is not None:
        return int(tally.overall.losses[place])
    return 0 if any(pot.is_kept_by(player) for pot in pots) else tally.deals


def _expected_chips(tally: Tally, player: str, place: int | None, pots: Sequence[RacePot]) -> float:
    if place is None:
        return float(_chips(pot for pot in pots if pot.is_kept_by(player)))
    won = sum(_chips([pot]) * tally.won(place, pot.rivals) for pot in pots if pot.rivals)
    return won / (tally.deals * tally.boards * PARTS)


def _chips(pots: Iterable[RacePot]) -> int:
    return sum(pot.amount - pot.rake for pot in pots)
