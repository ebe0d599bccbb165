"""Query strings, where every value is a list of texts."""

import re
from collections.abc import Iterator
from decimal import Decimal
from difflib import get_close_matches
from typing import Any

from service.api.fields.complaints import Complaint, invalid
from service.api.fields.request_schema import RequestSchema
from service.api.fields.values import Choice, Flag, Unit, Value, Whole
from service.poker.settlement.results import Shown
from service.poker.text import clip

_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_MAX_DIGITS = 25
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


def _only(values: list[str]) -> str:
    if len(values) > 1:
        raise invalid("conflict", "is in the query more than once. Send it once.")
    return values[0]


class QueryWhole(Whole):
    def read(self, value: Any) -> int:
        text = _only(value)
        if not _NUMBER.fullmatch(text):
            raise self.wrong_type(text)
        return super().read(Decimal(text))


class QueryDecimal(Value[Decimal]):
    def __init__(self, description: str, most: int, **options: Any) -> None:
        super().__init__(description, f"a number from 0 to {most}, such as 4.5", **options)
        self.most = most

    def read(self, value: Any) -> Decimal:
        text = _only(value)
        if not _NUMBER.fullmatch(text):
            raise self.wrong_type(text)
        if not 0 <= (number := Decimal(text)) <= self.most or len(text) > _MAX_DIGITS:
            raise invalid("out_of_range", f"is {clip(text)}. Send {self.expected}.")
        return number

    def json_schema(self) -> dict[str, Any]:
        return {"type": "number", "minimum": 0, "maximum": self.most}


class QueryText(Value[str]):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, "some text", **options)

    def read(self, value: Any) -> str:
        if not (text := _only(value)):
            raise invalid("missing", "is empty. Send a value, or leave it out.")
        return text

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "minLength": 1}


class QueryFlag(Flag):
    def read(self, value: Any) -> bool:
        text = _only(value)
        if text.lower() not in _FLAGS:
            raise self.wrong_type(text, " in the query")
        return _FLAGS[text.lower()]


class QueryChoice(Choice):
    def read(self, value: Any) -> str:
        return super().read(_only(value))


class QueryUnit(Unit):
    def read(self, value: Any) -> int:
        text = _only(value)
        return super().read(Decimal(text) if _NUMBER.fullmatch(text) else text)


class QuerySchema(RequestSchema):
    def is_refused(self, name: str, value: Any) -> bool:
        """Only what looks like one of ours: gateways add parameters of their own."""
        near = get_close_matches(clip(name).lower(), list(self.fields), n=1, cutoff=0.75)
        field = self.fields[near[0]] if near else None
        # `hand=none` is a slip that would show cards, and `hand=1234` is someone's own.
        if isinstance(field, QueryChoice | QueryUnit):
            return value[0] in map(str, field.choices)
        return field is not None


class SettlementQuerySchema(QuerySchema):
    explain = QueryFlag("Add `explanation`: the settlement in plain sentences.", load_default=False)
    hands = QueryChoice(
        Shown,
        "The hands that the answer shows. `tabled` shows them only if two or more players are "
        "live, so that answer may be sent to the whole table. `none` is faster, and cannot go "
        "with `explain`.",
        load_default="all",
    )
    unit = QueryUnit("With 100, an explanation writes amounts as money: 1350 as 13.50.")

    def mismatches(self, sent: dict[str, Any]) -> Iterator[Complaint]:
        is_explained = _FLAGS.get(sent.get("explain", [""])[0].lower())
        if is_explained and sent.get("hands") == ["none"]:
            predicate = "cannot be 'none' with /explain, which names cards. Send 'tabled'."
            yield Complaint("conflict", predicate, ("hands",))
