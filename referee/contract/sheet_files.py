"""What `/sheet` reads and writes besides JSON."""

from referee._schemas import Json
from referee.api.sheet import CSV, WORKBOOK_TYPES
from referee.operations.sheet import file_sheet
from referee.spreadsheet.fields import CHOICES
from referee.spreadsheet.writing import write_csv

_CSV_EXAMPLE = "round,player,bid,won,bonus\n1,Ann,1,1,\n1,Bo,0,0,\n2,Ann,1,0,\n2,Bo,2,2,10\n"
_HEADING = {
    "name": "heading",
    "in": "query",
    "description": "For a file: `TEXT:FIELD` says that this heading or row label means this field,"
    " for every player. A column's letter will do for TEXT. It may be repeated. FIELD is one of "
    + ", ".join(f"`{field}`" for field in CHOICES)
    + ".",
    "schema": {"type": "array", "items": {"type": "string"}},
}


def add_file_types(entry: Json) -> None:
    written = write_csv(file_sheet(_CSV_EXAMPLE.encode(), {})).decode().replace("\r", "")
    file = {"type": "string", "format": "binary"}
    entry["requestBody"]["content"][CSV] = {"schema": file, "example": _CSV_EXAMPLE}
    entry["requestBody"]["content"] |= {kind: {"schema": dict(file)} for kind in WORKBOOK_TYPES}
    entry["parameters"].append(_HEADING)
    entry["responses"][200]["content"][CSV] = {"schema": {"type": "string"}, "example": written}
