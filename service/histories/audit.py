"""Was this hand paid right? Turn its record into a showdown, settle that, and compare."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import get_args

from service.histories.balance import balance
from service.histories.finding import Finding, Payout, Reason, Verdict
from service.histories.money import written
from service.histories.record import Format, NoVerdictError, Passage, Record
from service.poker.faults import Fault, InvalidHandError
from service.poker.limits import MAX_ID_LENGTH, PLAYERS
from service.poker.settlement.checks import missing_cards
from service.poker.settlement.results import Settlement
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import (
    DEFAULT_RULES,
    Contributions,
    LowRemainder,
    OddChips,
    Pot,
    RakeFrom,
    Rules,
    Showdown,
    TiedBothWays,
)
from service.poker.table import Player

# Those nearest the default come first.
_HOUSE_RULES = sorted(
    (
        Rules(1, *choices)
        for choices in product(*map(get_args, (OddChips, LowRemainder, TiedBothWays, RakeFrom)))
    ),
    key=lambda rules: sum(ours != usual for ours, usual in zip(rules, DEFAULT_RULES, strict=True)),
)


def audit_hands(reader: Format, passages: Iterable[Passage]) -> Iterator[Finding]:
    for passage in passages:
        try:
            finding = audit(reader.read(passage))
        except NoVerdictError as doubt:
            verdict: Verdict = "skipped" if doubt.reason == "not_omaha" else "unknown"
            finding = Finding(verdict, doubt.reason, doubt.detail)
        yield finding._replace(hand=reader.number(passage), line=passage.line)


def audit(record: Record) -> Finding:
    if len(record.entries) < PLAYERS.least:
        return Finding("unknown", "incomplete", "Fewer than two players took part.")
    paid, rake, imbalance = balance(record)
    showdown = _showdown(record, rake)
    try:
        settlement = settle(showdown)
    except InvalidHandError as error:
        return Finding(*_unsettled(showdown, error.faults, imbalance), record.unit, rake)

    verdict: Verdict = "agrees"
    reason: Reason | None = None
    if imbalance:
        verdict, reason = "differs", "unbalanced"
    elif _owed(settlement) != paid:
        verdict, settlement = _reconcile(settlement, record.pots, paid)
        reason = "payout" if verdict == "differs" else None
    payouts = [
        Payout(entry.name, entry.seat, got, due)
        for entry, got, due in zip(record.entries, paid, _owed(settlement), strict=True)
        if got or due
    ]
    detail = imbalance or _differences(payouts, record.unit)
    if record.rake is None and rake:
        detail += f" The record states no rake, so the missing {written(rake, record.unit)} is it."
    return Finding(verdict, reason, detail, record.unit, rake, payouts, settlement)


def _showdown(record: Record, rake: int) -> Showdown:
    entries = record.entries
    ids = [entry.name for entry in entries]
    if len({name for name in ids if 0 < len(name) <= MAX_ID_LENGTH}) < len(ids):
        ids = [str(entry.seat) for entry in entries]
    players = [
        Player(name, e.seat, e.hole, e.status, e.contribution, e.dead)
        for name, e in zip(ids, entries, strict=True)
    ]
    money = Contributions(record.added)
    return Showdown(tuple(players), record.boards, money, record.button, record.game, rake)


def _unsettled(
    showdown: Showdown, faults: Sequence[Fault], imbalance: str | None
) -> tuple[Verdict, Reason, str]:
    unseen = list(missing_cards(showdown))
    for fault in faults:
        is_gap = fault in unseen or fault.code in ("no_claimant", "invalid_card")
        if not is_gap and fault.path != ("rake",):
            return "differs", "impossible", fault.detail
    if imbalance:
        return "differs", "unbalanced", imbalance
    return "unknown", "incomplete", faults[0].detail


def _reconcile(usual: Settlement, stated: list[int], paid: list[int]) -> tuple[Verdict, Settlement]:
    """Look for a spread of the rake, and for house rules, that give what was paid."""
    by_site = _with_stated_pots(usual, stated)
    best = settle(by_site) if by_site else usual
    if _owed(best) == paid:
        return "agrees", best
    # No house rule moves more than a chip a player for each award, besides the rake.
    reach = sum(len(pot.awards) for pot in usual.pots) * PLAYERS.most + usual.rake
    if _furthest(usual, paid) <= reach:
        for rules, showdown in product(_rules_that_matter(usual), (usual.showdown, by_site)):
            if showdown and _owed(found := settle(showdown._replace(rules=rules))) == paid:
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
    odd_chips = sum(
        stake - sum(stake // award.parts for award in pot.awards)
        for pot in pots
        for stake in [pot.amount - pot.rake]
    )
    winners = {award.player for pot in pots for award in pot.awards}
    for outcome, got in zip(settlement.outcomes, paid, strict=True):
        is_winner = outcome.player.id in winners
        if got < 0 or (got and not is_winner) or (not got and outcome.won > odd_chips):
            return False
    return _furthest(settlement, paid) <= odd_chips + (rake if len(pots) > 1 else 0)


def _owed(settlement: Settlement) -> list[int]:
    return [outcome.won for outcome in settlement.outcomes]


def _furthest(settlement: Settlement, paid: list[int]) -> int:
    return max(abs(got - due) for got, due in zip(paid, _owed(settlement), strict=True))


def _differences(payouts: Sequence[Payout], unit: int) -> str:
    sentences = [
        f"Seat {seat} was paid {written(paid, unit)} and is owed {written(owed, unit)}."
        for _, seat, paid, owed in payouts
        if paid != owed
    ]
    return " ".join(sentences) or "Every player was paid what they are owed."
