"""Reading a file or standard input, within the API's limit on a body."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from referee.api.body import LARGEST_BODY, check_size
from referee.cli.terminal import Failure


@contextmanager
def opened(file: str) -> Iterator[BinaryIO]:
    try:
        if file != "-":
            with open(file, "rb") as stream:
                yield stream
        elif sys.stdin is None:
            raise Failure("Standard input is closed.")
        else:
            yield sys.stdin.buffer
    except OSError as error:
        name = "standard input" if file == "-" else repr(file)
        raise Failure(f"Cannot read {name}: {error.strerror}.") from None


def read_line(stream: BinaryIO) -> bytes:
    line = stream.readline(LARGEST_BODY + 1)
    check_size(len(line))
    return line


def read_rest(stream: BinaryIO, start: bytes = b"") -> bytes:
    data = start + stream.read(LARGEST_BODY + 1)
    check_size(len(data))
    return data
