"""A field for lists."""

from typing import Any

from marshmallow import Schema, ValidationError, fields

from service.api.fields.values import StrictField
from service.api.problems import MAX_ERRORS
from service.api.validation import field_error
from service.poker.limits import Bounds
from service.poker.text import pluralize


class BoundedList(StrictField[tuple[Any, ...]]):
    """This field takes a list of objects of one schema, or of values of one field.

    Unlike `fields.List`, it checks the length before it loads any item, so a huge list is cheap
    to reject. `noun` names the items in the advice, as in "a list of 2 to 11 players".
    """

    def __init__(
        self,
        item: Schema | fields.Field[Any],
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
            found = pluralize(len(value), "item")
            raise field_error("out_of_range", f"has {found}. Send {self.expected}.")
        return tuple(self.load_items(value))

    def load_items(self, items: list[Any]) -> list[Any]:
        """Load the items. Stop early once there are more errors than a response can list."""
        load = self.item.load if isinstance(self.item, Schema) else self.item.deserialize
        loaded, errors = [], {}
        for index, item in enumerate(items):
            try:
                loaded.append(load(item))
            except ValidationError as error:
                errors[index] = error.messages
                if len(errors) > MAX_ERRORS:
                    break
        if errors:
            raise ValidationError(errors)
        return loaded

    def json_schema(self) -> dict[str, Any]:
        return {"type": "array", "minItems": self.length.least, "maxItems": self.length.most}
