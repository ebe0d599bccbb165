"""Shorthands for the stock fields that describe a response in the OpenAPI document."""

from typing import Any, get_args

from marshmallow import Schema, fields, validate

CARD = "^[2-9TJQKA][cdhs]$"
SHARE = "^(0|[1-9][0-9]*(/[1-9][0-9]*)?)$"


def _options(
    description: str, *, null: bool = False, required: bool = True, only_with: str = ""
) -> dict[str, Any]:
    """Build a field's options. `only_with` names the query flag that adds it to the response."""
    if only_with:
        description, required = f"{description} It is present only with `?{only_with}=true`.", False
    return {"required": required, "allow_none": null, "metadata": {"description": description}}


def count(description: str, least: int | None = 0, most: int | None = None, **extra: Any) -> Any:
    """Describe a whole number."""
    options = _options(description, **extra)
    options["metadata"]["format"] = "int64"
    return fields.Integer(validate=validate.Range(least, most), **options)


def number(description: str, most: int | None = None, least: int | None = 0, **extra: Any) -> Any:
    """Describe a number that may have decimals."""
    return fields.Float(validate=validate.Range(least, most), **_options(description, **extra))


def flag(description: str, **extra: Any) -> Any:
    """Describe a boolean."""
    return fields.Boolean(**_options(description, **extra))


def choice(literal: object, description: str, **extra: Any) -> Any:
    """Describe one of the strings of a `Literal` type."""
    return fields.String(
        validate=validate.OneOf(get_args(literal)), **_options(description, **extra)
    )


def text(description: str, pattern: str | None = None, **extra: Any) -> Any:
    """Describe a string."""
    check = validate.Regexp(pattern) if pattern else None
    return fields.String(validate=check, **_options(description, **extra))


def texts(description: str, **extra: Any) -> Any:
    """Describe a list of strings."""
    return fields.List(fields.String(), **_options(description, **extra))


def cards(description: str, least: int, most: int | None = None, **extra: Any) -> Any:
    """Describe a list of cards."""
    card = fields.String(validate=validate.Regexp(CARD))
    return fields.List(
        card, validate=validate.Length(least, most or least), **_options(description, **extra)
    )


def card_lists(description: str) -> Any:
    """Describe a list of boards or hands."""
    card_list = fields.List(fields.String(validate=validate.Regexp(CARD)))
    return fields.List(card_list, **_options(description))


def one(schema: type[Schema], description: str, **extra: Any) -> Any:
    """Describe a nested object."""
    return fields.Nested(schema, **_options(description, **extra))


def many(schema: type[Schema], description: str, **extra: Any) -> Any:
    """Describe a list of nested objects."""
    return fields.List(fields.Nested(schema), **_options(description, **extra))
