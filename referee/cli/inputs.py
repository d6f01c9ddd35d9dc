"""What a command reads: a file or standard input, with a route's body or `simulate`'s lines."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, BinaryIO

from referee._schemas import MOST_MOVES, Json
from referee.cli.terminal import Failure
from referee.operations.json_input import LARGEST_BODY, check_size, parse_json
from referee.operations.problems import Problem

_STEP_FIELDS = {"game", "index", "state", "move", "ruling"}
_POSITION_FIELDS = {"state", "phase", "next"}


@contextmanager
def _opened(file: str) -> Iterator[BinaryIO]:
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


def _read_line(stream: BinaryIO) -> bytes:
    line = stream.readline(LARGEST_BODY + 1)
    check_size(len(line))
    return line


def _read_rest(stream: BinaryIO, start: bytes = b"") -> bytes:
    data = start + stream.read(LARGEST_BODY + 1)
    check_size(len(data))
    return data


def read_file(file: str) -> bytes:
    with _opened(file) as stream:
        return _read_rest(stream)


def judge_request(file: str) -> Any:
    with _opened(file) as stream:
        first, more = _read(stream)
        if not _is_step(first):
            return first
        if next(more, None):
            raise Failure("The input has more than one move. Give one line, or use `replay`.")
    return {"state": first["state"], "move": first["move"]}


def replay_request(file: str) -> Any:
    with _opened(file) as stream:
        first, more = _read(stream)
        if not _is_step(first):
            return first
        moves = [first["move"]]
        # One past the limit is enough for the operation to refuse them.
        for step in islice(more, MOST_MOVES):
            if step["game"] != first["game"]:
                raise Failure("""The input has several games. Pick one: grep '^{"game":0,'""")
            moves.append(step["move"])
    return {"state": first["state"], "moves": moves}


def state_request(file: str, **flags: str | None) -> Any:
    """A request about a state. A flag that is given replaces the file's field of that name."""
    with _opened(file) as stream:
        body, more = _read(stream)
        if next(more, None):
            raise Failure("The input has more than one state. Give one line.")
    if type(body) is not dict:
        return body
    if _is_step(body) or body.keys() >= _POSITION_FIELDS:
        body = {"state": body["state"]}
    return body | {name: value for name, value in flags.items() if value is not None}


def _read(stream: BinaryIO) -> tuple[Any, Iterator[Json]]:
    """The first JSON value, and the steps that follow it if it is one."""
    line = _read_line(stream)
    if step := _step(line):
        return step, _later_steps(stream)
    return parse_json(_read_rest(stream, line)), iter(())


def _later_steps(stream: BinaryIO) -> Iterator[Json]:
    for number, line in enumerate(iter(lambda: _read_line(stream), b""), 2):
        if step := _step(line):
            yield step
        elif line.strip():
            raise Failure(f"Line {number} is not a whole line from `referee simulate`.")


def _step(line: bytes) -> Json | None:
    try:
        value = parse_json(line)
    except Problem:
        return None
    return value if _is_step(value) else None


def _is_step(value: Any) -> bool:
    return type(value) is dict and value.keys() == _STEP_FIELDS
