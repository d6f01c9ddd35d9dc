"""Leaves out the rows and columns that only add up the players' figures, and checks them."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from referee.core.messages import Phrase
from referee.spreadsheet.cells import holds_number, shown, whole_number
from referee.spreadsheet.fields import RESULTS, SKIP, TRICKS
from referee.spreadsheet.layout.model import Column, Layout
from referee.spreadsheet.lines import Line
from referee.spreadsheet.words import is_surely_sum, may_be_sum, means_sum

# Each field's sum over the players: by round, and under `None` for the whole game.
_Sums = Mapping[int | None, Counter[str]]

_SUM_LINE = Phrase(
    "sum-line-differs",
    '"{text}" is taken for a sum and is not counted, but it is not the players\' total.'
    " If it is a player, write an apostrophe before the name.",
)
_SUM_COLUMN = Phrase(
    "sum-column-differs",
    "This column is taken for a sum and is not counted, but it is not the players' total.",
)


def without_sums(layout: Layout, lines: list[Line]) -> list[Line]:
    """Total is no player. Sum or All is one, unless most of its lines add up the others'."""
    doubtful = set(filter(may_be_sum, {line.name for line in lines}))
    columns = [each for each in layout.columns if _is_headed_as_sum(layout, each)]
    if not doubtful and not columns:
        return lines
    others = [line for line in lines if line.name not in doubtful]
    sums: _Sums = defaultdict(Counter)
    for line in others:
        for round in {line.round, None}:
            sums[round].update(_numbers(line))
    for column in columns:
        _check_column(layout, column, sums)
    suspects = defaultdict(list)
    for line in lines:
        if line.name in doubtful and line.has_figures and not _is_as_we_write(line):
            suspects[line.name].append(line)
    are_several = len({line.name for line in others if line.has_figures}) > 1
    for name, own in suspects.items():
        wrong = [line for line in own if not _adds_up(line, sums)]
        is_checked = means_sum(name) or any("won" in line.texts for line in own)
        if is_surely_sum(name) or (are_several and is_checked and 2 * len(wrong) < len(own)):
            for line in wrong[:1]:
                cause = _SUM_LINE(text=shown(name))
                layout.notices.append(line.cell("player").notice("player-missing", cause))
            layout.rows = [row for row in layout.rows if row.name != name]
            lines = [line for line in lines if line.name != name]
            for column in layout.columns:
                if column.player == name:
                    column.skip()
    return lines


def _is_headed_as_sum(layout: Layout, column: Column) -> bool:
    """`Total tricks`, or a `Total` that is no one's, where a row has several players."""
    if column.field or column.likeliest == SKIP or not layout.counted("bid")[0].player:
        return False
    is_ownerless_result = column.likeliest in RESULTS and not column.label
    return is_ownerless_result or any(map(may_be_sum, [column.label, *column.heading.split()[:1]]))


def _check_column(layout: Layout, column: Column, sums: _Sums) -> None:
    column.skip()
    for row in layout.rows:
        text = column.cells.get(row.index, "")
        if holds_number(text) and whole_number(text) not in (0, *sums[row.round].values()):
            cell = layout.cell(row.index, column)
            layout.notices.append(cell.notice("column-skipped", _SUM_COLUMN()))
            return


def _is_as_we_write(line: Line) -> bool:
    """No one adds up true and false, so a line with either is a player's by any name."""
    text = line.cell("cannonball").text if "cannonball" in line.columns else ""
    return text.lower() in ("true", "false")


def _numbers(line: Line) -> dict[str, int]:
    numbers = {field: whole_number(text) for field, text in line.texts.items()}
    return {field: number for field, number in numbers.items() if number is not None}


def _adds_up(line: Line, sums: _Sums) -> bool:
    tricks = [(field, n) for field, n in _numbers(line).items() if field in TRICKS]
    return any(all(sums[round][field] == n for field, n in tricks) for round in (line.round, None))
