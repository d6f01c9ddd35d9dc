"""The answer to a request that gunicorn could not hand to the app."""

from http import HTTPStatus

import orjson
from gunicorn.http import errors

from referee.api import edge

_CAUSES: dict[type[Exception], tuple[int, str, str]] = {
    errors.LimitRequestLine: (414, "too-large", "The URL is too long."),
    errors.LimitRequestHeaders: (431, "too-large", "The headers are too many or too long."),
    errors.ExpectationFailed: (417, "malformed-request", "Expect can only be 100-continue."),
    errors.UnsupportedTransferCoding: (
        400,
        "malformed-request",
        "Transfer-Encoding can only be chunked.",
    ),
}


def _cause(error: Exception) -> tuple[int, str, str]:
    if type(error) in _CAUSES:
        return _CAUSES[type(error)]
    ours = (errors.InvalidResponseHeader, errors.InvalidResponseHeaderName)
    if isinstance(error, errors.ParseException) and not isinstance(error, ours):
        return 400, "malformed-request", f"The request is not valid HTTP. {str(error)[:200]}"
    edge.log_fault(error)
    return 500, "internal-error", "The server failed, and has logged where."


def refusal(error: Exception) -> bytes:
    """A whole HTTP answer for `error`, logged and counted like any other."""
    status, code, detail = _cause(error)
    title = HTTPStatus(status).phrase
    problem = {"type": "about:blank", "title": title, "status": status, "detail": detail}
    body = orjson.dumps(problem | {"code": code, "errors": []})
    request_id = edge.new_request_id()
    edge.record(request_id, "other", "unmatched", status, 0.0)
    head = (
        f"HTTP/1.1 {status} {title}\r\n"
        "Connection: close\r\n"
        "Content-Type: application/problem+json\r\n"
        f"Content-Length: {len(body)}\r\n"
        f"X-Request-ID: {request_id}\r\n\r\n"
    )
    return head.encode() + body
