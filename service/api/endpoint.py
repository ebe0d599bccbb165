"""How a route is declared. The URL map and the OpenAPI document are both built from these."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from flask import Request, Response
from marshmallow import Schema

from service.api.body import FileBody, JsonBody, read_body
from service.api.fields.misplaced import field_places, misplaced
from service.api.fields.query import QuerySchema
from service.api.fields.request_schema import load_request
from service.api.heavy import HeavyLine
from service.api.helper import HAS_GONE
from service.api.json_text import parse_json
from service.api.limits import MAX_LIGHT_BODY_BYTES
from service.api.problems import RefusalError, refusal_of
from service.api.reply import Answer, blocks_reply, json_reply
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

    def respond(self, request: Request, line: HeavyLine) -> Response:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True, eq=False)
class Resource(Route):
    """A GET that answers with a document."""

    view: Callable[[], Response]
    media_type: str
    example: object

    def respond(self, request: Request, line: HeavyLine) -> Response:
        return self.view()


@dataclass(frozen=True, kw_only=True, eq=False)
class Endpoint(Route):
    """A route that answers JSON: a POST if it has a body.

    `view` is given the loaded body, if any, and the query's parameters by name. `examples` are
    bodies, or else queries. The document shows what the view really answers to each.

    A file, a large body and one that `is_heavy` are answered by a helper's process.
    """

    body: JsonBody | FileBody | None = None
    query: QuerySchema = field(default_factory=QuerySchema)
    view: Callable[..., Answer]
    answer: type[Schema]
    examples: Mapping[str, Any]
    is_heavy: Callable[[Any, Mapping[str, Any]], bool] = lambda loaded, options: False
    headers: Mapping[str, str] = field(default_factory=dict)

    @property
    def method(self) -> str:
        return "POST" if self.body else "GET"

    def respond(self, request: Request, line: HeavyLine) -> Response:
        options = self.options(request.args.to_dict(flat=False))
        if not self.body:
            response = json_reply(self.view(**options))
            response.headers.update(self.headers)
            return response
        rest = read_body(request.environ, self.body)
        start = next(rest, b"")
        if len(start) <= MAX_LIGHT_BODY_BYTES:
            start += b"".join(rest)  # which finds a body that is cut short
        if isinstance(self.body, JsonBody) and len(start) <= MAX_LIGHT_BODY_BYTES:
            sent = parse_json(start)
            if not self.is_heavy(loaded := self.load(sent), options):
                return json_reply(self.answer_to(loaded, sent, options))

        def from_a_helper() -> Generator[bytes, None, None]:
            with line.turn() as helper:  # before a large body is read, so that waiting is cheap
                has_gone = request.environ.get(HAS_GONE, lambda: False)
                yield from helper.ask(chain([(self.path, options), start], rest), has_gone)

        return blocks_reply(from_a_helper())

    def ask(self, body: bytes, options: Mapping[str, Any]) -> Answer:
        """Answer a body in this process, or raise `RefusalError`."""
        sent = parse_json(body) if isinstance(self.body, JsonBody) else body
        return self.answer_to(self.load(sent), sent, options)

    def answer_to(self, loaded: Any, sent: Any, options: Mapping[str, Any]) -> Answer:
        try:
            return self.view(loaded, **options)
        except InvalidHandError as error:
            raise refusal_of(error, sent) from None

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
