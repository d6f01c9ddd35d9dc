"""Counts of requests, in memory that a server's workers share.

prometheus_client's own multiprocess mode needs files, and so fails on a full disk, in a cleaned
temporary directory or under `--user`. Each process writes only to its own slot, so none waits.
"""

import logging
import mmap
import threading
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

# The upper bounds of the durations' buckets, in seconds.
BOUNDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5, float("inf"))

# A row is its labels as text, a count for each bucket, and the sum of the durations.
_LABEL_BYTES = 160
_ROW_BYTES = _LABEL_BYTES + 8 * (len(BOUNDS) + 1)
_SLOT_BYTES = 1024 * _ROW_BYTES


class Row(NamedTuple):
    method: str
    route: str
    status: str
    buckets: list[float]
    seconds: float


class Counts:
    def __init__(self, slots: int) -> None:
        self.slots = slots
        # With no file behind it, a mapping is shared with every process forked from this one.
        self._memory = memoryview(mmap.mmap(-1, slots * _SLOT_BYTES))
        self.dropped_lines = memoryview(mmap.mmap(-1, slots * 8)).cast("q")
        self.use_slot(0)

    def use_slot(self, slot: int) -> None:
        """Count on from what the slot's last worker left, so that totals never go back."""
        self._slot = slot
        self._figures: dict[tuple[str, str, int], memoryview[float]] = {}
        self._lock = threading.Lock()

    def add(self, method: str, route: str, status: int, seconds: float) -> None:
        """Labels are kept for ever, so none may be a caller's own text."""
        labels = method, route, status
        if labels not in self._figures:
            self._figures[labels] = self._find_or_start_row(f"{method} {status} {route}")
        figures = self._figures[labels]
        figures[bisect_left(BOUNDS, seconds)] += 1
        figures[-1] += seconds

    def add_dropped_line(self) -> None:
        self.dropped_lines[self._slot] += 1

    def rows(self) -> Iterator[Row]:
        """The rows of every slot, so the same labels may come several times."""
        for slot in range(self.slots):
            for labels, figures in self._rows_of(slot):
                if not labels[0]:
                    break
                text = bytes(labels).rstrip(b"\0").decode(errors="replace")
                method, status, route = text.split(" ", 2)
                yield Row(method, route, status, list(figures[:-1]), figures[-1])

    def _find_or_start_row(self, text: str) -> "memoryview[float]":
        wanted = text.encode()[:_LABEL_BYTES].ljust(_LABEL_BYTES, b"\0")
        with self._lock:
            for labels, figures in self._rows_of(self._slot):
                if not labels[0]:
                    # The first byte goes in last: it tells a reader that the row is whole.
                    labels[1:], labels[0] = wanted[1:], wanted[0]
                if labels == wanted:
                    return figures
        logging.getLogger(__name__).warning("The metrics are full, and leave out %s.", text)
        return memoryview(bytearray(_ROW_BYTES - _LABEL_BYTES)).cast("d")

    def _rows_of(self, slot: int) -> Iterator[tuple[memoryview, "memoryview[float]"]]:
        for start in range(slot * _SLOT_BYTES, (slot + 1) * _SLOT_BYTES, _ROW_BYTES):
            row = self._memory[start : start + _ROW_BYTES]
            yield row[:_LABEL_BYTES], row[_LABEL_BYTES:].cast("d")


# This process's own, until gunicorn's master puts one here that has a slot for each worker.
current = Counts(1)
