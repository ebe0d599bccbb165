"""Calculate each player's equity: exactly where that is quick enough, and otherwise by sampling."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from service.poker.cards import BOARD_SIZE
from service.poker.equity.outs import Lead, Leads
from service.poker.equity.query import (
    HOLE_CARDS,
    EquityPot,
    EquityQuery,
    check_query,
    pots_of,
    read_ranges,
)
from service.poker.equity.ranges import RangeCoverage, RangeExamples, measure_ranges
from service.poker.equity.runouts import best_of, count_deals, every_multi_board_deal, group_runouts
from service.poker.equity.sampling import Sampler, every_deal
from service.poker.equity.showdowns import PARTS, RankedDeals, rank_deals
from service.poker.equity.starting_hands import top_percent
from service.poker.equity.tally import (
    HAND_COUNTS,
    Contenders,
    Figures,
    Tally,
    equity_on_board,
    in_pot,
    over_all_pots,
)

MAX_EXACT_DEALS = 2_000_000  # with several boards, more deals than this are sampled


class Chances(NamedTuple):
    """One player's chances over all the pots and boards."""

    id: str
    figures: Figures
    hands: dict[str, int]  # a number of deals for each name in `HAND_COUNTS`
    losses: int  # the deals on which they win no part of any pot
    ev: float | None
    refund: int
    lead: Lead
    range_share: float | None
    range_examples: RangeExamples | None
    top_percent: float | None


class PotChances(NamedTuple):
    """One player's chances in one pot."""

    id: str
    figures: Figures
    lead: Lead


class BoardChances(NamedTuple):
    """One player's chances on one of several boards."""

    id: str
    equity: float
    lead: Lead


class PotEquity(NamedTuple):
    """A pot, with the chances of each player who is eligible for it."""

    pot: EquityPot
    players: list[PotChances]


class BoardEquity(NamedTuple):
    """Every player's chances on one of several boards, overall and in each pot."""

    players: list[BoardChances]
    pots: list[tuple[EquityPot, list[BoardChances]]] | None


class Equity(NamedTuple):
    """The result of an equity calculation.

    `pots` is None if the query has no money, and `boards` is None if it has only one board.
    """

    exact: bool
    runouts: int
    players: list[Chances]
    pots: list[PotEquity] | None
    boards: list[BoardEquity] | None


def calculate_equity(query: EquityQuery) -> Equity:
    """Calculate every player's equity, or raise `InvalidHandError` if the query is invalid."""
    check_query(query)
    pots, refunds = pots_of(query)
    coverages = measure_ranges(
        read_ranges(query), query.deck, query.hole_size, with_examples=query.range_examples
    )
    tally, by_board = _tally(query, pots, coverages)

    has_one_board = len(query.boards) == 1
    leads = Leads(query, query.boards[0] if has_one_board else ())
    against_all = leads.among(tally.everyone)
    players = []
    for n, player in enumerate(query.players):
        index = query.live_indexes.get(player.id)
        players.append(
            Chances(
                id=player.id,
                figures=_without_a_hand(player.id, pots)
                if index is None
                else over_all_pots(tally, index),
                hands={k: 0 if index is None else int(tally.hands[k][index]) for k in HAND_COUNTS},
                losses=_losses(tally, player.id, index, pots),
                ev=None if query.money is None else _expected_chips(tally, player.id, index, pots),
                refund=refunds.get(player.id, 0),
                lead=leads.of_no_hand() if index is None else against_all[index],
                range_share=coverages[n].share if n in coverages else None,
                range_examples=coverages[n].examples if n in coverages else None,
                top_percent=top_percent(player.hole, query.game),
            )
        )
    return Equity(
        exact=not tally.is_sample,
        runouts=tally.deals,
        players=players,
        pots=None if query.money is None else [_in_pot(query, pot, tally, leads) for pot in pots],
        boards=None
        if has_one_board
        else [_on_board(query, n, by_board, pots) for n in range(len(query.boards))],
    )


