"""Measures a workbook's XML before calamine reads it, and notes what calamine does not tell.

calamine lays out every cell from the first to the last, copies each repeated or shared text, and
ends the process when memory runs out. A file of 2 KB can ask it for 500 GB.
"""

import re
from collections import defaultdict
from posixpath import basename
from typing import NoReturn
from xml.parsers import expat

from referee.core.errors import InvalidRequest
from referee.core.messages import Phrase
from referee.spreadsheet.cells import MOST_ROWS, Cell
from referee.spreadsheet.grid.model import Grid, Place

# Over all tabs: the cells from A1 to the last one filled, and the bytes of text in them.
MOST_CELLS = 200_000
_MOST_TEXT = 4_000_000
# XML's tags and attributes, which are what takes the time.
_MOST_MARKUP = 200_000
_MOST_ATTRIBUTES = 100
# With the text after it. A cell of Excel's holds at most 32,767 characters.
_LONGEST_TAG = 200_000
_REFERENCE = re.compile(r"([A-Za-z]{1,3})([1-9][0-9]{0,6})")
_AXES = ("rows", "columns")
# What stands for an error value, and for a formula with no result.
_ERROR, _FORMULA = "#ERROR", "="

DAMAGED = Phrase(
    "workbook-damaged",
    "This is not a workbook that can be read: it is damaged, locked or of another kind."
    " Save the sheet as .xlsx, .ods or CSV.",
)
TOO_LARGE = Phrase(
    "workbook-too-large",
    "This workbook unpacks to far more than a score sheet. Save the game's tab alone, or as CSV.",
)
_FAR_OFF = Phrase(
    "cell-far-off",
    "This cell is too far from the workbook's start. Delete it, or save the game's tab alone.",
)


class Scanner:
    """Reads the parts one by one, and raises `InvalidRequest` as soon as a limit is passed."""

    def __init__(self, zeros_are_placeholders: bool) -> None:
        self.zeros_are_placeholders = zeros_are_placeholders
        self.tab_count = 0
        # In `.xlsx`, each tab's name leads to an id, and that to the tab's part.
        self.tab_ids: dict[str, str] = {}
        self.targets: dict[str, str] = {}
        # Each tab's merged cells, and those with no value to read. By the tab's name in `.ods`,
        # and by its part's in `.xlsx`.
        self.tabs: dict[str, Grid] = defaultdict(Grid)
        self.text = self.shared_uses = self.longest_shared = 0
        self._markup = self._earlier_cells = self._height = self._width = 0

    def read(self, part: str, content: bytes) -> None:
        self._markup += content.count(b"<") + content.count(b"=")
        if self._markup > _MOST_MARKUP or max(map(len, content.split(b"<"))) > _LONGEST_TAG:
            raise InvalidRequest(TOO_LARGE())
        if b"\0" in content:  # UTF-16, which expat would read otherwise than calamine.
            _refuse()
        self.begin_tab(basename(part).lower())
        reader = _Ods(self) if part.lower() == "content.xml" else _Xlsx(self, part)
        parser = expat.ParserCreate("utf-8")
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
        parser.CharacterDataHandler = reader.characters
        parser.StartDoctypeDeclHandler = _refuse
        try:
            parser.Parse(content, True)
        except expat.ExpatError:
            _refuse()
        if self.text + self.shared_uses * self.longest_shared > _MOST_TEXT:
            raise InvalidRequest(TOO_LARGE())

    def begin_tab(self, name: str) -> None:
        self._earlier_cells += self._height * self._width
        self._tab, self._height, self._width = name, 0, 0

    def fill(self, row: int, column: int) -> None:
        """Notes that the cell with these indexes holds something."""
        if row < self._height and column < self._width:
            return
        self._height, self._width = max(self._height, row + 1), max(self._width, column + 1)
        if row >= MOST_ROWS or self._earlier_cells + self._height * self._width > MOST_CELLS:
            raise Cell(row + 1, column).fault(_FAR_OFF())

    def mark_unreadable(self, row: int, column: int, text: str) -> None:
        self.tabs[self._tab].rows.setdefault(row, {})[column] = text

    def mark_merged(self, first: Place, last: Place) -> None:
        self.tabs[self._tab].merged[first] = last


class _Reader:
    """Follows the rows and cells of one part. One inside another would hide its place from us."""

    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self.row = self.column = self.length = self.depth = 0
        self.cell: dict[str, str] = {}
        self.last_text = ""

    def descend(self, depth: int) -> None:
        if self.depth != depth - 1:
            _refuse()
        self.depth = depth

    def characters(self, text: str) -> None:
        self.length += len(text.encode())
        self.last_text = text


