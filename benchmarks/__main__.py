"""Measure Referee against a plain Flask echo, and print a Markdown table."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from benchmarks import games, memory, scaling, speed
from benchmarks.report import Row, table
from benchmarks.servers import ROOT, Server, free_port, gunicorn, running

ROWS = (*speed.ROWS, "scaling", "memory")


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError
    return int(text)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("--rows", nargs="+", choices=ROWS, default=ROWS, help="what to measure (all)")
    add("--games", nargs="+", choices=games.GAMES, default=games.GAMES, help="on what (both)")
    add("--seconds", type=positive, default=2, help="the length of one load (2)")
    add("--repeats", type=positive, default=5, help="how often each is measured (5)")
    add("--requests", type=positive, default=200_000, help="for the memory row (200000)")
    arguments = parser.parse_args()
    if not shutil.which("wrk"):
        parser.error("wrk is not installed.")
    return arguments


@contextmanager
def _fastapi() -> Iterator[Server]:
    """One uvicorn worker at its quickest, from an environment of its own."""
    _progress("Installing FastAPI in a temporary environment")
    with tempfile.TemporaryDirectory() as home:
        subprocess.run([sys.executable, "-m", "venv", home], check=True)
        install = [f"{home}/bin/pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*install, "-r", ROOT / "benchmarks/requirements.txt"], check=True)
        port = free_port()
        options = [f"--port={port}", "--no-access-log", "--loop=uvloop", "--http=httptools"]
        with running([f"{home}/bin/uvicorn", "benchmarks.typed_echo:app", *options], port) as echo:
            yield echo


def _progress(step: str) -> None:
    print(f"{step} ...", file=sys.stderr)


def _measure(arguments: argparse.Namespace) -> Iterator[Row]:
    rows, seconds, repeats = arguments.rows, arguments.seconds, arguments.repeats
    with ExitStack() as stack:
        referee = stack.enter_context(gunicorn())
        baseline = stack.enter_context(gunicorn("benchmarks.baseline:app"))
        fastapi = stack.enter_context(_fastapi()) if "fastapi" in rows else None
        _progress("Recording games")
        records = {game: games.whole_games(referee, game) for game in arguments.games}
        if set(rows) & set(speed.ROWS):
            for game, played in records.items():
                _progress(f"Measuring {game}")
                yield from speed.measure(
                    game, played, referee, baseline, fastapi, rows, seconds, repeats
                )
        if "scaling" in rows:
            _progress("Measuring scaling")
            yield from scaling.measure(referee, records, min(repeats, 3))
        if "memory" in rows:
            _progress("Measuring memory")
            yield from memory.measure(referee, records, arguments.requests)


def main() -> int:
    arguments = _arguments()
    rows = list(_measure(arguments))
    print(table(rows))
    print(
        f"\nOne worker; {os.cpu_count()} cores, {platform.machine()} {platform.system()}, "
        f"Python {platform.python_version()}. "
        f"Medians of {arguments.repeats} runs of {arguments.seconds} s."
    )
    return int(any(row.met is False for row in rows))


if __name__ == "__main__":
    sys.exit(main())
