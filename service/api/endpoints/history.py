"""POST /v1/history"""

from datetime import UTC, datetime

from service.api.answers.history import HistoryAnswerSchema
from service.api.endpoint import SETTLEMENT, Endpoint
from service.api.endpoints import replay as replay_route
from service.api.errors import Error
from service.api.problems import RefusalError
from service.api.requests.body import JsonBody
from service.api.requests.history import (
    DEFAULT_SITE,
    DEFAULT_TABLE,
    HistoryQuerySchema,
    HistoryRequest,
    HistoryRequestSchema,
    in_utc,
)
from service.histories.formats.ohh.writing import write
from service.histories.numbering import game_number
from service.histories.record import Record
from service.histories.replayed import fill_record
from service.json_object import Json
from service.poker.betting.dealer import Dealer, Position
from service.poker.betting.replay import Play, replay
from service.poker.checks import stranger
from service.poker.faults import InvalidHandError


def record_hand(
    request: HistoryRequest, hands: str, number: str | None
) -> tuple[Record, Dealer, Position]:
    """Replay a hand, and record it. Without a `number`, one is worked out."""
    play, about = request
    dealer, viewer = replay(play), about.get("viewer")
    if viewer is not None and viewer not in [player.id for player in play.table.players]:
        raise InvalidHandError(stranger(viewer, "record", "viewer"))
    end = dealer.position(hands="none")
    if not end.settlement:
        raise _unfinished(play, end)
    record = Record(
        "",
        time=about.get("started") or in_utc(datetime.now(UTC)),
        site=about.get("site", DEFAULT_SITE),
        table=about.get("table", DEFAULT_TABLE),
        table_size=about.get("seats", 0),
        tournament=about.get("tournament"),
        currency=about.get("currency"),
        unit=about.get("unit", 1),
    )
    fill_record(record, play, dealer, end, viewer, has_all_cards=hands == "all")
    record.number = number or game_number(record, play.stakes, end, about.get("started"))
    return record, dealer, end


def _view(request: HistoryRequest, hands: str) -> Json:
    record, _, _ = record_hand(request, hands, request.play.table.id)
    return write(record)


def _unfinished(play: Play, now: Position) -> RefusalError:
    lacking = "the board and the live hands, or mucks"
    if now.to_act:
        lacking = "the rest of its actions"
    elif play.procedure.pause_at_all_in:
        lacking += ", and no `pause_at_all_in`"
    detail = f"/actions: The hand is not finished, so it has no history. Send {lacking}."
    return RefusalError(422, [Error(("actions",), "missing", detail)])


_ABOUT = {"table": "One", "started": "2026-03-14T20:05:11Z", "currency": "USD", "unit": 100}

ROUTE = Endpoint(
    path="/v1/history",
    operation_id="writeHistory",
    tag=SETTLEMENT,
    summary="Write a hand history",
    description="Writes a finished hand as Open Hand History, which trackers import. By default "
    "it has only the cards that the whole table saw.",
    body=JsonBody(HistoryRequestSchema()),
    query=HistoryQuerySchema(),
    view=_view,
    answer=HistoryAnswerSchema,
    examples={"all_in": replay_route.ROUTE.examples["all_in"] | {"id": "7", "record": _ABOUT}},
)
