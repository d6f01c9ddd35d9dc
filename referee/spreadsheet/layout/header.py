"""Finds the header, which is the row that names the bid and the tricks, and the table under it."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from referee.core.messages import Phrase
from referee.spreadsheet.cells import (
    MOST_COLUMNS,
    MOST_TITLE_ROWS,
    TOO_MANY_COLUMNS,
    whole_number,
)
from referee.spreadsheet.fields import TRICKS
from referee.spreadsheet.grid.model import Grid, by_column
from referee.spreadsheet.layout.headings import Vocabulary
from referee.spreadsheet.layout.model import Column, Layout
from referee.spreadsheet.words import Rank

_MOST_TITLE_CELLS = 600

_SECOND_HEADER = Phrase(
    "second-header", "This header differs from the first. Keep one table, in one order."
)
OTHER_TABLE = Phrase("table-skipped", "Another table begins here, and it is not counted.")


class Rating(NamedTuple):
    """How much a row is like a header. The greater is the better."""

    # How many of bid and won it has; of those and round; and of those in standard words.
    tricks: int = 0
    known: int = 0
    standard: int = 0
    # For a row with none of them: how many cells it has.
    cells: int = 0


class Header(NamedTuple):
    rating: Rating
    grid: Grid
    row: int


def find_header(grid: Grid, vocabulary: Vocabulary) -> Header:
    header = _best_row(grid, vocabulary)
    # `Ji Won, bid, 1, 0` names both, and yet is a row of figures.
    is_figures = header.rating.known < 3 and _count_numbers(grid.rows.get(header.row, {}).values())
    tricks = max(header.rating.tricks - bool(is_figures), 0)
    if tricks < 2 and len(grid.rows) <= MOST_COLUMNS:
        down_the_side = _best_row(grid.transposed(), vocabulary)
        if down_the_side.rating.tricks > tricks:
            return down_the_side
    return header


def _best_row(grid: Grid, vocabulary: Vocabulary) -> Header:
    """Failing any, the row above the first figures, so that the caller can say what it means."""
    best, above_figures, cells_left = Header(Rating(), grid, -1), None, _MOST_TITLE_CELLS
    before = min(grid.rows, default=0) - 1
    for row, texts in islice(grid.rows.items(), MOST_TITLE_ROWS + 1):
        cells = list(islice(texts.values(), MOST_COLUMNS))
        has_figures = _count_numbers(cells) >= 2
        if cells_left < 0 or (has_figures and best.rating.tricks == 2):
            break
        if has_figures and above_figures is None:
            above_figures = before
        if len(cells) > 1 and (rating := _rate(cells, vocabulary)) > best.rating:
            best = Header(rating, grid, row)
        before, cells_left = row, cells_left - len(cells)
    if best.rating.tricks:
        return best
    row = min(grid.rows, default=0) if above_figures is None else above_figures
    return Header(Rating(cells=len(grid.rows.get(row, ()))), grid, row)


def _rate(texts: Iterable[str], vocabulary: Vocabulary) -> Rating:
    ranks: dict[str, Rank] = {}
    for text in set(texts):
        meaning = vocabulary.meaning_within(text)
        if meaning.fields and (field := meaning.fields[0]) in ("round", *TRICKS):
            ranks[field] = min(meaning.rank, ranks.get(field, Rank.UNKNOWN))
    return Rating(
        len(ranks.keys() & TRICKS),
        sum([rank <= Rank.KNOWN for rank in ranks.values()]),
        sum([rank <= Rank.STANDARD for rank in ranks.values()]),
    )


def _count_numbers(texts: Iterable[str]) -> int:
    return sum([whole_number(text) is not None for text in texts])


def read_table(layout: Layout, vocabulary: Vocabulary) -> None:
    """Fills in the layout's `body` and `columns`."""
    grid, headings = layout.grid, layout.headings
    for row, fault in grid.faults.items():
        if row >= layout.header or grid.is_transposed or len(headings) < 2:
            raise fault
    _check_width(layout, headings)
    _read_body(layout, vocabulary)
    cells = by_column(layout.body)
    filled = sorted({*headings, *cells})
    _check_width(layout, filled)
    for at in filled:
        heading = headings.get(at, "")
        # A heading such as `B` is not the letter of another column.
        is_letter = layout.address(at).lower() not in map(str.lower, headings.values())
        meaning = vocabulary.meaning(heading)
        given = is_letter and vocabulary.given(layout.address(at))
        layout.columns.append(Column(at, heading, cells.get(at, {}), given or meaning))


def _check_width(layout: Layout, columns: Iterable[int]) -> None:
    for column in islice(columns, MOST_COLUMNS, None):
        raise layout.grid.cell(layout.header, column).fault(TOO_MANY_COLUMNS(most=MOST_COLUMNS))


def _read_body(layout: Layout, vocabulary: Vocabulary) -> None:
    """The header may be repeated. Under any other, the rows are no part of the table."""
    headings = layout.headings
    fields = {at: vocabulary.meaning_within(text).fields for at, text in headings.items()}
    tricks = {at: each[0] for at, each in fields.items() if each and each[0] in TRICKS}
    layout.label_rows.add(layout.header)
    is_other_table = False
    for row, texts in layout.grid.rows.items():
        if row <= layout.header:
            continue
        has_numbers = any(whole_number(text) is not None for text in texts.values())
        if not has_numbers and not tricks.keys().isdisjoint(texts):
            said = {at: vocabulary.field(text) for at, text in texts.items()}
            if all(texts.get(at) == headings[at] or said.get(at) == tricks[at] for at in tricks):
                layout.label_rows.add(row)
                is_other_table = False
                continue
            if layout.body and sum(map(bool, said.values())) >= 2 and not is_other_table:
                first = layout.grid.cell(row, min(texts))
                if _rate(islice(texts.values(), MOST_COLUMNS), vocabulary).known == 3:
                    raise first.fault(_SECOND_HEADER())
                layout.notices.append(first.notice("column-skipped", OTHER_TABLE()))
                is_other_table = True
        if not is_other_table:
            layout.body[row] = texts
