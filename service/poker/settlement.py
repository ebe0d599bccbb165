"""Settle a showdown: who gets which chips."""

from collections.abc import Mapping, Sequence
from math import lcm
from typing import Literal, NamedTuple, TypeAlias

from service.poker.cards import BOARD_SIZE
from service.poker.checks import showdown_faults
from service.poker.chips import split, split_high_low
from service.poker.errors import Fault, InvalidHandError, Path, refuse
from service.poker.holding import Holding, holdings
from service.poker.pots import build_pots, claimants, take_rake
from service.poker.showdown import (
    MAX_BOARDS,
    MAX_PLAYERS,
    Contributions,
    Player,
    Rules,
    Showdown,
    left_of_button,
)
from service.poker.text import pointer

Side: TypeAlias = Literal["high", "low", "uncontested"]

# A whole pot, in units so small that every possible share is a whole number of them.
WHOLE = lcm(*range(1, MAX_BOARDS + 1)) * 2 * lcm(*range(1, MAX_PLAYERS + 1))


class Award(NamedTuple):
    player: str
    board: int | None
    side: Side
    parts: int  # the player's share of the pot is 1/parts
    amount: int


class SettledPot(NamedTuple):
    amount: int
    rake: int
    eligible: tuple[str, ...]
    claimants: list[str]
    awards: list[Award]


class Outcome(NamedTuple):
    player: Player
    won: int
    refund: int
    net: int | None
    scooped: bool
    quartered: bool
    hands: Sequence[Holding]  # one for each board, or none


class Settlement(NamedTuple):
    showdown: Showdown
    outcomes: list[Outcome]
    pots: list[SettledPot]
    won: int
    refunded: int

    @property
    def total(self) -> int:
        return sum([pot.amount for pot in self.pots]) + self.refunded


class _Contest(NamedTuple):
    """The players' strengths for one part of every pot: a board, or the best of all boards."""

    board: int | None
    highs: dict[str, int]
    lows: dict[str, int]


def settle(showdown: Showdown) -> Settlement:
    """Pay a showdown, or raise `InvalidHandError` with all that is wrong with it."""
    refuse(showdown_faults(showdown))
    rules = showdown.rules
    pots, refunds = build_pots(showdown)
    rakes = take_rake(showdown.rake, [pot.amount for pot in pots], rules.rake_from)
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
    return Settlement(showdown, outcomes, settled, won, sum(refunds.values()))


def _show_hands(showdown: Showdown) -> dict[str, tuple[Holding, ...]]:
    boards = showdown.boards.values()
    if min(map(len, boards)) < BOARD_SIZE:
        return {}
    holes = {p.id: p.hole for p in showdown.players if p.status == "live" and p.hole}
    by_board = [holdings(holes.values(), board, showdown.game) for board in boards]
    return dict(zip(holes, zip(*by_board, strict=True), strict=True))


def _contests(hands: Mapping[str, Sequence[Holding]], boards: int, rules: Rules) -> list[_Contest]:
    contests = [_Contest(board, {}, {}) for board in range(boards)]
    for player, shown in hands.items():
        for board, (high, low, _) in enumerate(shown):
            contests[board].highs[player] = high.strength
            contests[board].lows[player] = low.strength if low else 0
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
    top = max(map(strengths.__getitem__, players))
    return [player for player in players if strengths[player] == top] if top else []


def _outcomes(
    showdown: Showdown,
    pots: Sequence[SettledPot],
    refunds: Mapping[str, int],
    hands: Mapping[str, Sequence[Holding]],
) -> list[Outcome]:
    winnings: dict[str, int] = {}
    quartered, took_a_pot, gave_up_a_share = set[str](), set[str](), set[str]()
    for pot in pots:
        shares: dict[str, int] = {}
        for player, _, _, parts, amount in pot.awards:
            winnings[player] = winnings.get(player, 0) + amount
            shares[player] = shares.get(player, 0) + WHOLE // parts
        if len(shares) > 1:
            quartered.update([player for player, share in shares.items() if share == WHOLE // 4])
            gave_up_a_share.update(pot.claimants)
        elif len(pot.claimants) > 1:
            took_a_pot.update(shares)
            gave_up_a_share.update(pot.claimants - shares.keys())
    scooped = took_a_pot - gave_up_a_share

    has_net = isinstance(showdown.money, Contributions)
    outcomes = []
    for p in showdown.players:
        won, refund = winnings.get(p.id, 0), refunds.get(p.id, 0)
        net = won + refund - p.contribution - p.dead if has_net else None
        shown = hands.get(p.id, ())
        outcomes.append(Outcome(p, won, refund, net, p.id in scooped, p.id in quartered, shown))
    return outcomes


def _no_claimant(showdown: Showdown, pot: int) -> Fault:
    path: Path = ("pots", pot, "eligible") if isinstance(showdown.money, tuple) else ("players",)
    name = f"side pot {pot}" if pot else "the main pot"
    detail = (
        f"No one in {pointer(path)} can win {name}: all who played for it have folded or mucked. "
        "Leave the last of them live."
    )
    return Fault(path, "no_claimant", detail)
