"""From an `.xlsx` or `.ods` workbook to a grid for each tab. calamine reads it."""

import io
from collections.abc import Iterator, Sequence

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from referee.core.errors import InvalidRequest
from referee.core.messages import Phrase
from referee.spreadsheet.cells import trimmed
from referee.spreadsheet.grid.archive import Archive
from referee.spreadsheet.grid.model import Grid, Texts
from referee.spreadsheet.grid.workbook_limits import DAMAGED, MOST_CELLS, TOO_LARGE

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

_OLD_OR_LOCKED = Phrase(
    "workbook-old-or-locked",
    "This is an old Excel workbook, or one with a password. Save it as .xlsx, .ods or CSV.",
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(data: bytes) -> list[Grid]:
    if data.startswith(_OLD_EXCEL):
        raise InvalidRequest(_OLD_OR_LOCKED())
    try:
        return list(_tabs(Archive(data))) or [Grid()]
    except InvalidRequest:
        raise
    except BaseException as error:
        # A panic in calamine's Rust is no `Exception`, and its class cannot be imported.
        if isinstance(error, Exception) or type(error).__name__ == "PanicException":
            raise InvalidRequest(DAMAGED()) from None
        raise


def _tabs(archive: Archive) -> Iterator[Grid]:
    cells_left = MOST_CELLS
    book = CalamineWorkbook.from_filelike(io.BytesIO(archive.repacked))
    for tab in book.sheets_metadata:
        if tab.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(tab.name)
        last_row, last_column = sheet.end or (0, 0)
        # Several tabs may name one part of the archive, which was measured once.
        if (cells_left := cells_left - (last_row + 1) * (last_column + 1)) < 0:
            raise InvalidRequest(TOO_LARGE())
        scanned = archive.scanned(tab.name)
        rows = dict(enumerate(map(_texts, sheet.to_python(skip_empty_area=False))))
        for row, unreadable in scanned.rows.items():
            rows[row] = dict(sorted((rows.get(row, {}) | unreadable).items()))
        yield Grid(
            {row: texts for row, texts in sorted(rows.items()) if texts},
            tab=tab.name,
            is_hidden=tab.visible != SheetVisibleEnum.Visible,
            merged=scanned.merged,
        )


def _texts(values: Sequence[object]) -> Texts:
    return {at: text for at, value in enumerate(values) if value != "" and (text := _text(value))}


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value)) if abs(value) < 1e20 else str(value)
    return trimmed(str(value))
