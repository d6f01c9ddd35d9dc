"""Parsing a request's JSON, and the limits on its size and on its answer's."""

import re
from typing import Any

import orjson
import webencodings  # type: ignore[import-untyped]

from referee.operations.problems import Problem, problem_at

LARGEST_BODY = 2**20
LARGEST_ANSWER = 8 * 2**20  # Beyond the size of the request, which many answers repeat.
DEEPEST_NESTING = 32
# No valid request has so many. Parsed, each takes 40 times its size, and 1 MiB holds 500,000.
MOST_CONTAINERS = 150_000
_STRING = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)


def check_size(size: int) -> None:
    if size > LARGEST_BODY:
        raise problem_at(413, "", f"A body is at most 1 MiB ({LARGEST_BODY:,} bytes).")


def check_answer_size(size: int, request_size: int) -> None:
    """Only very long names, repeated thousands of times, come near this limit."""
    if size > LARGEST_ANSWER + request_size:
        message = "The answer would pass 8 MiB. Send less at once, or use shorter names."
        raise problem_at(413, "", message)


def parse_json(data: bytes) -> Any:
    """orjson refuses NaN, lone surrogates and nesting that would overflow the stack."""
    if not data:
        raise problem_at(400, "", "The body is empty. Send a JSON object.")
    if len(data) > MOST_CONTAINERS and _has_too_many_containers(data):
        raise problem_at(400, "", f"The body has more than {MOST_CONTAINERS:,} lists and objects.")
    try:
        # Windows editors and shells put a byte order mark in front, and some write UTF-16.
        text, _ = webencodings.decode(data, webencodings.UTF8, errors="strict")
        return orjson.loads(text)
    except UnicodeDecodeError as error:
        raise problem_at(400, "", f"The body is not {error.encoding.upper()} text.") from None
    except orjson.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise problem_at(400, "", f"The body is not JSON: {error.msg}, at {place}.") from None


def _has_too_many_containers(data: bytes) -> bool:
    def too_many(text: bytes) -> bool:
        return text.count(b"]") + text.count(b"}") > MOST_CONTAINERS

    return too_many(data) and too_many(_STRING.sub(b"", data))


def nesting_problem(value: Any) -> Problem | None:
    """No valid request is this deep, so only a refused one needs to be asked."""
    level = [value]
    for _ in range(DEEPEST_NESTING):
        level = [
            inner
            for outer in level
            if type(outer) in (dict, list)
            for inner in (outer.values() if type(outer) is dict else outer)
        ]
    if any(type(inner) in (dict, list) for inner in level):
        return problem_at(400, "", f"The body is nested more than {DEEPEST_NESTING} levels deep.")
    return None
