"""What each row and column of a grid was taken for."""

import dataclasses
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise

from referee.core.errors import BadInput
from referee.core.messages import Message
from referee.skull_king.sheet import layout as public
from referee.skull_king.sheet.warnings import Notice
from referee.spreadsheet.cells import Cell, is_amount, letters
from referee.spreadsheet.fields import SKIP
from referee.spreadsheet.grid.model import Grid, Texts
from referee.spreadsheet.words import Meaning, Rank


@dataclass(eq=False)
class Column:
    index: int
    heading: str
    # Its texts below the header, by row.
    cells: Texts
    meaning: Meaning
    # The player or round that is written in its heading, or apart from it in another cell.
    label: str = ""
    is_label_apart: bool = False
    # What it was taken for. With no `field` it is not counted, and `doubt` may say why.
    field: str | None = None
    player: str | None = None
    round: int | None = None
    doubt: Message | None = None

    @property
    def rank(self) -> Rank:
        return self.meaning.rank

    @property
    def likeliest(self) -> str | None:
        return self.meaning.fields[0] if self.meaning.fields else None

    @property
    def title(self) -> str:
        """What a message calls it."""
        return f"{self.label} {self.heading}".strip() if self.is_label_apart else self.heading

    def leave_out(self, doubt: Message | None = None) -> None:
        self.field, self.doubt = None, doubt

    def skip(self) -> None:
        """Leaves it out as the caller's `skip` does, with no more warnings."""
        self.field, self.meaning = None, Meaning((SKIP,), self.rank)


@dataclass(slots=True)
class Row:
    """`round` and `name` are what the row says of all its figures, if anything."""

    index: int
    texts: Texts
    round: int | None
    name: str
    # Whatever stands under its bids and tricks is not read.
    is_remark: bool = False


@dataclass
class Layout:
    grid: Grid
    header: int
    columns: list[Column] = dataclasses.field(default_factory=list)
    # The rows that label columns: the header, its repeats, and a row of names or rounds.
    label_rows: set[int] = dataclasses.field(default_factory=set)
    # The table's other rows. `rows` are those that are read, and `totals` are only compared.
    body: dict[int, Texts] = dataclasses.field(default_factory=dict)
    rows: list[Row] = dataclasses.field(default_factory=list)
    totals: list[Row] = dataclasses.field(default_factory=list)
    notices: list[Notice] = dataclasses.field(default_factory=list)

    @property
    def headings(self) -> Texts:
        return self.grid.rows.get(self.header, {})

    @property
    def above(self) -> dict[int, Texts]:
        return {row: texts for row, texts in self.grid.rows.items() if row < self.header}

    def titles(self) -> dict[int, Texts]:
        """The words right above the header and each repeat of it, by that header's row."""
        rows = self.grid.rows
        above = {row: rows[before] for before, row in pairwise(rows) if row in self.label_rows}
        return {row: each for row, each in above.items() if not any(map(is_amount, each.values()))}

    def counted(self, *fields: str) -> list[Column]:
        return [column for column in self.columns if column.field in fields]

    def column(self, field: str) -> Column | None:
        return next(iter(self.counted(field)), None)

    def cell(self, row: int, column: Column) -> Cell:
        return self.grid.cell(row, column.index, column.title)

    def top(self, column: Column) -> Cell:
        return self.cell(self.header, column)

    def address(self, index: int) -> str:
        """What the file calls a column: its letter, or in a transposed grid its row's number."""
        return str(index + 1) if self.grid.is_transposed else letters(index)

    @contextmanager
    def shown_in_refusals(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            vars(error).update(layout=self.report())
            raise

    def report(self) -> public.Layout:
        """For the caller, with rows and columns as the file has them."""
        grid = self.grid
        known = {c.index: (c.heading or None, c.player, c.field) for c in self.columns}
        filled = sorted({index for texts in grid.rows.values() for index in texts})
        if not grid.is_transposed:
            read = {
                *self.label_rows,
                *[row.index for row in self.rows if row.name or not row.is_remark],
            }
            skipped = [row + 1 for row in grid.rows if row not in read]
            columns = [public.LayoutColumn(letters(at), *known.get(at, ())) for at in filled]
            return public.Layout(grid.encoding, grid.tab, tuple(skipped), tuple(columns), ())
        rows = [public.LayoutRow(at + 1, *known.get(at, ())) for at in filled]
        skipped = [row.row for row in rows if row.field is None]
        columns = list(self._columns_of_transposed())
        return public.Layout(grid.encoding, grid.tab, tuple(skipped), tuple(columns), tuple(rows))

    def _columns_of_transposed(self) -> Iterator[public.LayoutColumn]:
        read = {row.index: row for row in self.rows if not row.is_remark}
        top = min([each.index for each in self.counted("round", "player")], default=0)
        for index, texts in self.grid.rows.items():
            field = "labels" if index in self.label_rows else "figures" if index in read else None
            name = read[index].name if index in read else None
            yield public.LayoutColumn(letters(index), texts.get(top), name or None, field)
