"""All that the command prints goes through here, so that callers' text stays text."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextvars import ContextVar
from typing import Any, TypeVar

import click
from wcwidth import wcswidth

from referee.core.messages import ENGLISH, Language, Message
from referee.printable import json_text, safe

T = TypeVar("T")
Line = str | Message

# The language of what a player reads, for as long as one command runs.
language: ContextVar[Language] = ContextVar("language", default=ENGLISH)


class Failure(Exception):
    """Ends the command with exit code 2. Each argument is a line for standard error."""


def _printed(value: Line | int) -> str:
    return safe(language.get().word(value) if isinstance(value, Message) else str(value))


def say(lines: Iterable[Line]) -> None:
    sys.stdout.writelines(_printed(line) + "\n" for line in lines)


def write_json(value: Any) -> None:
    """One value a line, which ends the same way on every system."""
    sys.stdout.buffer.write(json_text(value).encode() + b"\n")


def table(header: Sequence[Line], rows: Iterable[Sequence[Any]], text_column: int) -> list[str]:
    """Figures are set to the right, and the one column of text to the left."""
    cells = [list(map(_printed, row)) for row in (header, *rows)]
    widths = [max(map(wcswidth, column)) for column in zip(*cells, strict=True)]

    def padded(index: int, cell: str) -> str:
        gap = " " * (widths[index] - wcswidth(cell))
        return cell + gap if index == text_column else gap + cell

    return ["  ".join(padded(*each) for each in enumerate(row)).rstrip() for row in cells]


def progress(items: Iterable[T], length: int, label: str, wanted: bool = True) -> Iterator[T]:
    """Shows a bar on standard error, if that is a terminal."""
    if not (wanted and sys.stderr and sys.stderr.isatty()):
        yield from items
        return
    with click.progressbar(items, length, label, show_pos=True, file=sys.stderr) as bar:
        yield from bar
