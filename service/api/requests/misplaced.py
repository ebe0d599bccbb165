"""Refuse a field of the body that was sent in the query, where it would otherwise be ignored."""

import re
from collections.abc import Iterable, Iterator, Mapping

from marshmallow import Schema

from service.api.errors import Error, pointer
from service.api.requests.containers import Items, Object

_BETWEEN_NAMES = re.compile(r"[.\[\]0-9]+")  # as in rules.chip, or players[0][hole]


def field_places(schema: Schema) -> dict[str, str]:
    """Map the name of each field, at any depth, to the nearest pointer that it has."""
    places: dict[str, str] = {}
    schemas = [("", schema)]
    for start, each in schemas:  # the list grows as nested schemas are found
        for name, field in each.fields.items():
            places.setdefault(name, f"{start}/{name}")
            if isinstance(field, Object):
                schemas.append((f"{start}/{name}", field.schema))
            elif isinstance(field, Items) and isinstance(field.item, Schema):
                schemas.append((f"{start}/{name}/N", field.item))
    return places


def misplaced(parameters: Iterable[str], places: Mapping[str, str]) -> Iterator[Error]:
    """Find the parameters that name a field of the body. Gateways use `id` for their own ends."""
    for parameter in parameters:
        names = _BETWEEN_NAMES.split(parameter.lower().removesuffix("]"))
        if names != ["id"] and all(name in places for name in names):
            detail = (
                f"{pointer((parameter,))} is not a query parameter. "
                f"Send it in the body, at {places[names[-1]]}."
            )
            yield Error((parameter,), "unknown_field", detail)
