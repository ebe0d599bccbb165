"""The JSON routes."""

from typing import Any

from flask import Blueprint, Response, request

from service.api import answers
from service.api.body import read_json
from service.api.json_response import JsonResponse
from service.api.limits import MAX_BATCH_BYTES, MAX_BODY_BYTES
from service.api.schemas.query import DealQuerySchema, ExplainQuerySchema

routes = Blueprint("api", __name__)

_EXPLAIN = ExplainQuerySchema()
_DEAL = DealQuerySchema()


@routes.post("/v1/high")
def high() -> Response:
    return JsonResponse(answers.high(_body()))


@routes.post("/v1/low")
def low() -> Response:
    return JsonResponse(answers.low(_body()))


@routes.post("/v1/showdown")
def showdown() -> Response:
    return JsonResponse(answers.showdown(_body(), **_explain()))


@routes.post("/v1/showdown/batch")
def batch() -> Response:
    return JsonResponse(answers.batch(_body(MAX_BATCH_BYTES), **_explain()))


@routes.post("/v1/replay")
def replay() -> Response:
    return JsonResponse(answers.replay(_body(), **_explain()))


@routes.post("/v1/board")
def board() -> Response:
    return JsonResponse(answers.board(_body()))


@routes.post("/v1/equity")
def equity() -> Response:
    return JsonResponse(answers.equity(_body()))


@routes.get("/v1/deal")
def deal() -> Response:
    response = JsonResponse(answers.deal(**_DEAL.load(request.args)))
    response.cache_control.no_store = True
    return response


@routes.get("/healthz")
def health() -> Response:
    return JsonResponse(answers.health())


def _body(limit: int = MAX_BODY_BYTES) -> object:
    return read_json(request.environ, limit)


def _explain() -> Any:
    return _EXPLAIN.load(request.args) if request.query_string else {}
