"""POST /v1/history"""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple

from service.api.answers.history import HistoryAnswerSchema
from service.api.endpoint import SETTLEMENT, Endpoint
from service.api.endpoints import replay as replay_route
from service.api.errors import Error
from service.api.problems import RefusalError
from service.api.requests.body import JsonBody
from service.api.requests.complaints import Complaint, describe, invalid
from service.api.requests.containers import Object
from service.api.requests.play import ReplayRequestSchema
from service.api.requests.query import QuerySchema
from service.api.requests.request_schema import RequestSchema
from service.api.requests.values import Choice, Id, Unit, Value
from service.histories.formats.ohh.writing import write
from service.histories.numbering import game_number
from service.histories.record import Record
from service.histories.replayed import fill_record
from service.json_object import Json
from service.poker.betting.dealer import Position
from service.poker.betting.replay import Play, replay
from service.poker.checks import stranger
from service.poker.faults import InvalidHandError

_SITE, _TABLE = "omaha-hilo", "Table 1"


class _Form(Value[str]):
    """Text that must fit a pattern."""

    def __init__(self, description: str, expected: str, pattern: str) -> None:
        super().__init__(description, expected)
        self._pattern = pattern

    def read(self, value: Any) -> str:
        if not (isinstance(value, str) and re.fullmatch(self._pattern, value)):
            raise self.wrong_type(value)
        return value

    def json_schema(self) -> Json:
        return {"type": "string", "pattern": f"^{self._pattern}$"}


class _Time(_Form):
    def __init__(self, description: str) -> None:
        date, time = "[0-9]{4}-[0-9]{2}-[0-9]{2}", r"[0-9]{2}:[0-9]{2}:[0-9]{2}(\.[0-9]{1,9})?"
        pattern = f"{date}[Tt ]{time}([Zz]|[+-][0-9]{{2}}:[0-9]{{2}})"
        super().__init__(description, "an RFC 3339 time, such as 2026-03-14T20:05:11Z", pattern)

    def read(self, value: Any) -> str:
        try:
            return _in_utc(datetime.fromisoformat(super().read(value).upper()))
        except (ValueError, OverflowError):
            predicate = f"is {describe(value)}, which is no time. Send {self.expected}."
            raise invalid("out_of_range", predicate) from None


def _in_utc(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


class RecordSchema(RequestSchema):
    """What a history says beyond the play."""

    site = Id(f"The site's name. Default: `{_SITE}`.")
    table = Id(f"The table's name. Default: `{_TABLE}`.")
    started = _Time("When the hand started, as an RFC 3339 time. Default: now.")
    currency = _Form(
        "An ISO 4217 code. Without one, amounts are chips.", "a code such as USD", "[A-Z]{3}"
    )
    unit = Unit(
        "How many of the request's amounts make one of the history's: 100 if they are cents. "
        "Required with a `currency`, and otherwise 1 by default."
    )
    tournament = Id("The number of the tournament that the hand is in.")
    viewer = Id("A player's id. The history then has their own cards too.")

    def mismatches(self, sent: dict[str, Any]) -> Iterator[Complaint]:
        if sent.get("currency") is not None and sent.get("unit") is None:
            predicate = (
                "is missing. With a currency, send 100 if your amounts are cents, or 1 if they are "
                "whole units."
            )
            yield Complaint("missing", predicate, ("unit",))


class _Request(NamedTuple):
    play: Play
    about: dict[str, Any]


class HistoryRequestSchema(ReplayRequestSchema):
    """A finished hand, as `/v1/replay` takes it. Its `id` is the game number, and ids are names."""

    record = Object(RecordSchema(), "What the history says beyond the play.")

    def build(self, data: dict[str, Any]) -> _Request:
        return _Request(super().build(data), data.get("record", {}))


class HistoryQuerySchema(QuerySchema):
    hands = Choice(
        Literal["tabled", "all"],
        "The hands that the history has. `all` is every card given, and is not for players.",
        load_default="tabled",
    )


def _view(request: _Request, hands: str) -> Json:
    play, about = request
    dealer, viewer = replay(play), about.get("viewer")
    if viewer is not None and viewer not in [player.id for player in play.table.players]:
        raise InvalidHandError(stranger(viewer, "record", "viewer"))
    now = dealer.position(hands="none")
    if not now.settlement:
        raise _unfinished(now)
    record = Record(
        "ohh",
        time=about.get("started") or _in_utc(datetime.now(UTC)),
        site=about.get("site", _SITE),
        table=about.get("table", _TABLE),
        tournament=about.get("tournament"),
        currency=about.get("currency"),
        unit=about.get("unit", 1),
    )
    fill_record(record, play, dealer, now, viewer, has_all_cards=hands == "all")
    record.number = play.table.id or game_number(record, play, about.get("started"))
    return write(record)


def _unfinished(now: Position) -> RefusalError:
    lacking = "the rest of its actions" if now.to_act else "the board and the live hands, or mucks"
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
