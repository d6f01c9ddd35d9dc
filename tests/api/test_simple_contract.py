"""The simple contract is true of the API, and has nothing that openapi-generator mishandles."""

import json

import pytest
from jsonschema_rs import Draft4Validator

from referee.contract.examples import EXAMPLES
from referee.contract.simple import simple_document
from tests.api.contract import DOCUMENT

SIMPLE = simple_document(DOCUMENT)
GETS = [path for path, methods in SIMPLE["paths"].items() if "get" in methods]


def with_nulls(schema):
    """JSON Schema has no `nullable`. And no field may be left unlisted."""
    if "properties" in schema:
        schema["additionalProperties"] = False
    return {"anyOf": [schema, {"type": "null"}]} if schema.get("nullable") is True else schema


def check(body, value):
    schema = body["content"]["application/json"]["schema"] | {"components": SIMPLE["components"]}
    Draft4Validator(json.loads(json.dumps(schema), object_hook=with_nulls)).validate(value)


@pytest.mark.parametrize("path", EXAMPLES)
def test_it_describes_each_example_and_its_answer(client, path):
    operation = SIMPLE["paths"][path]["post"]
    check(operation["requestBody"], EXAMPLES[path])
    check(operation["responses"]["200"], client.post(path, json=EXAMPLES[path]).json)


@pytest.mark.parametrize("path", GETS)
def test_it_describes_each_resource(client, path):
    check(SIMPLE["paths"][path]["get"]["responses"]["200"], client.get(f"{path}?lang=de").json)


def test_it_has_no_union_enum_or_condition():
    text = json.dumps(SIMPLE)
    keywords = ["anyOf", "oneOf", "discriminator", "enum", "const", "if", "not"]
    assert [keyword for keyword in keywords if f'"{keyword}":' in text] == []


@pytest.mark.parametrize("game", ["SkullKing", "Coup"])
def test_a_state_is_opaque_but_in_a_seats_view(game):
    schemas = SIMPLE["components"]["schemas"]
    assert schemas[f"{game}Hosted"]["properties"]["state"].keys() <= {"description"}
    assert schemas[f"{game}Packet"]["properties"]["view"]["$ref"].endswith(f"/{game}View")
    assert schemas[f"{game}View"]["properties"]["state"]["$ref"].endswith(f"/Complete{game}State")
