"""Asks our own engine."""

from typing import Any

from referee._schemas import Json
from referee.operations import Problem, call


def our_reply(path: str, request: Any) -> tuple[int, Any]:
    """The status and the body, as an engine under test gives them."""
    try:
        return 200, call(path, request)
    except Problem as problem:
        return problem.status, problem.body


def our_answer(game: str, route: str, request: Any) -> Json | None:
    """`None` if we refuse the request."""
    status, body = our_reply(f"/v1/{game}/{route}", request)
    return body if status == 200 else None
