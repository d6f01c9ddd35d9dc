"""`Record.read` is a quicker `load`: it takes and refuses the same, whatever the class declares."""

import random
from copy import deepcopy

import pytest
from marshmallow import ValidationError, fields, post_load, validate, validates, validates_schema

from referee.conformance import load_cases
from referee.operations.registry import OPERATIONS
from schemas.fields import Integer, List
from schemas.record import Nested, Record, instance, record


class Span(Record):
    low = Integer(required=True)
    high = Integer(required=True)

    @validates_schema
    def in_order(self, data, **kwargs):
        if data["low"] > data["high"]:
            raise ValidationError("Below low.", "high")


class Even(Record):
    number = Integer()

    @validates("number")
    def is_even(self, value, **kwargs):
        if value % 2:
            raise ValidationError("Odd.")


class Doubled(Record):
    number = Integer()

    @post_load
    def double(self, data, **kwargs):
        return {"number": data["number"] * 2}


class Stock(Record):
    email = fields.Email(required=True, data_key="e-mail")
    size = fields.Integer(load_default=3, validate=validate.Range(max=5))


class Outer(Record):
    spans = List(Nested(Span))


def outcome(read, body):
    try:
        return read(body)
    except ValidationError:
        return "refused"


@pytest.mark.parametrize(
    ("schema", "body", "expected"),
    [
        (Span, {"low": 1, "high": 2}, {"low": 1, "high": 2}),
        (Span, {"low": 2, "high": 1}, "refused"),
        (Outer, {"spans": [{"low": 2, "high": 1}]}, "refused"),
        (Even, {"number": 2}, {"number": 2}),
        (Even, {"number": 3}, "refused"),
        (Doubled, {"number": 3}, {"number": 6}),
        (Stock, {"e-mail": "ann@example.com"}, {"email": "ann@example.com", "size": 3}),
        (Stock, {}, "refused"),
        (Stock, {"e-mail": "Ann"}, "refused"),
        (Stock, {"e-mail": "ann@example.com", "size": 6}, "refused"),
    ],
)
def test_hooks_and_marshmallows_own_fields_count(schema, body, expected):
    assert outcome(schema().read, body) == outcome(schema().load, body) == expected


def test_a_hooks_refusal_has_its_place():
    with pytest.raises(ValidationError) as caught:
        Outer().parse({"spans": [{"low": 1, "high": 2}, {"low": 2, "high": 1}]})
    assert caught.value.messages == {"spans": {1: {"high": ["Below low."]}}}


def test_our_list_refuses_one_of_marshmallows_fields_when_it_is_defined():
    with pytest.raises(TypeError, match="its own List"):
        List(fields.Email())


def test_no_request_of_ours_needs_the_slow_way():
    schemas = [instance(operation.request) for operation in OPERATIONS.values()]
    assert [schema for schema in schemas if schema.read == schema.load] == []


def mutated(body, rng):
    """A copy with one value, at any depth, replaced, removed or given an unknown neighbour."""
    body = place = deepcopy(body)
    while place:
        key = rng.choice(list(place) if type(place) is dict else range(len(place)))
        if place[key] and type(place[key]) in (dict, list) and rng.random() < 0.8:
            place = place[key]
            continue
        values = [None, True, 0, -1, 2.0, 2.5, 2**60, "", "Bo", "duke", "pirate", [], [None], {}]
        if rng.random() < 0.2:
            del place[key]
        else:
            place["other" if type(key) is str and rng.random() < 0.1 else key] = rng.choice(values)
        break
    return body


def test_read_and_load_agree_on_every_case_and_on_a_mutation_of_it():
    rng, refused = random.Random("agree"), set()
    for case in load_cases():
        schema = instance(OPERATIONS[case.path].request)
        for body in (case.request, mutated(case.request, rng)):
            read = outcome(schema.read, body)
            assert read == outcome(schema.load, body), (case.id, body)
            refused.add(read == "refused")
    assert refused == {True, False}


def test_a_field_may_have_the_name_of_a_setting():
    schema = record("Odd", "", {name: Integer() for name in ("builds", "conditions", "tag")})()
    data = {"builds": 1, "conditions": 2, "tag": 3}
    assert schema.read(data) == schema.load(data) == data
