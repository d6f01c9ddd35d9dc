"""The answer to a request that gunicorn could not hand to the app."""

import re
import socket

from gunicorn.http import errors

from referee.api import middleware
from referee.api.cors import PREFLIGHT, Cors
from referee.operations.problems import MEDIA_TYPE, Problem, problem_json
from referee.server.connection import Connection

_MALFORMED = "malformed-request"
_ORIGIN = re.compile(rb"\r\norigin:[ \t]*([!-~]+)", re.IGNORECASE)
_LONGEST_HEAD = 2**17


def _problem(error: Exception) -> Problem:
    match error:
        case errors.LimitRequestLine():
            return Problem(414, "The URL is too long.", code="too-large")
        case errors.LimitRequestHeaders():
            return Problem(431, "The headers are too many or too long.", code="too-large")
        case errors.ExpectationFailed():
            return Problem(417, "Expect can only be 100-continue.", code=_MALFORMED)
        case errors.InvalidResponseHeader() | errors.InvalidResponseHeaderName():
            pass  # These are the app's fault, though gunicorn files them with the client's.
        case errors.ParseException():
            return Problem(400, f"This is not valid HTTP. {str(error)[:200]}", code=_MALFORMED)
    middleware.log_fault(error)
    return Problem(500, "The server failed, and has logged where.")


def refuse(connection: Connection, error: Exception) -> None:
    """Send a whole HTTP answer for `error`, logged and counted like any other."""
    problem = _problem(error)
    head = _whole_head(connection) if problem.status == 414 else connection.first_bytes
    if problem.status == 414 and head.startswith(b"OPTIONS "):
        # A page may read the refusal of its request only if the preflight has passed.
        status, title, headers, body = 204, "No Content", PREFLIGHT, b""
    else:
        status, title, body = problem.status, problem.body["title"], problem_json(problem)
        headers = [("Content-Type", MEDIA_TYPE), ("Content-Length", str(len(body)))]
    request_id = middleware.new_request_id()
    middleware.record(request_id, "other", "unmatched", status, 0.0)
    origin = _ORIGIN.search(head)
    lines = [
        ("Connection", "close"),
        *headers,
        *Cors().headers(origin[1].decode() if origin else None),
        ("X-Request-ID", request_id),
    ]
    text = f"HTTP/1.1 {status} {title}\r\n" + "".join(f"{key}: {value}\r\n" for key, value in lines)
    connection.sendall(f"{text}\r\n".encode())
    connection.sendall(body)
    # Closing with bytes unread would reset the connection, and might lose the answer.
    connection.shutdown(socket.SHUT_WR)
    while connection.recv(_LONGEST_HEAD):
        pass


def _whole_head(connection: Connection) -> bytes:
    """gunicorn stops reading at a URL that is too long, and the page's origin comes after it."""
    head = connection.first_bytes
    while b"\r\n\r\n" not in head and len(head) < _LONGEST_HEAD:
        if not (more := connection.recv(_LONGEST_HEAD)):
            break
        head += more
    return head
