"""What the audit is asked, and what it finds of one hand."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias

from service.histories.hand_text import NoVerdictReason, NumberedLine
from service.histories.record import PlayedFor
from service.poker.betting.actions import IllegalMoveCode
from service.poker.betting.streets import Street
from service.poker.settlement.showdown import Showdown

Verdict: TypeAlias = Literal["agrees", "rounding", "differs", "unknown", "skipped"]
Reason: TypeAlias = Literal["payout", "unbalanced", "impossible", NoVerdictReason]
BettingLegality: TypeAlias = Literal["legal", "irregular", "unchecked"]
IrregularityCode: TypeAlias = Literal[IllegalMoveCode, "rake", "mucked_winner", "repeated"]


class AuditOptions(NamedTuple):
    """What the caller asks of an audit."""

    hand: str | None = None  # only the hands with this number
    player: str | None = None  # only this player's
    explain: bool = False
    players: bool = False  # work out luck, for the players' totals
    max_rake_percent: Decimal | None = None
    max_rake: Decimal | None = None  # in the file's money
    text: bool = False  # add each hand's own lines
    explain_wrong_payouts: bool = False  # even without `explain`

    @property
    def is_filtered(self) -> bool:
        return self.hand is not None or self.player is not None


DEFAULT_OPTIONS = AuditOptions()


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


class HandFingerprint(NamedTuple):
    """Digests of a hand, so that remembering it takes only a few bytes."""

    number: int  # the same for every hand under this number at this table, in one format
    play: int  # the same for the hand's copies, in any format
    bets: int  # the same only if each bet is too


class PlayerResult(NamedTuple):
    """How one player came out of a hand."""

    player: str
    seat: int
    stack: int | None
    known_as: str | None  # the name that their totals go under, or None if they have none
    key: str | None  # the same in all their hands, whatever they are called
    id: str | None = None  # in the finding's showdown
    put_in: int = 0
    net: int = 0
    cash_out: int | None = None
    expected_net: float = 0.0
    rake: int = 0
    saw_showdown: bool = False
    scooped: bool = False
    quartered: bool = False


class Finding(NamedTuple):
    """All that the audit says of one hand."""

    format: str | None
    line: int
    hand: str | None
    table: str | None
    time: str | None
    started: str | None  # the time, in a form that sorts
    fingerprint: HandFingerprint
    is_omaha: bool  # as far as is known
    verdict: Verdict
    reason: Reason | None
    detail: str
    currency: str | None
    unit: int | None
    played_for: PlayedFor | None
    rake: int | None
    is_rake_assumed: bool
    has_missing_chips: bool  # they were taken for a rake, and no bound that was given allows them
    payouts: Sequence[Payout]
    showdown: Showdown | None  # the one that gives each payout's `owed`
    players: Sequence[PlayerResult]
    betting: BettingLegality
    irregularities: Sequence[Irregularity]
    all_in: Street | None
    explanation: Sequence[str] | None
    lines: Sequence[NumberedLine] | None
