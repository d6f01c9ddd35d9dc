"""Scores a sheet as people keep it, in four steps.

1. `grid/`: bytes to cells, from CSV or a workbook.
2. `layout/`: what each row and column holds. The caller sees this, and can overrule it.
3. `lines.py` and `rounds.py`: the same sheet that JSON gives, with each figure's cell.
4. The engine scores it, and `compare.py` checks the file's own points.

`sums.py` and `repeats.py` revise the layout where the lines show that a figure would count twice.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from referee.core.errors import BadInput, InvalidRequest, Path
from referee.core.messages import Phrase
from referee.skull_king.sheet import Sheet
from referee.skull_king.sheet.totals import Tally
from referee.skull_king.sheet.warnings import Notice, capped
from referee.spreadsheet import compare, repeats, sums
from referee.spreadsheet.cells import letters, shown
from referee.spreadsheet.fields import CHOICES
from referee.spreadsheet.grid.delimited import read_csv
from referee.spreadsheet.grid.workbook import is_workbook, read_workbook
from referee.spreadsheet.layout.finding import find_layout
from referee.spreadsheet.layout.header import find_header
from referee.spreadsheet.layout.headings import Vocabulary
from referee.spreadsheet.layout.left_out import left_out_columns
from referee.spreadsheet.layout.model import Layout
from referee.spreadsheet.lines import Line, read_lines
from referee.spreadsheet.rounds import ParsedSheet

# Of rows such as Total, the last so many are compared.
_MOST_TOTALS = 200

_NO_SUCH_FIELD = Phrase(
    "heading-field-unknown", '"{text}" is not a field for a heading. Choose {fields:or}.'
)


def score_file(
    data: bytes,
    options: Mapping[str, Any] | None = None,
    charset: str | None = None,
    headings: Mapping[str, str] | None = None,
) -> Sheet:
    """`options` replace the file's own, one by one. `headings` gives the field of a heading.

    A fault is a `BadInput`, with the `row`, the `column` and the `layout` as far as they are known.
    """
    for field in (headings or {}).values():
        if field not in CHOICES:
            raise InvalidRequest(_NO_SUCH_FIELD(text=shown(field), fields=CHOICES))
    vocabulary = Vocabulary(headings or {})
    if is_workbook(data):
        grids = read_workbook(data)
    else:
        grids = [read_csv(data, charset, lambda grid: find_header(grid, vocabulary).rating)]
    layout = find_layout(grids, vocabulary)
    with layout.shown_in_refusals():
        vocabulary.check_used()
        return _score(layout, options or {})


def _score(layout: Layout, options: Mapping[str, Any]) -> Sheet:
    lines = sums.without_sums(layout, list(read_lines(layout, layout.rows)))
    parsed = ParsedSheet(layout, lines, options)
    tally = _tally(parsed)
    if repeats.leave_out_repeats(layout, parsed, tally.scored):
        lines = list(read_lines(layout, layout.rows))
        parsed = ParsedSheet(layout, lines, options)
        tally = _tally(parsed)
    if parsed.conflict:
        raise parsed.conflict
    differing, more = compare.differences(tally.scored, parsed.lines)
    totals = list(read_lines(layout, layout.totals[-_MOST_TOTALS:]))
    idle: list[Line] = []
    for line in lines:
        if line.round is None or not line.has_figures:
            # Where the rounds run across the top, the totals are a column with no bid beside it.
            (idle if "bid" in line.columns else totals).append(line)
    tally.notices += [
        *differing,
        *compare.lines_without_figures(idle, tally.scored, tally.totals),
        *compare.wrong_totals(totals, tally.scored, tally.totals),
        *layout.notices,
        *left_out_columns(layout),
        *parsed.notices,
    ]
    tally.notices.sort(key=lambda notice: notice.round or 0)
    sheet = tally.sheet([_placed(notice, parsed) for notice in capped(tally.notices)], more)
    return replace(sheet, layout=layout.report())


def _tally(parsed: ParsedSheet) -> Tally:
    try:
        return Tally(parsed.rounds, parsed.options, parsed.players, parsed.ended)
    except BadInput as error:
        raise parsed.cell_at(error.path).fault(error.sentence, type(error)) from None


def _placed(notice: Notice, parsed: ParsedSheet) -> Notice:
    """The engine's warning, with the cell that it is about."""
    if notice.row is not None or notice.round is None:
        return notice
    path: Path = ("rounds", notice.round - 1)
    if notice.player_index is not None:
        path += ("players", notice.player_index)
    if notice.field:
        path += (notice.field,)
    cell = parsed.cell_at(path)
    line = parsed.lines[notice.round][notice.player_index or 0]
    row = cell.row if line.layout.grid.is_transposed else line.row.index + 1
    return notice._replace(row=row, column=letters(cell.column))
