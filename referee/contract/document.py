"""The OpenAPI document, from the operations and their schemas."""

import json
import re
from typing import Any

import orjson
import yaml
from apispec import APISpec

from referee import __version__
from referee._schemas import Json, openapi, problem, to_json
from referee.api.app import RESOURCES, health
from referee.api.body import JSON
from referee.api.resource import Resource
from referee.contract import refusals
from referee.contract.examples import EXAMPLES, SMALLEST_STATES
from referee.contract.sheet_files import add_file_types
from referee.games import GAMES
from referee.operations.operation import Operation
from referee.operations.registry import OPERATIONS
from referee.operations.sheet import SHEET

_ABOUT = """\
A stateless referee for Skull King and Coup. Send a state and a move, and get back whether it is \
legal, what it brings about, and what each player may do next.

An illegal move is an ordinary answer with status 200. Anything that cannot be ruled on is an \
RFC 9457 problem that points at the field. A card that the caller does not know is `null`.

The service keeps nothing and authenticates no one. A full state shows every card, so a host \
keeps it. The route `host` gives each seat a packet that is safe to forward.

Later releases may add fields, events, options and codes. So an answer may hold more than is \
listed here, and a state goes back whole. A request with an unknown field is refused.
"""
_TEXT = {"type": "string"}
_LANGUAGE = {
    "Lang": {
        "name": "lang",
        "in": "query",
        "description": "The language of what a player reads, such as `de`. It wins over"
        " `Accept-Language`. One that is not there gets English.",
        "schema": _TEXT,
    },
    "AcceptLanguage": {
        "name": "Accept-Language",
        "in": "header",
        "description": "The languages that the player reads, as a browser sends them.",
        "schema": _TEXT,
    },
}
_HEADERS = {"Content-Language": "ContentLanguage"}


def document() -> Json:
    tags = [{"name": name, "description": wire.game.title} for name, wire in GAMES.items()]
    tags.append({"name": "batch", "description": "For hosts with many tables, and for bots"})
    tags.append({"name": "service", "description": "The service itself"})
    spec = APISpec(
        "Referee",
        __version__,
        "3.1.0",
        [openapi.Plugin(schema_name_resolver=_name)],
        info={"description": _ABOUT},
        servers=[{"url": "/", "description": "Wherever this contract is served"}],
        security=[],
        tags=tags,
    )
    for name, parameter in _LANGUAGE.items():
        spec.components.parameter(name, str(parameter["in"]), dict(parameter))
    worded = {"description": "The language that the answer is worded in.", "schema": _TEXT}
    spec.components.header(_HEADERS["Content-Language"], worded)
    for name, response in refusals.responses().items():
        spec.components.response(name, response)
    for path, operation in OPERATIONS.items():
        spec.path(path, operations={"post": _post(operation)})
    for path, get in _gets().items():
        spec.path(path, operations={"get": get})
    whole = {"openapi": "3.1.0", **_plain(spec.to_dict())}
    openapi.let_answers_grow(whole)
    schemas = whole["components"]["schemas"]
    for wire in GAMES.values():
        schemas[f"{wire.prefix}QueryOptions"] = _in_a_query(schemas[f"{wire.prefix}Options"])
    return whole


def _in_a_query(options: Json) -> Json:
    opened = {key: value for key, value in _plain(options).items() if key != "additionalProperties"}
    about = "The options, beside which a query may have names that are not for Referee."
    return opened | {"description": about}


def _name(schema: Any) -> str:
    return (schema if isinstance(schema, type) else type(schema)).__name__


def _plain(value: Any) -> Any:
    return orjson.loads(to_json(value))


def _id(path: str) -> str:
    return re.sub(r"\W", "_", path.removeprefix("/").removeprefix("v1/"))


def _description(operation: Operation) -> str:
    if "state" not in EXAMPLES[operation.path]:
        return operation.description
    smallest = json.dumps(SMALLEST_STATES[operation.tag])
    return f"{operation.description}\n\nThe smallest `state` is `{smallest}`."


def _options_in_query(operation: Operation) -> Json:
    # The sheet's own view refuses every other name.
    schema = "Options" if operation is SHEET else "QueryOptions"
    return {
        "name": "options",
        "in": "query",
        "description": "For a body with no `options` of its own. Each is written `NAME=VALUE`.",
        "style": "form",
        "explode": True,
        "schema": {"$ref": f"#/components/schemas/{GAMES[operation.tag].prefix}{schema}"},
        # The docs page sends its example, or else makes one up, over a file's own options.
        "example": {},
    }


def _post(operation: Operation) -> Json:
    example = EXAMPLES[operation.path]
    request = {JSON: {"schema": operation.request, "example": example}}
    answer = {JSON: {"schema": operation.answer, "example": _plain(operation.run(example))}}
    query = [_options_in_query(operation)] if operation.options_in_query else []
    entry: Json = {
        "operationId": _id(operation.path),
        "tags": [operation.tag],
        "summary": operation.summary,
        "description": _description(operation),
        "parameters": [*query, *_LANGUAGE],
        "requestBody": {"required": True, "content": request},
        "responses": {
            200: {
                "description": operation.answer.__doc__,
                "headers": dict(_HEADERS),
                "content": answer,
            },
            **{status: refusals.name(status, operation.tag) for status in refusals.DESCRIPTIONS},
            "default": refusals.OTHER,
        },
    }
    if operation is SHEET:
        add_file_types(entry)
    return entry


def _get(id: str, summary: str, description: str, kind: str, schema: Any, example: Any) -> Json:
    content = {kind: {"schema": schema, "example": _plain(example)}}
    return {
        "operationId": id,
        "tags": ["service"],
        "summary": summary,
        "description": description,
        "responses": {
            200: {"description": f"{summary}.", "content": content},
            "default": refusals.OTHER,
        },
    }


def _resource(resource: Resource) -> Json:
    about = _id(resource.path), resource.summary, resource.description
    entry = _get(*about, resource.content_type, resource.schema, resource.example())
    entry["parameters"] = [*resource.parameters, *_LANGUAGE]
    entry["responses"][200]["headers"] = dict(_HEADERS)
    if resource.parameters:
        entry["responses"][422] = refusals.name(422, resource.tag)
    return entry | {"tags": [resource.tag]}


def _gets() -> dict[str, Json]:
    page = ("text/html", _TEXT, "<!doctype html>")
    return {
        **{path: _resource(resource) for path, resource in RESOURCES.items()},
        "/healthz": _get("health", "Health", "Answers while up.", JSON, problem.Health, health()),
        "/metrics": _get(
            "metrics",
            "Prometheus metrics",
            "Counts and durations of requests, summed over this server's workers.",
            "text/plain",
            _TEXT,
            "# TYPE referee_requests_total counter\n",
        ),
        "/openapi.yaml": _get(
            "openapi_yaml",
            "This contract",
            "As YAML.",
            "text/yaml",
            # Text to a client generator, and an object to a tester that parses it.
            {"type": ["string", "object"]},
            "openapi: 3.1.0\n",
        ),
        "/openapi.json": _get(
            "openapi_json",
            "This contract as JSON",
            "The same as `/openapi.yaml`.",
            JSON,
            {"type": "object"},
            {"openapi": "3.1.0"},
        ),
        "/docs": _get("docs", "Interactive docs", "This contract, to try in a browser.", *page),
        "/": _get("home", "The front page", "Leads to the pages for use at a table.", *page),
    }


def as_yaml() -> str:
    header = "# Generated by `python -m referee.contract`. Edit schemas/ and referee/.\n"
    return header + yaml.safe_dump(document(), sort_keys=False, allow_unicode=True, width=100)
