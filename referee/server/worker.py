"""gunicorn's gevent worker, with deadlines, and with connections that take turns."""

import socket
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

from gunicorn.http.body import ChunkedReader
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker
from werkzeug.exceptions import BadRequest, HTTPException

from referee.server.connection import HEADER_SECONDS, Connection
from referee.server.sharing import long_requests


class _ChunkedBody:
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
    if getattr(body.reader, "length", None) == 0 and not body.buf.tell():
        return True  # The usual case, found without a read.
    try:
        while not body.failed and body.read(2**14):
            pass
    except (HTTPException, OSError):
        return False
    return not body.failed


class Worker(GeventWorker):
    def run(self) -> None:
        # Not at the top: the master imports this module, and should not load the app.
        from referee.api import body
        from referee.operations import scheduling

        body.queue_long_request = long_requests.queue
        scheduling.yield_to_other_requests = long_requests.yield_to_other_requests
        super().run()

    def timeout_ctx(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """gunicorn has one deadline for both idling and headers. A `Connection` keeps its own."""
        return nullcontext()

    def handle(self, listener: Any, client: Any, addr: Any) -> None:
        idle_seconds = self.cfg.keepalive or HEADER_SECONDS
        connection: Any = Connection(client, idle_seconds, lambda: not self.alive)
        try:
            super().handle(listener, connection, addr)
        finally:
            connection.end_work()

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> None:  # type: ignore[override]
        sock.await_body()
        if isinstance(req.body.reader, ChunkedReader):
            req.body.reader = _ChunkedBody(req.body.reader)
        # StopIteration is how gunicorn says "close this connection".
        try:
            super().handle_request(listener_name, req, sock, addr)
            closing = False
        except StopIteration:
            closing = True
        sock.flush()
        if sock.hung_up:
            raise StopIteration
        if closing:
            sock.shutdown(socket.SHUT_WR)
        # gunicorn keeps the last request while its connection idles, and needs only this of it.
        req.headers = [header for header in req.headers if header[0] == "CONNECTION"]
        if not _drain(req.body) or closing:
            raise StopIteration
        sock.await_request()

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        """Answer as the API does. gunicorn's own answer is HTML, and its log quotes the request."""
        # Not at the top: the master imports this module, and should not load Flask.
        from referee.server.refusals import refuse

        if isinstance(exc, Exception):  # Anything else is the worker being stopped.
            with suppress(OSError, HTTPException):  # The client has left, or is too slow.
                refuse(client, exc)
