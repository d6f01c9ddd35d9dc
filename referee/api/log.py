"""Writing to standard output and standard error without ever waiting for their reader."""

import io
import os
import sys
from select import select  # By name, so that gevent does not swap in its slower one.
from typing import Any

from referee.api import counts

# A pipe takes a write of up to this size whole, however many workers share it.
LONGEST_LINE = 4096


def write_line(descriptor: int, line: bytes) -> None:
    """A full pipe or disk must not cost a caller an answer: the line is dropped and counted."""
    try:
        # O_NONBLOCK would also change the stream for every other program that shares it.
        if sys.platform == "win32" or select((), (descriptor,), (), 0)[1]:
            os.write(descriptor, line)
            return
    except OSError:
        pass
    counts.current.add_dropped_line()


class _LineWriter(io.FileIO):
    _unfinished = b""

    def write(self, data: Any) -> int:
        *lines, self._unfinished = (self._unfinished + data).split(b"\n")
        for line in lines:
            write_line(self.fileno(), line[: LONGEST_LINE - 1] + b"\n")
        return len(data)


def text_stream(descriptor: int) -> io.TextIOWrapper:
    """A replacement for `sys.stdout` or `sys.stderr` that writes by `write_line`."""
    writer = _LineWriter(descriptor, "w", closefd=False)
    return io.TextIOWrapper(writer, "utf-8", "backslashreplace", line_buffering=True)
