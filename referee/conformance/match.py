"""Compares an answer with what a case expects."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from referee.conformance.case import Case

# The contract gives the lists under these keys no order.
ANY_ORDER = frozenset(
    {
        "bonuses",
        "cards",
        "deltas",
        "drawn",
        "hand",
        "moves",
        "next",
        "playable",
        "revealed",
        "undealt",
        "unverified",
        "warnings",
        "winners",
    }
)


@dataclass(frozen=True)
class Difference:
    """A value that is not as expected, at a JSON Pointer into the answer.

    A field that the answer lacks is `missing`, and its `actual` is `None`.
    """

    pointer: str
    expected: Any
    actual: Any
    missing: bool = False


def differences(case: Case, status: int, body: Any) -> list[Difference]:
    """Where an answer, given as its HTTP status and parsed JSON, departs from the case.

    A wrong status is the only difference given, at `/status`: the body is then of another kind.
    """
    fields = dict(case.expect)
    expected_status = fields.pop("status", 200)
    if status != expected_status:
        return [Difference("/status", expected_status, status)]
    return list(_compare(fields, body, ""))


def _compare(
    expected: Any, actual: Any, pointer: str, any_order: bool = False
) -> Iterator[Difference]:
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            inside = f"{pointer}/{key.replace('~', '~0').replace('/', '~1')}"
            if key in actual:
                yield from _compare(value, actual[key], inside, key in ANY_ORDER)
            else:
                yield Difference(inside, value, None, missing=True)
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        pairs = _unmatched(expected, actual) if any_order else enumerate(expected)
        for index, item in pairs:
            yield from _compare(item, actual[index], f"{pointer}/{index}")
    elif expected != actual or isinstance(expected, bool) != isinstance(actual, bool):
        yield Difference(pointer, expected, actual)


def _unmatched(expected: list[Any], actual: list[Any]) -> Iterator[tuple[int, Any]]:
    """Each expected item left over by a largest matching, with the nearest spare actual's index.

    Objects match as subsets, so a loose item could take the only partner of a strict one. It is
    then moved on to another partner (Kuhn's augmenting paths).
    """
    distance = [[len(list(_compare(item, other, ""))) for other in actual] for item in expected]
    taken_by: dict[int, int] = {}

    def place(item: int, tried: set[int]) -> bool:
        fits = [index for index, apart in enumerate(distance[item]) if not apart]
        for index in sorted(fits, key=taken_by.__contains__):
            if index not in tried:
                tried.add(index)
                if index not in taken_by or place(taken_by[index], tried):
                    taken_by[index] = item
                    return True
        return False

    left_over = [item for item in range(len(expected)) if not place(item, set())]
    spare = [index for index in range(len(actual)) if index not in taken_by]
    for item in left_over:
        nearest = min(spare, key=distance[item].__getitem__)
        spare.remove(nearest)
        yield nearest, expected[item]
