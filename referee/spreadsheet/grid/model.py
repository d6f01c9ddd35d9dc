"""The cells of a CSV file, or of one tab of a workbook."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from referee.core.errors import BadInput
from referee.spreadsheet.cells import Cell

# The trimmed text of each cell that has any, by its column.
Texts = dict[int, str]
Place = tuple[int, int]


@dataclass
class Grid:
    """Rows and columns count from 0. Empty rows and cells are left out."""

    rows: dict[int, Texts] = field(default_factory=dict)
    encoding: str | None = None
    # In CSV, the rows whose quotes are broken.
    faults: dict[int, BadInput] = field(default_factory=dict)
    # In a workbook. `merged` leads from the first cell of each merged range to its last.
    tab: str | None = None
    is_hidden: bool = False
    merged: dict[Place, Place] = field(default_factory=dict)
    is_transposed: bool = False

    def transposed(self) -> "Grid":
        """With rows as columns. `cell` still gives the place in the file."""
        merged = {first[::-1]: last[::-1] for first, last in self.merged.items()}
        return replace(self, rows=by_column(self.rows), merged=merged, is_transposed=True)

    def cell(self, row: int, column: int, heading: str = "") -> Cell:
        text = self.rows.get(row, {}).get(column, "")
        if self.is_transposed:
            row, column = column, row
        return Cell(max(row, 0) + 1, max(column, 0), heading, text)


def by_column(rows: Mapping[int, Texts]) -> dict[int, Texts]:
    columns: dict[int, Texts] = {}
    for row, texts in rows.items():
        for column, text in texts.items():
            columns.setdefault(column, {})[row] = text
    return dict(sorted(columns.items()))
