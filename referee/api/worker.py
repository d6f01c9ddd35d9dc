"""gunicorn's gevent worker, made fair between connections and firm with slow ones."""

import socket
import time
from typing import Any

import gevent  # type: ignore[import-untyped]
from gunicorn.http.body import ChunkedReader
from gunicorn.http.errors import ParseException
from gunicorn.util import write_nonblock
from gunicorn.workers.ggevent import GeventWorker
from werkzeug.exceptions import BadRequest, HTTPException, RequestTimeout

# The time that a client has to send a body, and again to take each part of the answer.
TRANSFER_SECONDS = 10


def _give_way() -> None:
    """Let every connection that is ready have its turn.

    gevent switches only when a socket would block, so a quick client could hold the worker
    for ever. A timer, unlike `sleep(0)`, waits until the other sockets have been polled.
    """
    gevent.sleep(1e-9)


class _Upload:
    """A socket while a body is read from it: all the reads share one deadline."""

    def __init__(self, client: socket.socket) -> None:
        self._client = client
        self._deadline = time.monotonic() + TRANSFER_SECONDS

    def recv(self, size: int) -> bytes:
        _give_way()
        left = self._deadline - time.monotonic()
        if left > 0:
            with gevent.Timeout(left, False):
                return self._client.recv(size)
        raise RequestTimeout(f"The body did not arrive within {TRANSFER_SECONDS} seconds.")


class _Chunks:
    """A chunked body whose broken framing is the client's fault, not the app's."""

    def __init__(self, reader: ChunkedReader) -> None:
        self._reader = reader

    def read(self, size: int) -> bytes:
        try:
            return self._reader.read(size)
        except (ParseException, OSError) as error:
            raise BadRequest("The body's chunked encoding is broken or cut short.") from error


def _drain(body: Any) -> bool:
    """Discard what the app left unread, and say whether the body's end was reached.

    Most clients send the whole body before they read: hung up on, they would never see a 413.
    """
    try:
        while not body.failed and body.read(65536):
            pass
    except (HTTPException, OSError):
        return False
    return not body.failed


class Worker(GeventWorker):
    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> None:  # type: ignore[override]
        sock.settimeout(TRANSFER_SECONDS)
        req.unreader.sock = _Upload(sock)
        if isinstance(req.body.reader, ChunkedReader):
            req.body.reader = _Chunks(req.body.reader)
        # StopIteration is how gunicorn says "close this connection".
        try:
            super().handle_request(listener_name, req, sock, addr)
        except TimeoutError:
            raise StopIteration from None
        except StopIteration:
            sock.shutdown(socket.SHUT_WR)
            _drain(req.body)
            raise
        if not _drain(req.body):
            raise StopIteration
        req.unreader.sock = sock
        sock.settimeout(None)  # The wait for the next request is bounded by `keepalive`.
        _give_way()

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        """Answer as the API does. gunicorn's own answer is HTML, and its log quotes the request."""
        # Not at the top: the master imports this module before the metrics have a directory.
        from referee.api.refusals import refusal

        if isinstance(exc, Exception):  # Anything else is the worker being stopped.
            try:
                write_nonblock(client, refusal(exc))
            except OSError:
                self.log.debug("The client left before its refusal.")
