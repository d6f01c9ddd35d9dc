"""RFC 9457 problems: the answer to anything that cannot be ruled on."""

from collections.abc import Iterable
from http import HTTPStatus
from typing import Any

import orjson
from marshmallow import ValidationError

from referee._schemas import faults, to_json
from referee.core.errors import BadInput, ImpossibleState, json_pointer
from referee.core.messages import ENGLISH, Language, Message, Phrase

MEDIA_TYPE = "application/problem+json"

CODES = {
    400: "malformed-body",
    404: "not-found",
    405: "method-not-allowed",
    408: "request-timeout",
    409: "impossible-state",
    413: "too-large",
    415: "unsupported-media-type",
    422: "invalid-request",
    500: "internal-error",
}
# RFC 9110's names. Python has others for these statuses before 3.13.
_TITLES = {
    413: "Content Too Large",
    414: "URI Too Long",
    416: "Range Not Satisfiable",
    422: "Unprocessable Content",
}
_AT = Phrase("problem-at", "{pointer}: {message}")

# What a player may read is a `Message`. What only a programmer reads is plain English.
Words = str | Message


class Problem(Exception):
    """A request that cannot be ruled on. Callers read `status` and `body`."""

    def __init__(
        self, status: int, detail: Words, errors: Iterable[tuple[str, Words]] = (), code: str = ""
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.detail = detail
        self.errors = list(errors)  # Pairs of a JSON Pointer and a message.
        self.code = code or CODES.get(status) or "malformed-request"
        # The `row` and `column` of a fault in a file.
        self.cell: dict[str, object] = {}
        self.layout: object = None  # How that file was read.
        self.language: Language = ENGLISH

    @property
    def body(self) -> dict[str, Any]:
        """The API's answer, as JSON values."""
        body: dict[str, Any] = orjson.loads(problem_json(self, self.language))
        return body


def problem_json(problem: Problem, language: Language = ENGLISH) -> bytes:
    errors = [{"pointer": at, "message": text, **problem.cell} for at, text in problem.errors]
    body = {
        "type": "about:blank",
        "title": _TITLES.get(problem.status) or HTTPStatus(problem.status).phrase,
        "status": problem.status,
        "code": problem.code,
        "detail": problem.detail,
        "errors": errors,
    }
    if problem.layout:
        body["layout"] = problem.layout
    return to_json(body, language)


def problem_at(status: int, pointer: str, message: Words) -> Problem:
    detail = message
    if pointer and isinstance(message, Message):
        detail = _AT(pointer=pointer, message=message)
    elif pointer:
        detail = f"{pointer}: {message}"
    return Problem(status, detail, [(pointer, message)])


def from_bad_input(error: BadInput) -> Problem:
    problem = problem_at(
        409 if isinstance(error, ImpossibleState) else 422, error.pointer, error.sentence
    )
    for name in ("row", "column"):
        if (value := getattr(error, name, None)) is not None:
            problem.cell[name] = value
    problem.layout = getattr(error, "layout", None)
    return problem


def from_validation(error: ValidationError) -> Problem:
    errors = [(json_pointer(path), message) for path, message in faults(error)]
    detail = problem_at(422, *errors[0]).detail
    if len(errors) > 1:
        detail = f"{detail} ({len(errors) - 1} more in `errors`.)"
    return Problem(422, detail, errors)
