"""How a score sheet's file was read."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LayoutColumn:
    """A column that holds anything, by its letter. With no `field`, it is not counted.

    Where the fields run down the side, a column's `field` is `labels` or `figures`.
    """

    column: str
    heading: str | None = None
    player: str | None = None
    field: str | None = None


@dataclass(frozen=True)
class LayoutRow:
    """A row of a file whose fields run down the side. With no `field`, it is not counted."""

    row: int
    heading: str | None = None
    player: str | None = None
    field: str | None = None


@dataclass(frozen=True)
class Layout:
    """How a file was read. CSV has an `encoding`, and a workbook a `tab`. Rows count from 1."""

    encoding: str | None
    tab: str | None
    skipped_rows: tuple[int, ...]
    columns: tuple[LayoutColumn, ...]
    rows: tuple[LayoutRow, ...]
