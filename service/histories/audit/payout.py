"""Was this hand paid right? Turn its books into a showdown, settle that, and compare."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from service.histories.accounts import Account, Books, still_in
from service.histories.audit.balance import Balance
from service.histories.audit.doubts import strange_boards
from service.histories.audit.finding import Payout, Reason, Verdict
from service.histories.audit.holes import Holes, read_holes
from service.histories.audit.reconcile import (
    Reconciliation,
    RoundingCause,
    Terms,
    owed,
    reconcile,
    with_stated_pots,
)
from service.histories.audit.wording import differences
from service.histories.passage import NoVerdictError
from service.histories.record import Record
from service.histories.seating import button_seat
from service.poker.faults import Fault, InvalidHandError
from service.poker.limits import MAX_ID_LENGTH
from service.poker.settlement.checks import missing_cards
from service.poker.settlement.pots import abandoned_side_pot
from service.poker.settlement.results import Settlement
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import Contributions, Showdown
from service.poker.table import Player

_ROUNDING_NOTES: dict[RoundingCause, str] = {
    "odd_chips": "No one is off by more than the odd chips.",
    "rake": "The rake seems to have been divided between the pots in an unusual way.",
    "larger_chip": "The table seems to split in chips of {chip}.",
    "boards": "The site seems to round each board's share of the pot.",
    "uneven_fees": "The tied winners bore the fees unequally, as they may at GGPoker.",
}


class Judgement(NamedTuple):
    verdict: Verdict
    reason: Reason | None
    detail: str
    balance: Balance | None = None
    settlement: Settlement | None = None  # its players are the balance's accounts
    payouts: Sequence[Payout] = ()


def no_verdict(doubt: NoVerdictError, balance: Balance | None = None) -> Judgement:
    """Judge a hand to be unknown or skipped. It has a `balance` if its money can still be read."""
    verdict: Verdict = "skipped" if doubt.reason == "not_omaha" else "unknown"
    return Judgement(verdict, doubt.reason, doubt.detail, balance)


def judge_payout(record: Record, books: Books, balance: Balance) -> Judgement:
    """Compare what each player was paid with what their cards won."""
    is_contested = len(still_in(balance.accounts)) > 1
    if is_contested and (doubt := strange_boards(record)):
        return no_verdict(doubt, None if balance.fault else balance)
    holes = read_holes(balance.accounts)
    if holes.fault:
        return Judgement("differs", "impossible", holes.fault, balance)
    showdown = _showdown(record, books, balance, holes)
    try:
        usual = settle(showdown, hands="none")
    except InvalidHandError as error:
        return Judgement(*_unsettled(showdown, error.faults, balance.fault), balance)

    judged = _compare(record, books, _with_cash_outs(balance, owed(usual)), usual)
    if judged.verdict != "differs" and record.two_boards and is_contested:
        return Judgement("differs", "impossible", record.two_boards, balance)
    if judged.verdict != "differs" and record.two_payouts:
        return judged._replace(verdict="differs", reason="unbalanced", detail=record.two_payouts)
    return judged


def _compare(record: Record, books: Books, balance: Balance, usual: Settlement) -> Judgement:
    terms = Terms(
        balance.paid,
        balance.pots,
        record.stated.rake is not None,
        _bets(books),
        record.stated_rules,
        balance.rake if record.customs.takes_fees_unevenly else 0,
    )
    if balance.fault:
        found = Reconciliation("differs", with_stated_pots(usual, terms) or usual)
    else:
        found = reconcile(usual, terms)
    payouts = [
        Payout(account.seat.name, account.seat.number, got, due)
        for account, got, due in zip(
            balance.accounts, balance.paid, owed(found.settlement), strict=True
        )
        if got or due
    ]
    verdict = "rounding" if found.verdict == "agrees" and record.was_rounded else found.verdict
    reason: Reason | None = None
    if verdict == "differs":
        reason = "unbalanced" if balance.fault else "payout"
    detail = " ".join([balance.fault or differences(payouts, record), *_notes(record, found)])
    return Judgement(verdict, reason, detail, balance, found.settlement, payouts)


def _showdown(record: Record, books: Books, balance: Balance, holes: Holes) -> Showdown:
    accounts = balance.accounts
    seats, button = _seats_clockwise(record, books, accounts)
    ids = [account.seat.name for account in accounts]
    if len({name for name in ids if 0 < len(name) <= MAX_ID_LENGTH}) < len(ids):
        ids = list(map(str, seats))
    players = [
        Player(name, seat, hole, status, account.contribution, account.dead)
        for name, seat, hole, status, account in zip(
            ids, seats, holes.cards, holes.statuses, accounts, strict=True
        )
    ]
    if folded := abandoned_side_pot(players):  # the last to give up had already won it
        players[max(folded, key=lambda n: accounts[n].folded_after)].status = "mucked"
    boards = tuple(record.boards) or ((),)
    rules = record.rules._replace(chip=record.stakes.chip) if record.stakes.chip else record.rules
    money = Contributions(books.added)
    return Showdown(tuple(players), boards, money, button, record.game, balance.rake, rules)


def _seats_clockwise(
    record: Record, books: Books, accounts: Sequence[Account]
) -> tuple[list[int], int | None]:
    """Give seats that rise round the table, and the button: the record's own, if they do."""
    seats = [account.seat.number for account in accounts]
    button = button_seat(record, [account.seat for account in books.accounts])
    if seats == sorted(seats):
        return seats, button
    lowest = seats.index(min(seats))
    place = seats.index(button) if button in seats else len(seats) - 1
    if seats[lowest:] + seats[:lowest] != sorted(set(seats)):
        seats = list(range(1, len(seats) + 1))  # they were entrants' numbers, in no order
    return seats, seats[place]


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


def _with_cash_outs(balance: Balance, dues: Sequence[int]) -> Balance:
    """Credit what no one collected to those who cashed out, since they gave it up."""
    if not balance.unclaimed:
        return balance
    paid, left = list(balance.paid), balance.unclaimed
    cashed_out = [n for n, account in enumerate(balance.accounts) if account.forgone is None]
    *others, owed_most = sorted(cashed_out, key=lambda n: dues[n])
    for n in others:
        share = max(0, min(left, dues[n] - paid[n]))
        paid[n] += share
        left -= share
    paid[owed_most] += left
    return balance._replace(paid=paid)


def _bets(books: Books) -> Iterator[int]:
    yield from (chips for post in books.posts for chips in (post.live, post.other))
    yield from (step.chips for street in books.streets for step in street.steps)


def _notes(record: Record, outcome: Reconciliation) -> list[str]:
    notes = []
    if outcome.cause:
        notes.append(_ROUNDING_NOTES[outcome.cause].format(chip=record.said(outcome.chip)))
    if record.was_rounded:
        notes.append("The record pays fractions of a cent, which are rounded here.")
    return notes
