"""Settle a showdown: who gets which chips."""

from collections.abc import Mapping, Sequence

from service.poker.errors import InvalidHandError, raise_if_any
from service.poker.settlement.checks import showdown_errors
from service.poker.settlement.pots import (
    build_pots,
    claimants,
    no_claimant_error,
    rake_of,
    split,
    split_high_low,
    spread_rake,
)
from service.poker.settlement.results import Award, HandsToShow, Outcome, SettledPot, Settlement
from service.poker.settlement.showdown import Contributions, Rules, Showdown
from service.poker.settlement.strengths import (
    HandsByPlayer,
    HandStrengths,
    best_of,
    evaluate_hands,
    rank_hands,
    strongest,
)
from service.poker.table import Player, is_contested, left_of_button


def settle(showdown: Showdown, hands: HandsToShow = "all") -> Settlement:
    """Pay a showdown, or raise `InvalidHandError` with all that is wrong with it.

    `hands` are those that the outcomes show. Not to name their cards is faster.
    """
    raise_if_any(showdown_errors(showdown))
    if hands == "none" or (hands != "all" and not is_contested(showdown.players)):
        return _pay(showdown, {}, rank_hands(showdown))
    settled = _pay(showdown, *evaluate_hands(showdown))
    if hands == "winners":
        awards = [award for pot in settled.pots for award in pot.awards]
        settled.show_only({award.player for award in awards if award.side != "uncontested"})
    return settled


def resettle(settled: Settlement, showdown: Showdown) -> Settlement:
    """Pay the same live hands with other money or rules. Nothing is checked or ranked again."""
    return _pay(showdown, {}, settled.strengths)


def _pay(showdown: Showdown, hands: HandsByPlayer, by_board: list[HandStrengths]) -> Settlement:
    rules = showdown.rules
    pots, refunds = build_pots(showdown)
    amounts = [pot.amount for pot in pots]
    rakes = spread_rake(rake_of(showdown, sum(amounts)), amounts, rules)
    is_best_of = rules.boards == "best_of" and len(by_board) > 1
    contests = [best_of(by_board)] if is_best_of else by_board
    line = _line_for_odd_chips(showdown)

    settled = []
    for n, (pot, rake) in enumerate(zip(pots, rakes, strict=True)):
        claiming = claimants(pot, line)
        if not claiming:
            raise InvalidHandError(no_claimant_error(showdown, n))
        awards = _award(pot.amount - rake, claiming, contests, rules)
        settled.append(SettledPot(pot.amount, rake, pot.eligible, claiming, awards))

    outcomes = _outcomes(showdown, settled, refunds, hands)
    won = sum([outcome.won for outcome in outcomes])
    return Settlement(showdown, outcomes, settled, won, sum(refunds.values()), sum(rakes), by_board)


def _line_for_odd_chips(showdown: Showdown) -> list[Player]:
    if showdown.rules.odd_chips == "lowest_seat":
        return sorted(showdown.players, key=lambda player: player.seat)
    line = left_of_button(showdown.players, showdown.button)
    return line[::-1] if showdown.rules.odd_chips == "reverse" else line


def _award(
    amount: int, claiming: list[str], contests: list[HandStrengths], rules: Rules
) -> list[Award]:
    if len(claiming) == 1:
        return [Award(claiming[0], None, "uncontested", 1, amount)]
    awards = []
    for contest, stake in zip(contests, split(amount, len(contests), rules.chip), strict=True):
        highs, lows = strongest(claiming, contest.highs), strongest(claiming, contest.lows)
        to_highs, to_lows = split_high_low(stake, highs, lows, rules)
        parts = len(contests) * (2 if lows else 1)
        for n, player in enumerate(highs):
            awards.append(Award(player, contest.board, "high", parts * len(highs), to_highs[n]))
        for n, player in enumerate(lows):
            awards.append(Award(player, contest.board, "low", parts * len(lows), to_lows[n]))
    return awards


def _outcomes(
    showdown: Showdown,
    pots: Sequence[SettledPot],
    refunds: Mapping[str, int],
    hands: HandsByPlayer,
) -> list[Outcome]:
    winnings: dict[str, int] = {}
    scoopers: set[str] = set()
    others: set[str] = set()
    quartered: set[str] = set()
    for pot in pots:
        winners = set()
        for award in pot.awards:
            winnings[award.player] = winnings.get(award.player, 0) + award.amount
            winners.add(award.player)
        if len(pot.claimants) == 1:
            continue
        if len(winners) == 1:
            scoopers.update(winners)
            others.update([player for player in pot.claimants if player not in winners])
        else:
            others.update(pot.claimants)
            quartered.update([player for player, _ in pot.quarterings()])
    scoopers -= others

    has_net = isinstance(showdown.money, Contributions)
    outcomes = []
    for player in showdown.players:
        name = player.id
        won, refund = winnings.get(name, 0), refunds.get(name, 0)
        net = won + refund - player.contribution - player.dead if has_net else None
        shown = hands.get(name, ())
        outcomes.append(
            Outcome(player, won, refund, net, name in scoopers, name in quartered, shown)
        )
    return outcomes
