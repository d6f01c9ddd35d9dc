"""From CSV to a grid."""

import csv
import io
from collections.abc import Callable
from itertools import chain, islice
from operator import length_hint

from referee.core.messages import Message, Phrase
from referee.spreadsheet.cells import (
    MOST_COLUMNS,
    MOST_ROWS,
    MOST_TITLE_ROWS,
    TOO_MANY_COLUMNS,
    TOO_MANY_ROWS,
    Cell,
    trimmed,
)
from referee.spreadsheet.grid.encoding import decode
from referee.spreadsheet.grid.model import Grid

SEPARATORS = ",;\t"
# The separator is chosen by so many characters at the start.
_SAMPLE = 32_768
# The columns of a spreadsheet, which may write a separator for each.
_WIDEST_GRID = 16_384

_OPEN_QUOTE = Phrase("quote-never-closes", "A quote opens here and never closes.")
_ENORMOUS = Phrase("cell-enormous", "A cell of this row is enormous. Is a quote left open?")
_SWALLOWED = Phrase("quote-swallows-row", "A quote opens here and swallows the next row.")


def read_csv(data: bytes, charset: str | None, rate: Callable[[Grid], tuple[int, ...]]) -> Grid:
    """Splits on the separator whose grid `rate` likes best."""
    text, encoding = decode(data, charset)
    sample = text[:_SAMPLE]
    separator, *others = [each for each in SEPARATORS if each in sample] or [","]
    if others:
        separator = max(separator, *others, key=lambda each: rate(_split(sample, each)))
    grid = _split(text, separator)
    grid.encoding = encoding
    return grid


def _split(text: str, separator: str) -> Grid:
    """A row with a broken quote is noted and passed over, since in a title it does no harm."""
    grid, stream = Grid(), io.StringIO(text, newline="")
    for row in range(MOST_ROWS):
        start = stream.tell()
        if start == len(text):
            return grid
        cells, fault = _next_row(stream, separator)
        if fault:
            grid.faults[row] = Cell(row + 1, len(cells)).fault(fault)
            if row >= MOST_TITLE_ROWS:
                return grid
            stream.seek(start)
            stream.readline()
        elif texts := {
            column: tidy
            for column, cell in enumerate(cells)
            if cell and (tidy := cell if cell.isalnum() else trimmed(cell))
        }:
            grid.rows[row] = texts
    if stream.read(1):
        grid.faults[MOST_ROWS] = Cell(MOST_ROWS + 1, 0).fault(TOO_MANY_ROWS(most=MOST_ROWS))
    return grid


def _next_row(stream: io.StringIO, separator: str) -> tuple[list[str], Message | None]:
    """The row's cells; or those before its fault, and the fault."""
    # `csv` closes an open quote at the end without a word. It then has read this extra line too.
    extra = iter(["\n"])
    reader = csv.reader(chain(stream, extra), delimiter=separator, skipinitialspace=True)
    try:
        cells = next(reader)
    except csv.Error:
        return [], _ENORMOUS()
    if not length_hint(extra):
        return cells[:-1], _OPEN_QUOTE()
    if any(islice(cells, _WIDEST_GRID, None)):
        return cells[:_WIDEST_GRID], TOO_MANY_COLUMNS(most=MOST_COLUMNS)
    for column, cell in enumerate(cells if reader.line_num > 1 else ()):
        if _swallows_a_row(cell, separator):
            return cells[:column], _SWALLOWED()
    return cells, None


def _swallows_a_row(text: str, separator: str) -> bool:
    """As between two ditto marks. A name that we wrote begins with an apostrophe."""
    if text.startswith("'") or not ("\n" in text or "\r" in text):
        return False
    ends_in_next_quote = text.endswith('"') and text.count('"') == 1
    return ends_in_next_quote or (text.count(separator) >= 3 and any(map(str.isdecimal, text)))
