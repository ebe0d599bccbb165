"""The base classes of the schemas that load a body or a query."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, missing, pre_load, validates_schema
from marshmallow.decorators import POST_LOAD, PRE_LOAD, VALIDATES, VALIDATES_SCHEMA
from marshmallow.fields import Field, List
from werkzeug.datastructures import MultiDict

from service.api.fields.values import StrictField
from service.api.problems import MAX_ERRORS
from service.api.validation import FieldError, UnknownField


class RequestSchema(Schema):
    """Base class for the schema of every JSON object in a request.

    It treats null as a missing field, and rejects unknown fields. A subclass may use any stock
    field, validator or hook.
    """

    class Meta:
        # marshmallow would list every unknown key, in an order that varies by process.
        unknown = EXCLUDE

    error_messages = {"type": "Send a JSON object."}  # noqa: RUF012 - as marshmallow declares it

    def cross_field_errors(self, sent: dict[str, Any]) -> Iterable[FieldError]:
        """Find the fields that are required or forbidden because of other fields.

        It is given the object as it was sent, even if some fields are invalid, so that the client
        learns of all its errors at once.
        """
        return ()

    @cached_property
    def fields_by_key(self) -> dict[str, Field[Any]]:
        """Map each key that a client may send to its field."""
        return {field.data_key or name: field for name, field in self.load_fields.items()}

    @pre_load(pass_collection=True)  # so that it runs before a subclass's hooks
    def _drop_nulls(self, sent: Any, *, many: bool, **_: Any) -> Any:
        if many and isinstance(sent, list):
            return [self._drop_nulls(item, many=False) for item in sent]
        if isinstance(sent, dict) and None in sent.values():
            return {key: value for key, value in sent.items() if value is not None}
        return sent

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def _check_keys(self, loaded: Any, sent: Any, **_: Any) -> None:
        if not isinstance(sent, dict):
            return
        known = self.fields_by_key
        unknown = (key for key in sent if key not in known)
        errors = [
            *(UnknownField(key, known) for key in islice(unknown, MAX_ERRORS + 1)),
            *self.cross_field_errors(sent),
        ]
        if errors:
            raise ValidationError(errors)

    def load(self, data: Any, **options: Any) -> Any:
        """Load an object as marshmallow does, taking a faster path if the object is valid.

        A replay has dozens of small objects, and marshmallow's bookkeeping for each costs more
        than its fields do. Every error is still found and reported by marshmallow itself.
        """
        is_plain = self._is_simple and type(data) is dict and data.keys() <= self.load_fields.keys()
        if is_plain and not any(options.values()) and not any(self.cross_field_errors(data)):
            try:
                return self._load_simple(data)
            except ValidationError:
                pass
        return super().load(data, **options)

    def _load_simple(self, sent: dict[str, Any]) -> Any:
        fields, loaded = self.load_fields, {}
        for name, value in sent.items():
            if value is not None:
                loaded[name] = fields[name].deserialize(value, name, sent)
        for name in self._required_or_defaulted:
            if name not in loaded:
                loaded[name] = fields[name].deserialize(missing, name, sent)
        for hook in self._post_load_hooks:
            loaded = hook(loaded, many=False, partial=None, unknown=self.unknown)
        return loaded

    @cached_property
    def _is_simple(self) -> bool:
        """Whether the schema renames no field, and adds no hook but a plain `@post_load`."""
        hooks, base_hooks = type(self).resolve_hooks(), RequestSchema.resolve_hooks()
        return (
            all(hooks[tag] == base_hooks[tag] for tag in (PRE_LOAD, VALIDATES, VALIDATES_SCHEMA))
            and not any(many or options["pass_original"] for _, many, options in hooks[POST_LOAD])
            and not any(field.data_key or field.attribute for field in self.fields.values())
            and not (self.many or self.partial)
        )

    @cached_property
    def _required_or_defaulted(self) -> list[str]:
        fields = self.load_fields.items()
        return [name for name, f in fields if f.required or f.load_default is not missing]

    @cached_property
    def _post_load_hooks(self) -> list[Callable[..., Any]]:
        return [getattr(self, name) for name, _, _ in type(self).resolve_hooks()[POST_LOAD]]


class QuerySchema(RequestSchema):
    """Base class for query string schemas. It loads a `MultiDict`, such as `request.args`."""

    @pre_load(pass_collection=True)
    def _from_text(self, sent: "MultiDict[str, str]", **_: Any) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key in sent:
            field = self.fields_by_key.get(key)
            if isinstance(field, StrictField):
                values[key] = field.from_text(sent[key])
            elif field:
                values[key] = sent.getlist(key) if isinstance(field, List) else sent[key]
        return values

    def cross_field_errors(self, sent: Any) -> Iterator[FieldError]:
        for key, values in sent.lists():
            field = self.fields_by_key.get(key)
            if field and len(values) > 1 and not isinstance(field, List):
                predicate = "is in the query more than once. Send it once."
                yield FieldError("conflict", predicate, (key,))
