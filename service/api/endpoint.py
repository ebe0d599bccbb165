"""How a route is declared. The URL map and the OpenAPI document are both built from these."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from flask import Request, Response
from marshmallow import Schema

from service.api.errors import Advice
from service.api.heavy import HeavyRequest, RequestCost, RunHeavy
from service.api.limits import MAX_LIGHT_BODY_BYTES
from service.api.problems import RefusalError, refusal_of
from service.api.reply import (
    JSON_TYPE,
    LOG_FIELDS,
    TEXT_TYPE,
    Answer,
    encode,
    log_fields_of,
    packed_reply,
    reply,
)
from service.api.requests.body import FileBody, JsonBody, read_body
from service.api.requests.json_text import parse_json
from service.api.requests.misplaced import field_places, misplaced
from service.api.requests.query import QuerySchema
from service.api.requests.request_schema import load_request
from service.api.web import restricted
from service.poker.faults import InvalidHandError


class Tag(NamedTuple):
    name: str
    description: str


SETTLEMENT = Tag("Settlement", "Who gets which chips.")
CARDS = Tag("Cards", "Hands, boards and chances.")
SERVICE = Tag("Service", "Health, metrics and pages.")


@dataclass(frozen=True, kw_only=True, eq=False)
class Route:
    path: str
    operation_id: str
    tag: Tag
    summary: str
    description: str

    @property
    def method(self) -> str:
        return "GET"

    def respond(self, request: Request, run_heavy: RunHeavy) -> Response:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True, eq=False)
class Resource(Route):
    """A GET that answers with a document."""

    view: Callable[[], Response]
    media_type: str
    example: object

    def respond(self, request: Request, run_heavy: RunHeavy) -> Response:
        return self.view()


@dataclass(frozen=True, kw_only=True, eq=False)
class Endpoint(Route):
    """A route that works something out: a POST if it has a body.

    `view` is given the loaded body, if any, and the query's parameters by name. `examples` are
    bodies, or else queries. The document shows what the view really answers to each.

    `weigh` is given a loaded body or the start of a file, and the parameters. A large JSON body is
    heavy without being asked about.
    """

    body: JsonBody | FileBody | None = None
    query: QuerySchema = field(default_factory=QuerySchema)
    view: Callable[..., Answer]
    answer: type[Schema] | str  # the schema of its JSON, or else what its text is
    examples: Mapping[str, Any]
    weigh: Callable[[Any, Mapping[str, Any]], RequestCost] = lambda loaded, options: "light"
    advice: Advice = field(default_factory=dict)  # in place of the usual
    headers: Mapping[str, str] = field(default_factory=dict)

    @property
    def method(self) -> str:
        return "POST" if self.body else "GET"

    @property
    def media_type(self) -> str:
        return TEXT_TYPE if isinstance(self.answer, str) else JSON_TYPE

    def respond(self, request: Request, run_heavy: RunHeavy) -> Response:
        response = self._respond(request, run_heavy)
        # Text has callers' names in it as they are, and a browser must not take it for more.
        return restricted(response) if self.media_type == TEXT_TYPE else response

    def _respond(self, request: Request, run_heavy: RunHeavy) -> Response:
        options = self.options(request.args.to_dict(flat=False))
        if not self.body:
            response = reply(self.view(**options))
            response.headers.update(self.headers)
            return response
        rest = read_body(request.environ, self.body)
        start = next(rest, b"")
        weight: RequestCost = "short"
        if isinstance(self.body, FileBody):
            weight = self.weigh(start, options)
        elif len(start) <= MAX_LIGHT_BODY_BYTES:
            start += b"".join(rest)  # which finds a body that is cut short
            sent = parse_json(start)
            weight = self.weigh(loaded := self.load(sent), options)
            if weight == "light":
                answer = self.answer_to(loaded, sent, options)
                request.environ[LOG_FIELDS] = log_fields_of(answer)
                return reply(answer, media_type=self.media_type)

        def respond(body: bytes) -> Response:
            answer = self.ask(body, options)
            response = packed_reply(answer, self.media_type)
            request.environ[LOG_FIELDS] = log_fields_of(answer)
            return response

        return run_heavy(HeavyRequest(chain([start], rest), weight, respond))

    def ask(self, body: bytes, options: Mapping[str, Any]) -> Answer:
        """Answer a body in this process, or raise `RefusalError`."""
        sent = parse_json(body) if isinstance(self.body, JsonBody) else body
        return self.answer_to(self.load(sent), sent, options)

    def as_get(self, operation_id: str) -> "Endpoint":
        """The same route, with its body's fields in the query."""
        assert isinstance(self.body, JsonBody)
        body = self.body.schema

        def view(**query: Any) -> Answer:
            loaded = {name: query.pop(name) for name in body.fields if name in query}
            return self.answer_to(loaded, {}, query)

        return replace(
            self,
            operation_id=operation_id,
            summary=f"{self.summary}, by GET",
            body=None,
            query=type("Query", (type(self.query), type(body)), {})(),
            view=view,
        )

    def answer_example(self, example: Any) -> bytes:
        if not self.body:
            return encode(self.view(**self.options({key: [str(example[key])] for key in example})))
        body = example.encode() if isinstance(self.body, FileBody) else encode(example)
        return encode(self.ask(body, self.options({})))

    def answer_to(self, loaded: Any, sent: Any, options: Mapping[str, Any]) -> Answer:
        try:
            return self.view(loaded, **options)
        except InvalidHandError as error:
            raise refusal_of(error, sent, self.advice) from None

    def load(self, sent: Any) -> Any:
        """Load a body that has been read, or raise `RefusalError`."""
        if isinstance(self.body, JsonBody):
            return load_request(self.body.schema, sent, self.query.fields)
        return sent

    def options(self, query: Mapping[str, list[str]]) -> Mapping[str, Any]:
        """Load a query, or raise `RefusalError`."""
        if errors := list(misplaced(query, self._body_places)):
            raise RefusalError(422, errors)
        options: Mapping[str, Any] = load_request(self.query, query)
        return options

    @cached_property
    def _body_places(self) -> dict[str, str]:
        return field_places(self.body.schema) if isinstance(self.body, JsonBody) else {}
