"""Set what went into a hand against what came out, before asking who should have had it."""

from collections.abc import Sequence
from decimal import Decimal
from heapq import nlargest
from math import ceil
from typing import NamedTuple

from service.histories.accounts import Account, Books, still_in
from service.histories.passage import NoVerdictError
from service.histories.record import Record
from service.poker.limits import AMOUNT, PLAYERS
from service.poker.text import percentage

USUAL_MOST_RAKE_PERCENT = 10  # of the pot. No real rake that we have seen was over it.


class Balance(NamedTuple):
    """What each player took from a hand. The lists are in the order of `accounts`."""

    accounts: list[Account]  # of those who took part
    paid: list[int]  # from the pots, without any refund
    kept: list[int]  # the same, with any cash-out in place of what was given up for it
    refunds: list[int]  # the uncalled bet that is due
    pot: int  # before rake
    rake: int
    unstated_rake: int  # the part of the rake that is only what is missing
    unclaimed: int  # what is left for those who cashed out, where the record does not say
    pots: list[int]  # as stated, after rake
    untaken_tax: int  # which is stated, and is no part of `rake`
    fault: str | None  # how it fails to add up


def strike_balance(record: Record, books: Books, max_rake_percent: Decimal | None) -> Balance:
    """Set the payouts against the bets, or raise `NoVerdictError` if there are none to set."""
    accounts = [account for account in books.accounts if account.took_part]
    _check_result(record, books, accounts)
    put_in, uncalled = books.put_in, books.uncalled
    most = max([account.contribution for account in accounts])
    refunds = [uncalled if account.contribution == most else 0 for account in accounts]
    paid = [account.collected + (account.forgone or 0) for account in accounts]
    collected, stated_rake = sum(paid), record.stated.rake or 0
    untaken_tax = _untaken_tax(record, books, collected)
    stated_rake -= untaken_tax
    percent = max(USUAL_MOST_RAKE_PERCENT, max_rake_percent or 0)
    most_unstated = record.stated.hidden_fee
    if record.stated.rake is None:
        most_unstated = ceil((put_in - uncalled) * Decimal(percent) / 100)

    # A history may state the refund, leave it among the winnings, or not mention it at all.
    returns = _returns(accounts, books, collected + stated_rake)
    is_in_winnings = not any(returns) and _is_refund_in_winnings(record, books, most_unstated)
    if is_in_winnings or any(returns):
        to_pay = put_in - sum(returns)
        paid = [got + back - due for got, back, due in zip(paid, returns, refunds, strict=True)]
    else:
        to_pay = put_in - uncalled
    refund_in_winnings = uncalled if is_in_winnings else 0

    missing = to_pay - collected - stated_rake
    if record.customs.omits_a_lone_side_pot and missing > 0:
        winner, side_pot = _lone_side_pot(accounts, uncalled)
        if side_pot - stated_rake <= missing <= side_pot:
            paid[winner] += missing
            missing = 0
    unclaimed = max(0, missing) if any(account.forgone is None for account in accounts) else 0
    unstated = missing - unclaimed if 0 < missing - unclaimed <= most_unstated else 0
    rake = stated_rake + unstated
    kept = [
        got - (account.forgone or 0) + (account.cash_out or 0)
        for got, account in zip(paid, accounts, strict=True)
    ]
    paid_out = to_pay - stated_rake - missing + unclaimed
    return Balance(
        accounts=accounts,
        paid=paid,
        kept=kept,
        refunds=refunds,
        pot=put_in - uncalled,
        rake=rake,
        unstated_rake=unstated,
        unclaimed=unclaimed,
        pots=record.stated.pots or _pots_as_collected(books, refund_in_winnings),
        untaken_tax=untaken_tax,
        fault=_fault(record, to_pay, refund_in_winnings, paid_out, rake, unstated),
    )


def _untaken_tax(record: Record, books: Books, collected: int) -> int:
    """GGPoker states a tax on a pot that is won without a showdown, and may not take it."""
    stated = record.stated
    if not (stated.tax and record.customs.takes_fees_unevenly):
        return 0
    staying = [account for account in still_in(books.accounts) if account.took_part]
    is_untaken = len(staying) == 1 and collected + (stated.rake or 0) - stated.tax == stated.total
    return stated.tax if is_untaken else 0


