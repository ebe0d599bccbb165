"""Objects and lists. A list's length is checked before any of its items is read."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, Generic, TypeVar

from marshmallow import EXCLUDE, Schema, ValidationError, validates_schema

from service.api.limits import MAX_ERRORS
from service.api.schemas.complaints import Complaint, invalid, nearest
from service.api.schemas.fields import Value
from service.poker.text import counted, series

T = TypeVar("T")


def given(data: object, key: str) -> bool:
    """Whether an object, as it was sent, has a field."""
    return isinstance(data, dict) and data.get(key) is not None


class RequestSchema(Schema):
    """A JSON object that refuses unknown fields, and fields that do not go together."""

    error_messages = {"type": "must be a JSON object."}  # noqa: RUF012

    class Meta:
        # marshmallow's own refusal echoes every unknown key, in an order that varies by process.
        unknown = EXCLUDE

    def mismatches(self, sent: dict[str, Any]) -> Iterator[Complaint]:
        """Complain of fields that are given or left out because of others."""
        yield from ()

    @validates_schema(pass_collection=True, pass_original=True, skip_on_field_errors=False)
    def _check_keys(self, _: object, sent: Any, *, many: bool, **__: Any) -> None:
        complaints = self._each_complaint(sent) if many else self.complaints(sent)
        if found := list(islice(complaints, MAX_ERRORS + 1)):
            raise ValidationError(found)

    def _each_complaint(self, items: list[object]) -> Iterator[Complaint]:
        for index, item in enumerate(items):
            for complaint in self.complaints(item):
                yield complaint._replace(path=(index, *complaint.path))

    def complaints(self, sent: object) -> Iterator[Complaint]:
        if isinstance(sent, dict):
            for key in sent:
                if key not in self.fields:
                    yield self._unknown(key)
            yield from self.mismatches(sent)

    def _unknown(self, key: str) -> Complaint:
        near = nearest(key, self.fields)
        advice = f"Did you mean {near!r}?" if near else f"The fields are {series(self.fields)}."
        return Complaint("unknown_field", f"is not a known field. {advice}", (key,))


class Object(Value[Any]):
    expected = "a JSON object"

    def __init__(self, schema: RequestSchema, description: str, **options: Any) -> None:
        super().__init__(description, **options)
        self.schema = schema

    def read(self, value: object) -> Any:
        if not isinstance(value, Mapping):
            raise self.wrong_type(value)
        return self.schema.load(value)


class BoundedList(Value[list[T]], Generic[T]):
    """A list whose items are left as they were sent."""

    def __init__(self, noun: str, least: int, most: int, description: str, **options: Any) -> None:
        super().__init__(description, **options)
        self.least, self.most = least, most
        self.expected = f"a list of {least} to {most} {noun}"

    def read(self, value: object) -> list[T]:
        if not isinstance(value, list):
            raise self.wrong_type(value)
        if not self.least <= len(value) <= self.most:
            found = counted(len(value), "item")
            raise invalid("out_of_range", f"has {found}. Send {self.expected}.")
        return value

    def json_schema(self) -> dict[str, Any]:
        return {"type": "array", "minItems": self.least, "maxItems": self.most}


class Objects(BoundedList[Any]):
    def __init__(self, schema: RequestSchema, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.schema = schema

    def read(self, value: object) -> list[Any]:
        loaded: list[Any] = self.schema.load(super().read(value), many=True)
        return loaded


class Values(BoundedList[T]):
    def __init__(self, inner: Value[T], *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.inner = inner

    def read(self, value: object) -> list[T]:
        loaded, errors = [], {}
        for index, item in enumerate(super().read(value)):
            try:
                loaded.append(self.inner.read(item))
            except ValidationError as error:
                errors[index] = error.messages
        if errors:
            raise ValidationError(errors)
        return loaded
