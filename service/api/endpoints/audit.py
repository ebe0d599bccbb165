"""POST /v1/audit"""

from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import get_args

from marshmallow import Schema

from service.api.body import FileBody
from service.api.endpoint import SETTLEMENT, Endpoint
from service.api.endpoints.showdown import ShowdownRequestSchema, write_showdown
from service.api.fields import shown
from service.api.fields.query import QueryFlag, QuerySchema
from service.api.problems import bad_body
from service.api.reply import Json, listing
from service.histories.audit import audit_hands
from service.histories.files import UnknownFormatError, open_history
from service.histories.finding import Finding, Reason, Verdict
from service.histories.readers import FORMATS
from service.poker.text import series

_MAX_HANDS = 20_000


class AuditQuerySchema(QuerySchema):
    explain = QueryFlag("Add `explanation` to hands that differ or round.", load_default=False)


class AuditSummarySchema(Schema):
    """How many hands got each verdict."""

    hands = shown.count("All of them.")
    agrees = shown.count("Every player was paid what they are owed, to the unit.")
    rounding = shown.count("The total and the winners are right, but odd chips or rake fell apart.")
    differs = shown.count("The wrong players were paid, chips are lost, or the deal is impossible.")
    unknown = shown.count("The record does not allow a verdict.")
    skipped = shown.count("Another game.")


class AuditPayoutSchema(Schema):
    """What a player had from the pots, and should have had. Refunds are apart."""

    player = shown.text("The name in the history.")
    seat = shown.count("The seat.")
    paid = shown.count("Below 0 if even the player's uncalled bet went elsewhere.", None)
    owed = shown.count("What the hand's `showdown` gives as `won`.")


class AuditedHandSchema(Schema):
    """One hand of the file."""

    hand = shown.text("The site's number for it.", null=True)
    line = shown.count("Where it starts.", 1)
    verdict = shown.choice(Verdict, "See `AuditSummary`.")
    reason = shown.choice(Reason, "Why it differs, is unknown or was skipped.", null=True)
    detail = shown.text("The finding, for people, with amounts as the file writes them.")
    unit = shown.count("How many make one of the file's: 100 for money, 1 for chips.", 1, null=True)
    rake = shown.count("Every fee taken from the pot.", null=True)
    payouts = shown.many(AuditPayoutSchema, "By seat: those who were paid or are owed something.")
    showdown = shown.one(ShowdownRequestSchema, "The request that gives `owed`.", null=True)
    explanation = shown.texts("With `?explain=true`: its settlement in sentences.", required=False)


class AuditAnswerSchema(Schema):
    """A verdict on every hand."""

    format = shown.text(f"The file's: {series([f'`{each.name}`' for each in FORMATS], 'or')}.")
    summary = shown.one(AuditSummarySchema, "The counts.")
    hands = shown.many(AuditedHandSchema, "In the file's order.")


def show_finding(finding: Finding, *, explain: bool = False) -> Json:
    answer: Json = {
        "hand": finding.hand,
        "line": finding.line,
        "verdict": finding.verdict,
        "reason": finding.reason,
        "detail": finding.detail,
        "unit": finding.unit,
        "rake": finding.rake,
        "payouts": [payout._asdict() for payout in finding.payouts],
        "showdown": write_showdown(finding.settlement.showdown) if finding.settlement else None,
    }
    if explain and finding.settlement and finding.verdict != "agrees":
        answer["explanation"] = finding.explain()
    return answer


def _view(file: bytes, *, explain: bool = False) -> Iterator[bytes]:
    summary = {"hands": _count_hands(file), **dict.fromkeys(get_args(Verdict), 0)}
    reader, passages = open_history(BytesIO(file))

    def hands() -> Iterator[Json]:
        for finding in audit_hands(reader, passages):
            summary[finding.verdict] += 1
            yield show_finding(finding, explain=explain)

    return listing("hands", hands(), lambda: {"format": reader.name, "summary": summary})


def _count_hands(file: bytes) -> int:
    """Refuse now whatever is to be refused: a long answer starts before its last hand is read."""
    try:
        _, passages = open_history(BytesIO(file))
    except UnknownFormatError as error:
        raise bad_body(422, "unknown_format", str(error)) from None
    count = sum(1 for _ in islice(passages, _MAX_HANDS + 1))
    if count > _MAX_HANDS:
        detail = (
            f"The file has over {_MAX_HANDS} hands. Send it in parts, or run `omaha-hilo audit`."
        )
        raise bad_body(422, "out_of_range", detail)
    return count


_UNPAID_LOW = """\
variant = 'FO/8'
antes = [0, 0]
blinds_or_straddles = [30, 60]
starting_stacks = [60, 60]
actions = ['d dh p1 As4sKc9h', 'd dh p2 Ah4hQc7c', 'p2 cc', 'p1 sm -', 'p2 sm -',
  'd db 2c3d8s', 'd db Kh', 'd db Td']
finishing_stacks = [120, 0]
"""

ROUTE = Endpoint(
    path="/v1/audit",
    operation_id="auditHistory",
    tag=SETTLEMENT,
    summary="Audit a hand history",
    description=f"Says of every hand whether it was paid right. Reads up to {_MAX_HANDS:,} hands "
    f"in {series([each.title for each in FORMATS], 'or')}. It does not judge whether each bet was "
    "legal, or whether the rake was fair.",
    body=FileBody("The file as it lies on disk. The content type is ignored.", limit=8 * 2**20),
    query=AuditQuerySchema(),
    view=_view,
    answer=AuditAnswerSchema,
    examples={"unpaid_low": _UNPAID_LOW},
)
