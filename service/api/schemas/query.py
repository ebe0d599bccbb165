"""Query strings, where every value is text."""

import re
from decimal import Decimal
from typing import Any

from marshmallow import pre_load
from werkzeug.datastructures import MultiDict

from service.api.schemas.complaints import invalid, nearest
from service.api.schemas.containers import RequestSchema
from service.api.schemas.fields import Value, Whole
from service.poker.table import MAX_PLAYERS, MIN_PLAYERS

_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


def _only(values: Any) -> str:
    if len(values) > 1:
        raise invalid("conflict", "is in the query more than once. Send it once.")
    return str(values[0])


class QueryWhole(Whole):
    def read(self, value: Any) -> int:
        text = _only(value)
        if not _NUMBER.fullmatch(text):
            raise self.wrong_type(text)
        return super().read(Decimal(text))


class QueryFlag(Value[bool]):
    expected = "true or false in the query"

    def read(self, value: object) -> bool:
        text = _only(value)
        if text.lower() not in _FLAGS:
            raise self.wrong_type(text)
        return _FLAGS[text.lower()]

    def json_schema(self) -> dict[str, Any]:
        return {"type": "boolean"}


class QuerySchema(RequestSchema):
    """Refuses a misspelt parameter, but lets others be: gateways add their own."""

    @pre_load
    def _keep_ours(self, query: MultiDict[str, str], **_: Any) -> dict[str, list[str]]:
        return {
            name: values
            for name, values in query.lists()
            if name in self.fields or nearest(name, self.fields, cutoff=0.75)
        }


class ExplainQuerySchema(QuerySchema):
    explain = QueryFlag("Add `explanation`: the settlement in plain sentences.", default=False)


class DealQuerySchema(QuerySchema):
    players = QueryWhole("The seats to deal.", least=MIN_PLAYERS, most=MAX_PLAYERS, default=3)
    pot = QueryWhole("The pot.", default=120)
    seed = QueryWhole("The same seed always gives the same deal. Without one, each is new.")
