"""Posts JSON to the server under test, and to no other: no redirect is followed, no proxy used."""

import http.client
import re
import socket
import ssl
import threading
import time
from contextlib import closing, suppress
from typing import Any
from urllib.parse import quote, urlsplit

import orjson

from referee import __version__
from referee.conformance.runner.engine import (
    LARGEST_ANSWER,
    LONGEST_QUOTE,
    BadAnswer,
    NoAnswer,
    RunFailure,
    parsed,
)

_HEADERS = {
    "Accept": "application/json, application/problem+json",
    "Connection": "close",
    "Content-Type": "application/json",
    "User-Agent": f"referee/{__version__}",
}


class Remote:
    def __init__(self, url: str, timeout: float) -> None:
        try:
            parts = urlsplit(url)
            self._host = (parts.hostname or "").encode("idna").decode()
            self._port = {"http": 80, "https": 443}[parts.scheme]
            self._port = self._port if parts.port is None else parts.port
        except (KeyError, ValueError):
            self._host = ""
        if "@" in url.partition("//")[2].partition("/")[0]:
            raise RunFailure("The URL cannot hold a user name or a password.")
        if not self._host or re.search(r"[\x00-\x20\x7f?#]", url):
            raise RunFailure(f"{url!r} is not a server's URL, such as http://127.0.0.1:8000.")
        self._prefix = quote(parts.path.rstrip("/"), safe="/%:@!$&'()*+,;=")
        self._tls = ssl.create_default_context() if parts.scheme == "https" else None
        self._timeout = timeout
        self.name = url.rstrip("/")

    def asking(self, path: str) -> str:
        return f"POST {self.name}{path}"

    def post(self, path: str, request: Any) -> tuple[int, Any]:
        response, data = self._exchange(self._prefix + path, orjson.dumps(request))
        status = response.status
        if 300 <= status < 400:
            target = response.getheader("Location", "")[: 2 * LONGEST_QUOTE]
            raise BadAnswer(f"The answer is a redirect ({status}) to {target!r}: none is followed.")
        try:
            return status, parsed(data, f"The answer ({status})")
        except BadAnswer as error:
            error.status = status
            raise

    def _exchange(self, path: str, body: bytes) -> tuple[http.client.HTTPResponse, bytes]:
        deadline = time.monotonic() + self._timeout
        try:
            with closing(self._connection()) as connection:
                connection.connect()
                # A socket's timeout starts again with each byte, so a trickle would never end.
                alarm = threading.Timer(deadline - time.monotonic(), _cut, [connection.sock])
                alarm.start()
                try:
                    connection.request("POST", path, body, _HEADERS)
                    with connection.getresponse() as response:
                        data = response.read(LARGEST_ANSWER + 1)
                finally:
                    alarm.cancel()
        except (OSError, ValueError, http.client.HTTPException) as error:
            if time.monotonic() < deadline:
                raise NoAnswer(f"No answer: {_cause(error)}.") from None
        if time.monotonic() >= deadline:
            raise NoAnswer(f"No answer within {self._timeout:g} s.")
        return response, data

    def _connection(self) -> http.client.HTTPConnection:
        if self._tls:
            return http.client.HTTPSConnection(
                self._host, self._port, timeout=self._timeout, context=self._tls
            )
        return http.client.HTTPConnection(self._host, self._port, timeout=self._timeout)


def _cut(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return (error.strerror or str(error)).rstrip(".")
    return "what came back is not whole HTTP"
