from itertools import permutations, product

import pytest

from referee.conformance import Case, Difference, differences, load_cases


def compare(expect, body, status=200):
    return differences(Case("id", "rule", "Text.", "/path", {}, expect), status, body)


def test_objects_match_as_subsets_at_every_depth():
    assert compare({"a": [{"b": 1}]}, {"a": [{"b": 1, "c": 2}], "d": 3}) == []


def test_every_difference_has_its_pointer_and_both_values():
    assert compare({"a": [{"b": 1}], "c": "x"}, {"a": [{"b": 2}], "c": "y"}) == [
        Difference("/a/0/b", 1, 2),
        Difference("/c", "x", "y"),
    ]


def test_a_pointer_escapes_its_keys():
    assert compare({"a/b~": 1}, {"a/b~": 2}) == [Difference("/a~1b~0", 1, 2)]


def test_a_missing_field_is_not_null():
    assert compare({"a": None}, {}) == [Difference("/a", None, None, missing=True)]
    assert compare({"a": None}, {"a": None}) == []


@pytest.mark.parametrize("key", ["ordered", "hand"])
@pytest.mark.parametrize(
    ("one", "other"), [(True, 1), (False, 0), (None, False), ("1", 1), ([], {}), ({}, None)]
)
def test_values_of_different_json_types_differ(key, one, other):
    assert compare({key: [one]}, {key: [other]}) == [Difference(f"/{key}/0", one, other)]
    assert compare({key: [other]}, {key: [one]}) == [Difference(f"/{key}/0", other, one)]


def test_json_has_one_kind_of_number():
    assert compare({"a": 20}, {"a": 20.0}) == []


@pytest.mark.parametrize("key", ["ordered", "hand"])
def test_lists_of_different_lengths_differ_as_a_whole(key):
    assert compare({key: [1]}, {key: [1, 1]}) == [Difference(f"/{key}", [1], [1, 1])]


def test_order_counts_except_under_the_unordered_keys():
    assert compare({"hand": [1, 2]}, {"hand": [2, 1]}) == []
    assert len(compare({"trick": [1, 2]}, {"trick": [2, 1]})) == 2
    assert compare({"hand": [[1, 2]]}, {"hand": [[2, 1]]}) != []


def test_any_order_counts_copies():
    assert compare({"hand": [1, 1, 2]}, {"hand": [2, 2, 1]}) == [Difference("/hand/1", 1, 2)]


def test_any_order_matches_exactly_when_some_order_does():
    items = [{}, {"a": 1}, {"b": 1}, {"a": 1, "b": 1}]
    for expected, actual in product(product(items, repeat=3), repeat=2):
        some_order = any(
            all(want.items() <= got.items() for want, got in zip(expected, order, strict=True))
            for order in permutations(actual)
        )
        assert (compare({"moves": list(expected)}, {"moves": list(actual)}) == []) == some_order


def test_an_unmatched_item_is_compared_with_the_nearest():
    expect = {"deltas": [{"player": "Ann", "points": 20}, {"player": "Bo", "points": 30}]}
    body = {"deltas": [{"player": "Bo", "points": 3}, {"player": "Ann", "points": 2}]}
    assert compare(expect, body) == [
        Difference("/deltas/1/points", 20, 2),
        Difference("/deltas/0/points", 30, 3),
    ]


def test_the_status_is_200_unless_the_case_names_another():
    assert compare({"legal": True}, {"code": "x"}, 422) == [Difference("/status", 200, 422)]
    assert compare({"status": 409}, {"status": 409}) == [Difference("/status", 409, 200)]
    assert compare({"status": 409, "code": "x"}, {"code": "x"}, 409) == []


def test_a_body_that_is_no_object_differs_at_the_root():
    assert compare({"a": 1}, "<html>") == [Difference("", {"a": 1}, "<html>")]


def test_an_unknown_game_is_refused():
    with pytest.raises(ValueError, match=r"'chess'.*skull-king"):
        load_cases("chess")
