"""Was this hand paid right? Turn its record into a showdown, settle that, and compare."""

from collections.abc import Iterable, Iterator, Sequence

from service.histories.balance import balance
from service.histories.finding import Finding, Payout, Reason, Verdict
from service.histories.money import written
from service.histories.reconcile import owed, reconcile
from service.histories.record import Format, NoVerdictError, Passage, Record
from service.poker.faults import Fault, InvalidHandError
from service.poker.limits import MAX_ID_LENGTH, PLAYERS
from service.poker.settlement.checks import missing_cards
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import (
    Contributions,
    Showdown,
)
from service.poker.table import Player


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
    elif owed(settlement) != paid:
        verdict, settlement = reconcile(settlement, record.pots, paid)
        reason = "payout" if verdict == "differs" else None
    payouts = [
        Payout(entry.name, entry.seat, got, due)
        for entry, got, due in zip(record.entries, paid, owed(settlement), strict=True)
        if got or due
    ]
    detail = imbalance or _differences(payouts, record.unit)
    if record.rake is None and rake:
        missing = written(rake, record.unit)
        detail += f" The record states no rake, so the missing {missing} is taken for it."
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


def _differences(payouts: Sequence[Payout], unit: int) -> str:
    sentences = [
        f"Seat {seat} was paid {written(paid, unit)} and is owed {written(due, unit)}."
        for _, seat, paid, due in payouts
        if paid != due
    ]
    return " ".join(sentences) or "Every player was paid what they are owed."