def _lone_side_pot(accounts: Sequence[Account], uncalled: int) -> tuple[int, int]:
    """Find a side pot in which all but one player folded. Give that one's place, and its size."""
    staying = still_in(accounts)
    if len(staying) < 2:
        return 0, 0
    deepest, next_deepest = nlargest(2, staying, key=lambda account: account.contribution)
    above = [max(0, account.contribution - next_deepest.contribution) for account in accounts]
    return accounts.index(deepest), sum(above) - uncalled


def _check_result(record: Record, books: Books, accounts: Sequence[Account]) -> None:
    if len(accounts) < PLAYERS.least:
        raise NoVerdictError("incomplete", "Fewer than two players took part.")
    paid_out = sum(
        abs(amount or 0)
        for a in accounts
        for amount in (a.collected, a.returned, a.cash_out, a.forgone, a.side_payments)
    )
    stacks = [account.seat.stack or 0 for account in books.accounts]
    if max(books.put_in + paid_out + (record.stated.rake or 0), *stacks) > AMOUNT.most:
        raise NoVerdictError("unreadable", "The amounts are too large to count.")
    is_paid = any(account.collected or account.cash_out for account in accounts)
    if not is_paid and record.stated.total is None and books.put_in > books.uncalled:
        raise NoVerdictError("no_result", "The record does not say who was paid.")


def _returns(accounts: Sequence[Account], books: Books, paid_out: int) -> list[int]:
    """List what was handed back to each. In a walk, some writers hand back the whole big blind."""
    returns = [account.returned for account in accounts]
    staying = still_in(accounts)
    if len(staying) != 1 or any(returns):
        return returns
    [winner] = staying
    was_bet_on = any(step.chips for street in books.streets for step in street.steps)
    is_walk = not was_bet_on and winner.bets == max(account.bets for account in accounts)
    if is_walk and paid_out == books.put_in - winner.bets:
        returns[accounts.index(winner)] = winner.bets
    return returns


def _is_refund_in_winnings(record: Record, books: Books, most_unstated: int) -> bool:
    custom, rake = record.customs.refund_is_in_winnings, record.stated.rake
    collected = sum(account.collected + (account.forgone or 0) for account in books.accounts)
    if custom or collected + (rake or 0) == books.put_in:
        return True
    if rake is not None or books.put_in - collected > most_unstated:
        return False
    # With no rake stated, it shows by a payment of its own, or by being more than the pot.
    payments = [collect.amount for collect in books.collects]
    if len(payments) > 1 and books.uncalled in payments:
        return True
    return custom is None and collected > books.put_in - books.uncalled


def _pots_as_collected(books: Books, refund: int) -> list[int]:
    """Add up each pot from its payments, if all name theirs. A refund is in the last pot."""
    pots: dict[int | None, int] = {}
    for collect in books.collects:
        pots[collect.pot] = pots.get(collect.pot, 0) + collect.amount
    if len(pots) < 2 or pots.keys() != set(range(len(pots))):
        return []
    *others, last = [pots[n] for n in range(len(pots))]
    return others if last == refund else [*others, last - refund]


def _fault(
    record: Record, pot: int, refund: int, collected: int, rake: int, unstated: int
) -> str | None:
    said = record.said
    if record.stated.rake is None and collected + rake < pot:
        missing = pot - collected
        return (
            f"The bets make a pot of {said(pot - refund)}, but {said(collected - refund)} was paid "
            f"out. The missing {said(missing)} is {percentage(missing, pot - refund)} of it, which "
            "is too much to take for a rake that is not stated."
        )
    if collected + rake != pot:
        return (
            f"The bets make a pot of {said(pot)}, but {said(collected)} was paid out "
            f"and {said(rake)} raked."
        )
    total = record.stated.total
    hidden_fee = 0 if record.stated.rake is None else unstated
    if total is not None and total + hidden_fee not in (pot, pot - refund, pot - rake):
        return f"The bets make a pot of {said(pot)}, but the record says {said(total)}."
    return None
