"""`sheet`."""

import re
from collections.abc import Iterator, Sequence

import click

from referee._schemas import Json
from referee._schemas import sheet as schemas
from referee.cli import parameters
from referee.cli.inputs import read_file
from referee.cli.local_api import as_sent, ask, refusals
from referee.cli.parameters import read_options, text
from referee.cli.terminal import Line, say, table, write_json
from referee.core.messages import Message, Phrase
from referee.operations.json_input import parse_json
from referee.operations.sheet import file_sheet

GAME = "skull-king"
# An object or a list of them, in UTF-8 or UTF-16, after any byte-order mark.
_JSON_START = re.compile(rb"[\xef\xbb\xbf\xfe\xff]{0,3}[\s\0]*(\[[\s\0]*)?\{")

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
@parameters.lang
@parameters.as_json
def sheet(
    file: str, edition: str | None, pairs: Sequence[str], charset: str | None, as_json: bool
) -> None:
    """Score a Skull King sheet, and show its warnings.

    FILE (- for standard input) is CSV, .xlsx, .ods or JSON, as for POST /v1/skull-king/sheet. An
    option given here replaces the one of that name in the file.
    """
    options = read_options(GAME, edition, pairs)
    with refusals(as_json):
        data = read_file(file)
        if file.lower().endswith(".json") or _JSON_START.match(data):
            sheet = _json_sheet(data, options)
        else:
            sheet = as_sent(schemas.write_sheet(file_sheet(data, options, charset)))
    if as_json:
        write_json(sheet)
    else:
        say(_shown(sheet))


def _json_sheet(data: bytes, options: Json) -> Json:
    body = parse_json(data)
    if type(body) is dict and type(own := body.get("options", {})) is dict:
        body["options"] = own | options
    return ask(GAME, "sheet", body)


def _shown(sheet: Json) -> Iterator[Line]:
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
    for warning in sheet["warnings"]:
        yield (_WARNING_IN_ROUND if warning["round"] else _WARNING)(**warning)
    if sheet["warnings_left_out"]:
        yield _MORE_WARNINGS(count=sheet["warnings_left_out"])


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
