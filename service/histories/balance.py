"""Set what went into a hand against what came out, before asking who should have had it."""

from typing import NamedTuple

from service.histories.money import written
from service.histories.record import Record

_MOST_UNSTATED_RAKE = 4  # more than one part in this many of a pot is a loss, and no rake


class Balance(NamedTuple):
    paid: list[int]  # by entry, from the pots: any refund is apart
    rake: int
    fault: str | None  # how it fails to add up


def balance(record: Record) -> Balance:
    entries = record.entries
    put_in = record.added + sum([entry.contribution + entry.dead for entry in entries])
    *_, called, most = sorted([entry.contribution for entry in entries])
    uncalled, returned = most - called, sum([entry.returned for entry in entries])
    collected = sum([entry.collected for entry in entries])

    # A history may state the refund, leave it among the winnings, or not mention it at all.
    is_counted = bool(returned) or record.collects_refund
    is_counted |= collected + (record.rake or 0) > put_in - uncalled and (
        record.rake is None or collected + record.rake == put_in
    )
    pot = put_in - (returned if is_counted else uncalled)
    rake = record.rake
    if rake is None:
        missing = pot - collected
        rake = missing if 0 <= missing * _MOST_UNSTATED_RAKE <= put_in - uncalled else 0

    paid = [entry.collected for entry in entries]
    if is_counted:
        refunds = [uncalled if entry.contribution == most else 0 for entry in entries]
        paid = [e.collected + e.returned - due for e, due in zip(entries, refunds, strict=True)]
    return Balance(paid, rake, _fault(record, pot, collected, rake))


def _fault(record: Record, pot: int, collected: int, rake: int) -> str | None:
    def said(amount: int) -> str:
        return written(amount, record.unit)

    if collected + rake != pot:
        return (
            f"The bets make a pot of {said(pot)}, but {said(collected)} was paid out "
            f"and {said(rake)} raked."
        )
    if record.total not in (None, pot):
        return f"The bets make a pot of {said(pot)}, but the record says {said(record.total or 0)}."
    return None
