"""The sentences of a finding, with amounts in the file's money."""

from collections.abc import Iterator, Sequence

from service.histories.audit.balance import Balance
from service.histories.audit.finding import Payout
from service.histories.record import Record
from service.poker.settlement.explanation import explain
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import Showdown
from service.poker.text import percentage


def differences(payouts: Sequence[Payout], record: Record) -> str:
    sentences = [
        f"{player or f'Seat {seat}'} was paid {record.said(paid)} and is owed {record.said(owed)}."
        for player, seat, paid, owed in payouts
        if paid != owed
    ]
    return " ".join(sentences) or "Every player was paid what they are owed."


def side_notes(balance: Balance, record: Record) -> Iterator[str]:
    """Tell of a rake that was assumed, of a tax that was not taken, and of each cash-out."""
    if missing := balance.unstated_rake:
        yield (
            f"The missing {record.said(missing)}, which is {percentage(missing, balance.pot)} of "
            "the pot, is taken for a rake that is not stated. A small skim would look the same."
        )
    if tax := balance.untaken_tax:
        yield f"The stated tax of {record.said(tax)} was not taken, as there was no showdown."
    cash_outs = [
        (account.seat.number, account.seat.called, kept)
        for account, kept in zip(balance.accounts, balance.kept, strict=True)
        if account.cash_out is not None
    ]
    for _, player, chips in sorted(cash_outs):
        yield (
            f"{player} cashed out for {record.said(chips)}, and the "
            "payouts are what the hands won without that."
        )


def explanation(showdown: Showdown, rake: int, record: Record) -> list[str]:
    """Put the settlement of a showdown into sentences."""
    sentences = explain(settle(showdown), record.said)
    if rake and not showdown.rake:
        opening = f"The record states each pot after a rake of {record.said(rake)} in all."
        return [opening, *sentences]
    return sentences
