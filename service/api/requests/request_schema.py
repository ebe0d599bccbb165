"""The base of every object in a request."""

from collections.abc import Collection, Iterable
from itertools import islice
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, pre_load, validates_schema

from service.api.problems import MAX_ERRORS, RefusalError
from service.api.requests.complaints import Complaint, UnknownField, errors_of


class RequestSchema(Schema):
    """A JSON object that refuses unknown fields, and fields that do not go together."""

    class Meta:
        # marshmallow would list every unknown key, in an order that varies by process.
        unknown = EXCLUDE

    error_messages = {"type": "Send a JSON object."}  # noqa: RUF012 - as marshmallow declares it

    def mismatches(self, sent: dict[str, Any]) -> Iterable[Complaint]:
        """Complain of fields that are given or left out because of others."""
        return ()

    def is_refused(self, name: str, value: Any) -> bool:
        """Whether a key that is no field of ours is an error."""
        return True

    @pre_load
    def _drop_nulls(self, sent: Any, **_: Any) -> Any:
        """Null is the same as leaving a field out."""
        if isinstance(sent, dict) and None in sent.values():
            return {name: value for name, value in sent.items() if value is not None}
        return sent

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def _check_whole(self, loaded: Any, sent: Any, **_: Any) -> None:
        """Find the faults that no single field has."""
        if not isinstance(sent, dict):
            return
        unknown = (n for n in sent if n not in self.fields and self.is_refused(n, sent[n]))
        complaints = [
            *(UnknownField(name, self.fields) for name in islice(unknown, MAX_ERRORS + 1)),
            *self.mismatches(sent),
        ]
        if complaints:
            raise ValidationError(complaints)


def load_request(schema: Schema, sent: Any, parameters: Collection[str] = ()) -> Any:
    """Load a body or a query, or raise `RefusalError`. `parameters` belong in the query."""
    try:
        return schema.load(sent)
    except ValidationError as error:
        # The traceback is a cycle through marshmallow's frame, and would keep a large body alive.
        messages = error.with_traceback(None).messages
        raise RefusalError(422, errors_of(messages, sent, parameters)) from None
