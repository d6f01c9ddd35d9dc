"""How a worker's connections share its time and its memory."""

import gc
import time
from collections.abc import Callable

import gevent  # type: ignore[import-untyped]
from gevent.event import Event  # type: ignore[import-untyped]
from gevent.lock import Semaphore  # type: ignore[import-untyped]

UPLOAD_BYTES = 4 * 2**20
UNREAD_BYTES = 20 * 2**20


def poll_other_connections() -> None:
    """gevent switches only when a socket would block, and `sleep(0)` polls no socket."""
    gevent.sleep(1e-9)


class LongRequests:
    """Runs one long request at a time, in order of arrival, and pauses it for the short ones."""

    def __init__(self) -> None:
        self._lock = Semaphore()
        self._running: object = None
        self._pause_at = 0.0

    def queue(self) -> None:
        if self._running is not gevent.getcurrent():
            self._lock.acquire()
            self._running = gevent.getcurrent()
            self.yield_to_other_requests()

    def yield_to_other_requests(self) -> None:
        if self._running is gevent.getcurrent() and (paused := time.monotonic()) > self._pause_at:
            for _ in range(3):  # Enough for a new connection to be accepted, read and answered.
                poll_other_connections()
            now = time.monotonic()
            # Run for as long as we just paused, from 5 to 50 ms, so that a crowd cannot starve us.
            self._pause_at = now + min(max(now - paused, 0.005), 0.05)

    def finish(self) -> None:
        if self._running is gevent.getcurrent():
            gc.collect(1)  # A refusal's traceback is a cycle, which holds the whole parsed body.
            self._running = None
            self._lock.release()


class Uploads:
    """The bytes of large requests that have yet to be answered.

    Past the limit only the oldest is read. The others wait in the network's buffers.
    """

    def __init__(self) -> None:
        self._sizes: dict[object, int] = {}
        self._total = 0
        self._freed = Event()

    @property
    def full(self) -> bool:
        return self._total > UPLOAD_BYTES

    def wait_for_room(self, connection: object) -> None:
        self._sizes.setdefault(connection, 0)
        while self.full and next(iter(self._sizes)) is not connection:
            self._freed.wait()

    def add(self, connection: object, size: int) -> None:
        self._sizes[connection] += size
        self._total += size

    def remove(self, connection: object) -> None:
        if connection in self._sizes:
            self._total -= self._sizes.pop(connection)
            freed, self._freed = self._freed, Event()
            freed.set()


class UnreadAnswers:
    """Answers that wait for their clients. Past the limit, the first to stall are hung up on."""

    def __init__(self) -> None:
        self._sizes: dict[Callable[[], None], int] = {}

    def add(self, hang_up: Callable[[], None], size: int) -> None:
        while self._sizes and sum(self._sizes.values()) + size > UNREAD_BYTES:
            stalled_first = next(iter(self._sizes))
            self.remove(stalled_first)
            stalled_first()
        self._sizes[hang_up] = size

    def remove(self, hang_up: Callable[[], None]) -> None:
        self._sizes.pop(hang_up, None)


# Each worker is a process, and so has its own.
long_requests = LongRequests()
uploads = Uploads()
unread_answers = UnreadAnswers()
