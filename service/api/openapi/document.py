"""Assemble the OpenAPI document from the routes' declarations."""

import inspect
import json
from collections.abc import Callable
from functools import cache, lru_cache
from string import Template
from typing import cast

import yaml
from apispec import APISpec

from service.api.body import parse_json, too_large, unsupported_media_type
from service.api.limits import MAX_BODY_BYTES, MAX_REQUEST_LINE_BYTES
from service.api.openapi.components import SchemaPlugin
from service.api.openapi.examples import EXAMPLES
from service.api.operation import DocumentResponse, FileBody, Operation, Route, TextResponse
from service.api.problems import BUSY, FAILED, PROBLEM_TYPE, URL_TOO_LONG, RequestError, problem
from service.api.responses import JSON_TYPE
from service.api.schemas.cards import BoardRequestSchema
from service.api.schemas.problem import ProblemSchema
from service.api.validation import load_request
from service.json_object import Json
from service.version import VERSION

_DESCRIPTION = """\
This service settles Omaha Hi/Lo (eight-or-better) hands. Start with `POST /v1/showdown`, which \
takes a finished hand's cards and money, and returns what each player is paid.

The service keeps no state, so every request is safe to retry. Amounts are whole numbers of your \
smallest unit, so send $1.50 as 150. Sending `null` for an optional field is the same as leaving \
it out. An unknown field or query parameter is an error. Errors use the format of RFC 9457. The \
service has no authentication, so run it behind a gateway that provides it.
"""
# Each tag has a description, and the Blueprints whose routes are listed under it.
_TAGS = {
    "Settlement": ("Run, settle and audit hands.", {"showdown", "replay", "history", "audit"}),
    "Cards": ("Evaluate hands and boards, and calculate equity.", {"cards"}),
    "Service": ("Monitor the service, and read its documentation.", {"system"}),
}
_ID_PARAMETER = {
    "name": "X-Request-ID",
    "description": "Your id for the request, which the log and the response repeat. Unless it is "
    "1 to 128 ASCII letters, digits or `._:=+/@-`, the service generates an id instead.",
    "schema": {"type": "string"},
}
_ID_HEADER = {"description": "The request's id in the log.", "schema": {"type": "string"}}
_RETRY_HEADER = {
    "description": "The seconds to wait before a retry.",
    "schema": {"type": "integer"},
}
_HEADERS = {"X-Request-ID": "RequestId"}

# Each error status has a component name and a description.
_OWN_ERRORS = {
    400: ("NotJson", "The body is incomplete, is not JSON, repeats a key or is nested too deeply."),
    413: ("TooLarge", "The body is over the route's limit."),
    414: ("UrlTooLong", f"The request line is over {MAX_REQUEST_LINE_BYTES:,} bytes."),
    415: ("WrongMediaType", "The body is compressed, or its content type is not for JSON."),
    422: ("Unprocessable", "The request is invalid, breaks the game's rules or is too much work."),
    500: ("Failure", "The service failed. Its log has the cause, under the `X-Request-ID`."),
    503: ("Busy", "The server is overloaded or is stopping. Retry after `Retry-After` seconds."),
}
# A gateway may send these errors on any route, without reaching the service.
_GATEWAY_ERRORS = {
    405: ("WrongMethod", "The method is not allowed."),
    429: ("TooManyRequests", "The client has exceeded the gateway's rate limit."),
    431: ("HeadersTooLarge", "The headers are too large."),
    501: ("NotImplemented", "The gateway does not support the request's transfer coding."),
    502: ("BadGateway", "The gateway got no response from the service."),
    504: ("GatewayTimeout", "The gateway got no response from the service in time."),
    505: ("WrongHttpVersion", "The gateway does not support this version of HTTP."),
}
_ERRORS = _OWN_ERRORS | _GATEWAY_ERRORS


@lru_cache(maxsize=4)
def as_yaml(routes: tuple[Route, ...], server_url: str) -> str:
    """Write the document as YAML, for a server at a URL or a path prefix."""
    document = _build(routes) | {"servers": [{"url": server_url}]}
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=100)


@lru_cache(maxsize=4)
def as_json(routes: tuple[Route, ...], server_url: str) -> str:
    """Write the document as JSON, for a server at a URL or a path prefix."""
    return json.dumps(_build(routes) | {"servers": [{"url": server_url}]})


