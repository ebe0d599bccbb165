"""Define the audit's input, `AuditOptions`, and its output for each hand, `Finding`."""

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
    """These options choose which hands are audited, and what each finding includes."""

    hand: str | None = None  # audit only the hands with this number
    player: str | None = None  # audit only this player's hands
    explain: bool = False
    players: bool = False  # work out what the players' totals need, such as all-in luck
    max_rake_percent: Decimal | None = None
    max_rake: Decimal | None = None  # in the file's currency or chips
    text: bool = False  # include each hand's lines in its finding
    explain_wrong_payouts: bool = False  # explain a wrong payout even if `explain` is false

    @property
    def is_filtered(self) -> bool:
        """Return whether the user asked for one hand or one player."""
        return self.hand is not None or self.player is not None


DEFAULT_OPTIONS = AuditOptions()


class Payout(NamedTuple):
    """A payout compares what a player was paid with what the player's cards won."""

    player: str
    seat: int
    paid: int
    owed: int


class Irregularity(NamedTuple):
    """An irregularity is a problem other than a wrong payout, such as an illegal bet."""

    code: IrregularityCode
    line: int | None
    player: str | None
    detail: str


class HandFingerprint(NamedTuple):
    """These hashes identify a hand, so that repeats can be found with little memory."""

    number: int  # equal for hands with the same format, table and number
    play: int  # equal for copies of one hand, even in different formats
    bets: int  # equal for hands with the same sequence of bets


class PlayerResult(NamedTuple):
    """`PlayerResult` is what one player put into a hand, and what the player won or lost."""

    player: str
    seat: int
    stack: int | None
    known_as: str | None  # the name in the player's totals; None if the player gets no totals
    key: str | None  # identifies the player across hands, even after a change of name
    id: str | None = None  # the player's id in `Finding.showdown`
    put_in: int = 0
    net: int = 0
    cash_out: int | None = None
    expected_net: float = 0.0
    rake: int = 0
    saw_showdown: bool = False
    scooped: bool = False
    quartered: bool = False


class Finding(NamedTuple):
    """A finding is everything that the audit reports about one hand."""

    format: str | None
    line: int
    hand: str | None
    table: str | None
    time: str | None
    started: str | None  # `time` in ISO 8601 form, for sorting
    fingerprint: HandFingerprint
    is_omaha: bool  # true unless the hand is known to be another game
    verdict: Verdict
    reason: Reason | None
    detail: str
    currency: str | None
    unit: int | None
    played_for: PlayedFor | None
    rake: int | None
    is_rake_assumed: bool
    has_missing_chips: bool  # missing chips were assumed to be rake, and no user's bound allows it
    payouts: Sequence[Payout]
    showdown: Showdown | None  # the showdown whose settlement gives each payout's `owed`
    players: Sequence[PlayerResult]
    betting: BettingLegality
    irregularities: Sequence[Irregularity]
    all_in: Street | None
    explanation: Sequence[str] | None
    lines: Sequence[NumberedLine] | None
