"""Teaches apispec the fields of this package."""

from typing import Any

from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter

from .fields import Field, Json
from .record import Record


class Converter(OpenAPIConverter):
    def field2property(self, field: Any) -> Json:
        assert isinstance(field, Field)
        shape = field.shape(self)
        if field.allow_none:
            plain = "type" in shape and not shape.keys() & {"enum", "const"}
            null = {"type": "null"}
            shape = shape | {"type": [shape["type"], "null"]} if plain else {"anyOf": [shape, null]}
        return shape | dict(field.metadata)

    def schema2jsonschema(self, schema: Any) -> Json:
        shape: Json = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        return {"description": schema.__doc__, **shape, **schema.conditions}

    def reference(self, schema: Record) -> Json:
        reference: Json = self.resolve_nested_schema(schema)  # type: ignore[no-untyped-call]
        return reference

    def component(self, name: str, shape: Json) -> Json:
        if name not in self.spec.components.schemas:
            self.spec.components.schema(name, shape)
        return self.spec.components.get_ref("schema", name)


class Plugin(MarshmallowPlugin):
    Converter = Converter
