"""Fields that hold others. A list's length is checked before any of its items is read."""

from collections.abc import Iterator
from contextlib import suppress
from inspect import getmembers, isfunction
from typing import Any, cast

from marshmallow import ValidationError, missing

from service.api.requests.complaints import invalid
from service.api.requests.request_schema import RequestSchema
from service.api.requests.values import Value
from service.poker.limits import Bounds
from service.poker.text import counted, series


class Object(Value[Any]):
    def __init__(self, schema: RequestSchema, description: str = "", **options: Any) -> None:
        super().__init__(description, "a JSON object", **options)
        self.schema = schema

    def read(self, value: Any) -> Any:
        return self.schema.load(value)


class Items(Value[tuple[Any, ...]]):
    """A list of objects of one schema, or of values of one field."""

    def __init__(
        self,
        item: RequestSchema | Value[Any],
        noun: str,
        length: Bounds,
        description: str,
        **options: Any,
    ) -> None:
        super().__init__(description, f"a list of {length} {noun}", **options)
        self.item, self.length = item, length

    def read(self, value: Any) -> tuple[Any, ...]:
        if not isinstance(value, list):
            raise self.wrong_type(value)
        if len(value) not in self.length:
            found = counted(len(value), "item")
            raise invalid("out_of_range", f"has {found}. Send {self.expected}.")
        return tuple(self.load_items(value))

    def load_items(self, items: list[Any]) -> Any:
        if isinstance(self.item, RequestSchema):
            return self.item.load(items, many=True)
        loaded, errors = [], {}
        for index, item in enumerate(items):
            try:
                loaded.append(self.item.read(item))
            except ValidationError as error:
                errors[index] = error.messages
        if errors:
            raise ValidationError(errors)
        return loaded

    def json_schema(self) -> dict[str, Any]:
        return {"type": "array", "minItems": self.length.least, "maxItems": self.length.most}


class PlainObjects(Items):
    """A list of objects that is read a tenth faster, by asking their fields directly.

    That passes over all else that a schema can do, so the schema must have only optional fields of
    ours. Any doubtful list goes to the schema, which takes nulls and names every fault.
    """

    item: RequestSchema

    def __init__(self, item: RequestSchema, *args: Any, **options: Any) -> None:
        if extras := list(_beyond_plain_fields(item)):
            raise TypeError(f"PlainObjects would misread {series(extras)}. Use Items.")
        super().__init__(item, *args, **options)

    def load_items(self, items: list[Any]) -> Any:
        fields = cast(dict[str, Value[Any]], self.item.fields)
        if all(isinstance(item, dict) for item in items):
            with suppress(KeyError, ValidationError):
                return [{key: fields[key].read(item[key]) for key in item} for item in items]
        return super().load_items(items)


def _beyond_plain_fields(schema: RequestSchema) -> Iterator[str]:
    """Name each field that does more than read a value, and each method, which may be a hook."""
    for name, field in schema.fields.items():
        has_steps = field.validators or field.pre_load or field.post_load
        is_needed = field.required or field.load_default is not missing
        is_renamed = field.data_key or field.attribute
        if has_steps or is_needed or is_renamed or not isinstance(field, Value):
            yield name
    for name, method in getmembers(type(schema), isfunction):
        if method is not getattr(RequestSchema, name, None):
            yield name
