"""Check that the chips paid out equal the chips put in, and that the rake is within bounds.

Who should have won the chips is a separate question, which `payout` answers.
"""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from heapq import nlargest
from math import ceil, floor
from typing import NamedTuple

from service.histories.accounts import Account, Ledger, still_in
from service.histories.audit.finding import AuditOptions, Irregularity
from service.histories.hand_text import NoVerdictError
from service.histories.record import Record
from service.poker.limits import AMOUNT, PLAYERS
from service.poker.text import format_percentage

DEFAULT_MAX_RAKE_PERCENT = 10  # No real rake that we have seen took more of the pot.

_CAP = "the cap"


class Balance(NamedTuple):
    """A balance sets a hand's payouts against its bets.

    `paid`, `kept` and `refunds` have one item for each of the `accounts`, in the same order.
    """

    accounts: list[Account]  # the players who took part
    paid: list[int]  # winnings from the pots, without any refund
    kept: list[int]  # winnings, with a cash-out replacing what was given up for it
    refunds: list[int]  # the uncalled bet that is due
    pot: int  # before rake
    rake: int
    unstated_rake: int  # missing chips that are assumed to be rake, and are included in `rake`
    unclaimed: int  # uncollected chips, assumed to have been given up for cash-outs
    pots: list[int]  # each pot after rake, as the history states it
    untaken_tax: int  # a tax that is stated but was not taken, and is not in `rake`
    imbalance: str | None  # a message, if the chips do not add up


def compute_balance(record: Record, ledger: Ledger, max_rake_percent: Decimal | None) -> Balance:
    """Set the payouts against the bets. Raises `NoVerdictError` if the hand has no result."""
    accounts = [account for account in ledger.accounts if account.took_part]
    _check_result(record, ledger, accounts)
    put_in, uncalled = ledger.put_in, ledger.uncalled
    most = max([account.contribution for account in accounts])
    refunds = [uncalled if account.contribution == most else 0 for account in accounts]
    paid = [account.collected + (account.forgone or 0) for account in accounts]
    collected, stated_rake = sum(paid), record.stated.rake or 0
    untaken_tax = _untaken_tax(record, ledger, collected)
    stated_rake -= untaken_tax
    percent = max(DEFAULT_MAX_RAKE_PERCENT, max_rake_percent or 0)
    max_unstated = record.stated.hidden_fee
    if record.stated.rake is None:
        max_unstated = ceil((put_in - uncalled) * Decimal(percent) / 100)

    # A history may state the refund, leave it among the winnings, or not mention it at all.
    returns = _returns(accounts, ledger, collected + stated_rake)
    is_in_winnings = not any(returns) and _is_refund_in_winnings(record, ledger, max_unstated)
    if is_in_winnings or any(returns):
        to_pay = put_in - sum(returns)
        paid = [got + back - due for got, back, due in zip(paid, returns, refunds, strict=True)]
    else:
        to_pay = put_in - uncalled
    refund_in_winnings = uncalled if is_in_winnings else 0

    missing = to_pay - collected - stated_rake
    if record.quirks.omits_a_lone_side_pot and missing > 0:
        winner, side_pot = _lone_side_pot(accounts, uncalled)
        if side_pot - stated_rake <= missing <= side_pot:
            paid[winner] += missing
            missing = 0
    unclaimed = max(0, missing) if any(account.forgone is None for account in accounts) else 0
    unstated = missing - unclaimed if 0 < missing - unclaimed <= max_unstated else 0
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
        pots=record.stated.pots or _pots_as_collected(ledger, refund_in_winnings),
        untaken_tax=untaken_tax,
        imbalance=_describe_imbalance(record, to_pay, refund_in_winnings, paid_out, rake, unstated),
    )


def _untaken_tax(record: Record, ledger: Ledger, collected: int) -> int:
    """Return a tax that GGPoker states, but did not take, on a pot won without a showdown."""
    stated = record.stated
    if not (stated.tax and record.quirks.takes_fees_unevenly):
        return 0
    staying = [account for account in still_in(ledger.accounts) if account.took_part]
    is_untaken = len(staying) == 1 and collected + (stated.rake or 0) - stated.tax == stated.total
    return stated.tax if is_untaken else 0


def _lone_side_pot(accounts: Sequence[Account], uncalled: int) -> tuple[int, int]:
    """Find a side pot with one player left in it. Return that player's index and its size."""
    staying = still_in(accounts)
    if len(staying) < 2:
        return 0, 0
    deepest, next_deepest = nlargest(2, staying, key=lambda account: account.contribution)
    above = [max(0, account.contribution - next_deepest.contribution) for account in accounts]
    return accounts.index(deepest), sum(above) - uncalled


