"""All that the command prints goes through here, so that callers' text stays text."""

import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

import click

T = TypeVar("T")

# Controls, line breaks, changes of writing direction, and what UTF-8 or XML cannot hold.
UNSAFE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
# Code points that join the emoji before them: a skin tone, or a joiner and what follows it.
_JOINED = re.compile(r"[\U0001f3fb-\U0001f3ff]|\u200d[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f?")
_AS_EMOJI = re.compile(r".\ufe0f")


class Failure(Exception):
    """Ends the command with exit code 2. Each argument is a line for standard error."""


def safe(text: str) -> str:
    return UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def say(lines: Iterable[str]) -> None:
    sys.stdout.writelines(safe(line) + "\n" for line in lines)


def width(text: str) -> int:
    """The columns that a terminal gives to the text."""
    return sum(map(_columns, _AS_EMOJI.sub("..", _JOINED.sub("", text))))


def _columns(character: str) -> int:
    # The range is the vowels and finals of a Hangul syllable that is written in parts.
    if unicodedata.category(character) in ("Mn", "Me", "Cf") or "\u1160" <= character <= "\u11ff":
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1


def table(header: Sequence[str], rows: Iterable[Sequence[object]], text_column: int) -> list[str]:
    """Figures are set to the right, and the one column of text to the left."""
    cells = [[_as_printed(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]

    def padded(index: int, cell: str) -> str:
        gap = " " * (widths[index] - width(cell))
        return cell + gap if index == text_column else gap + cell

    return ["  ".join(padded(*each) for each in enumerate(row)).rstrip() for row in cells]


def _as_printed(text: str) -> str:
    encoding = sys.stdout.encoding or "utf-8"
    return safe(text).encode(encoding, "backslashreplace").decode(encoding)


def progress(items: Iterable[T], length: int, label: str, wanted: bool = True) -> Iterator[T]:
    """Shows a bar on standard error, if that is a terminal."""
    if not (wanted and sys.stderr and sys.stderr.isatty()):
        yield from items
        return
    with click.progressbar(items, length, label, show_pos=True, file=sys.stderr) as bar:
        yield from bar
