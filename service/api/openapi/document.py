"""Assemble the OpenAPI document from the routes' declarations."""

import json
from functools import cache
from typing import cast

import orjson
from apispec import APISpec
from marshmallow import missing

from service.api.answers.problem import ProblemSchema
from service.api.endpoint import Endpoint, Resource, Route
from service.api.openapi.components import SchemaPlugin
from service.api.openapi.refusals import GATEWAY, refusals
from service.api.problems import PROBLEM_TYPE
from service.api.reply import JSON_TYPE
from service.api.requests.body import FileBody, JsonBody
from service.api.requests.values import Value
from service.json_object import Json
from service.version import VERSION

_DESCRIPTION = """\
Settles Omaha Hi/Lo (eight-or-better) hands: the best high, the best low, and who gets which chips.

The service keeps no state, so every request is safe to retry. Amounts are whole numbers of your \
smallest unit. `null` in an optional field means that it is absent, and an unknown field is \
refused. Rules that span fields are stated in the descriptions. Errors are RFC 9457 problems.
"""
_ID_PARAMETER = {
    "name": "X-Request-ID",
    "description": "Your name for the request, in the log and the answer: 1 to 128 letters, digits "
    "and `._:=+/@-`. Any other is replaced.",
    "schema": {"type": "string"},
}
_ID_HEADER = {"description": "The request's name in the log.", "schema": {"type": "string"}}
_RETRY_HEADER = {"description": "The seconds to wait.", "schema": {"type": "integer"}}
_HEADERS = {"X-Request-ID": "RequestId"}


@cache
def describe_api(routes: tuple[Route, ...]) -> Json:
    spec = APISpec(
        "omaha-hilo", VERSION, "3.1.0", [SchemaPlugin()], info={"description": _DESCRIPTION}
    )
    for tag in dict.fromkeys(route.tag for route in routes):
        spec.tag(tag._asdict())
    spec.components.parameter("RequestId", "header", _ID_PARAMETER)
    spec.components.header("RequestId", _ID_HEADER)
    spec.components.header("RetryAfter", _RETRY_HEADER)
    refused = {}
    for status, (name, description, example) in refusals().items():
        headers = _HEADERS | ({"Retry-After": "RetryAfter"} if status in (429, 503) else {})
        content = {PROBLEM_TYPE: {"schema": ProblemSchema(), "example": example}}
        response = {"description": description, "headers": headers, "content": content}
        spec.components.response(name, response)
        refused[status] = name
    for route in routes:
        spec.path(route.path, operations={route.method.lower(): _operation(route, refused)})
    # The round trip leaves plain values that share nothing, so the YAML has no aliases.
    parts = json.loads(json.dumps(spec.to_dict()))
    return {**dict.fromkeys(["openapi", "info", "servers", "tags"]), **parts}


def _operation(route: Route, refused: dict[int, str]) -> Json:
    operation: Json = {
        "operationId": route.operation_id,
        "tags": [route.tag.name],
        "summary": route.summary,
        "description": route.description,
        "parameters": ["RequestId"],
    }

    def failures(statuses: list[int]) -> Json:
        return {str(status): refused[status] for status in sorted({*statuses, *GATEWAY, 503})}

    if isinstance(route, Resource):
        schema = {"type": "string" if isinstance(route.example, str) else "object"}
        content = {route.media_type: {"schema": schema, "example": route.example}}
        return operation | {"responses": _success("The document.", content) | failures([])}

    assert isinstance(route, Endpoint)
    statuses = [414, 422, 500] if route.query.fields else [500]
    if route.query.fields:
        fields = route.query.fields.items()
        operation["parameters"][:0] = [_parameter(name, field, route) for name, field in fields]
    if route.body:
        statuses = list(refused)
        operation["requestBody"] = _request_body(route.body, route)
    answers = {name: {"value": _answer(route, example)} for name, example in route.examples.items()}
    if isinstance(route.answer, str):
        description, answer = route.answer, cast(object, {"type": "string"})
    else:
        description, answer = route.answer.__doc__ or "", route.answer()
    content = {route.media_type: {"schema": answer, "examples": answers}}
    return operation | {"responses": _success(description, content) | failures(statuses)}


def _answer(route: Endpoint, example: object) -> object:
    answer = route.answer_example(example)
    return orjson.loads(answer) if route.media_type == JSON_TYPE else answer.decode()


def _success(description: str | None, content: Json) -> Json:
    return {"200": {"description": description, "headers": _HEADERS, "content": content}}


def _request_body(body: JsonBody | FileBody, route: Endpoint) -> Json:
    examples = {name: {"value": example} for name, example in route.examples.items()}
    size = f"{body.limit // 2**20} MiB" if body.limit >= 2**20 else f"{body.limit // 2**10} KiB"
    if isinstance(body, JsonBody):
        content: Json = {JSON_TYPE: {"schema": body.schema, "examples": examples}}
        return {"description": f"At most {size}.", "required": True, "content": content}
    file = {"schema": {"type": "string", "format": "binary"}, "examples": examples}
    return {
        "description": f"{body.description} At most {size}.",
        "required": True,
        "content": {"application/octet-stream": file},
    }


def _parameter(name: str, field: object, route: Endpoint) -> Json:
    assert isinstance(field, Value), "a query's values are texts, which only our fields read"
    default = {} if field.load_default is missing else {"default": field.load_default}
    queries = {} if route.body else route.examples
    examples = {key: {"value": query[name]} for key, query in queries.items() if name in query}
    return {
        "name": name,
        "in": "query",
        **field.metadata,
        **({"required": True} if field.required else {}),
        "schema": {**field.query_schema(), **default},
        **({"examples": examples} if examples else {}),
    }
