"""From the money in a hand to its pots: the refund, side pots and claims."""

from bisect import bisect
from collections.abc import Sequence

from service.poker.faults import Fault, Path
from service.poker.settlement.showdown import Contributions, Pot, Showdown
from service.poker.table import Player


def build_pots(showdown: Showdown) -> tuple[Sequence[Pot], dict[str, int]]:
    """The pots, main pot first, and the refund under its player's id."""
    money, players = showdown.money, showdown.players
    if isinstance(money, int):
        return [Pot(money, tuple([p.id for p in players if p.status != "folded"]))], {}
    if isinstance(money, Contributions):
        return side_pots(players, money.added)
    return money, {}


def side_pots(players: Sequence[Player], added: int = 0) -> tuple[list[Pot], dict[str, int]]:
    """Return the uncalled bet, then end a pot at each contribution that has not folded."""
    bets = sorted([player.contribution for player in players])
    called, uncalled = bets[-2], bets[-1] - bets[-2]
    refunds = {player.id: uncalled for player in players if player.contribution > called}
    bets[-1] = called

    staying = [player for player in players if player.status != "folded"]
    levels = sorted({player.contribution for player in staying}) or [called]
    dead = added + sum([player.dead for player in players])
    pots = []
    taken = 0
    for level in levels:
        # While a hand is played, folded chips above the last level wait in the last pot.
        cap = called if level == levels[-1] else level
        short = bisect(bets, cap)
        reached = dead + sum(bets[:short]) + cap * (len(bets) - short)
        if reached > taken:
            eligible = [player.id for player in staying if player.contribution >= level]
            pots.append(Pot(reached - taken, tuple(eligible)))
        taken = reached
    return pots, refunds


def abandoned_side_pot(players: Sequence[Player]) -> list[int]:
    """Find the folded players who each put in more than all who have not, if there are several."""
    most = max([p.contribution for p in players if p.status != "folded"], default=None)
    above = [] if most is None else [n for n, p in enumerate(players) if p.contribution > most]
    return above if len(above) > 1 else []


def claimants(pot: Pot, line: Sequence[Player]) -> list[str]:
    """Who may win a pot, in the line's order: its live players, or its only one if they mucked."""
    eligible = pot.eligible
    may_win = ("live", "mucked") if len(eligible) == 1 else ("live",)
    return [player.id for player in line if player.id in eligible and player.status in may_win]


def no_claimant(showdown: Showdown, pot: int) -> Fault:
    path: Path = ("pots", pot, "eligible") if isinstance(showdown.money, tuple) else ("players",)
    name = f"side pot {pot}" if pot else "the main pot"
    detail = f"No one can win {name}: all who played for it have folded or mucked."
    return Fault(path, "no_claimant", detail)
