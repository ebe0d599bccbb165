"""The `@operation` decorator, which declares what a view takes and returns.

The same declaration loads each request and describes the route in the OpenAPI document.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property, wraps
from itertools import chain
from typing import Any, NamedTuple, cast

from flask import Flask, Response, current_app, request
from marshmallow import Schema, fields
from werkzeug.datastructures import MultiDict

from service.api import responses
from service.api.body import parse_json, read_body
from service.api.fields.lists import BoundedList
from service.api.heavy import HeavyRequest, RequestCost, RunHeavy
from service.api.limits import MAX_BODY_BYTES, MAX_LIGHT_BODY_BYTES
from service.api.problems import (
    MAX_ERRORS,
    Advice,
    ErrorDetail,
    RequestError,
    invalid_hand,
    pointer,
)
from service.api.responses import ResponseBody
from service.api.schemas.base import QuerySchema, RequestSchema
from service.api.spelling import suggest
from service.api.validation import load_request
from service.api.web import add_security_headers
from service.json_object import Json
from service.poker.errors import InvalidHandError
from service.poker.text import join_words, printable, truncate

_BETWEEN_NAMES = re.compile(r"[.\[\]0-9]+")  # as in rules.chip, or players[0][hole]


class FileBody(NamedTuple):
    """Declares that the body is a file of any content type, whose bytes the view receives."""

    description: str


class TextResponse(NamedTuple):
    """Declares that the view returns a string, which is sent as plain text."""

    description: str


class DocumentResponse(NamedTuple):
    """Declares that the view builds its own Flask response, such as a page."""

    media_type: str
    example: object


@dataclass(frozen=True, eq=False)
class Operation:
    """A view and its declared schemas and limits, which together handle one route's requests."""

    view: Callable[..., Any]
    operation_id: str
    body: Schema | FileBody | None
    query: QuerySchema
    response: type[Schema] | TextResponse | DocumentResponse
    max_body_bytes: int = MAX_BODY_BYTES
    # `cost` estimates how long the work may take, from the view's arguments. For a file, it gets
    # only the first block. It is not called for a large JSON body, which is always heavy.
    cost: Callable[..., RequestCost] | None = None
    advice: Advice = field(default_factory=dict)  # overrides the default advice in game errors
    headers: Mapping[str, str] = field(default_factory=dict)  # added to a successful response
    doc_values: Mapping[str, str] = field(default_factory=dict)  # for each `$name` in the docstring

    @property
    def media_type(self) -> str:
        """Return the media type of a successful response."""
        if isinstance(self.response, DocumentResponse):
            return self.response.media_type
        return "text/plain" if isinstance(self.response, TextResponse) else responses.JSON_TYPE

    def respond(self) -> Response:
        """Load the current request, call the view, and encode what it returns."""
        if isinstance(self.response, DocumentResponse):
            return cast(Response, self.view())
        if request.query_string or (query := self._default_query) is None:
            query = self._load_query(request.args)
        response = self._handle_body(query) if self.body else self._encode(self._call({}, query))
        for name, value in self.headers.items():
            response.headers[name] = value
        # Text contains unescaped player names, so a browser must not treat it as HTML.
        return (
            add_security_headers(response) if isinstance(self.response, TextResponse) else response
        )

    def run_example(self, example: Any) -> bytes:
        """Run the view on an example body or query, and return the response body."""
        if not self.body:
            args = MultiDict({key: str(value) for key, value in example.items()})
            return responses.encode(self._call({}, self._load_query(args)))
        data = example.encode() if isinstance(self.body, FileBody) else responses.encode(example)
        sent, loaded = self._load_body(data)
        return responses.encode(self._call(sent, self._load_query(MultiDict()), loaded))

    def _handle_body(self, query: Json) -> Response:
        """Handle a light request here, and pass a heavy one to the server to read and run."""
        is_json = isinstance(self.body, Schema)
        rest = read_body(request.environ, self.max_body_bytes, is_json=is_json)
        start = next(rest, b"")
        cost: RequestCost = "short"
        if is_json and len(start) <= MAX_LIGHT_BODY_BYTES:
            start += b"".join(rest)  # Reading to the end finds a body that was cut short.
            sent, loaded = self._load_body(start)
            cost = self.cost(loaded, **query) if self.cost else "light"
            if cost == "light":
                return self._encode(self._call(sent, query, loaded))
        elif not is_json and self.cost:
            cost = self.cost(start, **query)

        def respond(data: bytes) -> Response:
            sent, loaded = self._load_body(data)
            return self._encode(self._call(sent, query, loaded), is_heavy=True)

        run_heavy: RunHeavy = current_app.extensions["run_heavy"]
        return run_heavy(HeavyRequest(chain([start], rest), cost, respond))

    @cached_property
    def _default_query(self) -> Json | None:
        """Load an empty query once, unless a default is computed for each request."""
        is_constant = not any(callable(each.load_default) for each in self.query.fields.values())
        return self._load_query(MultiDict()) if is_constant else None

    def _load_query(self, args: "MultiDict[str, str]") -> Json:
        """Load the known parameters. Under `/v1`, any other is an error unless it is ignored."""
        if not (unknown := [name for name in args if name not in self.query.fields_by_key]):
            return cast(Json, load_request(self.query, args))
        ignored = current_app.config["IGNORED_PARAMETERS"]
        is_strict = request.path.startswith("/v1/")
        rejected = [name for name in unknown if is_strict and name.lower() not in ignored]
        errors = [self._unknown_parameter(name) for name in rejected[: MAX_ERRORS + 1]]
        known = MultiDict(
            pair for pair in args.items(multi=True) if pair[0] in self.query.fields_by_key
        )
        try:
            query: Json = load_request(self.query, known)
        except RequestError as error:
            errors += error.errors
        if errors:
            raise RequestError(422, errors)
        return query

    def _load_body(self, data: bytes) -> tuple[Any, Any]:
        """Return the body as it was sent, and as the view takes it."""
        if not isinstance(self.body, Schema):
            return data, data
        sent = parse_json(data)
        return sent, load_request(self.body, sent, self.query.fields_by_key)

    def _call(self, sent: Any, query: Json, *loaded: Any) -> ResponseBody:
        try:
            return cast(ResponseBody, self.view(*loaded, **query))
        except InvalidHandError as error:
            raise invalid_hand(error, sent, self.advice) from None

    def _encode(self, body: ResponseBody, *, is_heavy: bool = False) -> Response:
        build = responses.packed_response if is_heavy else responses.plain_response
        response = build(body, media_type=self.media_type)
        if isinstance(body, responses.StreamedObject):
            request.environ[responses.LOG_FIELDS] = body.log_fields
        return response

    def _unknown_parameter(self, name: str) -> ErrorDetail:
        """Describe an unknown parameter, and suggest the nearest parameter or field of the body."""
        parameters = list(self.query.fields_by_key)
        candidates = [*parameters, *self._body_pointers]
        word = _BETWEEN_NAMES.split(truncate(name).lower().removesuffix("]"))[-1]
        similar = get_close_matches(word, candidates, n=1, cutoff=0.8)
        nearest = suggest(name, parameters) or suggest(word, candidates) or next(iter(similar), "")
        if nearest in parameters:
            advice = f"Did you mean {nearest!r}?"
        elif nearest:
            advice = f"Send it in the body, at {self._body_pointers[nearest]}."
        else:
            advice = f"This route takes {join_words(parameters or ['no parameters'])}."
        detail = (
            f"{printable(pointer((name,)))} is not a query parameter. {advice} If a gateway adds "
            "it, add its name to the server's --ignore-parameters or OMAHA_HILO_IGNORE_PARAMETERS."
        )
        return ErrorDetail((name,), "unknown_field", detail)

    @cached_property
    def _body_pointers(self) -> dict[str, str]:
        """Map the name of each field of the body, at any depth, to its shortest pointer."""
        pointers: dict[str, str] = {}
        schemas = [("", self.body)] if isinstance(self.body, Schema) else []
        for start, schema in schemas:  # The list grows as nested schemas are found.
            for name, member in schema.load_fields.items():
                if (key := member.data_key or name) in pointers:
                    continue
                pointers[key] = f"{start}/{key}"
                if isinstance(member, fields.Nested):
                    schemas.append((pointers[key], member.schema))
                elif isinstance(member, BoundedList) and isinstance(member.item, Schema):
                    schemas.append((f"{pointers[key]}/N", member.item))
        return pointers


