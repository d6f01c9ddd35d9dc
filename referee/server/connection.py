"""A client's socket, with a deadline for each stage of a request."""

import socket
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from gevent.socket import wait_read  # type: ignore[import-untyped]
from werkzeug.exceptions import RequestTimeout

from referee.server.sharing import long_requests, poll_other_connections, unread_answers, uploads

HEADER_SECONDS = 5
BODY_SECONDS = 10
CROWDED_BODY_SECONDS = 2  # For a large body, while the worker has no room for more of them.
ANSWER_SECONDS = 60
# How often a wait checks its deadline. Once the worker is stopping, this is also how long a
# busy client has to send its next request, whose answer tells it that the connection closes.
_POLL_SECONDS = 0.5
# A request or an answer up to this size is not counted against the worker's memory.
_SMALL_BYTES = 2**14
_READ_BYTES = 2**17
_FIRST_WRITE_BYTES = 2**20  # How much of a body is copied, to go out with its headers.


class Connection:
    """Wraps the socket. Each deadline covers a whole transfer, however slowly bytes arrive."""

    def __init__(
        self, client: socket.socket, idle_seconds: float, stopping: Callable[[], bool]
    ) -> None:
        self._client = client
        self._idle_seconds = idle_seconds
        self._stopping = stopping
        self._pending = getattr(client, "pending", lambda: 0)  # Bytes that TLS has decrypted.
        self.hung_up = False
        client.settimeout(_POLL_SECONDS)
        self.await_request()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def setblocking(self, blocking: bool) -> None:
        """Ignored: gunicorn would take the timeout away."""

    def await_request(self) -> None:
        self._stage, self._since = "idle", monotonic()
        self._received = 0
        self._answer_by: float | None = None
        self._held_headers = b""
        self.first_bytes = b""

    def await_body(self) -> None:
        self._stage, self._since = "body", monotonic()
        if not self._received:  # A pipelined request has not waited in `recv`.
            poll_other_connections()

    def end_work(self) -> None:
        """Let the next long request run, and the next large upload be read."""
        long_requests.finish()
        uploads.remove(self)

    def recv(self, size: int) -> bytes:
        """Returns no bytes, which closes the connection, if it idles or its headers are late."""
        large = self._received > _SMALL_BYTES and self._answer_by is None
        while not self._is_late(large):
            try:
                # Waiting first lets other connections run, however quick this client is.
                if not self._pending():
                    wait_read(self._client.fileno(), _POLL_SECONDS)
                data = (
                    self._recv_large(size) if large else self._client.recv(min(size, _SMALL_BYTES))
                )
            except TimeoutError:
                if self._stage == "idle" and self._has_idled_enough():
                    break
                continue
            if self._stage == "idle":
                self._stage, self._since = "headers", monotonic()
            if self._stage == "headers" and not large:
                self.first_bytes += data
            self._received += len(data)
            return data
        return b""

    def _recv_large(self, size: int) -> bytes:
        started = monotonic()
        uploads.wait_for_room(self)
        self._since += monotonic() - started  # That wait is not the client's fault.
        data = self._client.recv(min(size, _READ_BYTES))
        uploads.add(self, len(data))
        return data

    def _has_idled_enough(self) -> bool:
        return self._stopping() or monotonic() - self._since >= self._idle_seconds

    def _is_late(self, large: bool) -> bool:
        """Whether the headers are late. A late body raises, since it can be given an answer."""
        if self._stage != "body":
            return self._stage == "headers" and monotonic() - self._since > HEADER_SECONDS
        allowed = CROWDED_BODY_SECONDS if large and uploads.full else BODY_SECONDS
        if monotonic() - self._since > allowed:
            raise RequestTimeout(f"The body did not arrive in {allowed} seconds.")
        return False

    def sendall(self, data: bytes) -> None:
        """Hold the headers back, to send them with the body.

        A proxy cannot retry once it has headers, so a worker killed between two writes
        would lose the request.
        """
        if self._answer_by is None:
            self.end_work()
            self._answer_by, self._held_headers = monotonic() + ANSWER_SECONDS, data
            return
        headers, self._held_headers = self._held_headers, b""
        self._send(memoryview(headers + data[:_FIRST_WRITE_BYTES]), self._answer_by, len(data))
        if len(data) > _FIRST_WRITE_BYTES:
            self._send(memoryview(data)[_FIRST_WRITE_BYTES:], self._answer_by, len(data))

    def flush(self) -> None:
        """Send the headers of an answer that has no body."""
        if self._held_headers:
            self.sendall(b"")

    def _send(self, rest: memoryview, deadline: float, answer_size: int) -> None:
        """Hangs up on a client that is gone or too slow, and raises nothing.

        In passing an error on, gunicorn makes a cycle, which would keep the answer in memory.
        """
        counted = answer_size > _SMALL_BYTES
        while rest and not self.hung_up:
            if counted:
                unread_answers.add(self._hang_up, answer_size)
            try:
                rest = rest[self._send_some(rest, deadline) :]
            except OSError:
                self._hang_up()
            finally:
                if counted:
                    unread_answers.remove(self._hang_up)

    def _send_some(self, data: memoryview, deadline: float) -> int:
        while monotonic() < deadline:
            try:
                return self._client.send(data)
            except TimeoutError:
                continue
        raise TimeoutError

    def _hang_up(self) -> None:
        self.hung_up = True
        with suppress(OSError):
            self._client.shutdown(socket.SHUT_RDWR)  # This wakes the write that is waiting.
