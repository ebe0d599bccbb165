"""The base of every object in a request."""

from collections.abc import Collection, Iterable
from itertools import islice
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, missing, validates_schema
from marshmallow.exceptions import SCHEMA

from service.api.fields.complaints import Complaint, UnknownField, errors_of
from service.api.problems import MAX_ERRORS, RefusalError


class RequestSchema(Schema):
    """A JSON object that refuses unknown fields, and fields that do not go together."""

    class Meta:
        # marshmallow would list every unknown key, in an order that varies by process.
        unknown = EXCLUDE

    error_messages = {"type": "Send a JSON object."}  # noqa: RUF012 - as marshmallow declares it

    def __init__(self, **options: Any) -> None:
        # Most fields of a request are absent. `partial` passes over them, which is faster, and
        # leaves those that are required or have a default to `_errors`.
        options["partial"] = True
        super().__init__(**options)
        self._needed = {
            name: field
            for name, field in self.fields.items()
            if field.required or field.load_default is not missing
        }

    def mismatches(self, sent: dict[str, Any]) -> Iterable[Complaint]:
        """Complain of fields that are given or left out because of others."""
        return ()

    def is_refused(self, name: str, value: Any) -> bool:
        """Whether a key that is no field of ours is an error."""
        return True

    @validates_schema(pass_collection=True, pass_original=True, skip_on_field_errors=False)
    def _finish(self, loaded: Any, sent: Any, *, many: bool, **_: Any) -> None:
        if many:
            objects = enumerate(map(self._errors, loaded, sent))
            errors: dict[Any, Any] = {index: found for index, found in objects if found}
        else:
            errors = self._errors(loaded, sent)
        if errors:
            raise ValidationError(errors)

    def _errors(self, loaded: dict[str, Any], sent: Any) -> dict[str, Any]:
        """Fill in one object's defaults, and find the faults that no single field has."""
        errors: dict[str, Any] = {}
        if not isinstance(sent, dict):
            return errors
        for name in self._needed:
            if name not in sent:
                try:
                    loaded[name] = self._needed[name].deserialize(missing)
                except ValidationError as error:
                    errors[name] = error.messages
        complaints: list[Complaint | UnknownField] = [*self.mismatches(sent)]
        if not sent.keys() <= self.fields.keys():
            names = (n for n in sent if n not in self.fields and self.is_refused(n, sent[n]))
            complaints[:0] = [UnknownField(n, self.fields) for n in islice(names, MAX_ERRORS + 1)]
        if complaints:
            errors[SCHEMA] = complaints
        return errors


def load_request(schema: Schema, sent: Any, parameters: Collection[str] = ()) -> Any:
    """Load a body or a query, or raise `RefusalError`. `parameters` belong in the query."""
    try:
        return schema.load(sent)
    except ValidationError as error:
        # The traceback is a cycle through marshmallow's frame, and would keep a large body alive.
        messages = error.with_traceback(None).messages
        raise RefusalError(422, errors_of(messages, sent, parameters)) from None