@cache
def _build(routes: tuple[Route, ...]) -> Json:
    plugin = SchemaPlugin()
    info = {"description": _DESCRIPTION}
    spec = APISpec("omaha-hilo", VERSION, "3.1.0", [plugin], info=info, security=[])
    for name, (description, _) in _TAGS.items():
        spec.tag({"name": name, "description": description})
    spec.components.parameter("RequestId", "header", _ID_PARAMETER)
    spec.components.header("RequestId", _ID_HEADER)
    spec.components.header("RetryAfter", _RETRY_HEADER)
    for status, example in _example_problems().items():
        name, description = _ERRORS[status]
        headers = _HEADERS | ({"Retry-After": "RetryAfter"} if status in (429, 503) else {})
        content = {PROBLEM_TYPE: {"schema": ProblemSchema(), "example": example}}
        response = {"description": description, "headers": headers, "content": content}
        spec.components.response(name, response)
    for route in routes:
        spec.path(route.path, operations={route.method.lower(): _describe(route, plugin)})
    # Copying through JSON removes shared objects, which YAML would write as aliases.
    parts = json.loads(json.dumps(spec.to_dict()))
    return {**dict.fromkeys(["openapi", "info", "servers", "security", "tags"]), **parts}


def _describe(route: Route, plugin: SchemaPlugin) -> Json:
    operation, examples = route.operation, EXAMPLES.get(route.path, {})
    queries = {} if operation.body else examples
    docstring = Template(inspect.getdoc(operation.view) or "").safe_substitute(operation.doc_values)
    summary, *paragraphs = (" ".join(part.split()) for part in docstring.split("\n\n"))
    parameters = [
        plugin.converter.query_parameter(name, field) | _parameter_examples(name, queries)
        for name, field in operation.query.fields_by_key.items()
    ]
    described: Json = {
        "operationId": operation.operation_id,
        "tags": [name for name, (_, blueprints) in _TAGS.items() if route.blueprint in blueprints],
        "summary": summary.removesuffix("."),
        "description": "\n\n".join(paragraphs),
        "parameters": [*parameters, "RequestId"],
    }
    statuses = {*_GATEWAY_ERRORS, 503}
    if not isinstance(operation.response, DocumentResponse):
        statuses |= {414, 422, 500} if parameters else {500}
    if operation.body:
        statuses |= _ERRORS.keys()
        described["requestBody"] = _request_body(operation, examples)
    failures = {str(status): _ERRORS[status][0] for status in sorted(statuses)}
    return described | {"responses": {"200": _success(operation, examples), **failures}}


def _parameter_examples(name: str, queries: Json) -> Json:
    examples = {key: {"value": query[name]} for key, query in queries.items() if name in query}
    return {"examples": examples} if examples else {}


def _request_body(operation: Operation, bodies: Json) -> Json:
    body, limit = operation.body, operation.max_body_bytes
    size = f"{limit // 2**20} MiB" if limit >= 2**20 else f"{limit // 2**10} KiB"
    description = f"The body may be up to {size}."
    media_type, schema = JSON_TYPE, cast(object, body)
    if isinstance(body, FileBody):
        description = f"{body.description} {description}"
        media_type, schema = "application/octet-stream", {"type": "string", "format": "binary"}
    examples = {name: {"value": example} for name, example in bodies.items()}
    content = {media_type: {"schema": schema, "examples": examples}}
    return {"description": description, "required": True, "content": content}


def _success(operation: Operation, requests: Json) -> Json:
    response = operation.response
    decode = bytes.decode if isinstance(response, TextResponse) else json.loads
    examples = {key: {"value": decode(operation.run_example(requests[key]))} for key in requests}
    media: Json
    if isinstance(response, DocumentResponse):
        schema = {"type": "string" if isinstance(response.example, str) else "object"}
        text, media = "The document.", {"schema": schema, "example": response.example}
    elif isinstance(response, TextResponse):
        text, media = response.description, {"schema": {"type": "string"}, "examples": examples}
    else:
        text, media = response.__doc__ or "", {"schema": response(), "examples": examples}
    return {"description": text, "headers": _HEADERS, "content": {operation.media_type: media}}


def _example_problems() -> dict[int, Json]:
    """Return an example for each error status, using the service's real errors where it can."""
    return {
        400: _problem_from(lambda: parse_json(b'{"pot": 120, "pot": 12}')),
        413: too_large(MAX_BODY_BYTES).problem,
        414: problem(414, URL_TOO_LONG),
        415: unsupported_media_type("application/xml").problem,
        422: _problem_from(lambda: load_request(BoardRequestSchema(), {"board": "2c 3d"})),
        500: problem(500, FAILED),
        503: problem(503, BUSY),
        **{status: problem(status, text) for status, (_, text) in _GATEWAY_ERRORS.items()},
    }


def _problem_from(attempt: Callable[[], object]) -> Json:
    try:
        attempt()
    except RequestError as error:
        return error.problem
    raise AssertionError("the example was accepted")
