"""The base of every object in a request."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, pre_load, validates_schema

from service.api.fields.complaints import Complaint, UnknownField, errors_of
from service.api.limits import MAX_ERRORS
from service.api.problems import RefusalError


class RequestSchema(Schema):
    """A JSON object in which null means absent. It refuses unknown and mismatched fields."""

    class Meta:
        # marshmallow would list every unknown key, in an order that varies by process.
        unknown = EXCLUDE

    error_messages = {"type": "Send a JSON object."}  # noqa: RUF012 - as marshmallow declares it

    def mismatches(self, sent: dict[str, Any]) -> Iterable[Complaint]:
        """Complain of fields that are given or left out because of others."""
        return ()

    def is_refused(self, name: str) -> bool:
        """Whether a key that is no field of ours is an error."""
        return True

    @pre_load
    def _drop_nulls(self, sent: Any, **_: Any) -> Any:
        if isinstance(sent, dict) and None in sent.values():
            return {name: sent[name] for name in self.fields if sent.get(name) is not None}
        return sent

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def _check_together(self, loaded: Any, sent: Any, **_: Any) -> None:
        if not isinstance(sent, dict):
            return
        complaints: list[Complaint | UnknownField] = [*self.mismatches(sent)]
        if not sent.keys() <= self.fields.keys():
            unknown = (name for name in sent if name not in self.fields and self.is_refused(name))
            complaints[:0] = [UnknownField(n, self.fields) for n in islice(unknown, MAX_ERRORS + 1)]
        if complaints:
            raise ValidationError(complaints)


def load_request(schema: Schema, sent: Any) -> Any:
    """What a schema makes of a body or a query. It raises `RefusalError` for a bad one."""
    try:
        return schema.load(sent)
    except ValidationError as error:
        # The traceback is a cycle through marshmallow's frame, and would keep a large body alive.
        raise RefusalError(422, errors_of(error.with_traceback(None).messages, sent)) from None
