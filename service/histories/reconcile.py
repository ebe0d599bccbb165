"""Payouts are not those of the default rules. Are they a house's own, nearly right, or wrong?"""

from itertools import product
from typing import get_args

from service.histories.finding import Verdict
from service.poker.limits import PLAYERS
from service.poker.settlement.results import SettledPot, Settlement
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import (
    DEFAULT_RULES,
    LowRemainder,
    OddChips,
    Pot,
    RakeFrom,
    Rules,
    Showdown,
    TiedBothWays,
)

# Those nearest the default come first.
_HOUSE_RULES = sorted(
    (
        Rules(1, *choices)
        for choices in product(*map(get_args, (OddChips, LowRemainder, TiedBothWays, RakeFrom)))
    ),
    key=lambda rules: sum(ours != usual for ours, usual in zip(rules, DEFAULT_RULES, strict=True)),
)


def reconcile(usual: Settlement, stated: list[int], paid: list[int]) -> tuple[Verdict, Settlement]:
    """Look for a spread of the rake, and for house rules, that give what was paid."""
    by_site = _with_stated_pots(usual, stated)
    best = settle(by_site) if by_site else usual
    if owed(best) == paid:
        return "agrees", best
    # No house rule moves more than a chip a player for each award, besides the rake.
    reach = sum(len(pot.awards) for pot in usual.pots) * PLAYERS.most + usual.rake
    if _furthest(usual, paid) <= reach:
        for rules, showdown in product(_rules_that_matter(usual), (usual.showdown, by_site)):
            if showdown and owed(found := settle(showdown._replace(rules=rules))) == paid:
                return "agrees", found
    return "rounding" if _is_rounding(best, paid, usual.rake) else "differs", best


def _with_stated_pots(usual: Settlement, stated: list[int]) -> Showdown | None:
    """The showdown with the site's own pots after rake, if the bets allow them."""
    if not usual.rake or len(stated) != len(usual.pots) or sum(stated) != usual.won:
        return None
    pots = list(zip(stated, usual.pots, strict=True))
    if any(amount > pot.amount for amount, pot in pots):
        return None
    money = tuple(Pot(amount, pot.eligible) for amount, pot in pots)
    return usual.showdown._replace(money=money, rake=0)


def _rules_that_matter(usual: Settlement) -> list[Rules]:
    rules = _HOUSE_RULES[1:]
    if not usual.rake or len(usual.pots) == 1:
        rules = [each for each in rules if each.rake_from == DEFAULT_RULES.rake_from]
    if all(len({(a.board, a.side) for a in pot.awards}) == len(pot.awards) for pot in usual.pots):
        rules = [r for r in rules if r == DEFAULT_RULES._replace(rake_from=r.rake_from)]  # no ties
    return rules


def _is_rounding(settlement: Settlement, paid: list[int], rake: int) -> bool:
    pots = settlement.pots
    odd_chips = sum(map(_odd_chips, pots))
    winners = {award.player for pot in pots for award in pot.awards}
    for outcome, got in zip(settlement.outcomes, paid, strict=True):
        is_winner = outcome.player.id in winners
        if got < 0 or (got and not is_winner) or (not got and outcome.won > odd_chips):
            return False
    return _furthest(settlement, paid) <= odd_chips + (rake if len(pots) > 1 else 0)


def _odd_chips(pot: SettledPot) -> int:
    """What is left of a pot once each share is rounded down."""
    stake = pot.amount - pot.rake
    return stake - sum(stake // award.parts for award in pot.awards)


def owed(settlement: Settlement) -> list[int]:
    return [outcome.won for outcome in settlement.outcomes]


def _furthest(settlement: Settlement, paid: list[int]) -> int:
    return max(abs(got - due) for got, due in zip(paid, owed(settlement), strict=True))
