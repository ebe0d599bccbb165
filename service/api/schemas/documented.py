"""Shorthands for the stock fields that describe a response in the OpenAPI document."""

from typing import Any, get_args

from marshmallow import Schema, fields, validate

CARD = "^[2-9TJQKA][cdhs]$"
SHARE = "^(0|[1-9][0-9]*(/[1-9][0-9]*)?)$"


def _about(description: str, *, null: bool = False, required: bool = True) -> dict[str, Any]:
    return {"required": required, "allow_none": null, "metadata": {"description": description}}


def count(description: str, least: int | None = 0, most: int | None = None, **about: bool) -> Any:
    """Describe a whole number."""
    options = _about(description, **about)
    options["metadata"]["format"] = "int64"
    return fields.Integer(validate=validate.Range(least, most), **options)


def number(description: str, most: int | None = None, least: int | None = 0, **about: bool) -> Any:
    """Describe a number that may have decimals."""
    return fields.Float(validate=validate.Range(least, most), **_about(description, **about))


def flag(description: str, **about: bool) -> Any:
    """Describe a boolean."""
    return fields.Boolean(**_about(description, **about))


def choice(literal: object, description: str, **about: bool) -> Any:
    """Describe one of the strings of a `Literal` type."""
    return fields.String(validate=validate.OneOf(get_args(literal)), **_about(description, **about))


def text(description: str, pattern: str | None = None, **about: bool) -> Any:
    """Describe a string."""
    check = validate.Regexp(pattern) if pattern else None
    return fields.String(validate=check, **_about(description, **about))


def texts(description: str, **about: bool) -> Any:
    """Describe a list of strings."""
    return fields.List(fields.String(), **_about(description, **about))


def cards(description: str, least: int, most: int | None = None, **about: bool) -> Any:
    """Describe a list of cards."""
    card = fields.String(validate=validate.Regexp(CARD))
    return fields.List(
        card, validate=validate.Length(least, most or least), **_about(description, **about)
    )


def boards(description: str) -> Any:
    """Describe a list of boards."""
    board = fields.List(fields.String(validate=validate.Regexp(CARD)))
    return fields.List(board, **_about(description))


def one(schema: type[Schema], description: str, **about: bool) -> Any:
    """Describe a nested object."""
    return fields.Nested(schema, **_about(description, **about))


def many(schema: type[Schema], description: str, **about: bool) -> Any:
    """Describe a list of nested objects."""
    return fields.List(fields.Nested(schema), **_about(description, **about))
