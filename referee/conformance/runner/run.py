"""Opens the engine under test, and asks it each case."""

import signal
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from referee.conformance.case import Case
from referee.conformance.runner.engine import BadAnswer, Engine, NoAnswer, RunFailure
from referee.conformance.runner.program import Program
from referee.conformance.runner.remote import Remote
from referee.conformance.runner.results import Result, check
from referee.conformance.scope import Scope

# A case may crash a handler. This many in a row mean that the engine is gone, or is not one.
_MOST_SILENT = 3


@contextmanager
def open_engine(url: str | None, command: str | None, timeout: float) -> Iterator[Engine]:
    if not timeout > 0:  # NaN passes click's range.
        raise RunFailure("--timeout takes a number of seconds.")
    if url is not None and command is None:
        yield Remote(url, timeout)
    elif command is not None and url is None:
        program = Program(command, timeout)
        with _terminating_as_interrupt():
            try:
                yield program
                program.finish()
            finally:
                program.kill()
    else:
        raise RunFailure("Give either a server's URL or --command. See `referee conform --help`.")


@contextmanager
def _terminating_as_interrupt() -> Iterator[None]:
    """A CI job that is cancelled gets SIGTERM, which would leave a hung program running."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def ask_each(engine: Engine, scope: Scope, cases: Iterable[Case]) -> list[Result]:
    results: list[Result] = []
    silent, spoke_json = 0, False
    for case in cases:
        started = time.perf_counter()
        try:
            result = check(engine, scope, case)
            silent, spoke_json = 0, True
        except BadAnswer as error:
            result = Result(case, error=str(error))
            silent = silent + 1 if isinstance(error, NoAnswer) else 0
            asked = len(results) + 1
            if silent == asked or (asked == _MOST_SILENT and not spoke_json):
                raise RunFailure(*f"{engine.asking(case.path)}: {error}".split("\n")) from None
            if silent == _MOST_SILENT:
                stopped = f"{engine.name} stopped at the case {results[1 - silent].case.id}."
                raise RunFailure(*f"{stopped} {error}".split("\n")) from None
        results.append(replace(result, seconds=time.perf_counter() - started))
    return results
