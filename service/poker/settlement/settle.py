"""Settle a showdown: who gets which chips."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from service.poker.cards import BOARD_SIZE, is_known
from service.poker.faults import Fault, InvalidHandError, Path, refuse
from service.poker.hands.holding import Holding, holdings
from service.poker.settlement.checks import showdown_faults
from service.poker.settlement.chips import split, split_high_low
from service.poker.settlement.pots import build_pots, claimants
from service.poker.settlement.rake import rake_of, spread_rake
from service.poker.settlement.results import WHOLE, Award, Outcome, SettledPot, Settlement
from service.poker.settlement.showdown import Contributions, Rules, Showdown
from service.poker.table import Player, left_of_button


@dataclass(slots=True)
class _Contest:
    """The players' strengths for one part of every pot: a board, or the best of all boards."""

    board: int | None
    highs: dict[str, int]
    lows: dict[str, int]


def settle(showdown: Showdown) -> Settlement:
    """Pay a showdown, or raise `InvalidHandError` with all that is wrong with it."""
    refuse(showdown_faults(showdown))
    rules = showdown.rules
    pots, refunds = build_pots(showdown)
    amounts = [pot.amount for pot in pots]
    rakes = spread_rake(rake_of(showdown, sum(amounts)), amounts, rules.rake_from)
    hands = _show_hands(showdown)
    contests = _contests(hands, len(showdown.boards), rules)
    line = _line_for_odd_chips(showdown)

    settled = []
    for n, (pot, rake) in enumerate(zip(pots, rakes, strict=True)):
        claiming = claimants(pot, line)
        if not claiming:
            raise InvalidHandError(_no_claimant(showdown, n))
        awards = _award(pot.amount - rake, claiming, contests, rules)
        settled.append(SettledPot(pot.amount, rake, pot.eligible, claiming, awards))

    outcomes = _outcomes(showdown, settled, refunds, hands)
    won = sum([outcome.won for outcome in outcomes])
    return Settlement(showdown, outcomes, settled, won, sum(refunds.values()), sum(rakes))


def _show_hands(showdown: Showdown) -> dict[str, tuple[Holding, ...]]:
    boards = showdown.boards
    if min(map(len, boards)) < BOARD_SIZE:
        return {}
    holes = {p.id: p.hole for p in showdown.players if p.status == "live" and is_known(p.hole)}
    by_board = [holdings(holes.values(), board, showdown.game) for board in boards]
    return dict(zip(holes, zip(*by_board, strict=True), strict=True))


def _contests(hands: Mapping[str, Sequence[Holding]], boards: int, rules: Rules) -> list[_Contest]:
    contests = []
    for board in range(boards):
        highs, lows = {}, {}
        for player, shown in hands.items():
            highs[player] = shown[board].high.strength
            lows[player] = low.strength if (low := shown[board].low) else 0
        contests.append(_Contest(board, highs, lows))
    if rules.boards == "best_of" and boards > 1:
        highs = {player: max(c.highs[player] for c in contests) for player in hands}
        lows = {player: max(c.lows[player] for c in contests) for player in hands}
        return [_Contest(None, highs, lows)]
    return contests


def _line_for_odd_chips(showdown: Showdown) -> list[Player]:
    if showdown.rules.odd_chips == "lowest_seat":
        return sorted(showdown.players, key=lambda player: player.seat)
    line = left_of_button(showdown.players, showdown.button)
    return line[::-1] if showdown.rules.odd_chips == "reverse" else line


def _award(amount: int, claiming: list[str], contests: list[_Contest], rules: Rules) -> list[Award]:
    if len(claiming) == 1:
        return [Award(claiming[0], None, "uncontested", 1, amount)]
    awards = []
    for contest, stake in zip(contests, split(amount, len(contests), rules.chip), strict=True):
        highs, lows = _best(claiming, contest.highs), _best(claiming, contest.lows)
        to_highs, to_lows = split_high_low(stake, highs, lows, rules)
        parts = len(contests) * (2 if lows else 1)
        for n, player in enumerate(highs):
            awards.append(Award(player, contest.board, "high", parts * len(highs), to_highs[n]))
        for n, player in enumerate(lows):
            awards.append(Award(player, contest.board, "low", parts * len(lows), to_lows[n]))
    return awards


def _best(players: list[str], strengths: Mapping[str, int]) -> list[str]:
    """Those who share the greatest strength, if it is above 0."""
    best, top = [], 1
    for player in players:
        strength = strengths[player]
        if strength == top:
            best.append(player)
        elif strength > top:
            best, top = [player], strength
    return best


def _outcomes(
    showdown: Showdown,
    pots: Sequence[SettledPot],
    refunds: Mapping[str, int],
    hands: Mapping[str, Sequence[Holding]],
) -> list[Outcome]:
    winnings: dict[str, int] = {}
    scoopers, others, quartered = set[str](), set[str](), set[str]()
    for pot in pots:
        shares: dict[str, int] = {}
        for award in pot.awards:
            winnings[award.player] = winnings.get(award.player, 0) + award.amount
            shares[award.player] = shares.get(award.player, 0) + WHOLE // award.parts
        if len(pot.claimants) == 1:
            continue
        if len(shares) == 1:
            scoopers.update(shares)
            others.update([player for player in pot.claimants if player not in shares])
        else:
            others.update(pot.claimants)
            quartered.update([player for player in shares if shares[player] == WHOLE // 4])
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


def _no_claimant(showdown: Showdown, pot: int) -> Fault:
    path: Path = ("pots", pot, "eligible") if isinstance(showdown.money, tuple) else ("players",)
    name = f"side pot {pot}" if pot else "the main pot"
    detail = f"No one can win {name}: all who played for it have folded or mucked."
    return Fault(path, "no_claimant", detail)
