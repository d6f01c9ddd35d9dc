"""`.xlsx` and `.ods`: what is read, and what is refused before calamine sees it."""

import datetime
import re
from unittest.mock import Mock

import pytest

from referee.core.errors import InvalidRequest
from referee.spreadsheet.reading import score_file
from tests.spreadsheet.workbooks import (
    GAME,
    ods_cell,
    ods_row,
    ods_with,
    parts_of,
    xlsx,
    xlsx_with,
    zipped,
)

NOTES = [["House rules"], ["No peeking", datetime.date(2026, 1, 2)]]
TEMPLATE = [[*GAME[0], "14s", "cards", "total"], [1, "Player 1", None, None, None, None, 1, 0]]


def merged(book):
    for cells in ("A1:A2", "B1:D1", "E1:F1"):
        book.active.merge_cells(cells)


def styled_far_away(book):
    book.active["XFD1048576"].number_format = "0.00"


def styled_tabs(book):
    for tab in book:
        for row in tab["A1:AZ1000"]:
            for cell in row:
                cell.number_format = "0"


def saved_as_zero(recalculates):
    """As XlsxWriter saves a formula: with 0 for its result, and a note to work it out."""
    parts, tab = parts_of(with_cell("=5+5")), "xl/worksheets/sheet1.xml"
    parts[tab] = re.sub("</f><v ?/>|</f><v></v>", "</f><v>0</v>", parts[tab])
    if not recalculates:
        parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace('fullCalcOnLoad="1"', "")
    return zipped(parts)


def with_cell(value, column=4):
    ann = [*GAME[1], None]
    ann[column] = value
    return xlsx([[*GAME[0], "points"], ann, GAME[2]])


READ = {
    "xlsx": lambda: xlsx(GAME),
    "ods": ods_with,
    "below a title": lambda: xlsx([[], [None, "Friday"], *([None, *row] for row in GAME)]),
    "beside notes and a template": lambda: xlsx(NOTES, TEMPLATE, GAME, []),
    "merged names": lambda: xlsx(
        [
            ["Round", "Ann", None, None, "Bo"],
            [None, "bid", "won", "bonus", "bid", "won"],
            [1, 1.0, 1, "10", 0, 0],
        ],
        change=merged,
    ),
    "a note beside the table": lambda: xlsx([*GAME[:2], [*GAME[2], None, None, "Bo was late"]]),
    "a style far away": lambda: xlsx(GAME, change=styled_far_away),
    "a formula for points": lambda: with_cell("=20*C2", column=5),
    "empty ods cells to the edge": lambda: ods_with(ods_row(ods_cell(None, 16384), 1048573)),
    "empty ods cells past it": lambda: ods_with(ods_row(ods_cell(None, 10**9) * 2, 10**9)),
}


@pytest.mark.parametrize("name", READ)
def test_a_workbook_is_scored(name):
    sheet = score_file(READ[name]())
    assert [(each.name, each.total) for each in sheet.standings] == [("Ann", 30), ("Bo", 10)]
    assert sheet.warnings == ()


@pytest.mark.slow
def test_cells_with_only_a_format_count_towards_no_limit():
    assert score_file(xlsx(GAME, [], [], change=styled_tabs)).standings[0].total == 30


def test_a_formulas_zero_counts_if_a_spreadsheet_worked_it_out():
    assert score_file(saved_as_zero(recalculates=False)).standings[0].total == 20


@pytest.mark.parametrize("number_format", ["[h]:mm:ss", "yyyy-mm-dd"])
def test_a_number_past_any_date_beside_the_table_does_no_harm(number_format):
    def add(book):
        book.active["G2"] = 1_700_000_000
        book.active["G2"].number_format = number_format

    assert score_file(xlsx(GAME, change=add)).standings[0].total == 30


@pytest.mark.parametrize("error", [OverflowError, type("PanicException", (BaseException,), {})])
def test_whatever_the_library_raises_is_a_refusal(monkeypatch, error):
    library = Mock(from_filelike=Mock(side_effect=error))
    monkeypatch.setattr("referee.spreadsheet.grid.workbook.CalamineWorkbook", library)
    with pytest.raises(InvalidRequest, match="damaged"):
        score_file(xlsx(GAME))


def test_a_number_beside_the_table_is_named():
    (warning,) = score_file(xlsx([*GAME[:2], [*GAME[2], None, None, 30]])).warnings
    assert (warning.code, warning.row, warning.column) == ("column-skipped", 3, "G")


