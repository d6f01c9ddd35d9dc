"""Teaches schemathesis what a sheet's file is: to JSON Schema it is just any string."""

import schemathesis
from hypothesis import strategies as st

from tests.spreadsheet.workbooks import ODS_TYPE, XLSX_TYPE, ods_with, xlsx_with

WORKBOOKS = {ODS_TYPE: ods_with(), XLSX_TYPE: xlsx_with()}

figures = st.integers(0, 3)
lines = st.tuples(st.integers(1, 3), st.sampled_from(["Ann", "Åse", "李"]), figures, figures)


def as_csv(rows, separator):
    rows = [("round", "player", "bid", "won"), *sorted(rows)]
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


sheets = st.builds(as_csv, st.lists(lines, unique_by=lambda row: row[:2]), st.sampled_from(",;\t"))


@schemathesis.hook
def flatmap_case(context, case):
    def with_sheet(sheet):
        case.body = sheet
        return case

    return sheets.map(with_sheet) if case.media_type == "text/csv" else st.just(case)


@schemathesis.hook
def before_call(context, case, kwargs):
    """`heading` is any string too, but is only for a file, and names one of its headings."""
    if case.query and case.query.pop("heading", None) and case.media_type == "text/csv":
        case.query["heading"] = ["won:won"]


@schemathesis.serializer(*WORKBOOKS)
def as_workbook(context, value):
    """A real workbook stands for any bytes that are meant to be valid."""
    case = context.case
    return WORKBOOKS[case.media_type] if case.meta.generation.mode.is_positive else b"PK\x03\x04"
