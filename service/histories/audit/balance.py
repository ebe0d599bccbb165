"""Set what went into a hand against what came out, before asking who should have had it."""

from collections.abc import Sequence
from typing import NamedTuple

from service.histories.record import Record
from service.histories.totals import Account, Totals
from service.poker.text import written

_MOST_UNSTATED_RAKE = 4  # more than one part in this many of a pot is a loss, and no rake


class Balance(NamedTuple):
    paid: list[int]  # by account, from the pots: any refund is apart
    kept: list[int]  # the same, with any cash-out in place of what was given up for it
    refunds: list[int]  # that are due
    rake: int
    unclaimed: int  # what is left for those who cashed out, where the record does not say
    pots: list[int]  # as stated, after rake
    fault: str | None  # how it fails to add up


def most_unstated_rake(pot: int) -> int:
    return pot // _MOST_UNSTATED_RAKE


def balance(record: Record, totals: Totals, accounts: Sequence[Account]) -> Balance:
    put_in, uncalled = totals.put_in, totals.uncalled
    most = max([account.contribution for account in accounts])
    refunds = [uncalled if account.contribution == most else 0 for account in accounts]
    won = [account.collected + (account.forgone or 0) for account in accounts]
    collected, rake = sum(won), record.stated.rake
    returns = _returns(accounts, totals, collected + (rake or 0))

    # A history may state the refund, leave it among the winnings, or not mention it at all.
    is_in_winnings = not any(returns) and _is_refund_in_winnings(
        record, put_in, uncalled, collected
    )
    is_counted = is_in_winnings or any(returns)
    pot = put_in - (sum(returns) if is_counted else uncalled)
    missing = pot - collected - (rake or 0)
    unclaimed = max(0, missing) if any(a.forgone is None for a in accounts) else 0
    if rake is None:
        rake = missing if 0 <= missing <= most_unstated_rake(put_in - uncalled) else 0
    if is_counted:
        won = [got + back - due for got, back, due in zip(won, returns, refunds, strict=True)]

    in_winnings = uncalled if is_in_winnings else 0
    fault = _fault(record, pot, in_winnings, collected + unclaimed, rake)
    pots = record.stated.pots or _pots_as_collected(totals, in_winnings)
    kept = [
        got - (account.forgone or 0) + (account.side_deal or 0)
        for got, account in zip(won, accounts, strict=True)
    ]
    return Balance(won, kept, refunds, rake, unclaimed, pots, fault)


def _returns(accounts: Sequence[Account], totals: Totals, paid_out: int) -> list[int]:
    """In a walk, some writers leave the whole of the big blind out of the pot."""
    returns = [account.returned for account in accounts]
    staying = [account for account in accounts if not account.has_folded]
    if len(staying) > 1 or any(returns) or not staying:
        return returns
    [winner] = staying
    is_walk = paid_out == totals.put_in - winner.bets and not (
        any(account.bets > winner.bets for account in accounts)
        or any(step.chips for street in totals.streets for step in street.steps)
    )
    return [winner.bets if is_walk and account is winner else 0 for account in accounts]


def _is_refund_in_winnings(record: Record, put_in: int, uncalled: int, collected: int) -> bool:
    custom, rake = record.customs.refund_is_in_winnings, record.stated.rake
    if custom is None and rake is None:
        return collected > put_in - uncalled
    return custom or collected + (rake or 0) == put_in


def _pots_as_collected(totals: Totals, refund: int) -> list[int]:
    """The pots, if each payment names its own. A refund is in the last, or is all of it."""
    pots: dict[int | None, int] = {}
    for collect in totals.collects:
        pots[collect.pot] = pots.get(collect.pot, 0) + collect.amount
    if len(pots) < 2 or pots.keys() != set(range(len(pots))):
        return []
    *others, last = [pots[n] for n in range(len(pots))]
    return others if last == refund else [*others, last - refund]


def _fault(record: Record, pot: int, refund: int, collected: int, rake: int) -> str | None:
    def said(amount: int) -> str:
        return written(amount, record.unit)

    if collected + rake != pot:
        return (
            f"The bets make a pot of {said(pot)}, but {said(collected)} was paid out "
            f"and {said(rake)} raked."
        )
    if (total := record.stated.total) is not None and total not in (pot, pot - refund):
        return f"The bets make a pot of {said(pot)}, but the record says {said(total)}."
    return None