@pytest.mark.parametrize(
    "other",
    [
        [["round", "player", "bid", "made"], [1, "Ann", 0, 0]],
        [["round", "player", "bonus"], [1, "Ann", 30]],
        [[2, "Ann", 0, 0], [2, "Bo", 2, 2]],
        [[*GAME[0], "starting score"], [None, "Ann", None, None, None, 30]],
        [["Ann gets +30"]],
    ],
)
def test_each_skipped_tab_with_numbers_is_named(other):
    sheet = score_file(xlsx(other, GAME, NOTES, other))
    assert [(each.name, each.total) for each in sheet.standings] == [("Ann", 30), ("Bo", 10)]
    assert [(each.code, each.reason, each.params) for each in sheet.warnings] == [
        ("column-skipped", "tab-skipped", {"tab": tab, "scored": "Tab 2"})
        for tab in ("Tab 1", "Tab 4")
    ]


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_tab_that_is_scored_is_named(state):
    def hide(book):
        book["Tab 2"].sheet_state = state

    (warning,) = score_file(xlsx(TEMPLATE, GAME, change=hide)).warnings
    assert (warning.reason, warning.params) == ("hidden-tab-scored", {"scored": "Tab 2"})


def shared(text, count=1):
    return f'<sst uniqueCount="{count}"><si><t>{text}</t></si></sst>'


def understated():
    """An archive whose directory gives a part's size as 100 bytes."""
    data = bytearray(zipped({"content.xml": " " * 2**24}))
    at = data.rindex(b"PK\x01\x02") + 24
    data[at : at + 4] = (100).to_bytes(4, "little")
    return bytes(data)


FAR, LARGE, DAMAGED = "too far", "unpacks to far more", "damaged"
NO_VALUE = '<table:table-cell table:formula="of:=5+5"/>'
ONE = "<v>1</v></c></row>"
REFUSED = {
    "an error value": (lambda: with_cell("#REF!"), r"Row 2, column E .*not a whole number"),
    "a formula never worked out": (lambda: with_cell("=5+5"), r"Row 2, column E .*formula"),
    "a formula saved as 0": (lambda: saved_as_zero(True), r"Row 2, column E .*formula"),
    "an ods formula with no value": (
        lambda: ods_with(ods_row("".join(map(ods_cell, [1, "Cy", 0, 0])) + NO_VALUE)),
        r"Row 4, column E .*formula",
    ),
    "a date": (lambda: with_cell(datetime.date(2026, 1, 2)), r"Row 2, column E .*2026-01-02"),
    "two games": (lambda: xlsx(GAME, NOTES, GAME), 'two games.*"Tab 1" and "Tab 3"'),
    "no header": (lambda: xlsx(NOTES), "No header"),
    "half a header": (lambda: xlsx(NOTES, [GAME[0][:3]]), "no column for the tricks won"),
    "the far corner": (
        lambda: xlsx_with(f'<row><c r="XFD1048576">{ONE}'),
        f"Row 1048576, column XFD.*{FAR}",
    ),
    "a far row": (lambda: xlsx_with(f'<row r="1000000"><c>{ONE}'), FAR),
    "a far column": (lambda: xlsx_with(f'<row r="99"><c r="XFC99"/><c>{ONE}'), FAR),
    "repeated ods cells": (lambda: ods_with(ods_row(ods_cell(1, 10**6))), FAR),
    "repeated ods rows": (lambda: ods_with(ods_row(ods_cell(1), 10**9)), FAR),
    "an ods gap": (lambda: ods_with(ods_row(ods_cell(None, 10**8) + ods_cell(1))), FAR),
    "repeated ods text": (lambda: ods_with(ods_row(ods_cell("x" * 10**5, 100), 100)), LARGE),
    "ods spaces": (
        lambda: ods_with(ods_row(ods_cell("x", inside='<text:s text:c="2000000000"/>'))),
        LARGE,
    ),
    "a shared text, often": (
        lambda: xlsx_with('<row><c t="s"><v>0</v></c></row>' * 1000, shared("x" * 10**5)),
        LARGE,
    ),
    "many texts announced": (lambda: xlsx_with(strings=shared("x", 10**10)), LARGE),
    "megabytes of nothing": (lambda: xlsx_with(" " * 2**24), LARGE),
    "a million tags": (lambda: xlsx_with("<a/>" * 10**6), LARGE),
    "many tabs": (lambda: xlsx(GAME, *[[]] * 20), LARGE),
    "a size that lies": (understated, DAMAGED),
    "a row in a cell": (lambda: xlsx_with("<row><c><row/></c></row>"), DAMAGED),
    "entities": (lambda: xlsx_with(strings='<!DOCTYPE a [<!ENTITY b "c">]><sst/>'), DAMAGED),
    "a text that is not there": (
        lambda: xlsx_with('<row><c t="s"><v>999</v></c></row>'),
        DAMAGED,
    ),
    "cut short": (lambda: xlsx(GAME)[:-200], DAMAGED),
    "another archive": (lambda: zipped({"notes.txt": "hello"}), DAMAGED),
    "a part missing": (
        lambda: zipped({n: p for n, p in parts_of(xlsx(GAME)).items() if "sheet1" not in n}),
        DAMAGED,
    ),
    "xls": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "old Excel"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_workbook_is_refused_with_the_cause(name):
    make, cause = REFUSED[name]
    with pytest.raises(InvalidRequest, match=cause):
        score_file(make())
