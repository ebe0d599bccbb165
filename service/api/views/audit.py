"""The route that audits a file of hand histories."""

from collections.abc import Iterator
from io import BytesIO
from itertools import chain, islice
from typing import Any

from flask import Blueprint

from service.api.heavy import RequestCost
from service.api.operation import FileBody, operation
from service.api.problems import bad_body
from service.api.responses import StreamedObject
from service.api.schemas.audit import (
    AuditAnswerSchema,
    AuditQuerySchema,
    dump_finding,
    dump_player_totals,
    dump_summary,
)
from service.histories.archives import (
    ArchiveLimits,
    ArchiveTooLargeError,
    HistoryFile,
    PassedOverFile,
    is_archive,
    open_histories,
)
from service.histories.audit.auditor import audit_file
from service.histories.audit.finding import AuditOptions
from service.histories.files import UnknownFormatError
from service.histories.formats import FORMATS
from service.histories.summary import Summary
from service.json_object import Json
from service.poker.text import join_words

blueprint = Blueprint("audit", __name__)
_MAX_HANDS = 20_000
_ARCHIVES = ArchiveLimits(files=2000, bytes_in_all=64 * 2**20, bytes_in_a_file=40 * 2**20)
_IN_PARTS = "Send it in parts, or run `omaha-hilo audit`."


def _audit_cost(start: bytes, **_: Any) -> RequestCost:
    return "long" if is_archive(start) else "short"


@blueprint.post("/v1/audit")
@operation(
    "auditHistory",
    body=FileBody("The unchanged file, which may be ZIP or gzip, under any content type."),
    query=AuditQuerySchema,
    response=AuditAnswerSchema,
    max_body_bytes=8 * 2**20,
    cost=_audit_cost,
    doc_values={"most": f"{_MAX_HANDS:,}", "formats": join_words([each.title for each in FORMATS])},
)
def audit_history(file: bytes, **query: Any) -> StreamedObject:
    """Audit a hand history.

    Checks that each hand was paid correctly, and that its betting and rake were legal. The file may
    have up to $most hands, in any mix of these formats: $formats.
    """
    options, first_format = AuditOptions(**query), _first_format(file)
    summary, passed_over = Summary(options), []

    def hands() -> Iterator[Json]:
        for found in open_histories(BytesIO(file), _ARCHIVES):
            if isinstance(found, PassedOverFile):
                passed_over.append(found._asdict())
                continue
            for finding in audit_file(found.hand_texts, options):
                summary.add(finding)
                yield dump_finding(finding, options, found.name)

    def members() -> Iterator[tuple[str, object]]:
        yield "hands", hands()
        yield "format", first_format
        yield "summary", dump_summary(summary)  # The summary is complete only after the hands.
        if summary.leaderboard:
            yield "players", dump_player_totals(summary.leaderboard)
        yield "passed_over", passed_over

    return StreamedObject(members())


def _first_format(file: bytes) -> str:
    """Return the first hand's format, or reject a file with too many hands before auditing any."""
    histories = (h for h in open_histories(BytesIO(file), _ARCHIVES) if isinstance(h, HistoryFile))
    hand_texts = chain.from_iterable(history.hand_texts for history in histories)
    try:
        formats = [hand_text.format for hand_text in islice(hand_texts, _MAX_HANDS + 1)]
    except UnknownFormatError as error:
        raise bad_body(422, "unknown_format", str(error)) from None
    except ArchiveTooLargeError as error:
        raise bad_body(422, "out_of_range", f"{error} {_IN_PARTS}") from None
    if len(formats) > _MAX_HANDS:
        raise bad_body(422, "out_of_range", f"The file has over {_MAX_HANDS:,} hands. {_IN_PARTS}")
    return next(filter(None, formats), "")
