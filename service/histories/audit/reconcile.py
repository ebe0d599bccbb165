"""Are the payouts right under some house's rules, nearly right, or wrong?"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, product
from math import gcd
from typing import Literal, NamedTuple, TypeAlias, get_args

from service.histories.audit.finding import Verdict
from service.histories.audit.spread import fits_some_spread
from service.poker.settlement.results import Settlement
from service.poker.settlement.settle import resettle
from service.poker.settlement.showdown import OddChips, Pot, Rules

RoundingCause: TypeAlias = Literal["odd_chips", "rake", "larger_chip", "boards", "uneven_fees"]

_PARTS_OF_A_POT = 4  # of which it may give up one to a rake that is not stated
_SMALLEST_LARGER_CHIP = 5  # chips of 2 would excuse half of all payouts that are one off
_ROUNDING_PER_BOARD = 5  # units. Some apps pay each board's share in multiples of 5 cents.


class Terms(NamedTuple):
    """What a record says of how its pots were divided."""

    paid: list[int]
    stated_pots: list[int]  # after rake
    is_rake_stated: bool
    bets: Iterable[int]  # the blinds among them
    stated_rules: frozenset[str]  # by name. No other is tried in their place.
    uneven_fees: int  # what tied winners may have borne in any proportion


class Reconciliation(NamedTuple):
    verdict: Verdict
    settlement: Settlement  # which gives what is owed
    cause: RoundingCause | None = None
    chip: int = 1  # the larger chip that the table seems to split in


def reconcile(usual: Settlement, terms: Terms) -> Reconciliation:
    paid = terms.paid
    bound = with_stated_pots(usual, terms)
    if owed(usual) == paid and (not bound or owed(bound) == paid):
        return Reconciliation("agrees", usual)
    best, most = bound or usual, _most_rake(usual, terms)
    is_spread_free = not bound and usual.rake > 0 and len(usual.pots) > 1
    if min(paid) < 0 or _pays_a_loser(usual, paid):
        return Reconciliation("differs", best)

    spreads = [best]
    if is_spread_free and "rake_from" not in terms.stated_rules:
        main_first = _under(usual, usual.showdown.rules._replace(rake_from="main_pot"))
        if all(pot.rake <= limit for pot, limit in zip(main_first.pots, most, strict=True)):
            spreads.append(main_first)
    for spread in spreads:
        if found := _with_house_rules(spread, terms):
            return Reconciliation("agrees", found)
    return _as_rounding(usual, spreads, terms, most if is_spread_free else None)


def _as_rounding(
    usual: Settlement, spreads: Sequence[Settlement], terms: Terms, most: Sequence[int] | None
) -> Reconciliation:
    """Find a kind of rounding that gives the payouts. Without one, the hand differs.

    `most` is the most rake that each pot can give up, if the rake may be spread in any way.
    """
    best, paid = spreads[0], terms.paid
    if _is_near(best, paid):
        return Reconciliation("rounding", best, "odd_chips")
    if most and fits_some_spread(usual, paid, most):
        return Reconciliation("rounding", best, "rake")
    for chip, spread in product(_larger_chips(terms), spreads):
        if _with_house_rules(_under(spread, spread.showdown.rules._replace(chip=chip)), terms):
            return Reconciliation("rounding", best, "larger_chip", chip)
    if (tolerance := _board_tolerance(best, paid)) and (
        any(_furthest(spread, paid) <= tolerance for spread in spreads)
        or (most and fits_some_spread(usual, paid, most, tolerance))
    ):
        return Reconciliation("rounding", best, "boards")
    if _is_an_uneven_tie(best, terms):
        return Reconciliation("rounding", best, "uneven_fees")
    return Reconciliation("differs", best)


def owed(settlement: Settlement) -> list[int]:
    return [outcome.won for outcome in settlement.outcomes]


def with_stated_pots(usual: Settlement, terms: Terms) -> Settlement | None:
    """The settlement of the record's own pots, if the bets allow them."""
    stated = terms.stated_pots
    if not usual.rake or len(stated) < 2 or "rake_from" in terms.stated_rules:
        return None  # there is only one way to take the rake
    if len(stated) != len(usual.pots) or sum(stated) != usual.won:
        return None
    pots = list(zip(stated, usual.pots, _most_rake(usual, terms), strict=True))
    if not all(0 <= pot.amount - amount <= most for amount, pot, most in pots):
        return None
    money = tuple(Pot(amount, pot.eligible) for amount, pot, _ in pots)
    return resettle(usual, usual.showdown._replace(money=money, rake=0))


