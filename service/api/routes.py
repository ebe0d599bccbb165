"""The JSON routes."""

from typing import Any

import orjson
from flask import Blueprint, Response, request

from service.api import answers
from service.api.body import read_json
from service.api.limits import MAX_BATCH_BYTES, MAX_BODY_BYTES
from service.api.responses import Json
from service.api.schemas.query import DealQuerySchema, ExplainQuerySchema

routes = Blueprint("api", __name__)

_EXPLAIN = ExplainQuerySchema()
_DEAL = DealQuerySchema()


@routes.post("/v1/high")
def high() -> Response:
    return _send(answers.high(_body()))


@routes.post("/v1/low")
def low() -> Response:
    return _send(answers.low(_body()))


@routes.post("/v1/showdown")
def showdown() -> Response:
    return _send(answers.showdown(_body(), **_explain()))


@routes.post("/v1/showdown/batch")
def batch() -> Response:
    return _send(answers.batch(_body(MAX_BATCH_BYTES), **_explain()))


@routes.post("/v1/replay")
def replay() -> Response:
    return _send(answers.replay(_body(), **_explain()))


@routes.post("/v1/board")
def board() -> Response:
    return _send(answers.board(_body()))


@routes.post("/v1/equity")
def equity() -> Response:
    return _send(answers.equity(_body()))


@routes.get("/v1/deal")
def deal() -> Response:
    response = _send(answers.deal(**_DEAL.load(request.args)))
    response.cache_control.no_store = True
    return response


@routes.get("/healthz")
def health() -> Response:
    return _send(answers.health())


def _body(limit: int = MAX_BODY_BYTES) -> object:
    return read_json(request.environ, limit)


def _explain() -> Any:
    return _EXPLAIN.load(request.args) if request.query_string else {}


def _send(answer: Json) -> Response:
    body = orjson.dumps(answer, option=orjson.OPT_APPEND_NEWLINE)
    return Response(body, content_type="application/json")
