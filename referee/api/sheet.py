"""`/sheet` over HTTP, where it also reads files and writes CSV."""

from flask import Request

from referee._schemas import sheet, to_json
from referee.api.accept import preferred_type
from referee.api.body import JSON, json_body, read_body
from referee.api.query import options_in, with_options
from referee.api.resource import Reply
from referee.core.messages import Language
from referee.operations.problems import problem_at
from referee.operations.sheet import UNWRITTEN_SHEET, file_sheet
from referee.spreadsheet.writing import write_csv

CSV = "text/csv"
WORKBOOK_TYPES = (
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "application/vnd.oasis.opendocument.spreadsheet",
)
# A file's bytes say what it is. Browsers on Windows give a .csv file Excel's type.
_FILE_TYPES = frozenset(
    {CSV, "application/csv", "text/tab-separated-values", "application/vnd.ms-excel"}
    | {"application/octet-stream", *WORKBOOK_TYPES}
)


def sheet_view(request: Request, language: Language) -> Reply:
    options = options_in(request, "skull-king", request.args.keys() - {"lang", "heading"})
    headings = request.args.getlist("heading")
    if request.mimetype in _FILE_TYPES:
        charset = request.mimetype_params.get("charset")
        scored = file_sheet(read_body(request), options, charset, headings)
    elif headings:
        raise problem_at(422, "", "`heading` is for a file. Send it with Content-Type: text/csv.")
    else:
        body = json_body(request, " For a CSV sheet or a workbook, send Content-Type: text/csv.")
        scored = UNWRITTEN_SHEET.run(with_options(body, options))
    if preferred_type(request, [JSON, CSV]) == CSV:
        return Reply(write_csv(scored), f"{CSV}; charset=utf-8", "Accept")
    return Reply(to_json(sheet.write_sheet(scored), language), JSON, "Accept")
