"""Assemble the OpenAPI document from the operations and their schemas."""

import json
from functools import cache, lru_cache
from typing import Any

import orjson
import yaml
from apispec import APISpec
from marshmallow import missing

from service.api.limits import MAX_BATCH_BYTES, MAX_BODY_BYTES, MAX_REQUEST_LINE_BYTES
from service.api.openapi.components import SchemaPlugin
from service.api.openapi.operations import OPERATIONS, RESOURCES, TAGS, Operation, Resource
from service.api.openapi.response_schemas import ProblemSchema
from service.api.problems import PROBLEM_TYPE
from service.api.schemas.fields import Value
from service.version import VERSION

_DESCRIPTION = """\
Settles Omaha Hi/Lo (eight-or-better) hands: the best high, the best low, and who gets which chips.

The service keeps no state, so every request is safe to retry. Amounts are whole numbers of your \
smallest unit. `null` in an optional field means that it is absent, and an unknown field is \
refused. Errors are RFC 9457 problems.
"""
_PROBLEMS = {
    "400": ("NotJson", "The body is not JSON, or has a repeated key, `NaN` or absurd nesting."),
    "413": (
        "TooLarge",
        f"The body is over {MAX_BODY_BYTES // 2**10} KiB, "
        f"or {MAX_BATCH_BYTES // 2**20} MiB for a batch.",
    ),
    "414": ("UrlTooLong", f"The request line is over {MAX_REQUEST_LINE_BYTES:,} bytes."),
    "415": ("WrongMediaType", "The body is compressed, or its content type is not for JSON."),
    "422": ("Unprocessable", "The request breaks this contract or the rules of the game."),
    "500": ("Failure", "The service failed."),
}


@lru_cache(maxsize=4)
def as_yaml(server_url: str) -> str:
    return yaml.safe_dump(_document(server_url), sort_keys=False, allow_unicode=True, width=100)


@lru_cache(maxsize=4)
def as_json(server_url: str) -> str:
    return json.dumps(_document(server_url))


def _document(server_url: str) -> dict[str, Any]:
    return {**_generate(), "servers": [{"url": server_url}]}


@cache
def _generate() -> dict[str, Any]:
    spec = APISpec(
        "omaha-hilo", VERSION, "3.1.0", [SchemaPlugin()], info={"description": _DESCRIPTION}
    )
    for name, description in TAGS.items():
        spec.tag({"name": name, "description": description})
    for name, description in _PROBLEMS.values():
        content = {PROBLEM_TYPE: {"schema": ProblemSchema()}}
        spec.components.response(name, {"description": description, "content": content})
    for operation in OPERATIONS:
        method = "post" if operation.body else "get"
        spec.path(operation.path, operations={method: _operation(operation)})
    for resource in RESOURCES:
        spec.path(resource.path, operations={"get": _resource(resource)})
    # The round trip leaves plain values that share nothing, so the YAML has no aliases.
    parts = json.loads(json.dumps(spec.to_dict()))
    return {**dict.fromkeys(["openapi", "info", "servers", "tags"]), **parts}


def _operation(operation: Operation) -> dict[str, Any]:
    described = _heading(operation, operation.tag)
    statuses = ["414", "422", "500"] if operation.query else ["500"]
    if operation.query:
        described["parameters"] = [
            _parameter(name, field, operation)
            for name, field in operation.query().fields.items()
            if isinstance(field, Value)
        ]
    if operation.body:
        statuses = list(_PROBLEMS)
        requests = {name: {"value": body} for name, body in operation.examples.items()}
        content = {"application/json": {"schema": operation.body(), "examples": requests}}
        described["requestBody"] = {"required": True, "content": content}

    answers = {}
    for name, example in operation.examples.items():
        answer = operation.answer(example) if operation.body else operation.answer(**example)
        answers[name] = {"value": orjson.loads(orjson.dumps(answer))}
    content = {"application/json": {"schema": operation.response(), "examples": answers}}
    described["responses"] = {
        "200": {"description": operation.response.__doc__, "content": content},
        **{status: _PROBLEMS[status][0] for status in statuses},
    }
    return described


def _parameter(name: str, field: Value[Any], operation: Operation) -> dict[str, Any]:
    default = {} if field.load_default is missing else {"default": field.load_default}
    examples = {key: {"value": e[name]} for key, e in operation.examples.items() if name in e}
    return {
        "name": name,
        "in": "query",
        **field.metadata,
        "schema": {**field.json_schema(), **default},
        **({"examples": examples} if examples else {}),
    }


def _resource(resource: Resource) -> dict[str, Any]:
    schema = {"type": "string" if isinstance(resource.example, str) else "object"}
    content = {resource.media_type: {"schema": schema, "example": resource.example}}
    responses = {"200": {"description": "The document.", "content": content}}
    return {**_heading(resource, "Service"), "responses": responses}


def _heading(route: Operation | Resource, tag: str) -> dict[str, Any]:
    return {
        "operationId": route.id,
        "tags": [tag],
        "summary": route.summary,
        "description": route.description,
    }
