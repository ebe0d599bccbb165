"""What the audit finds of one hand."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from service.histories.money import written
from service.histories.record import Doubt
from service.poker.settlement.explanation import explain
from service.poker.settlement.results import Settlement

Verdict: TypeAlias = Literal["agrees", "rounding", "differs", "unknown", "skipped"]
Reason: TypeAlias = Literal["payout", "unbalanced", "impossible", Doubt]


class Payout(NamedTuple):
    player: str
    seat: int
    paid: int
    owed: int


class Finding(NamedTuple):
    verdict: Verdict
    reason: Reason | None
    detail: str
    unit: int | None = None
    rake: int | None = None
    payouts: Sequence[Payout] = ()
    settlement: Settlement | None = None  # which gives `owed`
    hand: str | None = None
    line: int = 0

    def explain(self) -> list[str]:
        """The settlement in sentences, with amounts in the file's own unit."""
        chips = partial(written, unit=self.unit or 1)
        return explain(self.settlement, chips) if self.settlement else []