def _most_rake(usual: Settlement, terms: Terms) -> list[int]:
    """Work out the most rake that each pot may have given up."""
    if terms.is_rake_stated:
        return [pot.amount for pot in usual.pots]
    return [max(pot.rake, pot.amount // _PARTS_OF_A_POT) for pot in usual.pots]


def _pays_a_loser(settlement: Settlement, paid: Sequence[int]) -> bool:
    winners = {award.player for pot in settlement.pots for award in pot.awards}
    outcomes = zip(settlement.outcomes, paid, strict=True)
    return any(got and outcome.player.id not in winners for outcome, got in outcomes)


def _under(settlement: Settlement, rules: Rules) -> Settlement:
    return resettle(settlement, settlement.showdown._replace(rules=rules))


def _with_house_rules(start: Settlement, terms: Terms) -> Settlement | None:
    """Find the settlement that gives what was paid, under the fewest rules for odd chips."""
    paid, usual = terms.paid, start.showdown.rules
    if owed(start) == paid:
        return start
    chip = usual.chip
    if _furthest(start, paid) > chip * sum([len(pot.awards) for pot in start.pots]):
        return None
    for rules in _rules_that_matter(start):
        is_allowed = all(
            getattr(rules, name) == getattr(usual, name) for name in terms.stated_rules
        )
        if is_allowed and owed(found := _under(start, rules)) == paid:
            return found
    return None


def _rules_that_matter(start: Settlement) -> list[Rules]:
    """List the house rules that bear on this hand's ties, those nearest the default first."""
    winners, usual = list(_winners(start)), start.showdown.rules
    found = [usual]
    if any(len(highs) > 1 or len(lows) > 1 for highs, lows in winners):
        found = [usual._replace(odd_chips=line) for line in get_args(OddChips)]
    if any(len(lows) > 1 for _, lows in winners):
        found += [rules._replace(low_remainder="high") for rules in found]
    if any(len(lows) > 1 and highs == lows for highs, lows in winners):
        found += [rules._replace(tied_both_ways="by_halves") for rules in found]
    return sorted(found[1:], key=lambda rules: len(rules.unusual()))


def _winners(settlement: Settlement) -> Iterator[tuple[list[str], list[str]]]:
    """The best highs and the best lows of each pot and board."""
    for pot in settlement.pots:
        for _, group in groupby(pot.awards, lambda award: award.board):
            awards = list(group)
            highs = [award.player for award in awards if award.side == "high"]
            yield highs, [award.player for award in awards if award.side == "low"]


def _is_near(settlement: Settlement, paid: Sequence[int]) -> bool:
    """Whether no one is off by more than what is left once each share is rounded down."""
    odd_chips = 0
    for pot in settlement.pots:
        stake = pot.amount - pot.rake
        odd_chips += stake - sum([stake // award.parts for award in pot.awards])
    return _furthest(settlement, paid) <= odd_chips


def _board_tolerance(settlement: Settlement, paid: Sequence[int]) -> int:
    """Return how far rounding each board may move a payout. A winner must still get something."""
    boards = len(settlement.showdown.boards)
    pays_every_winner = all(got for got, due in zip(paid, owed(settlement), strict=True) if due)
    return boards * _ROUNDING_PER_BOARD if boards > 1 and pays_every_winner else 0


def _is_an_uneven_tie(settlement: Settlement, terms: Terms) -> bool:
    """Whether only tied winners are off, each still a winner, and none by more than the fees."""
    tied = {name for sides in _winners(settlement) for side in sides if side[1:] for name in side}
    return all(
        got == outcome.won
        or (outcome.player.id in tied and got > 0 and abs(got - outcome.won) <= terms.uneven_fees)
        for got, outcome in zip(terms.paid, settlement.outcomes, strict=True)
    )


def _larger_chips(terms: Terms) -> list[int]:
    """List the chips that divide every bet and payout. After a rake, one payout may have change."""
    paid = [got for got in terms.paid if got]
    largest = gcd(*terms.bets) or 1
    chips = {gcd(largest, *paid)}
    if sum(paid) % largest:
        chips.update(gcd(largest, *paid[:n], *paid[n + 1 :]) for n in range(len(paid)))
    return sorted(chip for chip in chips if chip % _SMALLEST_LARGER_CHIP == 0)[:2]


def _furthest(settlement: Settlement, paid: Sequence[int]) -> int:
    return max([abs(got - due) for got, due in zip(paid, owed(settlement), strict=True)])
