"""A simpler contract for the same API, for openapi-generator. Run this module to print it.

That generator's C#, Kotlin, Dart and Java clients mishandle unions, enums and conditions, so this
one is OpenAPI 3.0 with none of them:

- A state or a move, which a client only passes on, is opaque JSON and so goes back whole. The
  state in a seat's `view` keeps its fields, since that one is for reading.
- The events are one object, with the fields of them all.
- An enum is a plain string or integer, with its values in the description.
- An optional field is nullable, so that a client can tell `false` or `0` from not set.
- Only JSON is sent and read, and limits are left to the server.
"""

import json
from collections import defaultdict

from referee._schemas import Json
from referee.contract.document import document

_JSON = "application/json"
_PREFIX = "#/components/schemas/"
_NULL = {"type": "null"}
_OPAQUE: Json = {}  # The empty schema takes any JSON value.
_MOST_VALUES_LISTED = 20


def simple_document(full: Json) -> Json:
    simplifier = _Simplifier(full)
    paths = {
        path: {method: simplifier.operation(method, operation)}
        for path, methods in full["paths"].items()
        for method, operation in methods.items()
        if _answers_with_a_record(operation)
    }
    return {
        "openapi": "3.0.3",
        "info": full["info"],
        "tags": full["tags"],
        "paths": paths,
        "components": {"schemas": simplifier.schemas},
    }


class _Simplifier:
    """Simplifies parts of the full contract, and collects the `schemas` that they refer to."""

    def __init__(self, full: Json) -> None:
        self._components = full["components"]
        self.schemas: Json = {}

    def operation(self, method: str, full: Json) -> Json:
        answer = full["responses"]["200"]
        problem = {"application/problem+json": {"schema": self._named("Problem")}}
        simple = {key: full[key] for key in ("operationId", "tags", "summary", "description")}
        simple["parameters"] = self._query(method, full.get("parameters", []))
        simple["responses"] = {
            "200": {"description": answer["description"], "content": self._content(answer)},
            "default": {"description": "The request was refused.", "content": problem},
        }
        if "requestBody" in full:
            simple["requestBody"] = {
                "required": True,
                "content": self._content(full["requestBody"]),
            }
        return simple

    def _content(self, body: Json) -> Json:
        return {_JSON: {"schema": self._schema(body["content"][_JSON]["schema"])}}

    def _query(self, method: str, parameters: list[Json]) -> list[Json]:
        """The options become one parameter each, but for a POST, whose body takes them."""
        named: Json = {}
        for parameter in map(self._resolved, parameters):
            options = self._resolved(parameter["schema"]).get("properties")
            if options and method == "get":
                named |= options
            elif not options and parameter["in"] == "query":
                about = {"description": parameter.get("description", "")}
                named[parameter["name"]] = parameter["schema"] | about
        return [
            {"name": name, "in": "query", "schema": self._schema(schema)} | _described(schema)
            for name, schema in named.items()
        ]

    def _resolved(self, part: Json) -> Json:
        if "$ref" not in part:
            return part
        *_, section, name = part["$ref"].split("/")
        return dict(self._components[section][name])

    def _schema(self, full: Json) -> Json:
        if "$ref" in full:
            return self._named(_name(full))
        if "anyOf" in full:
            return self._any_of(full["anyOf"])
        types = full.get("type", [])
        types = {types} if isinstance(types, str) else set(types)
        kinds = types - {"null"}
        if len(kinds) != 1:
            return _OPAQUE
        simple = self._of_type(kinds.pop(), full)
        return _nullable(simple) if "null" in types else simple

    def _of_type(self, kind: str, full: Json) -> Json:
        if kind == "array":
            items = self._schema(full["items"])
            # Dart's generator forgets that an item is nullable, so its settings map this format.
            hint = {"format": "nullable"} if items == _nullable({"type": "string"}) else {}
            return {"type": kind, "items": items | hint}
        if kind != "object":
            return {"type": kind}
        if "properties" in full:
            return self._object(full)
        if isinstance(values := full.get("additionalProperties"), dict):
            return {"type": kind, "additionalProperties": self._schema(values)}
        return _OPAQUE

    def _named(self, name: str) -> Json:
        full = self._components["schemas"][name]
        if name.endswith(("State", "Move")):
            return _OPAQUE
        if "oneOf" in full:
            full = _merged([self._resolved(member) for member in full["oneOf"]])
        return self._component(name, full) if "properties" in full else self._schema(full)

    def _component(self, name: str, full: Json) -> Json:
        if name not in self.schemas:
            self.schemas[name] = _described(full) | self._object(full)
        return {"$ref": _PREFIX + name}

    def _object(self, full: Json) -> Json:
        required = full.get("required", [])
        properties = {}
        for name, field in full["properties"].items():
            simple = self._view(field) if name == "view" else self._schema(field)
            simple = simple if name in required else _nullable(simple)
            properties[name] = simple if "$ref" in simple else simple | self._about(field)
        return {"type": "object", "properties": properties} | (
            {"required": required} if required else {}
        )

    def _about(self, field: Json) -> Json:
        """A field's description, with the values of the enum that it refers to."""
        return _described(field | {"enum": self._resolved(field).get("enum", [])})

    def _view(self, field: Json) -> Json:
        """A position whose state has its fields."""
        position = self._resolved(field)
        state = position["properties"]["state"]
        name = _name(field).removesuffix("Position") + "View"
        reference = self._component(name, position)
        typed = self._component(_name(state), self._resolved(state))
        self.schemas[name]["properties"]["state"] = typed
        return reference

    def _any_of(self, members: list[Json]) -> Json:
        """What the members have in common, or else opaque JSON."""
        values = [member for member in members if member != _NULL]
        first, *others = simple = [self._schema(value) for value in self._widest(values)]
        if any(_nullable(other) != _nullable(first) for other in others):
            return _OPAQUE
        may_be_null = _NULL in members or any("nullable" in each for each in simple)
        return _nullable(first) if may_be_null else first

    def _widest(self, values: list[Json]) -> list[Json]:
        """Only the record that can hold what each of the others does, if there is one."""
        for value in values:
            if all(_holds(self._resolved(value), self._resolved(other)) for other in values):
                return [value]
        return values


