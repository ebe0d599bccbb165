"""Check requests and responses against the committed openapi.yaml."""

from functools import cache
from itertools import repeat
from pathlib import Path

import yaml
from flask.testing import FlaskClient
from jsonschema import Draft202012Validator

ROOT = Path(__file__).parents[2]
DOCUMENT = yaml.safe_load((ROOT / "openapi.yaml").read_text(encoding="utf-8"))

# The document lets later releases add fields. Responses must have only the listed ones today.
_CLOSED = {
    name: {**schema, "additionalProperties": False} if "properties" in schema else schema
    for name, schema in DOCUMENT["components"]["schemas"].items()
}


@cache
def _validator(reference):
    return Draft202012Validator({"$ref": reference, "components": {"schemas": _CLOSED}})


def document_accepts(path, body):
    """Return whether the document allows this body for a POST to `path`."""
    content = DOCUMENT["paths"][path]["post"]["requestBody"]["content"]
    return _validator(content["application/json"]["schema"]["$ref"]).is_valid(body)


def check_response(method, path, status, media_type, body):
    """Assert that the document describes a response. `body` is its parsed JSON, or None."""
    operation = DOCUMENT["paths"].get(path, {}).get(method.lower())
    if operation:
        documented = operation["responses"][str(status)]
    elif status >= 400:
        documented = {"$ref": "/Failure"}  # no such route or method
    else:
        assert method in {"HEAD", "OPTIONS"} or path.startswith(("/static/", "/docs/"))
        return
    if "$ref" in documented:
        documented = DOCUMENT["components"]["responses"][documented["$ref"].rpartition("/")[2]]
    schema = documented["content"][media_type]["schema"]
    if "$ref" in schema:
        _validator(schema["$ref"]).validate(body)
    if status >= 400:
        assert body["status"] == status


class CheckedClient(FlaskClient):
    """A test client that checks every response against the document."""

    def open(self, *args, **kwargs):
        response = super().open(*args, buffered=True, **kwargs)
        request, status = response.request, response.status_code
        check_response(request.method, request.path, status, response.mimetype, _json(response))
        assert status < 400 or len(response.data) < 10_000
        return response


def _json(response):
    return response.json if response.data else None


def errors(response):
    """Return the pointer and the code of each error in a response."""
    return [(error["pointer"], error["code"]) for error in response.json["errors"]]


def contains(whole, part, tolerance=0):
    """Return whether `whole` matches `part`, allowing extra keys in its objects."""
    match part:
        case {"one_of": choices}:
            return whole in choices
        case {"has": text}:
            return text in str(whole)
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(
            key in whole and contains(whole[key], value, tolerance) for key, value in part.items()
        )
    if isinstance(part, list) and isinstance(whole, list):
        return len(part) == len(whole) and all(map(contains, whole, part, repeat(tolerance)))
    if isinstance(part, float) and isinstance(whole, float):
        return abs(whole - part) <= tolerance
    return type(whole) is type(part) and whole == part
