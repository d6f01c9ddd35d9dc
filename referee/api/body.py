"""Reading a request's body, within limits."""

from collections.abc import Callable
from typing import Any

from flask import Request

from referee._schemas import quoted
from referee.operations import batch
from referee.operations.json_input import LARGEST_BODY, check_size, parse_json
from referee.operations.problems import Problem, problem_at

JSON = "application/json"
# With no type, as plain text, or as `curl -d` sends it, a body is read as JSON too.
_JSON_TYPES = frozenset({JSON, "", "text/plain", "application/x-www-form-urlencoded"})
# Other values of Content-Encoding are let through: some clients put their charset there.
_COMPRESSIONS = frozenset({"br", "compress", "deflate", "gzip", "x-compress", "x-gzip", "zstd"})
_LARGE_BODY = 2**17
_ZIP_START = b"PK"  # A workbook, which is far larger unpacked.

# A long request may need tens of megabytes. Our gevent worker replaces this, to run one at a time.
queue_long_request: Callable[[], None] = lambda: None  # noqa: E731


def read_body(request: Request) -> bytes:
    """The whole body. Raises `Problem` if it is too large, cut short or compressed."""
    # From the environ: `request.headers` costs several times as much.
    for coding in request.environ.get("HTTP_CONTENT_ENCODING", "").lower().split(","):
        if coding.strip() in _COMPRESSIONS:
            message = f"The body is compressed with {coding.strip()}. Send it uncompressed."
            raise Problem(415, message)
    stated = request.content_length or 0
    check_size(stated)
    # A chunked body states no length, so one byte more than the limit is read to find out.
    data = request.stream.read(stated or LARGEST_BODY + 1)
    check_size(len(data))
    if len(data) < stated:
        message = f"The body has {len(data):,} bytes, but Content-Length is {stated:,}."
        raise problem_at(400, "", message)
    if len(data) > _LARGE_BODY or request.path == batch.PATH or data.startswith(_ZIP_START):
        queue_long_request()  # Before it is parsed, so that it waits as bytes and not as objects.
    return data


def json_body(request: Request, hint: str = "") -> Any:
    """`hint` is added to a refusal of the body as a whole."""
    if request.environ.get("CONTENT_TYPE") != JSON:
        kind = request.mimetype
        if kind not in _JSON_TYPES and not kind.endswith("+json"):
            raise Problem(415, f"Send Content-Type: {JSON}, not {quoted(kind)}.{hint}")
    try:
        return parse_json(read_body(request))
    except Problem as problem:
        if problem.status == 400:
            problem.detail = f"{problem.detail}{hint}"
        raise
