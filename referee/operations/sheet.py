"""Skull King's score operations: one round, or a whole sheet."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from referee._schemas import Json, quoted, sheet, to_json
from referee.core.errors import BadInput
from referee.core.messages import Phrase
from referee.operations import problems
from referee.operations.json_input import LARGEST_ANSWER
from referee.operations.operation import Operation
from referee.operations.options import load_options
from referee.operations.problems import problem_at
from referee.skull_king import Sheet, score_round, score_sheet
from referee.skull_king.sheet import SheetRound, UnscoredRound
from referee.spreadsheet.reading import score_file

_ROOT, _TAG = "/v1/skull-king", "skull-king"
# So few lines cannot pass the limit on an answer, whatever their names and allies.
_FEW_LINES = 120

_ANSWER_TOO_LARGE = Phrase(
    "sheet-too-large", "This sheet is too large to answer. Send fewer rounds, or shorter names."
)


def file_sheet(
    data: bytes, options: Json, charset: str | None = None, headings: Sequence[str] = ()
) -> Sheet:
    """Scores a CSV file or a workbook. Raises `Problem`.

    `options` replace the file's own. Each of `headings` is `TEXT:FIELD`.
    """
    load_options(_TAG, options)
    try:
        return _within_answer_limit(score_file(data, options, charset, _by_text(headings)))
    except BadInput as error:
        raise problems.from_bad_input(error) from None


def _by_text(headings: Sequence[str]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for each in headings:
        text, _, field = (part.strip() for part in each.rpartition(":"))
        if not text:
            raise problem_at(
                422, "", f"`heading` is TEXT:FIELD, as in Hope:bid, not {quoted(each)}."
            )
        if fields.setdefault(text, field) != field:
            raise problem_at(422, "", f"The heading {quoted(text)} is given two fields.")
    return fields


def _json_sheet(**request: Any) -> Sheet:
    return _within_answer_limit(score_sheet(**request))


def lines_in(body: Any) -> int:
    """How many lines a request has, before it is read: a batch's sheets share one limit."""
    rounds = body.get("rounds") if type(body) is dict else None
    if type(rounds) is not list:
        return 0
    tables = [round.get("players") for round in rounds if type(round) is dict]
    return sum([len(table) for table in tables if type(table) is list])


def _within_answer_limit(scored: Sheet) -> Sheet:
    """Stops an enormous answer before it is built: a name given once is in every round."""
    rounds: list[SheetRound | UnscoredRound] = [*scored.rounds, *scored.open_rounds]
    if sum([len(round.players) for round in rounds]) > _FEW_LINES:
        size = 0
        for round in rounds:
            size += len(to_json((round.players, getattr(round, "captures", ()))))
            if size > LARGEST_ANSWER:
                raise problem_at(413, "", _ANSWER_TOO_LARGE())
    return scored


SHEET = Operation(
    path=f"{_ROOT}/sheet",
    tag=_TAG,
    summary="Score a whole sheet",
    description="Itemised lines, running totals, standings and warnings, for a finished game or"
    " one in progress. Takes JSON, or a CSV, `.xlsx` or `.ods` file. `layout` says how a file was"
    " read, and `heading` corrects that. Options in the query replace a file's own, one by one."
    " Answers in CSV on `Accept: text/csv`.",
    request=sheet.SheetRequest,
    answer=sheet.SheetAnswer,
    handler=lambda **request: sheet.write_sheet(_json_sheet(**request)),
    options_in_query=True,
)
# Gives the `Sheet` itself, for a caller that writes it as JSON or as CSV.
UNWRITTEN_SHEET = replace(SHEET, handler=_json_sheet)

OPERATIONS = [
    Operation(
        path=f"{_ROOT}/score",
        tag=_TAG,
        summary="Score a round",
        description="Itemised points for one player or a whole table, with warnings about figures"
        " that look wrong.",
        request=sheet.ScoreRequest,
        answer=sheet.ScoreAnswer,
        handler=lambda **request: sheet.write_score(score_round(**request)),
        options_in_query=True,
    ),
    SHEET,
]
