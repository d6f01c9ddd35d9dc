"""Asks the program under test: a line of JSON to its standard input, and one back."""

import os
import signal
import subprocess
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import IO, Any, cast

import orjson

from referee.conformance.runner.engine import (
    LARGEST_ANSWER,
    BadAnswer,
    NoAnswer,
    RunFailure,
    parsed,
    start_of,
)

# Each fault costs a new start, or a whole timeout.
MOST_FAULTS = 10
# How long a program has to exit by itself, once its input or its output is closed.
_GRACE_SECONDS = 1
_STDERR_LINES, _STDERR_WIDTH = 15, 200


class Program:
    """One process answers every request. After a fault it is killed, and another is started."""

    def __init__(self, command: str, timeout: float) -> None:
        if not command.strip():
            raise RunFailure("--command takes a command, such as 'node adapter.mjs'.")
        self.name, self._command, self._timeout = repr(command), command, timeout
        self._process: _Process | None = None
        self._faults = 0

    def asking(self, path: str) -> str:
        return f"{self.name}, asked for {path}"

    def post(self, path: str, request: Any) -> tuple[int, Any]:
        process = self._process = self._process or _Process(self._command)
        line = orjson.dumps({"path": path, "request": request}, option=orjson.OPT_APPEND_NEWLINE)
        try:
            return _status_and_body(process.exchange(line, self._timeout))
        except BadAnswer as error:
            self.kill()
            self._faults += 1
            lines = [str(error), *(f"stderr: {text}" for text in process.stderr)]
            if self._faults == MOST_FAULTS:
                given_up = f"{self.name} gave no usable answer {MOST_FAULTS} times. The last time:"
                raise RunFailure(given_up, *lines) from None
            raise type(error)("\n".join(lines)) from None

    def finish(self) -> None:
        """Closes its input. An answer too many means that others were given to the wrong cases."""
        extra = self._process.finish() if self._process else b""
        with suppress(BadAnswer):
            _status_and_body(extra)
            raise RunFailure(f"{self.name} wrote more answers than it was sent requests.")

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process = None


def _status_and_body(line: bytes) -> tuple[int, Any]:
    try:
        answer = parsed(line, "The answer's line")
    except BadAnswer as error:
        raise BadAnswer(f"{error} Write one line an answer, and logs to standard error.") from None
    if type(answer) is not dict or type(answer.get("status")) is not int:
        raise BadAnswer(
            f'The line is not {{"status": NUMBER, "body": ...}}. It starts {start_of(line)}.'
        )
    return answer["status"], answer.get("body")


class _Process:
    """A pipe cannot time out on every system, so threads do the waiting."""

    def __init__(self, command: str) -> None:
        pipe = subprocess.PIPE
        try:
            # In a session of its own, so that all that the shell starts can be killed with it.
            self._child = subprocess.Popen(
                command, shell=True, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise RunFailure(f"Cannot run {command!r}: {error.strerror}.") from None
        pipes = self._child.stdin, self._child.stdout, self._child.stderr
        self._input, self._output, self._errors = cast("tuple[IO[bytes], ...]", pipes)
        self.stderr: deque[str] = deque(maxlen=_STDERR_LINES)
        self._listener = self._reader = _started(self._keep_stderr)

    def exchange(self, request: bytes, timeout: float) -> bytes:
        line = self._next_line(request, timeout)
        if line is None:
            raise NoAnswer(f"No answer within {timeout:g} s. Does it end and flush each line?")
        if not line:
            raise NoAnswer(f"No answer: it {self._ending()}.")
        return line

    def finish(self) -> bytes:
        """The line that it writes after its last answer, if any."""
        with suppress(OSError):
            self._input.close()
        line = self._next_line(b"", _GRACE_SECONDS)
        if line is not None:
            self._ending()
        return line or b""

    def kill(self) -> None:
        with suppress(OSError):
            if hasattr(os, "killpg"):
                os.killpg(self._child.pid, signal.SIGKILL)
            self._child.kill()
        self._child.wait()
        for thread in (self._reader, self._listener):
            thread.join(_GRACE_SECONDS)
        if not self._reader.is_alive():  # Closing would wait for a thread that still reads.
            for pipe in (self._input, self._output):
                with suppress(OSError):
                    pipe.close()

    def _next_line(self, request: bytes, timeout: float) -> bytes | None:
        lines = []

        def ask() -> None:
            if request:
                with suppress(OSError):  # If it has exited, its output is at an end too.
                    self._input.write(request)
                    self._input.flush()
            lines.append(self._output.readline(LARGEST_ANSWER + 1))

        self._reader = _started(ask)
        self._reader.join(timeout)
        return lines[0] if lines else None

    def _keep_stderr(self) -> None:
        with self._errors:
            while line := self._errors.readline(2**16):
                if text := line.decode(errors="replace").rstrip():
                    self.stderr.append(text[:_STDERR_WIDTH])

    def _ending(self) -> str:
        try:
            code = self._child.wait(_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            return "closed its standard output"
        return f"exited with code {code}" if code >= 0 else f"was ended by signal {-code}"


def _started(work: Callable[[], None]) -> Thread:
    thread = Thread(target=work, daemon=True)
    thread.start()
    return thread
