"""Carry a code with each of marshmallow's messages, and give each its place in the request."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from difflib import get_close_matches
from typing import Any, NamedTuple

from marshmallow import ValidationError
from marshmallow.exceptions import SCHEMA

from service.poker.faults import Code, Fault, Path
from service.poker.text import clip, pointer, quote, series


class Complaint(NamedTuple):
    """A sentence without its subject, because a field does not know where it is."""

    code: Code
    predicate: str
    path: Path = ()  # from the value that complains


class UnknownField(NamedTuple):
    """Put into words only if it comes to be listed, because finding the nearest name is slow."""

    name: str
    known: Iterable[str]

    def complaint(self) -> Complaint:
        near = nearest(self.name, self.known)
        advice = f"Did you mean {near!r}?" if near else f"The fields are {series(self.known)}."
        return Complaint("unknown_field", f"is not a known field. {advice}", (self.name,))


def invalid(code: Code, predicate: str) -> ValidationError:
    return ValidationError([Complaint(code, predicate)])


def faults_of(messages: Any, path: Path = ()) -> Iterator[Fault]:
    """Flatten marshmallow's tree of messages."""
    if isinstance(messages, dict):
        # An object's own faults go first: a misspelt field is the cause of a missing one.
        for key in sorted(messages, key=lambda key: key != SCHEMA):
            yield from faults_of(messages[key], path if key == SCHEMA else (*path, key))
        return
    for message in messages:
        complaint = message.complaint() if isinstance(message, UnknownField) else message
        place = path + complaint.path
        subject = pointer(place) or "The body"
        if not subject.isprintable():
            subject = repr(subject)
        yield Fault(place, complaint.code, f"{subject} {complaint.predicate}")


def describe(value: object) -> str:
    """Name a JSON value briefly."""
    if isinstance(value, str):
        return f"the string {quote(value)}"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float | Decimal):
        return clip(str(value))
    return "null" if value is None else "a list" if isinstance(value, list) else "an object"


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    matches = get_close_matches(clip(word).lower(), list(known), n=1, cutoff=cutoff)
    return matches[0] if matches else None
