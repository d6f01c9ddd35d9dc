"""How a worker's connections share its time and its memory."""

import time
from collections.abc import Callable

import gevent  # type: ignore[import-untyped]
from gevent.event import Event  # type: ignore[import-untyped]
from gevent.lock import Semaphore  # type: ignore[import-untyped]

from referee.server import memory

UPLOAD_BYTES = 4 * 2**20
UNREAD_BYTES = 20 * 2**20
_SHORTEST_TURN, _LONGEST_TURN = 0.005, 0.05  # In seconds.
_POLLS = 3  # Enough for a new connection to be accepted, read and answered.
_WORTH_A_TRIM_SECONDS = 0.05  # A quicker request has used little, and a trim would slow the next.


def give_way() -> None:
    """Let every connection that is ready have its turn.

    gevent switches only when a socket would block. A timer, unlike `sleep(0)`, waits until the
    other sockets have been polled.
    """
    gevent.sleep(1e-9)


class Turns:
    """One long request at a time, in order of arrival, which pauses for the short ones."""

    def __init__(self) -> None:
        self._lock = Semaphore()
        self._holder: object = None
        self._pause_at = self._trim_after = 0.0
        self._objects_before = 0

    def queue(self) -> None:
        if self._holder is not gevent.getcurrent():
            self._lock.acquire()
            self._holder = gevent.getcurrent()
            self._objects_before = memory.objects_held()
            self._pause()
            self._trim_after = time.monotonic() + _WORTH_A_TRIM_SECONDS

    def yield_to_other_requests(self) -> None:
        if self._holder is gevent.getcurrent() and time.monotonic() > self._pause_at:
            self._pause()

    def leave(self) -> None:
        """End the current request's turn, if it has one."""
        if self._holder is gevent.getcurrent():
            memory.free_since(self._objects_before)
            if time.monotonic() > self._trim_after:
                memory.trim()
            self._holder = None
            self._lock.release()

    def _pause(self) -> None:
        started = time.monotonic()
        for _ in range(_POLLS):
            give_way()
        now = time.monotonic()
        # As long as the others had, within bounds, so that a crowd cannot starve it either.
        self._pause_at = now + min(max(now - started, _SHORTEST_TURN), _LONGEST_TURN)


class Uploads:
    """The bytes of large requests that have yet to be answered.

    Past the limit only the oldest goes on arriving. The others wait in the network's buffers.
    """

    def __init__(self) -> None:
        self._sizes: dict[object, int] = {}
        self._total = 0
        self._freed = Event()

    @property
    def full(self) -> bool:
        return self._total > UPLOAD_BYTES

    def wait_for_room(self, owner: object) -> None:
        self._sizes.setdefault(owner, 0)
        while self.full and next(iter(self._sizes)) is not owner:
            self._freed.wait()

    def add(self, owner: object, size: int) -> None:
        self._sizes[owner] += size
        self._total += size

    def remove(self, owner: object) -> None:
        if owner in self._sizes:
            self._total -= self._sizes.pop(owner)
            freed, self._freed = self._freed, Event()
            freed.set()


class UnreadAnswers:
    """The answers that wait for their clients.

    They are in memory already, so past the limit some must go: those that stalled first.
    """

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


class Crowd:
    """What one worker's connections have in common."""

    def __init__(self, idle_seconds: float, stopping: Callable[[], bool]) -> None:
        self.idle_seconds = idle_seconds
        self.stopping = stopping
        self.turns = Turns()
        self.uploads = Uploads()
        self.unread = UnreadAnswers()
