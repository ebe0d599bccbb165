"""Turn marshmallow's error messages into errors that have a code and a JSON pointer."""

from collections.abc import Collection, Iterable, Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from marshmallow import Schema, ValidationError
from marshmallow.exceptions import SCHEMA

from service.api.problems import ErrorCode, ErrorDetail, RequestError, pointer
from service.api.spelling import suggest
from service.poker.errors import FieldPath
from service.poker.text import join_words, quote, truncate

# The codes for the default messages of stock validators. Any other message is a `wrong_type`.
_STOCK_CODES: dict[tuple[str, ...], ErrorCode] = {
    ("Must be greater", "Must be less", "Number too large"): "out_of_range",
    ("Length must", "Shorter than", "Longer than"): "out_of_range",
    ("Must be one of",): "invalid_choice",
    ("Unknown field",): "unknown_field",
}


class FieldError(NamedTuple):
    """An error message with a code, which a `ValidationError` carries instead of plain text.

    A field does not know its own pointer, so `predicate` is a sentence without its subject, such
    as "is missing." The pointer is put in front of it later.
    """

    code: ErrorCode
    predicate: str
    path: FieldPath = ()  # the invalid value's path, relative to the value that raised the error
    message: str | None = None  # a whole sentence, for the person who typed the hand
    is_decimal_amount: bool = False  # The client sent money with decimals, such as 12.50.


class UnknownField(NamedTuple):
    """A key that the schema lacks. Looking for a typo is slow, so its error is built on demand."""

    name: str
    known: Iterable[str]

    def error(self, parameters: Collection[str]) -> FieldError:
        """Build the error, given the names of the route's query parameters."""
        if self.name in parameters:
            predicate = f"is not a field of the body. Send it in the query, as ?{self.name}=…"
            return FieldError("unknown_field", predicate, (self.name,))
        near = suggest(self.name, self.known)
        advice = f"Did you mean {near!r}?" if near else f"The fields are {join_words(self.known)}."
        return FieldError("unknown_field", f"is not a known field. {advice}", (self.name,))


def field_error(code: ErrorCode, predicate: str, message: str | None = None) -> ValidationError:
    """Make the exception that a field or a validator raises for one `FieldError`."""
    return ValidationError([FieldError(code, predicate, message=message)])


def load_request(schema: Schema, sent: Any, parameters: Collection[str] = ()) -> Any:
    """Load a body or a query, or raise `RequestError`.

    `parameters` are the route's query parameters, which clients may put in the body by mistake.
    """
    try:
        return schema.load(sent)
    except ValidationError as error:
        # The traceback is part of a reference cycle, which would keep a large body in memory.
        messages = error.with_traceback(None).messages
        raise RequestError(422, _flatten(messages, sent, parameters)) from None


def describe(value: object) -> str:
    """Name a JSON value briefly, for use in a message."""
    if isinstance(value, str):
        return f"the string {quote(value)}"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float | Decimal):
        return truncate(str(value))
    if value is None:
        return "null"
    return "a list" if isinstance(value, list) else "an object"


def _flatten(
    messages: Any, sent: Any, parameters: Collection[str], path: FieldPath = ()
) -> Iterator[ErrorDetail]:
    """Walk marshmallow's tree of messages in the order of the request."""
    if isinstance(messages, dict):
        # An object's own errors go first, since a misspelt field is the cause of a missing one.
        yield from _flatten(messages.get(SCHEMA, []), sent, parameters, path)
        for key, value in _invalid_members(messages, sent):
            yield from _flatten(messages[key], value, parameters, (*path, key))
    elif isinstance(messages, list):
        for message in messages:
            yield from _flatten(message, sent, parameters, path)
    else:
        found = _as_field_error(messages, sent, parameters, path)
        subject = pointer(path + found.path) or "The body"
        if not subject.isprintable():
            subject = repr(subject)
        detail = f"{subject} {found.predicate}"
        if found.is_decimal_amount and "unit" in parameters:
            detail += " Add ?unit=100 to have an explanation write 150 as 1.50."
        yield ErrorDetail(path + found.path, found.code, detail, found.message)


def _invalid_members(messages: dict[Any, Any], sent: Any) -> Iterable[tuple[Any, Any]]:
    """Pair each key that has messages with its value. Keys that were not sent come last."""
    members = dict(enumerate(sent)) if isinstance(sent, list) else sent
    if not isinstance(members, dict):
        return [(key, sent) for key in messages if key != SCHEMA]  # from a `fields.Dict`
    keys = dict.fromkeys(key for key in messages if key != SCHEMA)
    given = {
        key: value
        for key, value in members.items()
        if key in keys and (value is not None or isinstance(key, int))
    }
    return [*given.items(), *((key, None) for key in keys if key not in given)]


def _as_field_error(
    message: object, sent: object, parameters: Collection[str], path: FieldPath
) -> FieldError:
    if isinstance(message, FieldError):
        return message
    if isinstance(message, UnknownField):
        return message.error(parameters)
    # Plain text comes from marshmallow itself: a stock field, a validator or a required field.
    if sent is None and path and isinstance(path[-1], str):
        return FieldError("missing", f"is missing. {message}")
    codes = (code for starts, code in _STOCK_CODES.items() if str(message).startswith(starts))
    return FieldError(next(codes, "wrong_type"), f"is {describe(sent)}. {message}")
