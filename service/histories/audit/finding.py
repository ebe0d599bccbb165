"""What the audit is asked, and what it finds of one hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias

from service.histories.passage import Doubt
from service.poker.betting.breaches import BreachCode
from service.poker.betting.streets import Street
from service.poker.settlement.showdown import Showdown

Verdict: TypeAlias = Literal["agrees", "rounding", "differs", "unknown", "skipped"]
Reason: TypeAlias = Literal["payout", "unbalanced", "impossible", Doubt]
Legality: TypeAlias = Literal["legal", "irregular", "unchecked"]
IrregularityCode: TypeAlias = Literal[BreachCode, "rake", "mucked_winner", "repeated"]


class Inquiry(NamedTuple):
    hand: str | None = None  # only the hands with this number
    player: str | None = None  # only this player's
    explain: bool = False
    players: bool = False  # work out luck, for the players' totals
    max_rake_percent: Decimal | None = None
    max_rake: Decimal | None = None  # in the file's money

    @property
    def is_narrowed(self) -> bool:
        return self.hand is not None or self.player is not None


EVERYTHING = Inquiry()


class Payout(NamedTuple):
    player: str
    seat: int
    paid: int
    owed: int


class Irregularity(NamedTuple):
    code: IrregularityCode
    line: int | None
    player: str | None
    detail: str


@dataclass(slots=True)
class Result:
    """How one player came out of a hand."""

    player: str
    seat: int
    stack: int | None
    put_in: int
    net: int
    cash_out: int | None
    expected_net: float
    # For the totals, which go under this name, or leave the player out.
    known_as: str | None = None
    rake: int = 0
    saw_showdown: bool = False
    scooped: bool = False
    quartered: bool = False


@dataclass(slots=True)
class Finding:
    format: str | None
    line: int
    hand: str | None
    table: str | None
    time: str | None
    identity: int  # the same for a hand's repeats
    verdict: Verdict = "unknown"
    reason: Reason | None = None
    detail: str = ""
    currency: str | None = None
    unit: int | None = None
    rake: int | None = None
    is_rake_assumed: bool = False
    payouts: Sequence[Payout] = ()
    showdown: Showdown | None = None  # which gives `owed`
    players: Sequence[Result] = ()
    betting: Legality = "unchecked"
    irregularities: Sequence[Irregularity] = ()
    all_in: Street | None = None
    explanation: Sequence[str] | None = None
