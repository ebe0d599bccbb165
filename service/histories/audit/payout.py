"""Was this hand paid right? Turn its totals into a showdown, settle that, and compare."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from service.histories.audit.balance import Balance, balance
from service.histories.audit.finding import Payout, Reason, Verdict
from service.histories.audit.holes import Holes, read_holes
from service.histories.audit.reconcile import Outcome, Terms, owed, reconcile, with_stated_pots
from service.histories.passage import NoVerdictError
from service.histories.record import Record
from service.histories.seating import button_seat
from service.histories.totals import Account, Totals
from service.poker.faults import Fault, InvalidHandError
from service.poker.limits import AMOUNT, MAX_ID_LENGTH, PLAYERS
from service.poker.settlement.checks import missing_cards
from service.poker.settlement.results import Settlement
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import Contributions, Showdown
from service.poker.table import Player
from service.poker.text import written


class Judgement(NamedTuple):
    verdict: Verdict
    reason: Reason | None
    detail: str
    accounts: list[Account]  # of those who took part, in the order of the rest
    balance: Balance
    settlement: Settlement | None = None
    payouts: Sequence[Payout] = ()


def judge_payout(record: Record, totals: Totals) -> Judgement:
    accounts = [account for account in totals.accounts if account.took_part]
    _check_result(record, totals, accounts)
    books, holes = balance(record, totals, accounts), read_holes(accounts)
    if holes.fault:
        return Judgement("differs", "impossible", holes.fault, accounts, books)
    showdown = _showdown(record, totals, accounts, holes, books.rake)
    try:
        usual = settle(showdown, hands="none")
    except InvalidHandError as error:
        return Judgement(*_unsettled(showdown, error.faults, books.fault), accounts, books)

    books = _with_cash_outs(books, accounts, owed(usual))
    terms = Terms(books.paid, books.pots, record.stated.rake is not None, _bets(totals))
    if books.fault:
        outcome = Outcome("differs", with_stated_pots(usual, terms) or usual)
    else:
        outcome = reconcile(usual, terms)
    verdict, settlement, _ = outcome
    payouts = [
        Payout(account.seat.name, account.seat.number, got, due)
        for account, got, due in zip(accounts, books.paid, owed(settlement), strict=True)
        if got or due
    ]
    reason: Reason | None = "unbalanced" if books.fault else "payout"
    detail = " ".join([books.fault or _differences(payouts, record.unit), *_notes(record, outcome)])
    if verdict == "agrees" and record.was_rounded:
        verdict = "rounding"
    return Judgement(
        verdict,
        reason if verdict == "differs" else None,
        detail,
        accounts,
        books,
        settlement,
        payouts,
    )


def _check_result(record: Record, totals: Totals, accounts: Sequence[Account]) -> None:
    if len(accounts) < PLAYERS.least:
        raise NoVerdictError("incomplete", "Fewer than two players took part.")
    paid = [
        abs(a.collected) + a.returned + abs(a.side_deal or 0) + (a.forgone or 0) for a in accounts
    ]
    stacks = [account.seat.stack or 0 for account in totals.accounts]
    if max(totals.put_in + sum(paid) + (record.stated.rake or 0), *stacks) > AMOUNT.most:
        raise NoVerdictError("unreadable", "The amounts are too large to count.")
    is_paid = any(account.collected or account.side_deal for account in accounts)
    if not is_paid and record.stated.total is None and totals.put_in > totals.uncalled:
        raise NoVerdictError("no_result", "The record does not say who was paid.")


def _showdown(
    record: Record, totals: Totals, accounts: Sequence[Account], holes: Holes, rake: int
) -> Showdown:
    seats = [account.seat.number for account in accounts]
    button = button_seat(record, [account.seat for account in totals.accounts])
    if seats != sorted(seats):  # they are entrants' numbers, and say nothing of the order
        button = seats.index(button) + 1 if button in seats else None
        seats = list(range(1, len(seats) + 1))
    ids = [account.seat.name for account in accounts]
    if len({name for name in ids if 0 < len(name) <= MAX_ID_LENGTH}) < len(ids):
        ids = list(map(str, seats))
    players = [
        Player(name, seat, hole, status, account.contribution, account.dead)
        for name, seat, hole, status, account in zip(
            ids, seats, holes.cards, holes.statuses, accounts, strict=True
        )
    ]
    boards = tuple(record.boards) or ((),)
    rules = record.rules._replace(chip=record.stakes.chip) if record.stakes.chip else record.rules
    money = Contributions(totals.added)
    return Showdown(tuple(players), boards, money, button, record.game, rake, rules)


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


def _with_cash_outs(books: Balance, accounts: Sequence[Account], dues: Sequence[int]) -> Balance:
    """What no one collected is what those who cashed out gave up."""
    if not books.unclaimed:
        return books
    paid, left = list(books.paid), books.unclaimed
    *others, last = sorted(
        (n for n, account in enumerate(accounts) if account.forgone is None), key=dues.__getitem__
    )
    for n in others:
        paid[n] += (share := max(0, min(left, dues[n] - paid[n])))
        left -= share
    paid[last] += left
    return books._replace(paid=paid)


def _bets(totals: Totals) -> Iterator[int]:
    yield from (chips for post in totals.posts for chips in (post.live, post.other))
    yield from (step.chips for street in totals.streets for step in street.steps)


def _differences(payouts: Sequence[Payout], unit: int) -> str:
    sentences = [
        f"Seat {seat} was paid {written(paid, unit)} and is owed {written(due, unit)}."
        for _, seat, paid, due in payouts
        if paid != due
    ]
    return " ".join(sentences) or "Every player was paid what they are owed."


def _notes(record: Record, outcome: Outcome) -> list[str]:
    notes = []
    if outcome.chip > 1:
        notes.append(f"The table seems to split in chips of {written(outcome.chip, record.unit)}.")
    if record.was_rounded:
        notes.append("The record pays fractions of a cent, which are rounded here.")
    return notes
