"""Holds JSON to openapi.yaml."""

from functools import cache
from pathlib import Path

import jsonschema_rs
import yaml

FILE = Path(__file__).parents[2] / "openapi.yaml"
DOCUMENT = yaml.load(FILE.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def _validator(reference):
    return jsonschema_rs.Draft202012Validator(
        {"$ref": reference, "components": DOCUMENT["components"]}
    )


def request_validator(path):
    content = DOCUMENT["paths"][path]["post"]["requestBody"]["content"]
    return _validator(content["application/json"]["schema"]["$ref"])


def check_answer(path, response):
    """Returns the answer's JSON, once it is seen to be as the contract says."""
    if response.status_code == 200:
        (operation,) = DOCUMENT["paths"][path].values()
        reference = operation["responses"]["200"]["content"][response.mimetype]["schema"]["$ref"]
    else:
        assert response.mimetype == "application/problem+json"
        assert response.json["status"] == response.status_code
        reference = "#/components/schemas/Problem"
    _validator(reference).validate(response.json)
    return response.json
