"""POST /v1/showdown/batch"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, cast

from marshmallow import Schema

from service.api.answers import documented
from service.api.answers.problem import ProblemSchema
from service.api.answers.settlement import SettlementSchema
from service.api.endpoint import SETTLEMENT, Endpoint
from service.api.endpoints import showdown
from service.api.heavy import RequestCost
from service.api.problems import RefusalError
from service.api.reply import Listing, RequestLogFields
from service.api.requests.body import JsonBody
from service.api.requests.containers import Items
from service.api.requests.query import ShowdownQuerySchema
from service.api.requests.request_schema import RequestSchema
from service.api.requests.showdown import ShowdownRequestSchema
from service.json_object import Json
from service.poker.limits import Bounds
from service.poker.settlement.showdown import Showdown

_SHOWDOWNS = Bounds(1, 1000)
_MAX_LIGHT_SHOWDOWNS, _MAX_LIGHT_EXPLANATIONS = 100, 5
_AT_A_TIME = 100


class _LoadedLater(Items):
    def load_items(self, items: list[Any]) -> Any:
        return items


class BatchRequestSchema(RequestSchema):
    """Many showdowns, each settled or refused alone."""

    showdowns = _LoadedLater(
        ShowdownRequestSchema(),
        "showdowns",
        _SHOWDOWNS,
        "Showdown requests. Any other item gets a problem in its place in the answer.",
        required=True,
    )


class BatchResultSchema(Schema):
    """Either a settlement or a problem."""

    settlement = documented.one(SettlementSchema, "The answer to a good showdown.", required=False)
    problem = documented.one(ProblemSchema, "Its pointers start from the showdown.", required=False)


class BatchAnswerSchema(Schema):
    """One result for each showdown."""

    results = documented.many(BatchResultSchema, "In the request's order.")


def _view(batch: Json, **options: Any) -> Listing:
    log_fields = RequestLogFields()
    return Listing(
        [("results", _counted(_results(batch["showdowns"], options), log_fields))], log_fields
    )


def _counted(results: Iterator[Json], log_fields: RequestLogFields) -> Iterator[Json]:
    for result in results:
        if "problem" in result:
            log_fields.refused += 1
            log_fields.error_code = log_fields.error_code or result["problem"]["errors"][0]["code"]
        else:
            log_fields.settled += 1
        yield result


def _results(showdowns: Sequence[Any], options: dict[str, Any]) -> Iterator[Json]:
    # To read some showdowns and then settle them all is faster than one at a time.
    for start in range(0, len(showdowns), _AT_A_TIME):
        some = showdowns[start : start + _AT_A_TIME]
        for sent, loaded in zip(some, list(map(_load, some)), strict=True):
            yield loaded if isinstance(loaded, dict) else _settle(loaded, sent, options)


def _load(sent: object) -> Showdown | Json:
    try:
        return cast(Showdown, showdown.ROUTE.load(sent))
    except RefusalError as refusal:
        return {"problem": refusal.problem}


def _settle(loaded: Showdown, sent: Any, options: dict[str, Any]) -> Json:
    try:
        return {"settlement": showdown.ROUTE.answer_to(loaded, sent, options)}
    except RefusalError as refusal:
        return {"problem": refusal.problem}


def _weigh(batch: Json, options: Mapping[str, Any]) -> RequestCost:
    most = _MAX_LIGHT_EXPLANATIONS if options["explain"] else _MAX_LIGHT_SHOWDOWNS
    return "short" if len(batch["showdowns"]) > most else "light"


_GOOD = showdown.ROUTE.examples["quartered"]

ROUTE = Endpoint(
    path="/v1/showdown/batch",
    operation_id="settleBatch",
    tag=SETTLEMENT,
    summary=f"Settle up to {_SHOWDOWNS.most:,} showdowns",
    description="A bad showdown gets a problem in its place, and does not affect the others.",
    body=JsonBody(BatchRequestSchema(), limit=4 * 2**20),
    query=ShowdownQuerySchema(),
    view=_view,
    answer=BatchAnswerSchema,
    examples={"one_good_one_bad": {"showdowns": [_GOOD, {**_GOOD, "rake": 500}]}},
    weigh=_weigh,
)
