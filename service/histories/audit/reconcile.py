"""Decide whether the payouts are exact under some house rules, off by rounding, or wrong."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, product
from math import gcd
from typing import Literal, NamedTuple, TypeAlias, get_args

import numpy as np

from service.histories.audit.finding import Verdict
from service.poker.settlement.results import WHOLE_POT, Settlement
from service.poker.settlement.settle import resettle
from service.poker.settlement.showdown import OddChips, Pot, Rules

RoundingCause: TypeAlias = Literal["odd_chips", "rake", "larger_chip", "boards", "uneven_fees"]

_PARTS_OF_A_POT = 4  # an unstated rake may take at most a quarter of any one pot
_SMALLEST_LARGER_CHIP = 5  # allowing chips of 2 would excuse half of all off-by-one payouts
_ROUNDING_PER_BOARD = 5  # units. Some apps pay each board's share in multiples of 5 cents.

_FLOAT_TOLERANCE = 0.01  # chips


class PayoutFacts(NamedTuple):
    """`PayoutFacts` holds the facts that a history gives about how its pots were divided."""

    paid: list[int]
    stated_pots: list[int]  # after rake
    is_rake_stated: bool
    bets: Iterable[int]  # every bet, including the blinds
    # The names of the stated house rules, to which no alternative is tried.
    stated_rules: frozenset[str]
    uneven_fees: int  # fees that tied winners may have shared in any proportion


class Reconciliation(NamedTuple):
    """`Reconciliation` is the verdict on the payouts, with the cause of any rounding."""

    verdict: Verdict
    settlement: Settlement  # the settlement that says what each player is owed
    cause: RoundingCause | None = None
    chip: int = 1  # the larger chip that the table seems to split in


def reconcile(usual: Settlement, facts: PayoutFacts) -> Reconciliation:
    """Look for house rules, or failing that a kind of rounding, that explain the payouts.

    `usual` is the hand's settlement under its stated rules, with the defaults for the rest.
    """
    paid = facts.paid
    as_stated = with_stated_pots(usual, facts)
    if owed(usual) == paid and (not as_stated or owed(as_stated) == paid):
        return Reconciliation("agrees", usual)
    best, max_rakes = as_stated or usual, _max_rakes(usual, facts)
    is_rake_split_unknown = not as_stated and usual.rake > 0 and len(usual.pots) > 1
    if min(paid) < 0 or _pays_a_loser(usual, paid):
        return Reconciliation("differs", best)

    rake_splits = [best]
    if is_rake_split_unknown and "rake_from" not in facts.stated_rules:
        main_first = _resettle_with(usual, usual.showdown.rules._replace(rake_from="main_pot"))
        if all(pot.rake <= limit for pot, limit in zip(main_first.pots, max_rakes, strict=True)):
            rake_splits.append(main_first)
    for rake_split in rake_splits:
        if found := _with_house_rules(rake_split, facts):
            return Reconciliation("agrees", found)
    return _as_rounding(usual, rake_splits, facts, max_rakes if is_rake_split_unknown else None)


def _as_rounding(
    usual: Settlement,
    rake_splits: Sequence[Settlement],
    facts: PayoutFacts,
    max_rakes: Sequence[int] | None,
) -> Reconciliation:
    """Find a kind of rounding that explains the payouts. If there is none, the hand differs.

    `rake_splits` are settlements that take the rake from the pots in different ways. `max_rakes` is
    the most that each pot can give up, or None if the history fixes the split.
    """
    best, paid = rake_splits[0], facts.paid
    if _is_near(best, paid):
        return Reconciliation("rounding", best, "odd_chips")
    if max_rakes and _fits_some_rake_split(usual, paid, max_rakes):
        return Reconciliation("rounding", best, "rake")
    for chip, rake_split in product(_larger_chips(facts), rake_splits):
        rules = rake_split.showdown.rules._replace(chip=chip)
        if _with_house_rules(_resettle_with(rake_split, rules), facts):
            return Reconciliation("rounding", best, "larger_chip", chip)
    if (tolerance := _board_tolerance(best, paid)) and (
        any(_largest_difference(rake_split, paid) <= tolerance for rake_split in rake_splits)
        or (max_rakes and _fits_some_rake_split(usual, paid, max_rakes, tolerance))
    ):
        return Reconciliation("rounding", best, "boards")
    if _is_an_uneven_tie(best, facts):
        return Reconciliation("rounding", best, "uneven_fees")
    return Reconciliation("differs", best)


def owed(settlement: Settlement) -> list[int]:
    """List what each player wins in a settlement."""
    return [outcome.won for outcome in settlement.outcomes]


def with_stated_pots(usual: Settlement, facts: PayoutFacts) -> Settlement | None:
    """Settle the pots that the history states, or return None if they do not fit the bets."""
    stated = facts.stated_pots
    if not usual.rake or len(stated) < 2 or "rake_from" in facts.stated_rules:
        return None  # there is only one way to take the rake
    if len(stated) != len(usual.pots) or sum(stated) != usual.won:
        return None
    pots = list(zip(stated, usual.pots, _max_rakes(usual, facts), strict=True))
    if not all(0 <= pot.amount - amount <= max_rakes for amount, pot, max_rakes in pots):
        return None
    money = tuple(Pot(amount, pot.eligible) for amount, pot, _ in pots)
    return resettle(usual, usual.showdown._replace(money=money, rake=0))


def _max_rakes(usual: Settlement, facts: PayoutFacts) -> list[int]:
    """Work out the most rake that each pot may have given up."""
    if facts.is_rake_stated:
        return [pot.amount for pot in usual.pots]
    return [max(pot.rake, pot.amount // _PARTS_OF_A_POT) for pot in usual.pots]


def _pays_a_loser(settlement: Settlement, paid: Sequence[int]) -> bool:
    winners = {award.player for pot in settlement.pots for award in pot.awards}
    outcomes = zip(settlement.outcomes, paid, strict=True)
    return any(got and outcome.player.id not in winners for outcome, got in outcomes)


def _resettle_with(settlement: Settlement, rules: Rules) -> Settlement:
    return resettle(settlement, settlement.showdown._replace(rules=rules))


def _with_house_rules(start: Settlement, facts: PayoutFacts) -> Settlement | None:
    """Find a settlement that matches the payouts, changing the fewest odd-chip rules."""
    paid, usual = facts.paid, start.showdown.rules
    if owed(start) == paid:
        return start
    chip = usual.chip
    if _largest_difference(start, paid) > chip * sum([len(pot.awards) for pot in start.pots]):
        return None
    for rules in _rules_that_matter(start):
        is_allowed = all(
            getattr(rules, name) == getattr(usual, name) for name in facts.stated_rules
        )
        if is_allowed and owed(found := _resettle_with(start, rules)) == paid:
            return found
    return None


def _rules_that_matter(start: Settlement) -> list[Rules]:
    """List the house rules that could change this hand's ties, nearest to the default first."""
    winners, usual = list(_winners(start)), start.showdown.rules
    found = [usual]
    if any(len(highs) > 1 or len(lows) > 1 for highs, lows in winners):
        found = [usual._replace(odd_chips=line) for line in get_args(OddChips)]
    if any(len(lows) > 1 for _, lows in winners):
        found += [rules._replace(low_remainder="high") for rules in found]
    if any(len(lows) > 1 and highs == lows for highs, lows in winners):
        found += [rules._replace(tied_both_ways="by_halves") for rules in found]
    return sorted(found[1:], key=lambda rules: len(rules.non_default()))