def operation(
    operation_id: str,
    *,
    body: type[RequestSchema] | FileBody | None = None,
    query: type[QuerySchema] = QuerySchema,
    **options: Any,
) -> Callable[[Callable[..., Any]], Callable[[], Response]]:
    """Declare a view's `body`, `query` and `response`, and any other attribute of `Operation`.

    The view is called with the loaded body, if it has one, and the query's parameters by keyword.
    The first line of its docstring is its OpenAPI summary, and the rest is its description.
    """

    def decorate(view: Callable[..., Any]) -> Callable[[], Response]:
        body_schema = body() if isinstance(body, type) else body
        declared = Operation(view, operation_id, body_schema, query(), **options)
        wrapper = wraps(view)(lambda: declared.respond())
        wrapper.operation = declared  # type: ignore[attr-defined]
        return wrapper

    return decorate


class Route(NamedTuple):
    """An operation, with the path, method and Blueprint under which it is served."""

    path: str
    method: str
    blueprint: str
    operation: Operation


def declared_routes(app: Flask) -> tuple[Route, ...]:
    """List the routes that have an `@operation`, in the order in which they were registered."""
    return tuple(
        Route(rule.rule, method, rule.endpoint.partition(".")[0], declared)
        for rule in app.url_map.iter_rules()
        if (declared := getattr(app.view_functions[rule.endpoint], "operation", None))
        for method in sorted((rule.methods or set()) - {"HEAD", "OPTIONS"})
    )
