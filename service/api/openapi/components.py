"""Describe marshmallow schemas and fields in forms that client generators accept."""

import inspect
import json
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema, fields

from service.api.fields.lists import BoundedList
from service.api.fields.values import StrictField
from service.api.schemas.base import RequestSchema
from service.json_object import Json

# OpenAPI 3.0 has no null type, and the usual converter to it leaves `{"type": "null"}` as it is.
_NULL = {"enum": [None]}


class _Converter(OpenAPIConverter):
    """This converter also describes our own fields, and allows null in optional request fields."""

    spec: APISpec

    def field2property(self, field: fields.Field[Any]) -> Json:
        if not isinstance(field.parent, RequestSchema):
            return _without_null_in_enum(self._describe(field))
        schema = self._describe(field)
        description = schema.pop("description", "")
        if "default" in schema:
            # openapi-typescript takes a field with a `default` for a required one.
            description += f" Default: `{json.dumps(schema.pop('default'))}`."
        if list(schema) == ["allOf"]:  # apispec wraps a reference that has a description
            [schema] = schema["allOf"]
        if not (field.required or field.allow_none):
            schema = _or_null(schema)
        return {"description": description.strip(), **schema} if description else schema

    def schema2jsonschema(self, schema: Schema) -> Json:
        described: Json = super().schema2jsonschema(schema)
        described.pop("additionalProperties", None)  # Later releases may add to a response.
        if isinstance(schema, RequestSchema):
            described["additionalProperties"] = False
        return {"description": inspect.getdoc(type(schema)) or "", **described}

    def query_parameter(self, name: str, field: fields.Field[Any]) -> Json:
        """Describe a field as a query parameter."""
        if isinstance(field, StrictField):
            schema = field.query_schema() | self._options(field)
        else:
            schema = super().field2property(field)
        parameter: Json = {"name": name, "in": "query"}
        if "description" in schema:
            parameter["description"] = schema.pop("description")
        return parameter | ({"required": True} if field.required else {}) | {"schema": schema}

    def _describe(self, field: fields.Field[Any] | Schema) -> Json:
        if isinstance(field, Schema):
            return dict(self.resolve_nested_schema(field))
        if not isinstance(field, StrictField):
            stock = dict(super().field2property(field))
            if "anyOf" in stock:
                stock["anyOf"] = [_NULL if s == {"type": "null"} else s for s in stock["anyOf"]]
            return stock
        schema = field.json_schema()
        if isinstance(field, BoundedList):
            schema["items"] = self._describe(field.item)
        if name := schema.pop("title", None):
            if name not in self.spec.components.schemas:
                self.spec.components.schema(name, schema)
            schema = {"$ref": f"#/components/schemas/{name}"}
        schema |= self._options(field)
        return _or_null(schema) if field.allow_none else schema

    def _options(self, field: StrictField[Any]) -> Json:
        """Describe the stock options of one of our fields: its metadata, default and validators."""
        return {
            **self.metadata2properties(field),
            **self.field2default(field),
            **self.field2choices(field),
            **self.field2range(field, ret=field.json_schema()),
            **self.field2length(field),
            **self.field2pattern(field),
        }


class SchemaPlugin(MarshmallowPlugin):
    """apispec's marshmallow plugin, extended to describe our fields."""

    Converter = _Converter
    converter: _Converter


def _or_null(schema: Json) -> Json:
    if schema.get("type") in ("integer", "boolean", "string") and "enum" not in schema:
        return {**schema, "type": [schema["type"], "null"]}
    return {"anyOf": [schema, _NULL]}


def _without_null_in_enum(schema: Json) -> Json:
    """Move null out of an enum, or openapi-python-client would generate three classes for it."""
    if None not in schema.get("enum", ()) or schema.get("type") != ["string", "null"]:
        return schema
    choices = {"type": "string", "enum": [each for each in schema["enum"] if each is not None]}
    return {key: schema[key] for key in schema if key not in choices} | _or_null(choices)
