"""From CSV text to rows: finds the separator and the header, below any title."""

import csv
import io
from collections.abc import Iterator
from itertools import chain, islice
from operator import length_hint

from referee.core.messages import Phrase
from referee.spreadsheet.cells import (
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_MANY_COLUMNS,
    TOO_MANY_ROWS,
    Cell,
    Row,
    trimmed,
)
from referee.spreadsheet.header import (
    LAYOUTS,
    MOST_TITLE_ROWS,
    WHOLE_HEADER,
    Table,
    find_header,
    no_header,
)

_SEPARATORS = ",;\t"
_LONGEST_HEADER = 8192
# The columns of a spreadsheet, which may write a separator for each.
_WIDEST_GRID = 16_384

_EMPTY = Phrase("file-empty", "The file is empty.")
_OPEN_QUOTE = Phrase("quote-never-closes", "A quote opens here and never closes.")
_ENORMOUS = Phrase("cell-enormous", "A cell of this row is enormous. Is a quote left open?")
_SWALLOWED = Phrase("quote-swallows-row", "A quote opens here and swallows the next row.")


def read_table(text: str) -> Table:
    if not trimmed(text):
        raise Cell(1, 0).fault(_EMPTY().then(LAYOUTS()))
    lines = list(islice(_lines(text), MOST_TITLE_ROWS + 1))
    best, above, separator = 0, [], ","
    for candidate in _SEPARATORS:
        score, rows = find_header(_first_rows(text, lines, candidate))
        if score > best:
            best, above, separator = score, rows, candidate
        if best == WHOLE_HEADER:
            break
    if not best:
        raise no_header()
    number, _ = above.pop()
    start = sum(map(len, lines[: number - 1]))
    records = _records(text[start:], separator, number)
    header = number, _texts(next(records)[1])
    return Table(above, header, _rows(records, separator), may_be_shifted=True)


def _first_rows(text: str, lines: list[str], separator: str) -> Iterator[Row]:
    """Each line is tried afresh, so that a stray quote in a title swallows nothing."""
    start = 0
    for number, line in enumerate(lines, 1):
        reader = _reader(_lines(text[start : start + _LONGEST_HEADER]), separator)
        if texts := _texts(next(reader, [])):
            yield number, texts
        start += len(line)


def _lines(text: str) -> Iterator[str]:
    return io.StringIO(text, newline="")


def _reader(lines: Iterator[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _records(text: str, separator: str, number: int) -> Iterator[tuple[int, list[str]]]:
    # The reader closes an open quote at the end without a word. An added empty line shows it:
    # that is a record of its own unless a quote has swallowed it.
    added = iter(["\n"])
    try:
        for cells in _reader(chain(_lines(text), added), separator):
            if cells and not length_hint(added):
                raise Cell(number, len(cells) - 1).fault(_OPEN_QUOTE())
            if number > MOST_ROWS and length_hint(added):
                raise Cell(number, 0).fault(TOO_MANY_ROWS(most=MOST_ROWS))
            if any(islice(cells, _WIDEST_GRID, None)):
                raise Cell(number, _WIDEST_GRID).fault(TOO_MANY_COLUMNS(most=MOST_COLUMNS))
            yield number, cells
            number += 1
    except csv.Error:
        raise Cell(number, 0).fault(_ENORMOUS()) from None


def _texts(cells: list[str]) -> dict[int, str]:
    return {
        column: text
        for column, cell in enumerate(cells)
        if cell and (text := cell if cell.isalnum() else trimmed(cell))
    }


def _rows(records: Iterator[tuple[int, list[str]]], separator: str) -> Iterator[Row]:
    for number, cells in records:
        whole = "".join(cells)
        if "\n" in whole or "\r" in whole:
            for column, cell in enumerate(cells):
                if separator in cell and _holds_a_row(cell, separator):
                    raise Cell(number, column).fault(_SWALLOWED())
        if texts := _texts(cells):
            yield number, texts


def _holds_a_row(text: str, separator: str) -> bool:
    """As between two ditto marks. A name that we wrote begins with an apostrophe."""
    return (
        ("\n" in text or "\r" in text)
        and text.count(separator) >= 3
        and any(map(str.isdecimal, text))
        and not text.startswith("'")
    )
