"""The contract's refusals, each with the app's real answer to a bad request as its example."""

from typing import Any

from referee._schemas import Json, problem
from referee.api.app import build
from referee.contract.examples import BAD_REQUESTS, BAD_REQUESTS_OF_GAME
from referee.games import GAMES
from referee.operations import problems

DESCRIPTIONS = {
    400: "The body is not JSON, is nested too deep, or is cut short.",
    409: "The request is well formed, but no game gets there.",
    413: "Past a limit: a body of 1 MiB, 1,000 batch items or 5,000 moves.",
    415: "The body's type or encoding is not one that this route reads.",
    422: "The request breaks the schema, or its options conflict.",
}
OTHER = "OtherProblem"


def name(status: int, tag: str = "") -> str:
    """The name of the response that routes with this tag give for the status."""
    prefix = GAMES[tag].prefix if status in BAD_REQUESTS_OF_GAME.get(tag, {}) else ""
    return prefix + problems.CODES[status].title().replace("-", "")


def responses() -> dict[str, Json]:
    listed = {
        name(status, tag): _response(DESCRIPTIONS[status], request)
        for tag, requests in {"": BAD_REQUESTS, **BAD_REQUESTS_OF_GAME}.items()
        for status, request in requests.items()
        if status in DESCRIPTIONS
    }
    others = "Any other problem, such as 405, 408 or 500, or a proxy's 429 or 502."
    return listed | {OTHER: _response(others, BAD_REQUESTS[405])}


def _response(description: str, bad_request: Json) -> Json:
    content = {"schema": problem.Problem, "example": _answer_to(bad_request)}
    return {"description": description, "content": {problems.MEDIA_TYPE: content}}


def _answer_to(request: Json) -> Any:
    app = build()
    with app.test_request_context(**request):
        return app.full_dispatch_request().get_json()