def _tally(
    query: EquityQuery, pots: Sequence[EquityPot], coverages: Mapping[int, RangeCoverage]
) -> tuple[Tally, Tally]:
    """Return a tally of the deals as they are paid, and one that keeps each board separate.

    The two are the same object unless the rule `best_of` makes several boards pay as one.
    """
    players, chips = len(query.live), Counter[Contenders]()
    for pot in pots:
        if pot.contenders:
            chips[pot.contenders] += pot.amount - pot.rake
    if not chips:
        chips[tuple(range(players))] = 0
    is_exact, blocks = _deals(query, coverages)
    as_paid = by_board = Tally(
        players, len(query.boards), chips, query.game, is_sample=not is_exact
    )
    if query.rules.boards == "best_of" and len(query.boards) > 1:
        as_paid = Tally(players, 1, chips, query.game, is_sample=not is_exact)
    for boards in blocks:
        by_board.add(boards)
        if as_paid is not by_board:
            as_paid.add([best_of(boards)])
    return as_paid, by_board


def _deals(
    query: EquityQuery, coverages: Mapping[int, RangeCoverage]
) -> tuple[bool, Iterable[list[RankedDeals]]]:
    """Return whether the result will be exact, and blocks of deals ranked on each board."""
    holes, size = [query.players[n].hole for n in query.live], query.hole_size
    first, *others = query.boards
    if not query.unknown and not others:
        return True, ([block] for block in group_runouts(holes, first, query.deck))
    if not query.unknown and count_deals(query.boards, query.deck) <= MAX_EXACT_DEALS:
        return True, every_multi_board_deal(query.boards, holes, query.deck)
    are_few = len(query.unknown) == 1 and size == HOLE_CARDS.least and len(first) == BOARD_SIZE
    is_exact = are_few and not any(coverage.range.is_weighted for coverage in coverages.values())
    blocks = every_deal(query, coverages) if is_exact else Sampler(query, coverages).deals()
    return is_exact, ([rank_deals(dealt, b, size) for b in boards] for dealt, boards in blocks)


def _in_pot(query: EquityQuery, pot: EquityPot, tally: Tally, leads: Leads) -> PotEquity:
    among_contenders, players = leads.among(pot.contenders), []
    for name in pot.eligible:
        if (index := query.live_indexes.get(name)) is None:
            players.append(
                PotChances(
                    name,
                    _without_a_hand(name, [pot]),
                    leads.of_no_hand(keeps_the_pot=pot.is_kept_by(name)),
                )
            )
        else:
            players.append(
                PotChances(name, in_pot(tally, index, pot.contenders), among_contenders[index])
            )
    return PotEquity(pot, players)


def _on_board(
    query: EquityQuery, board: int, tally: Tally, pots: Sequence[EquityPot]
) -> BoardEquity:
    leads = Leads(query, query.boards[board])

    def chances(name: str, pot: EquityPot | None) -> BoardChances:
        """Return a player's chances in one pot, or over all the pots if `pot` is None."""
        if (index := query.live_indexes.get(name)) is None:
            figures = _without_a_hand(name, [pot] if pot else pots)
            return BoardChances(
                name,
                figures.equity,
                leads.of_no_hand(keeps_the_pot=bool(pot and pot.is_kept_by(name))),
            )
        equity = equity_on_board(tally, index, board, pot.contenders if pot else None)
        return BoardChances(
            name, equity, leads.among(pot.contenders if pot else tally.everyone)[index]
        )

    by_pot = [(pot, [chances(name, pot) for name in pot.eligible]) for pot in pots]
    players = [chances(player.id, None) for player in query.players]
    return BoardEquity(players, None if query.money is None else by_pot)


def _without_a_hand(player: str, pots: Sequence[EquityPot]) -> Figures:
    """Return the figures of a player who folded or mucked, and can win only an uncontested pot."""
    if not (kept := [pot for pot in pots if pot.is_kept_by(player)]):
        return Figures()
    played_for = _chips(pot for pot in pots if player in pot.eligible)
    share = _chips(kept) / played_for if played_for else 1.0
    return Figures(equity=share, high_equity=share)


def _losses(tally: Tally, player: str, index: int | None, pots: Sequence[EquityPot]) -> int:
    if index is not None:
        return int(tally.overall.losses[index])
    return 0 if any(pot.is_kept_by(player) for pot in pots) else tally.deals


def _expected_chips(
    tally: Tally, player: str, index: int | None, pots: Sequence[EquityPot]
) -> float:
    if index is None:
        return float(_chips(pot for pot in pots if pot.is_kept_by(player)))
    won = sum(_chips([pot]) * tally.won(index, pot.contenders) for pot in pots if pot.contenders)
    return won / (tally.deals * tally.boards * PARTS)


def _chips(pots: Iterable[EquityPot]) -> int:
    return sum(pot.amount - pot.rake for pot in pots)