def _check_result(record: Record, ledger: Ledger, accounts: Sequence[Account]) -> None:
    if len(accounts) < PLAYERS.least:
        raise NoVerdictError("incomplete", "Fewer than two players took part.")
    paid_out = sum(
        abs(amount or 0)
        for a in accounts
        for amount in (a.collected, a.returned, a.cash_out, a.forgone, a.side_payments)
    )
    stacks = [account.seat.stack or 0 for account in ledger.accounts]
    if max(ledger.put_in + paid_out + (record.stated.rake or 0), *stacks) > AMOUNT.most:
        raise NoVerdictError("unreadable", "The amounts are too large to count.")
    is_paid = any(account.collected or account.cash_out for account in accounts)
    if not is_paid and record.stated.total is None and ledger.put_in > ledger.uncalled:
        raise NoVerdictError("no_result", "The record does not say who was paid.")


def _returns(accounts: Sequence[Account], ledger: Ledger, paid_out: int) -> list[int]:
    """List the chips returned to each player. In a walk, some sites return the whole big blind."""
    returns = [account.returned for account in accounts]
    staying = still_in(accounts)
    if len(staying) != 1 or any(returns):
        return returns
    [winner] = staying
    was_bet_on = any(action.chips for street in ledger.streets for action in street.actions)
    is_walk = not was_bet_on and winner.bets == max(account.bets for account in accounts)
    if is_walk and paid_out == ledger.put_in - winner.bets:
        returns[accounts.index(winner)] = winner.bets
    return returns


def _is_refund_in_winnings(record: Record, ledger: Ledger, max_unstated: int) -> bool:
    quirk, rake = record.quirks.refund_is_in_winnings, record.stated.rake
    collected = sum(account.collected + (account.forgone or 0) for account in ledger.accounts)
    if quirk or collected + (rake or 0) == ledger.put_in:
        return True
    if rake is not None or ledger.put_in - collected > max_unstated:
        return False
    # No rake is stated. The refund is then in the winnings if one payment equals it, or if the
    # winnings exceed the pot.
    payments = [collect.amount for collect in ledger.collects]
    if len(payments) > 1 and ledger.uncalled in payments:
        return True
    return quirk is None and collected > ledger.put_in - ledger.uncalled


def _pots_as_collected(ledger: Ledger, refund: int) -> list[int]:
    """Add up each pot from its payments, if every payment names its pot.

    `refund` is an uncalled bet that was paid with the last pot, and is subtracted from it.
    """
    pots: dict[int | None, int] = {}
    for collect in ledger.collects:
        pots[collect.pot] = pots.get(collect.pot, 0) + collect.amount
    if len(pots) < 2 or pots.keys() != set(range(len(pots))):
        return []
    *others, last = [pots[n] for n in range(len(pots))]
    return others if last == refund else [*others, last - refund]


def _describe_imbalance(
    record: Record, pot: int, refund: int, collected: int, rake: int, unstated: int
) -> str | None:
    money = record.format_amount
    if record.stated.rake is None and collected + rake < pot:
        missing = pot - collected
        return (
            f"The bets make a pot of {money(pot - refund)}, but {money(collected - refund)} "
            "was paid "
            f"out. The missing {money(missing)} is {format_percentage(missing, pot - refund)} "
            "of it, which "
            "is too much to be an unstated rake."
        )
    if collected + rake != pot:
        return (
            f"The bets make a pot of {money(pot)}, but {money(collected)} was paid out "
            f"and {money(rake)} raked."
        )
    total = record.stated.total
    hidden_fee = 0 if record.stated.rake is None else unstated
    if total is not None and total + hidden_fee not in (pot, pot - refund, pot - rake):
        return f"The bets make a pot of {money(pot)}, but the record says {money(total)}."
    return None


def find_excess_rake(
    balance: Balance, record: Record, options: AuditOptions
) -> Iterator[Irregularity]:
    """Yield an irregularity if the rake exceeds the user's bounds, or else the default bound.

    Sites calculate rake in too many ways for the exact amount to be checked.
    """
    rake, pot, bounds = balance.rake, balance.pot, _given_bounds(balance, record, options)
    if not bounds:
        rake -= balance.unstated_rake  # `compute_balance` has already bounded this part
        bounds[f"{DEFAULT_MAX_RAKE_PERCENT}% of the pot"] = -(
            -pot * DEFAULT_MAX_RAKE_PERCENT // 100
        )
    name, most = min(bounds.items(), key=lambda bound: bound[1])
    if rake > most:
        bound = name if name == _CAP else f"{name} of {record.format_amount(pot)}"
        detail = (
            f"The rake is {record.format_amount(rake)}, and {bound} is "
            f"{record.format_amount(most)}."
        )
        yield Irregularity("rake", None, None, detail)


def has_missing_chips(balance: Balance, record: Record, options: AuditOptions) -> bool:
    """Return whether missing chips were assumed to be rake, with no user's bound to allow it."""
    if not balance.unstated_rake:
        return False
    return balance.rake > min(_given_bounds(balance, record, options).values(), default=0)


def _given_bounds(balance: Balance, record: Record, options: AuditOptions) -> dict[str, int]:
    """Map the description of each of the user's bounds to the largest rake that it allows."""
    bounds = {}
    if (percent := options.max_rake_percent) is not None:
        bounds[f"{percent}% of the pot"] = ceil(balance.pot * percent / 100)
    if options.max_rake is not None:
        bounds[_CAP] = floor(options.max_rake * record.unit)
    return bounds