def _answers_with_a_record(operation: Json) -> bool:
    return "$ref" in operation["responses"]["200"]["content"].get(_JSON, {}).get("schema", {})


def _holds(record: Json, other: Json) -> bool:
    return (
        "properties" in record
        and "properties" in other
        and record["properties"].keys() >= other["properties"].keys()
        and set(record.get("required", [])) <= set(other.get("required", []))
    )


def _merged(records: list[Json]) -> Json:
    """One record with the fields of all. It requires those that each of them requires."""
    variants: dict[str, list[Json]] = defaultdict(list)
    for record in records:
        for name, field in record["properties"].items():
            variants[name].append(field)
    return {
        "properties": {name: {"anyOf": fields} for name, fields in variants.items()},
        "required": [name for name in variants if all(name in r["required"] for r in records)],
    }


def _nullable(simple: Json) -> Json:
    # OpenAPI 3.0 ignores whatever stands beside a `$ref`.
    return ({"allOf": [simple]} if "$ref" in simple else simple) | {"nullable": True}


def _described(full: Json) -> Json:
    sentences = [full["description"]] if full.get("description") else []
    if 0 < len(values := full.get("enum", [])) <= _MOST_VALUES_LISTED:
        sentences.append(
            f"One of: {', '.join(f'`{value}`' for value in values if value is not None)}."
        )
    return {"description": " ".join(sentences)} if sentences else {}


def _name(reference: Json) -> str:
    return str(reference["$ref"].removeprefix(_PREFIX))


if __name__ == "__main__":
    print(json.dumps(simple_document(document()), indent=2))
