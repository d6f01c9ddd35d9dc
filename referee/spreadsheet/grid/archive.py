"""A workbook is a zip archive of XML. calamine is given only the parts that were measured."""

import io
import re
import zipfile
from posixpath import basename

from referee.core.errors import InvalidRequest
from referee.spreadsheet.grid.model import Grid
from referee.spreadsheet.grid.workbook_limits import DAMAGED, TOO_LARGE, Scanner

# In bytes, with the empty cells and without them.
_LARGEST_UNPACKED, _LARGEST_KEPT = 24 * 2**20, 8 * 2**20
_MOST_PARTS = 500
_MOST_TABS = 20
# calamine reads a part anew for each tab that names it.
_MOST_READ = 4 * _LARGEST_KEPT
_NEEDED = re.compile(
    r"mimetype|content\.xml|META-INF/manifest\.xml|_rels/\.rels"
    r"|xl/(workbook|styles|sharedStrings|worksheets/[^/]+)\.xml|xl/_rels/workbook\.xml\.rels",
    re.IGNORECASE,
)
# Cells and rows that have nothing but a format. What follows them must state its own place.
_EMPTY_CELLS = re.compile(rb'(?:<c r="[^<>/]*+(?:/>|></c>)){1,64}(?=<c r="|</row>)')
_EMPTY_ROWS = re.compile(rb'(?:<row r="[^<>/]*+(?:/>|></row>)){1,64}(?=<row r="|</sheetData>)')
# In `.ods` a cell's place is its order, so only those at the end of a row can go.
_EMPTY_ODS_CELLS = re.compile(
    rb'(?:<table:table-cell(?: table:(?:style-name|number-columns-repeated)="[^"<]*+")*+ ?/>)++'
    rb"(</table:table-row>)?"
)
# The format of a number past any date. calamine fails on the whole tab if it is a date's.
_FORMAT_OF_HUGE_NUMBER = re.compile(
    rb' s="\d++"(?=[^<]{1,80}+(?:<f[^<]*+(?:</f>)?)?<v>-?(?:\d{7}|[\d.]++[eE]\+?\d))'
)
# Set by programs that save 0 for every formula, and leave the spreadsheet to work them out.
_NOT_CALCULATED = re.compile(rb'fullCalcOnLoad="(?:1|true)"')


class Archive:
    """Packed anew, so that no other reader of zip files can find more in it than we did."""

    def __init__(self, data: bytes) -> None:
        parts = _unpacked(data)
        is_uncalculated = _NOT_CALCULATED.search(parts.get("xl/workbook.xml", b"")) is not None
        self._scanner = scanner = Scanner(zeros_are_placeholders=is_uncalculated)
        for name, content in parts.items():
            if name != "mimetype":
                scanner.read(name, content)
        largest = max(map(len, parts.values()), default=0)
        if scanner.tab_count > _MOST_TABS or len(scanner.tab_ids) * largest > _MOST_READ:
            raise InvalidRequest(TOO_LARGE())
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, content in parts.items():
                archive.writestr(name, _FORMAT_OF_HUGE_NUMBER.sub(b"", content))
        self.repacked = packed.getvalue()

    def scanned(self, tab: str) -> Grid:
        """The tab's merged cells, and those that calamine gives as empty though they are not."""
        scanner = self._scanner
        part = scanner.targets.get(scanner.tab_ids.get(tab, ""), "")
        return scanner.tabs[basename(part).lower() or tab]


def _unpacked(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        listed = archive.infolist()
        needed = list(filter(_is_needed, listed))
        if len(listed) > _MOST_PARTS or sum(part.file_size for part in needed) > _LARGEST_UNPACKED:
            raise InvalidRequest(TOO_LARGE())
        parts = {part.filename: _without_empty_cells(_content(archive, part)) for part in needed}
    if sum(map(len, parts.values())) > _LARGEST_KEPT:
        raise InvalidRequest(TOO_LARGE())
    return parts


def _without_empty_cells(xml: bytes) -> bytes:
    xml = _EMPTY_ROWS.sub(b"", _EMPTY_CELLS.sub(b"", xml))
    return _EMPTY_ODS_CELLS.sub(lambda cells: cells[1] or cells[0], xml)


def _is_needed(part: zipfile.ZipInfo) -> bool:
    return _NEEDED.fullmatch(part.filename.replace("\\", "/")) is not None


def _content(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InvalidRequest(DAMAGED())
    with archive.open(part) as stream:
        # Without a size, `read` would first unpack all that a part holds, whatever it declares.
        return stream.read(part.file_size + 1)