def _winners(settlement: Settlement) -> Iterator[tuple[list[str], list[str]]]:
    """Yield the high winners and the low winners of each pot on each board."""
    for pot in settlement.pots:
        for _, group in groupby(pot.awards, lambda award: award.board):
            awards = list(group)
            highs = [award.player for award in awards if award.side == "high"]
            yield highs, [award.player for award in awards if award.side == "low"]


def _is_near(settlement: Settlement, paid: Sequence[int]) -> bool:
    """Return whether no payout is off by more than the hand's odd chips."""
    odd_chips = 0
    for pot in settlement.pots:
        stake = pot.amount - pot.rake
        odd_chips += stake - sum([stake // award.parts for award in pot.awards])
    return _largest_difference(settlement, paid) <= odd_chips


def _board_tolerance(settlement: Settlement, paid: Sequence[int]) -> int:
    """Return how far rounding on each board may move a payout, or 0 if a winner got nothing."""
    boards = len(settlement.showdown.boards)
    pays_every_winner = all(got for got, due in zip(paid, owed(settlement), strict=True) if due)
    return boards * _ROUNDING_PER_BOARD if boards > 1 and pays_every_winner else 0


def _is_an_uneven_tie(settlement: Settlement, facts: PayoutFacts) -> bool:
    """Return whether only tied winners are off, each by no more than the fees."""
    tied = {name for sides in _winners(settlement) for side in sides if side[1:] for name in side}
    return all(
        got == outcome.won
        or (outcome.player.id in tied and got > 0 and abs(got - outcome.won) <= facts.uneven_fees)
        for got, outcome in zip(facts.paid, settlement.outcomes, strict=True)
    )


def _larger_chips(facts: PayoutFacts) -> list[int]:
    """List chip sizes that divide every bet and payout. After a rake, one payout may not fit."""
    paid = [got for got in facts.paid if got]
    largest = gcd(*facts.bets) or 1
    chips = {gcd(largest, *paid)}
    if sum(paid) % largest:
        chips.update(gcd(largest, *paid[:n], *paid[n + 1 :]) for n in range(len(paid)))
    return sorted(chip for chip in chips if chip % _SMALLEST_LARGER_CHIP == 0)[:2]


def _largest_difference(settlement: Settlement, paid: Sequence[int]) -> int:
    return max([abs(got - due) for got, due in zip(paid, owed(settlement), strict=True)])


def _fits_some_rake_split(
    usual: Settlement, paid: Sequence[int], max_rakes: Sequence[int], tolerance: int = 0
) -> bool:
    """Return whether some split of the rake among the pots explains the payouts.

    A player's winnings are linear in the rake that each pot gives up. So the best split is a
    least-squares fit, clipped to `max_rakes`. That split must leave no player off by more than the
    odd chips, or by more than `tolerance` if that is larger.
    """
    places = {outcome.player.id: n for n, outcome in enumerate(usual.outcomes)}
    # Pots with the same winners are merged. This part uses integers, since amounts may be huge.
    limits: dict[tuple[int, ...], int] = {}
    # Becomes each player's shortfall from their winnings with no rake.
    short = [-got * WHOLE_POT for got in paid]
    for pot, limit in zip(usual.pots, max_rakes, strict=True):
        shares = [0] * len(paid)
        for award in pot.awards:
            shares[places[award.player]] += WHOLE_POT // award.parts
        limits[tuple(shares)] = limits.get(tuple(shares), 0) + limit
        short = [chips + share * pot.amount for chips, share in zip(short, shares, strict=True)]

    by_pot = np.array(list(limits), float).T / WHOLE_POT
    shortfalls = np.array([chips / WHOLE_POT for chips in short])
    rake_split = np.linalg.lstsq(by_pot, shortfalls)[0].clip(0, list(limits.values()))
    # A pot that is divided n ways can leave n - 1 odd chips.
    odd_chips = sum([len(pot.awards) - 1 for pot in usual.pots])
    furthest = np.abs(by_pot @ rake_split - shortfalls).max()
    return bool(furthest <= max(odd_chips, tolerance) + _FLOAT_TOLERANCE)
