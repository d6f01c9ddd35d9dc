"""`sheet`."""

from collections.abc import Iterator, Sequence
from typing import Any

import click

from referee._schemas import Json
from referee._schemas import sheet as schemas
from referee.cli import parameters
from referee.cli.inputs import read_file
from referee.cli.local_api import as_sent, ask, refusals
from referee.cli.parameters import read_options, text
from referee.cli.terminal import Failure, Line, say, table, write_json
from referee.core.messages import Message, Phrase
from referee.operations import Problem
from referee.operations.json_input import parse_json
from referee.operations.sheet import file_sheet
from referee.spreadsheet.cells import shown

GAME = "skull-king"

_HEADINGS = {
    field: Phrase(f"sheet-heading:{field}", english)()
    for field, english in {
        "round": "Round",
        "cards_dealt": "Cards",
        "name": "Player",
        "bid": "Bid",
        "won": "Won",
        "bid_points": "For bid",
        "bonus_points": "Bonus",
        "adjustment": "Adjustment",
        "points": "Points",
        "total": "Total",
        "rank": "Rank",
    }.items()
}
_RULES = {
    "classic": Phrase("sheet-rules-classic", "Edition {edition}, classic scoring."),
    "rascal": Phrase("sheet-rules-rascal", "Edition {edition}, Rascal scoring."),
}
_WON = Phrase("sheet-won", "{winners} won.")
_SHARED = Phrase("sheet-won-shared", "{winners} share the win.")
_NO_WINNER = Phrase("sheet-no-winner", "The game is over, with no winner.")
_NOT_FINISHED = Phrase(
    "sheet-not-finished",
    "Not finished: {played} of {count} round played.",
    "Not finished: {played} of {count} rounds played.",
)
_TIED = Phrase("sheet-tied", "Not finished: the lead is tied, so all play another round.")
_LEFT = Phrase("sheet-left", "Left early: {players}.")
_COLUMNS_LEFT_OUT = Phrase("sheet-columns-left-out", "Columns that are not counted: {columns}.")
_ROWS_LEFT_OUT = Phrase("sheet-rows-left-out", "Rows that are not counted: {rows}.")
_WARNING = Phrase("sheet-warning", "Warning ({code}): {message}")
_WARNING_IN_ROUND = Phrase("sheet-warning-in-round", "Warning ({code}, round {round}): {message}")
_MORE_WARNINGS = Phrase(
    "sheet-more-warnings", "There is {count} more warning.", "There are {count} more warnings."
)


@click.command()
@click.argument("file")
@parameters.edition
@parameters.option
@click.option(
    "--charset", type=text, metavar="NAME", help="A CSV file's encoding, if it is not detected."
)
@click.option(
    "--heading",
    "headings",
    type=text,
    multiple=True,
    metavar="TEXT=FIELD",
    help="What a file's heading means, such as Hope=bid or Notes=skip. May be repeated.",
)
@parameters.lang
@parameters.as_json
def sheet(
    file: str,
    edition: str | None,
    pairs: Sequence[str],
    charset: str | None,
    headings: Sequence[str],
    as_json: bool,
) -> None:
    """Score a Skull King sheet, and show its warnings.

    FILE (- for standard input) is CSV, .xlsx, .ods or JSON, as for POST /v1/skull-king/sheet. An
    option given here replaces the one of that name in the file.
    """
    options = read_options(GAME, edition, pairs)
    with refusals(as_json):
        data = read_file(file)
        if (body := _json_in(data, file)) is None:
            scored = file_sheet(data, options, charset, list(map(_as_in_query, headings)))
            sheet = as_sent(schemas.write_sheet(scored))
        elif headings:
            raise Failure("--heading is for a CSV file or a workbook, and this is JSON.")
        else:
            sheet = _json_sheet(body, options)
    if as_json:
        write_json(sheet)
    else:
        say(_report(sheet))


def _json_in(data: bytes, file: str) -> Any:
    """`None` for what is not JSON, unless the file's name says that it should be."""
    try:
        return parse_json(data)
    except Problem:
        if file.lower().endswith(".json"):
            raise
        return None


def _as_in_query(heading: str) -> str:
    """Warnings show the query's TEXT:FIELD, so that is taken too."""
    label, _, field = heading.rpartition("=")
    return f"{label}:{field}" if label and ":" not in field else heading


def _json_sheet(body: Any, options: Json) -> Json:
    if type(body) is dict and type(own := body.get("options", {})) is dict:
        body["options"] = own | options
    return ask(GAME, "sheet", body)


def _report(sheet: Json) -> Iterator[Line]:
    if sheet["rounds"]:
        yield from _lines(sheet)
        yield ""
    if sheet["standings"]:
        yield from _table(sheet["standings"], ["rank", "name", "total"])
        yield ""
    if sheet["left"]:
        yield _LEFT(players=sheet["left"])
    options = sheet["options"]
    yield _RULES[options["scoring"]](edition=options["edition"]).then(_outcome(sheet))
    if layout := sheet["layout"]:
        if columns := _left_out(layout["columns"], "column"):
            yield _COLUMNS_LEFT_OUT(columns=columns)
        if rows := _left_out(layout["rows"], "row"):
            yield _ROWS_LEFT_OUT(rows=rows)
    for warning in sheet["warnings"]:
        yield (_WARNING_IN_ROUND if warning["round"] else _WARNING)(**warning)
    if sheet["warnings_left_out"]:
        yield _MORE_WARNINGS(count=sheet["warnings_left_out"])


def _left_out(items: Sequence[Json], place: str) -> list[str]:
    return [
        f'{item[place]} ("{shown(item["heading"])}")' if item["heading"] else str(item[place])
        for item in items
        if not item["field"]
    ]


def _outcome(sheet: Json) -> Message:
    winners, played, rounds = sheet["winners"], len(sheet["rounds"]), sheet["options"]["schedule"]
    if winners:
        return (_SHARED if len(winners) > 1 else _WON)(winners=winners)
    if sheet["finished"]:
        return _NO_WINNER()
    if played >= len(rounds) and not sheet["open_rounds"]:
        return _TIED()
    return _NOT_FINISHED(played=played, count=max(len(rounds), played + len(sheet["open_rounds"])))


def _lines(sheet: Json) -> list[str]:
    rows = []
    for round in sheet["rounds"]:
        start = {"round": round["round"], "cards_dealt": round["cards_dealt"]}
        for line in round["players"]:
            bid = f"{line['bid']}{line['bid_change']:+}" if line["bid_change"] else line["bid"]
            rows.append(start | line | {"bid": bid})
            start = dict.fromkeys(start, "")
    fields = [field for field in _HEADINGS if field != "rank"]
    if not any(row["adjustment"] for row in rows):
        fields.remove("adjustment")
    return _table(rows, fields)


def _table(rows: Sequence[Json], fields: Sequence[str]) -> list[str]:
    cells = [[row[field] for field in fields] for row in rows]
    return table([_HEADINGS[field] for field in fields], cells, fields.index("name"))
