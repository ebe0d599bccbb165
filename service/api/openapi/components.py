"""Turn the marshmallow schemas into the document's components."""

import inspect
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema, fields, missing

from service.api.openapi.field_rules import FIELD_RULES
from service.api.schemas.containers import BoundedList, Object, Objects, RequestSchema, Values
from service.api.schemas.fields import CardList, Id, Value
from service.api.schemas.showdown import ShowdownRequestSchema

_CARDS_DESCRIPTION = (
    '{} cards, in one string or a list: `"As Td"`, `"AsTd"`, `"A♠ 10♦"`, `"SA D10"` or '
    '`["As", "Td"]`. In a string they may be set apart by spaces, commas, dashes or brackets.'
)


class _Converter(OpenAPIConverter):
    """Lets our own fields state their rules."""

    spec: APISpec

    def field2property(self, field: fields.Field[Any]) -> dict[str, Any]:
        if not isinstance(field, Value):
            return super().field2property(field)
        schema = self._value(field)
        if field.allow_none and "type" in schema:
            schema["type"] = [schema["type"], "null"]
            schema.get("enum", []).append(None)
        elif field.allow_none:
            schema = {"anyOf": [schema, {"type": "null"}]}
        default = {} if field.load_default is missing else {"default": field.load_default}
        return {**field.metadata, **schema, **default}

    def schema2jsonschema(self, schema: Schema) -> dict[str, Any]:
        kind = type(schema)
        described: dict[str, Any] = super().schema2jsonschema(schema)
        described.pop("additionalProperties", None)  # later releases may add to an answer
        if isinstance(schema, RequestSchema):
            described["additionalProperties"] = False
        if rules := FIELD_RULES.get(kind.__name__.removesuffix("Schema")):
            described["allOf"] = self._share_cards(rules)
        return {"description": inspect.getdoc(kind), **described}

    def _value(self, field: Value[Any]) -> dict[str, Any]:
        if isinstance(field, Object):
            return dict(self.resolve_nested_schema(field.schema))
        if isinstance(field, BoundedList):
            return {**field.json_schema(), "items": self._item(field)}
        if isinstance(field, CardList):
            return self._cards(field)
        if isinstance(field, Id):
            about = (
                "Text in any script, echoed unchanged. An integer is read as its decimal string."
            )
            return self._component("Id", {"description": about, **field.json_schema()})
        return field.json_schema()

    def _item(self, field: BoundedList[Any]) -> Any:
        if isinstance(field, Objects):
            return self.resolve_nested_schema(field.schema)
        if isinstance(field, Values):
            return self._value(field.inner)
        refused = {"description": "Anything else is answered with a problem."}
        return {"anyOf": [self.resolve_nested_schema(ShowdownRequestSchema()), refused]}

    def _cards(self, field: CardList) -> dict[str, Any]:
        count = field.expected.removesuffix(" cards")
        name = "Cards" + count.title().replace(",", "Or").replace(" ", "")
        about = _CARDS_DESCRIPTION.format(count.capitalize())
        return self._component(name, {"description": about, **field.json_schema()})

    def _share_cards(self, rule: Any) -> Any:
        """Copy a rule, with a reference in place of each card field."""
        if isinstance(rule, CardList):
            return self._cards(rule)
        if isinstance(rule, dict):
            return {key: self._share_cards(value) for key, value in rule.items()}
        return list(map(self._share_cards, rule)) if isinstance(rule, list) else rule

    def _component(self, name: str, schema: dict[str, Any]) -> dict[str, Any]:
        if name not in self.spec.components.schemas:
            self.spec.components.schema(name, schema)
        return {"$ref": f"#/components/schemas/{name}"}


class SchemaPlugin(MarshmallowPlugin):
    Converter = _Converter
