"""POST /v1/audit"""

from collections.abc import Iterator
from io import BytesIO
from itertools import chain, islice
from typing import Any

from service.api.answers.audit import AuditAnswerSchema, show_finding, show_standings, show_summary
from service.api.endpoint import SETTLEMENT, Endpoint
from service.api.heavy import RequestCost
from service.api.problems import bad_body
from service.api.reply import Listing
from service.api.requests.body import FileBody
from service.api.requests.query import QuerySchema
from service.api.requests.values import Flag, Number, Text
from service.histories.archives import (
    ArchiveLimits,
    ArchiveTooLargeError,
    History,
    PassedOver,
    is_archive,
    open_histories,
)
from service.histories.audit.auditor import audit_file
from service.histories.audit.finding import Inquiry
from service.histories.files import UnknownFormatError
from service.histories.formats import FORMATS
from service.histories.summary import Summary
from service.json_object import Json
from service.poker.limits import AMOUNT
from service.poker.text import series

_MAX_HANDS = 20_000
_ARCHIVES = ArchiveLimits(files=2000, bytes_in_all=64 * 2**20, bytes_in_a_file=40 * 2**20)
_IN_PARTS = "Send it in parts, or run `omaha-hilo audit`."


class AuditQuerySchema(QuerySchema):
    explain = Flag(
        "Add `explanation` to hands that differ or round. With `hand` or `player`, to every hand.",
        load_default=False,
    )
    hand = Text("List and count only the hands with this number.")
    player = Text(
        "List and count only this player's hands, in any letter case. "
        "On Poker Now the name or the id alone will do."
    )
    players = Flag("Add each player's totals, and all-in luck.", load_default=False)
    text = Flag("Add each hand's own `text`.", load_default=False)
    max_rake_percent = Number(
        "A rake over this percentage of the pot, rounded up, is irregular. "
        "With neither this nor `max_rake`, one over a tenth is. Where no rake is stated, so much "
        "may be missing, or a tenth of the pot if that is more.",
        100,
    )
    max_rake = Number("A rake over this, in the file's money, is irregular.", AMOUNT.most)


def _view(file: bytes, **options: Any) -> Listing:
    inquiry, first_format = Inquiry(**options), _survey(file)
    summary, passed_over = Summary(inquiry), []

    def hands() -> Iterator[Json]:
        for found in open_histories(BytesIO(file), _ARCHIVES):
            if isinstance(found, PassedOver):
                passed_over.append(found._asdict())
                continue
            for finding in audit_file(found.passages, inquiry):
                summary.add(finding)
                yield show_finding(finding, inquiry, found.name)

    def members() -> Iterator[tuple[str, object]]:
        yield "hands", hands()
        yield "format", first_format
        yield "summary", show_summary(summary)  # now that the hands have been counted
        if summary.standings:
            yield "players", show_standings(summary.standings)
        yield "passed_over", passed_over

    return Listing(members())


def _weigh(start: bytes, options: object) -> RequestCost:
    return "long" if is_archive(start) else "short"


def _survey(file: bytes) -> str:
    """Find the first hand's format. Counting is quick, so too many hands are refused at once."""
    histories = (h for h in open_histories(BytesIO(file), _ARCHIVES) if isinstance(h, History))
    passages = chain.from_iterable(history.passages for history in histories)
    try:
        formats = [passage.format for passage in islice(passages, _MAX_HANDS + 1)]
    except UnknownFormatError as error:
        raise bad_body(422, "unknown_format", str(error)) from None
    except ArchiveTooLargeError as error:
        raise bad_body(422, "out_of_range", f"{error} {_IN_PARTS}") from None
    if len(formats) > _MAX_HANDS:
        raise bad_body(422, "out_of_range", f"The file has over {_MAX_HANDS} hands. {_IN_PARTS}")
    return next(filter(None, formats), "")


_UNPAID_LOW = """\
variant = 'FO/8'
antes = [0, 0]
blinds_or_straddles = [30, 60]
small_bet = 60
big_bet = 120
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
    description="Says of every hand whether it was paid right, and whether its betting and rake "
    f"were regular. Reads up to {_MAX_HANDS:,} hands, in any mix of these formats: "
    f"{series([each.title for each in FORMATS])}.",
    body=FileBody(
        "The file as it lies on disk, perhaps ZIP or gzip. The content type is ignored.",
        limit=8 * 2**20,
    ),
    query=AuditQuerySchema(),
    view=_view,
    weigh=_weigh,
    answer=AuditAnswerSchema,
    examples={"unpaid_low": _UNPAID_LOW},
)
