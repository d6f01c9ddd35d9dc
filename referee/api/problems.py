"""RFC 9457 problems: the answer to anything that cannot be ruled on."""

from collections.abc import Iterable, Iterator
from http import HTTPStatus
from typing import Any

from marshmallow import ValidationError

from referee.core.errors import BadInput, ImpossibleState, Path, json_pointer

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


class Problem(Exception):
    """`errors` are pairs of a JSON Pointer and a message."""

    def __init__(
        self, status: int, detail: str, errors: Iterable[tuple[str, str]] = (), code: str = ""
    ) -> None:
        super().__init__(detail)
        self.status, self.detail, self.errors = status, detail, list(errors)
        self.code = code or CODES.get(status) or "malformed-request"

    @property
    def body(self) -> dict[str, Any]:
        return {
            "type": "about:blank",
            "title": HTTPStatus(self.status).phrase,
            "status": self.status,
            "code": self.code,
            "detail": self.detail,
            "errors": [{"pointer": pointer, "message": text} for pointer, text in self.errors],
        }


def at(status: int, pointer: str, message: str) -> Problem:
    return _listing(status, [(pointer, message)])


def from_bad_input(error: BadInput) -> Problem:
    return at(409 if isinstance(error, ImpossibleState) else 422, error.pointer, error.message)


def from_validation(error: ValidationError) -> Problem:
    return _listing(422, list(_flattened(error.messages, ())))


def _listing(status: int, errors: list[tuple[str, str]]) -> Problem:
    pointer, message = errors[0]
    more = f" ({len(errors) - 1} more in `errors`.)" if len(errors) > 1 else ""
    return Problem(status, f"{pointer}: {message}{more}" if pointer else message + more, errors)


def _flattened(messages: Any, path: Path) -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for step, inner in messages.items():
            yield from _flattened(inner, path if step == "_schema" else (*path, step))
    else:
        yield from ((json_pointer(path), message) for message in messages)
