"""The engine under test, whether it is a server or a program."""

from typing import Any, Protocol

import orjson

from referee.operations.json_input import nesting_problem

LARGEST_ANSWER = 16 * 2**20
LONGEST_QUOTE = 80


class RunFailure(Exception):
    """The run cannot go on. Each argument is a line that says why."""


class BadAnswer(Exception):
    """The answer cannot be compared with a case. The message may have several lines."""

    # Set where a server gave one, since it may mean that the case is skipped.
    status: int | None = None


class NoAnswer(BadAnswer):
    """The connection failed, the program exited, or the time ran out."""


class Engine(Protocol):
    @property
    def name(self) -> str: ...

    def post(self, path: str, request: Any) -> tuple[int, Any]:
        """The status and the parsed body. Raises `BadAnswer`."""

    def asking(self, path: str) -> str:
        """How an error names a request to that path."""


def parsed(data: bytes, subject: str) -> Any:
    """Raises `BadAnswer`, with a sentence that starts with `subject`."""
    if len(data) > LARGEST_ANSWER:
        raise BadAnswer(f"{subject} is larger than {LARGEST_ANSWER >> 20} MiB.")
    try:
        value = orjson.loads(data)
    except orjson.JSONDecodeError:
        raise BadAnswer(f"{subject} is not JSON. It starts {start_of(data)}.") from None
    if nesting_problem(value):
        raise BadAnswer(f"{subject} is nested deeper than any in the contract.")
    return value


def start_of(data: bytes) -> str:
    return repr(data[:LONGEST_QUOTE].decode(errors="replace").rstrip())
