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
Settles Omaha Hi/Lo (eight-or-better) hands: the best high, the best low, and who gets which chips.

The service keeps no state, so every request is safe to retry. Amounts are whole numbers of your \
smallest unit. `null` in an optional field means that it is absent, and an unknown field or \
query parameter is refused. Rules that span fields are stated in the descriptions. Errors are \
RFC 9457 problems. The service has no authentication, so run it behind a gateway that does.
"""
# Each tag has a description, and the Blueprints whose routes are listed under it.
_TAGS = {
    "Settlement": ("Who gets which chips.", {"showdown", "replay", "history", "audit"}),
    "Cards": ("Hands, boards and chances.", {"cards"}),
    "Service": ("Health, metrics and pages.", {"system"}),
}
_ID_PARAMETER = {
    "name": "X-Request-ID",
    "description": "Your name for the request, in the log and the answer: 1 to 128 letters, digits "
    "and `._:=+/@-`. Any other is replaced.",
    "schema": {"type": "string"},
}
_ID_HEADER = {"description": "The request's name in the log.", "schema": {"type": "string"}}
_RETRY_HEADER = {"description": "The seconds to wait.", "schema": {"type": "integer"}}
_HEADERS = {"X-Request-ID": "RequestId"}

# Each status of an error has a component's name and a description.
_OWN_ERRORS = {
    400: (
        "NotJson",
        "The body is cut short or is not JSON, or has a repeated key, `NaN` or absurd nesting.",
    ),
    413: ("TooLarge", "The body is over the route's limit."),
    414: ("UrlTooLong", f"The request line is over {MAX_REQUEST_LINE_BYTES:,} bytes."),
    415: ("WrongMediaType", "The body is compressed, or its content type is not for JSON."),
    422: ("Unprocessable", "The request breaks this contract or the rules of the game."),
    500: ("Failure", "The service failed."),
    503: ("Busy", "Too many heavy requests are waiting, or the replica is stopping."),
}
# A gateway may send these in the service's place, on any route.
_GATEWAY_ERRORS = {
    405: ("WrongMethod", "The method is not allowed."),
    429: ("TooManyRequests", "The gateway's limit on this caller's rate is reached."),
    431: ("HeadersTooLarge", "The headers are too large."),
    501: ("NotImplemented", "The gateway does not know the transfer coding."),
    502: ("BadGateway", "No replica answered."),
    504: ("GatewayTimeout", "No replica answered in time."),
    505: ("WrongHttpVersion", "The gateway does not speak that version of HTTP."),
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
    # The round trip leaves plain values that share nothing, so the YAML has no aliases.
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
    description = f"At most {size}."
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
    """Return a problem for each status. The service's own are those that it really sends."""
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
