"""Carry a code with each of marshmallow's messages, and give each its place in the request."""

from collections.abc import Collection, Iterable, Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from marshmallow import ValidationError
from marshmallow.exceptions import SCHEMA

from service.api.errors import Error, ErrorCode, pointer
from service.api.requests.spelling import meant
from service.poker.faults import Path
from service.poker.text import clip, quote, series


class Complaint(NamedTuple):
    """What is wrong with a value, as a sentence with no subject: a field knows no pointer."""

    code: ErrorCode
    predicate: str
    path: Path = ()  # from the value that complains
    message: str | None = None  # a whole sentence, for whoever typed the hand


class UnknownField(NamedTuple):
    """A key that is no field. It is put into words late, because looking for a slip is slow."""

    name: str
    known: Iterable[str]

    def complaint(self, parameters: Collection[str]) -> Complaint:
        if self.name in parameters:
            predicate = f"is not a field of the body. Send it in the query, as ?{self.name}=…"
            return Complaint("unknown_field", predicate, (self.name,))
        near = meant(self.name, self.known)
        advice = f"Did you mean {near!r}?" if near else f"The fields are {series(self.known)}."
        return Complaint("unknown_field", f"is not a known field. {advice}", (self.name,))


def invalid(code: ErrorCode, predicate: str, message: str | None = None) -> ValidationError:
    return ValidationError([Complaint(code, predicate, message=message)])


def errors_of(
    messages: Any, sent: Any, parameters: Collection[str], path: Path = ()
) -> Iterator[Error]:
    """Flatten marshmallow's tree of messages, in the order of the request.

    `parameters` are the names that belong in the route's query.
    """
    if isinstance(messages, dict):
        # An object's own faults go first: a misspelt field is the cause of a missing one.
        yield from errors_of(messages.get(SCHEMA, []), sent, parameters, path)
        for key, value in _at_fault(messages, sent):
            yield from errors_of(messages[key], value, parameters, (*path, key))
        return
    for message in messages:
        code, predicate, further, in_words = _complaint(message, sent, parameters, path)
        subject = pointer(path + further) or "The body"
        if not subject.isprintable():
            subject = repr(subject)
        yield Error(path + further, code, f"{subject} {predicate}", in_words)


def describe(value: object) -> str:
    """Name a JSON value briefly."""
    if isinstance(value, str):
        return f"the string {quote(value)}"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float | Decimal):
        return clip(str(value))
    if value is None:
        return "null"
    return "a list" if isinstance(value, list) else "an object"


def _at_fault(messages: dict[Any, Any], sent: Any) -> Iterable[tuple[Any, Any]]:
    """Pair each member that has messages with its value, first those that were sent."""
    keys = [key for key in messages if key != SCHEMA]
    if not isinstance(sent, dict):
        return [(index, sent[index]) for index in sorted(keys)]
    given = {key: value for key, value in sent.items() if key in keys and value is not None}
    return [*given.items(), *((key, None) for key in keys if key not in given)]


def _complaint(message: object, sent: object, parameters: Collection[str], path: Path) -> Complaint:
    if isinstance(message, Complaint):
        return message
    if isinstance(message, UnknownField):
        return message.complaint(parameters)
    # Plain text is from marshmallow itself: a stock field, a validator or an absent value.
    if sent is None and path and isinstance(path[-1], str):
        return Complaint("missing", f"is missing. {message}")
    return Complaint("wrong_type", f"is {describe(sent)}. {message}")
