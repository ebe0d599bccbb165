"""Objects and lists. `null` in an object means absent, and a list's length is checked first."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from marshmallow import Schema, ValidationError, missing
from marshmallow.error_store import ErrorStore

from service.api.limits import MAX_ERRORS
from service.api.schemas.complaints import Complaint, UnknownField, describe, invalid
from service.api.schemas.fields import Value
from service.poker.text import counted

T = TypeVar("T")


class RequestSchema(Schema):
    """A JSON object that refuses unknown fields, and fields that do not go together."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        values = {name: field for name, field in self.fields.items() if isinstance(field, Value)}
        self._values = values
        self._required = [name for name, field in values.items() if field.required]
        self._defaults = {
            name: field.load_default
            for name, field in values.items()
            if field.load_default is not missing
        }

    def mismatches(self, sent: dict[str, Any]) -> Iterable[Complaint]:
        """Complain of fields that are given or left out because of others."""
        return ()

    def _deserialize(
        self, data: Any, *, error_store: ErrorStore, many: bool = False, **_: Any
    ) -> Any:
        # This stands in for one step of `Schema.load`. marshmallow's own visits every absent field,
        # which triples the cost, and echoes every unknown key in an order that varies by process.
        if not many:
            return self._read(data, error_store, None)
        loaded = []
        for index, item in enumerate(data):
            loaded.append(self._read(item, error_store, index))
            if len(error_store.errors) > MAX_ERRORS:
                break
        return loaded

    def _read(self, sent: object, errors: ErrorStore, index: int | None) -> dict[str, Any]:
        loaded = self._defaults.copy()
        if not isinstance(sent, dict):
            complaint = Complaint("wrong_type", f"is {describe(sent)}. Send a JSON object.")
            errors.store_error([complaint], index=index)
            return loaded
        complaints: list[Complaint | UnknownField] = []
        for name, value in sent.items():
            field = self._values.get(name)
            if field is None:
                if len(complaints) <= MAX_ERRORS:
                    complaints.append(UnknownField(name, self._values))
            elif value is not None:
                try:
                    loaded[name] = field.read(value)
                except ValidationError as error:
                    errors.store_error(error.messages, name, index)
        for name in self._required:
            if sent.get(name) is None:
                errors.store_error([self._values[name].absent()], name, index)
        complaints += self.mismatches(sent)
        if complaints:
            errors.store_error(complaints, index=index)
        return loaded


class Object(Value[Any]):
    expected = "a JSON object"

    def __init__(self, schema: RequestSchema, description: str, **options: Any) -> None:
        super().__init__(description, **options)
        self.schema = schema

    def read(self, value: Any) -> Any:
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
