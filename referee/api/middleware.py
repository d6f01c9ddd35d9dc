"""What every request gets around its route: CORS, an id, a log line and a count.

This is plain WSGI because Flask's request hooks cost several times as much.
"""

import os
import re
import traceback
from collections.abc import Iterable
from datetime import UTC, datetime
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson
from flask import Flask, has_request_context, request

from referee.api import counts, log
from referee.api.cors import PREFLIGHT, Cors, Headers

_REQUEST_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9._:/+=-]{0,127}")
_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})
_JSON_LINE = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z


def install(app: Flask) -> None:
    """Wrap `app`. Call it last, so that every answer passes through."""
    app.wsgi_app = _wrap(app.wsgi_app, Cors())  # type: ignore[method-assign]
    # Flask's own report of an unhandled exception quotes its message and the path.
    app.log_exception = lambda exc_info: log_fault(exc_info[1])  # type: ignore[method-assign,arg-type]


def _wrap(inner: WSGIApplication, cors: Cors) -> Any:
    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if request_id is None or not _REQUEST_ID.fullmatch(request_id):
            request_id = new_request_id()
        environ["referee.request_id"] = request_id
        method = environ["REQUEST_METHOD"]
        preflight = method == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ

        def start(status: str, headers: Headers, *exc_info: Any) -> Any:
            route = "preflight" if preflight else _route(environ)
            known_method = method if method in _METHODS else "other"
            record(request_id, known_method, route, int(status[:3]), perf_counter() - started)
            allowed = cors.headers(environ.get("HTTP_ORIGIN"))
            headers = [*headers, *allowed, ("X-Request-ID", request_id)]
            return start_response(status, headers, *exc_info)

        if preflight:
            start("204 No Content", PREFLIGHT)
            return []
        return inner(environ, start)

    return middleware


def _route(environ: WSGIEnvironment) -> str:
    """The route's pattern. The path itself is the caller's text, and might hold anything."""
    rule = getattr(environ.get("werkzeug.request"), "url_rule", None)
    return "unmatched" if rule is None else str(rule.rule)


def new_request_id() -> str:
    return os.urandom(16).hex()


def record(request_id: str, method: str, route: str, status: int, seconds: float) -> None:
    """Count and log one answer."""
    counts.current.add(method, route, status, seconds)
    entry = {
        "time": datetime.now(UTC),
        "event": "request",
        "request_id": request_id,
        "method": method,
        "route": route,
        "status": status,
        "duration_ms": int(seconds * 1e6) / 1000,
    }
    log.write_line(1, orjson.dumps(entry, option=_JSON_LINE))


def log_fault(error: BaseException) -> None:
    """Log an unexpected exception's type and frames. Its message might quote a card or a seed."""
    request_id = request.environ.get("referee.request_id") if has_request_context() else None
    frames = traceback.extract_tb(error.__traceback__, limit=-20)
    places = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
    entry = {
        "time": datetime.now(UTC),
        "event": "fault",
        "request_id": request_id,
        "error": type(error).__qualname__,
        "traceback": places,
    }
    while places and len(orjson.dumps(entry)) >= log.LONGEST_LINE:
        del places[0]
    log.write_line(1, orjson.dumps(entry, option=_JSON_LINE))