class _Xlsx(_Reader):
    def __init__(self, scanner: Scanner, part: str) -> None:
        super().__init__(scanner)
        self.lists_tabs = part.lower().endswith("workbook.xml.rels")
        self.cell_row = 0
        self.has_content = self.lacks_result = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        _check(attributes)
        tag = tag.rpartition(":")[2]
        if tag == "c":
            self.descend(2)
            place = _place(attributes["r"]) if "r" in attributes else (self.row, self.column)
            self.cell_row, self.column = place
            self.cell, self.has_content, self.lacks_result = attributes, False, False
        elif tag in ("row", "si"):
            self.descend(1)
            self.row, self.length = _count(attributes, "r", self.row + 1) - 1, 0
        elif self.depth:
            self.has_content = True
            self.lacks_result |= tag == "f"
            if tag == "v" and self.depth == 2:
                self.length = 0
        else:
            self._outside_rows(tag, attributes)

    def _outside_rows(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "sheet":
            self.scanner.tab_count += 1
            ids = [value for name, value in attributes.items() if name.endswith(":id")]
            self.scanner.tab_ids[attributes.get("name", "")] = "".join(ids[:1])
        elif tag == "mergeCell":
            first, _, last = attributes.get("ref", "").partition(":")
            if _REFERENCE.fullmatch(first) and _REFERENCE.fullmatch(last):
                self.scanner.mark_merged(_place(first), _place(last))
        elif tag == "Relationship" and self.lists_tabs:
            self.scanner.targets[attributes.get("Id", "")] = attributes.get("Target", "")
        # calamine makes room for as many texts, or merged cells, as the file announces.
        if max(_count(attributes, "count", 0), _count(attributes, "uniqueCount", 0)) > _MOST_MARKUP:
            raise InvalidRequest(TOO_LARGE())

    def end(self, tag: str) -> None:
        tag, scanner = tag.rpartition(":")[2], self.scanner
        if tag == "v" and self.length:
            self.lacks_result &= scanner.zeros_are_placeholders and self.last_text == "0"
        elif tag == "c":
            self._end_cell()
        elif tag in ("row", "si"):
            self.depth, self.row, self.column = 0, self.row + 1, 0
            if tag == "si":
                scanner.longest_shared = max(scanner.longest_shared, self.length)

    def _end_cell(self) -> None:
        kind = self.cell.get("t")
        if self.has_content:
            self.scanner.fill(self.cell_row, self.column)
            self.scanner.shared_uses += kind == "s"
            # A formula whose result is empty text has the kind `str`.
            if kind == "e" or (self.lacks_result and kind != "str"):
                text = _ERROR if kind == "e" else _FORMULA
                self.scanner.mark_unreadable(self.cell_row, self.column, text)
        self.depth, self.column = 1, self.column + 1


class _Ods(_Reader):
    """A row or a cell may stand for many that are alike, and a tag for many spaces."""

    _CELLS = ("table:table-cell", "table:covered-table-cell")
    rows, has_content = 1, False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        _check(attributes)
        if tag in self._CELLS:
            self.descend(3)
            self.cell, self.has_content = attributes, False
            self.length = len("".join(attributes.values()).encode())
        elif tag == "table:table-row":
            self.descend(2)
            self.rows, self.column = _count(attributes, "table:number-rows-repeated", 1), 0
        elif tag == "table:table":
            self.descend(1)
            self.row = 0
            self.scanner.tab_count += 1
            self.scanner.begin_tab(attributes.get("table:name", ""))
        else:
            self.has_content = True
            self.length += 1 + _count(attributes, "text:c", 0)

    def end(self, tag: str) -> None:
        if tag in self._CELLS:
            self._end_cell()
        elif tag == "table:table-row":
            self.depth, self.row = 1, self.row + self.rows
        elif tag == "table:table":
            self.depth = 0

    def _end_cell(self) -> None:
        cell, columns = self.cell, _count(self.cell, "table:number-columns-repeated", 1)
        has_value = any(name.startswith("office:") for name in cell)
        if has_value or "table:formula" in cell:
            self.scanner.fill(self.row + self.rows - 1, self.column + columns - 1)
            self.scanner.text += self.length * self.rows * columns
            if cell.get("calcext:value-type") == "error":
                self._mark(columns, _ERROR)
            elif not has_value and not self.has_content:
                self._mark(columns, _FORMULA)
            down, across = (_count(cell, f"table:number-{each}-spanned", 1) for each in _AXES)
            if down * across > 1:
                last = self.row + down - 1, self.column + across - 1
                self.scanner.mark_merged((self.row, self.column), last)
        self.depth, self.column = 2, self.column + columns

    def _mark(self, columns: int, text: str) -> None:
        for row in range(self.row, self.row + self.rows):
            for column in range(self.column, self.column + columns):
                self.scanner.mark_unreadable(row, column, text)


def _refuse(*_: object) -> NoReturn:
    raise InvalidRequest(DAMAGED())


def _check(attributes: dict[str, str]) -> None:
    if len(attributes) > _MOST_ATTRIBUTES:
        _refuse()


def _count(attributes: dict[str, str], name: str, default: int) -> int:
    if (text := attributes.get(name)) is None:
        return default
    if not (text.isascii() and text.isdecimal() and len(text) < 12):
        _refuse()
    return max(int(text), min(default, 1))


def _place(reference: str) -> Place:
    """The indexes of the row and the column of `C3`."""
    parts = _REFERENCE.fullmatch(reference) or _refuse()
    column = 0
    for letter in parts[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(parts[2]) - 1, column - 1
