"""Runs a command, and turns whatever stops it into a message and an exit code."""

import io
import os
import sys
import traceback
from collections.abc import Sequence

import click

from referee.cli.commands import referee
from referee.cli.terminal import Failure
from referee.conformance.runner.engine import RunFailure
from referee.printable import safe

NO_VERDICT = 2
INTERRUPTED = 130


def main(args: Sequence[str] | None = None) -> int:
    """The exit code. Not click's own `main`: that fails with 1, which here means a verdict."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    try:
        if sys.stdout is None:
            raise Failure("Standard output is closed.")
        try:
            return _run(list(sys.argv[1:] if args is None else args))
        finally:
            sys.stdout.flush()
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "referee"
        # click puts a missing argument's choices on lines of their own.
        message = error.format_message().replace("\n\t", " ")
        stop = "" if message.endswith((".", "?", ")")) else "."
        _complain(f"{message}{stop} See `{path} --help`.")
    except (Failure, RunFailure) as failure:
        _complain(*failure.args)
    except OSError as error:  # Files and servers are reported where they are opened.
        _discard(sys.stdout.fileno())
        _complain(f"Cannot write the output: {error.strerror}.")
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception:
        traceback.print_exc()
    return NO_VERDICT


def _run(args: list[str]) -> int:
    try:
        with referee.make_context("referee", args) as context:
            agreed = referee.invoke(context)
    except click.exceptions.Exit as finished:
        return finished.exit_code
    return 1 if agreed is False else 0


def _complain(*lines: str) -> None:
    try:
        for line in lines:
            click.echo(f"Error: {safe(line)}", err=True)
    except OSError:
        _discard(sys.stderr.fileno())


def _discard(descriptor: int) -> None:
    """Else Python tries again to write what is buffered as it exits, and reports that too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
