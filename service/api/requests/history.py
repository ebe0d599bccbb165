"""A finished hand, with what its history says beyond the play."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple

from service.api.requests.complaints import Complaint, describe, invalid
from service.api.requests.containers import Object
from service.api.requests.play import ReplayRequestSchema
from service.api.requests.query import QuerySchema
from service.api.requests.request_schema import RequestSchema
from service.api.requests.values import Choice, Id, Unit, Value, Whole
from service.histories.formats.shared.values import SEATS
from service.json_object import Json
from service.poker.betting.replay import Play
from service.poker.limits import PLAYERS, Bounds

DEFAULT_SITE, DEFAULT_TABLE = "omaha-hilo", "Table 1"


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
            return in_utc(datetime.fromisoformat(super().read(value).upper()))
        except (ValueError, OverflowError):
            predicate = f"is {describe(value)}, which is no time. Send {self.expected}."
            raise invalid("out_of_range", predicate) from None


def in_utc(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


class RecordSchema(RequestSchema):
    """What a history says beyond the play."""

    site = Id(f"The site's name. Default: `{DEFAULT_SITE}`.")
    table = Id(f"The table's name. Default: `{DEFAULT_TABLE}`.")
    seats = Whole(
        "The table's size. Default: the highest seat, or the button's.",
        Bounds(PLAYERS.least, SEATS.most),
    )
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


class HistoryRequest(NamedTuple):
    play: Play
    about: dict[str, Any]


class HistoryRequestSchema(ReplayRequestSchema):
    """A finished hand, as `/v1/replay` takes it. Its `id` is the game number, and ids are names."""

    record = Object(RecordSchema(), "What the history says beyond the play.")

    def build(self, data: dict[str, Any]) -> HistoryRequest:
        return HistoryRequest(super().build(data), data.get("record", {}))


class HistoryQuerySchema(QuerySchema):
    hands = Choice(
        Literal["tabled", "all"],
        "The hands that the history has. `all` is every card given, and is not for players.",
        load_default="tabled",
    )
