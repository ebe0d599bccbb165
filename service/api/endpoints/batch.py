"""POST /v1/showdown/batch"""

from collections.abc import Iterator
from typing import Any

from marshmallow import Schema

from service.api.body import JsonBody
from service.api.endpoint import SETTLEMENT, Endpoint
from service.api.endpoints import showdown
from service.api.fields import shown
from service.api.fields.containers import Items
from service.api.fields.query import ExplainQuerySchema
from service.api.fields.request_schema import RequestSchema
from service.api.fields.settlement import SettlementSchema
from service.api.problems import ProblemSchema, RefusalError
from service.api.reply import Json, listing
from service.poker.limits import Bounds

_SHOWDOWNS = Bounds(1, 1000)
_MAX_LIGHT_SHOWDOWNS = 100


class _LoadedLater(Items):
    def load_items(self, items: list[Any]) -> Any:
        return items


class BatchRequestSchema(RequestSchema):
    """Many showdowns, each settled or refused alone."""

    showdowns = _LoadedLater(
        showdown.ShowdownRequestSchema(),
        "showdowns",
        _SHOWDOWNS,
        "Showdown requests. Any other item gets a problem in its place in the answer.",
        required=True,
    )


class BatchResultSchema(Schema):
    """Either a settlement or a problem."""

    settlement = shown.one(SettlementSchema, "The answer to a good showdown.", required=False)
    problem = shown.one(ProblemSchema, "Its pointers start from the showdown.", required=False)


class BatchAnswerSchema(Schema):
    """One result for each showdown."""

    results = shown.many(BatchResultSchema, "In the request's order.")


def _view(batch: Json, **options: bool) -> Iterator[bytes]:
    return listing("results", (_result(sent, options) for sent in batch["showdowns"]))


def _result(sent: object, options: dict[str, bool]) -> Json:
    try:
        return {"settlement": showdown.ROUTE.ask(sent, options)}
    except RefusalError as refusal:
        return {"problem": refusal.problem}


_GOOD = showdown.ROUTE.examples["quartered"]

ROUTE = Endpoint(
    path="/v1/showdown/batch",
    operation_id="settleBatch",
    tag=SETTLEMENT,
    summary=f"Settle up to {_SHOWDOWNS.most:,} showdowns",
    description="A bad showdown gets a problem in its place, and does not affect the others.",
    body=JsonBody(BatchRequestSchema(), limit=4 * 2**20),
    query=ExplainQuerySchema(),
    view=_view,
    answer=BatchAnswerSchema,
    examples={"one_good_one_bad": {"showdowns": [_GOOD, {**_GOOD, "rake": 500}]}},
    is_heavy=lambda batch, _: len(batch["showdowns"]) > _MAX_LIGHT_SHOWDOWNS,
)
