"""Turn the marshmallow schemas into the document's components, in forms that generators take."""

import inspect
import json
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema, fields, missing

from service.api.requests.containers import Items, Object
from service.api.requests.request_schema import RequestSchema
from service.api.requests.values import Value
from service.json_object import Json


class _Converter(OpenAPIConverter):
    """A converter that lets our own fields state their rules."""

    spec: APISpec

    def field2property(self, field: fields.Field[Any]) -> Json:
        if not isinstance(field, Value):
            return _without_null_in_enum(super().field2property(field))
        schema = self._value(field)
        description = field.metadata["description"]
        if field.load_default is not missing:
            # In words, since openapi-typescript takes a field with a `default` for a required one.
            description += f" Default: `{json.dumps(field.load_default)}`."
        return {"description": description, **(schema if field.required else _or_null(schema))}

    def schema2jsonschema(self, schema: Schema) -> Json:
        described: Json = super().schema2jsonschema(schema)
        described.pop("additionalProperties", None)  # later releases may add to an answer
        if isinstance(schema, RequestSchema):
            described["additionalProperties"] = False
        return {"description": inspect.getdoc(type(schema)), **described}

    def _value(self, value: Value[Any] | RequestSchema) -> Json:
        if isinstance(value, RequestSchema):
            return dict(self.resolve_nested_schema(value))
        if isinstance(value, Object):
            return self._value(value.schema)
        schema = value.json_schema()
        if isinstance(value, Items):
            return {**schema, "items": self._value(value.item)}
        if name := schema.pop("title", None):
            if name not in self.spec.components.schemas:
                self.spec.components.schema(name, schema)
            return {"$ref": f"#/components/schemas/{name}"}
        return schema


class SchemaPlugin(MarshmallowPlugin):
    Converter = _Converter


def _or_null(schema: Json) -> Json:
    if schema.get("type") in ("integer", "boolean", "string") and "enum" not in schema:
        return {**schema, "type": [schema["type"], "null"]}
    return {"anyOf": [schema, {"type": "null"}]}


def _without_null_in_enum(schema: Json) -> Json:
    """Move null out of an enum, of which openapi-python-client would make three classes."""
    if None not in schema.get("enum", ()):
        return schema
    choices = {"type": "string", "enum": [each for each in schema["enum"] if each is not None]}
    return {"description": schema["description"], **_or_null(choices)}
