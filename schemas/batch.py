"""Many requests in one."""

from collections.abc import Iterable, Mapping

from .fields import AnyOf, Choice, Integer, List, Object
from .problem import Problem
from .record import Nested, Record, Tagged, record

MOST_ITEMS = 1000


def batch_request(requests: Mapping[str, type[Record]]) -> type[Record]:
    """`requests` gives each path's schema. Items are read one by one, as they are answered."""
    members = [
        record(
            schema.__name__.removesuffix("Request") + "Item",
            f"A request to `{path}`.",
            {"path": Choice([path], required=True), "body": Nested(schema, required=True)},
        )
        for path, schema in requests.items()
    ]
    other = Object("Any other object is answered with a problem, and spoils no other item.")
    item = AnyOf([Tagged("BatchItem", members, tag="path"), other])
    fields = {"requests": List(item, longest=MOST_ITEMS, required=True)}
    return record("BatchRequest", "Requests to the other POST routes under `/v1`.", {**fields})


def batch_answer(answers: Iterable[type[Record]]) -> type[Record]:
    # Most fields first: generated clients take the first schema that fits.
    distinct: list[type[Record]] = [*dict.fromkeys(answers), Problem]
    bodies = sorted(distinct, key=lambda body: -len(body().fields))
    response = record(
        "BatchResponse",
        "What the route would have answered on its own.",
        {"status": Integer(required=True), "body": AnyOf(map(Nested, bodies), required=True)},
    )
    responses = List(Nested(response), "In the order of the requests.", required=True)
    return record("BatchAnswer", "One response for each request.", {"responses": responses})
