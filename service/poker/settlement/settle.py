"""Settle a showdown, by awarding each pot to the best high and low hands."""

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
    """Work out who gets which chips, or raise `InvalidHandError` with every error found.

    `hands` chooses whose hands the outcomes show. "none" is the fastest, because the cards that
    make each hand need not be found.

    >>> from service.poker.cards import parse_cards
    >>> ann = Player("Ann", seat=1, hole=parse_cards("As 4s Kc 9h"))
    >>> bob = Player("Bob", seat=2, hole=parse_cards("Ah 4h Qc 7c"))
    >>> showdown = Showdown((ann, bob), boards=(parse_cards("2c 3d 8s Kh Td"),), money=120)
    >>> [outcome.won for outcome in settle(showdown).outcomes]
    [90, 30]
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
    """Settle the same live hands with other money or rules, without checking or ranking again."""
    return _pay(showdown, {}, settled.strengths)


def _pay(showdown: Showdown, hands: HandsByPlayer, by_board: list[HandStrengths]) -> Settlement:
    rules = showdown.rules
    pots, refunds = build_pots(showdown)
    amounts = [pot.amount for pot in pots]
    rakes = spread_rake(rake_of(showdown, sum(amounts)), amounts, rules)
    is_best_of = rules.boards == "best_of" and len(by_board) > 1
    boards = [best_of(by_board)] if is_best_of else by_board
    odd_chip_order = _order_for_odd_chips(showdown)

    settled = []
    for n, (pot, rake) in enumerate(zip(pots, rakes, strict=True)):
        claiming = claimants(pot, odd_chip_order)
        if not claiming:
            raise InvalidHandError(no_claimant_error(showdown, n))
        awards = _award(pot.amount - rake, claiming, boards, rules)
        settled.append(SettledPot(pot.amount, rake, pot.eligible, claiming, awards))

    outcomes = _outcomes(showdown, settled, refunds, hands)
    won = sum([outcome.won for outcome in outcomes])
    return Settlement(showdown, outcomes, settled, won, sum(refunds.values()), sum(rakes), by_board)


def _order_for_odd_chips(showdown: Showdown) -> list[Player]:
    if showdown.rules.odd_chips == "lowest_seat":
        return sorted(showdown.players, key=lambda player: player.seat)
    clockwise = left_of_button(showdown.players, showdown.button)
    return clockwise[::-1] if showdown.rules.odd_chips == "reverse" else clockwise


def _award(
    amount: int, claiming: list[str], boards: list[HandStrengths], rules: Rules
) -> list[Award]:
    """Divide one pot among the boards, and then between each board's best highs and lows."""
    if len(claiming) == 1:
        return [Award(claiming[0], None, "uncontested", 1, amount)]
    awards = []
    for strengths, chips in zip(boards, split(amount, len(boards), rules.chip), strict=True):
        highs, lows = strongest(claiming, strengths.highs), strongest(claiming, strengths.lows)
        to_highs, to_lows = split_high_low(chips, highs, lows, rules)
        parts = len(boards) * (2 if lows else 1)
        for n, player in enumerate(highs):
            awards.append(Award(player, strengths.board, "high", parts * len(highs), to_highs[n]))
        for n, player in enumerate(lows):
            awards.append(Award(player, strengths.board, "low", parts * len(lows), to_lows[n]))
    return awards


def _outcomes(
    showdown: Showdown,
    pots: Sequence[SettledPot],
    refunds: Mapping[str, int],
    hands: HandsByPlayer,
) -> list[Outcome]:
    winnings: dict[str, int] = {}
    scoopers: set[str] = set()
    non_scoopers: set[str] = set()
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
            non_scoopers.update([player for player in pot.claimants if player not in winners])
        else:
            non_scoopers.update(pot.claimants)
            quartered.update([player for player, _ in pot.quarterings()])
    scoopers -= non_scoopers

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
