"""How a route is declared. The URL map and the OpenAPI document are both built from these."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from flask import Request, Response
from marshmallow import Schema

from service.api.body import FileBody, JsonBody
from service.api.fields.misplaced import field_places, misplaced
from service.api.fields.query import QuerySchema
from service.api.fields.request_schema import load_request
from service.api.heavy import Turn
from service.api.problems import RefusalError, refusal_of
from service.api.reply import Json, json_reply, pieces_reply
from service.poker.faults import InvalidHandError

Answer: TypeAlias = Json | Iterator[bytes]  # an object, or a `listing`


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

    def respond(self, request: Request, turn: Turn) -> Response:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True, eq=False)
class Resource(Route):
    """A GET that answers with a document."""

    view: Callable[[], Response]
    media_type: str
    example: object

    def respond(self, request: Request, turn: Turn) -> Response:
        return self.view()


@dataclass(frozen=True, kw_only=True, eq=False)
class Endpoint(Route):
    """A route that answers JSON: a POST if it has a body.

    `view` is given the loaded body, if any, and the query's parameters by name. `examples` are
    bodies, or else queries. The document shows what the view really answers to each.
    """

    body: JsonBody | FileBody | None = None
    query: QuerySchema = field(default_factory=QuerySchema)
    view: Callable[..., Answer]
    answer: type[Schema]
    examples: Mapping[str, Any]
    is_heavy: Callable[[Any, Mapping[str, Any]], bool] | None = None  # if it is plain at once
    headers: Mapping[str, str] = field(default_factory=dict)

    @property
    def method(self) -> str:
        return "POST" if self.body else "GET"

    def respond(self, request: Request, turn: Turn) -> Response:
        try:
            environ = request.environ
            sent = self.body.read(environ, turn) if self.body else None
            options = self.options(request.args.to_dict(flat=False))
            answer = self.ask(sent, options, turn)
            if not isinstance(answer, dict):
                return pieces_reply(answer, turn.end)
        except BaseException:
            turn.end()
            raise
        turn.end()
        response = json_reply(answer)
        if self.headers:
            response.headers.update(self.headers)
        return response

    def ask(self, sent: Any, options: Mapping[str, Any], turn: Turn | None = None) -> Answer:
        """Answer a body that has been read, or raise `RefusalError`."""
        if not self.body:
            return self.view(**options)
        loaded = self.load(sent)
        if turn and self.is_heavy and self.is_heavy(loaded, options):
            turn.take()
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
