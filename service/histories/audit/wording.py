"""The sentences of a finding, with amounts as the file writes them."""

from collections.abc import Iterator, Sequence
from functools import partial

from service.histories.audit.balance import Balance
from service.histories.audit.finding import Payout
from service.poker.settlement.explanation import explain
from service.poker.settlement.settle import settle
from service.poker.settlement.showdown import Showdown
from service.poker.text import percentage, written


def differences(payouts: Sequence[Payout], unit: int) -> str:
    sentences = [
        f"Seat {seat} was paid {written(paid, unit)} and is owed {written(owed, unit)}."
        for _, seat, paid, owed in payouts
        if paid != owed
    ]
    return " ".join(sentences) or "Every player was paid what they are owed."


def side_notes(balance: Balance, unit: int) -> Iterator[str]:
    """Tell of a rake that was assumed, and of each cash-out."""
    if missing := balance.unstated_rake:
        yield (
            f"The missing {written(missing, unit)}, which is {percentage(missing, balance.pot)} of "
            "the pot, is taken for a rake that is not stated. A small skim would look the same."
        )
    cash_outs = [
        (account.seat.number, kept)
        for account, kept in zip(balance.accounts, balance.kept, strict=True)
        if account.cash_out is not None
    ]
    for seat, chips in sorted(cash_outs):
        yield (
            f"Seat {seat} cashed out for {written(chips, unit)}, and the "
            "payouts are what the hands won without that."
        )


def explanation(showdown: Showdown, rake: int, unit: int) -> list[str]:
    """Put the settlement of a showdown into sentences."""
    sentences = explain(settle(showdown), partial(written, unit=unit))
    if rake and not showdown.rake:
        opening = f"The record states each pot after a rake of {written(rake, unit)} in all."
        return [opening, *sentences]
    return sentences
