"""Leaves out the columns that only stand beside the table, and warns of all that are left out."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice

from referee.core.messages import Message, Phrase
from referee.skull_king.sheet.warnings import Notice, WarningCode
from referee.spreadsheet.cells import BLANKS, holds_number, shown
from referee.spreadsheet.fields import EXTRAS, KEYS, RESULTS, SKIP
from referee.spreadsheet.layout.model import Column, Layout
from referee.spreadsheet.names import folded, may_name_allies
from referee.spreadsheet.words import REMARKS, RULES, YES, Rank, key, words_in

# Of a column's different texts, so many are searched for names and words of the rules.
_MOST_TEXTS = 200

_HOLDS_NUMBERS = Phrase(
    "column-skipped", "This column holds numbers, but it is not known, so they are not counted."
)
_HOLDS_A_NAME = Phrase(
    "column-with-names-skipped", "This column names a player, but it is not known or counted."
)
_HOLDS_A_RULE = Phrase(
    "column-with-rules-skipped",
    'This column is not counted, though "{text}" is about the rules. Options set the rules.',
)
_APART = Phrase("column-apart", "This column stands apart from the players' own.")
_NOT_COUNTED = Phrase("column-set-aside", "This column is not counted.")
_NOT_COUNTED_ROW = Phrase("row-set-aside", "This row is not counted.")
_TO_COUNT = Phrase(
    "how-to-count", "If it should count, name its field, as in heading={label}:{field}."
)


def leave_out_side_columns(layout: Layout) -> None:
    """A legend, or a `Bonus` that all share, is not the last player's for standing next to them."""
    columns = {each.index: each for each in layout.columns}
    times = Counter([each.field for each in layout.columns])
    names = _names(layout)
    for column in layout.counted(*EXTRAS, *RESULTS):
        left, right = columns.get(column.index - 1), columns.get(column.index + 1)
        # Past an empty column, each of its figures has a word at its left.
        is_legend = (
            left is not None
            and _is_unknown(left)
            and left.index - 1 not in columns
            and left.index > layout.columns[0].index
            and column.cells.keys() <= left.cells.keys()
        )
        is_shared = (
            column.is_label_apart
            and not any(row.get(column.index) == column.label for row in layout.above.values())
            and times[column.field] == 1 < times["bid"]
            and (
                _is_outside_merged_label(layout, column)
                or any(
                    _is_unknown(each) and _only_names(each, names) for each in (left, right) if each
                )
            )
        )
        if (is_legend or is_shared) and column.rank != Rank.GIVEN:
            column.leave_out(_APART())


def _is_unknown(column: Column) -> bool:
    return not column.field and bool(column.cells) and not column.label


def _only_names(column: Column, names: set[str]) -> bool:
    texts = set(column.cells.values()) - BLANKS
    return bool(texts) and all(may_name_allies(text, names) for text in texts)


def _is_outside_merged_label(layout: Layout, column: Column) -> bool:
    return any(
        first < last and not first <= column.index <= last
        for (row, first), (_, last) in layout.grid.merged.items()
        if row in layout.label_rows and layout.grid.rows[row].get(first) == column.label
    )


def _names(layout: Layout) -> set[str]:
    names = {each.player for each in layout.counted("bid")} | {row.name for row in layout.rows}
    return {folded(name) for name in names if name}


def left_out_columns(layout: Layout) -> Iterator[Notice]:
    """A warning for each that holds a number, a player's name or a word of the rules.

    Clients of the first release know no `column-skipped`. So a column that the releases were
    silent about gets one of the older codes.
    """
    names, totals = _names(layout), {row.index for row in layout.totals}
    keys = [each.cells for each in layout.counted(*KEYS)]
    for column in layout.columns:
        if column.field or column.likeliest == SKIP or column.cells in keys:
            continue
        # The first row of each different text.
        rows: dict[str, int] = {}
        for row, text in column.cells.items():
            if text not in BLANKS and row not in totals:
                rows.setdefault(text, row)
        yield from islice(_about_texts(layout, column, rows, names), 1)


def _about_texts(
    layout: Layout, column: Column, rows: dict[str, int], names: set[str]
) -> Iterator[Notice]:
    """The weightiest first."""
    doubt = column.doubt and column.doubt.then(how_to_count(layout, column))
    code: WarningCode = "points-differ" if column.doubt == _APART() else "column-skipped"
    for text in filter(holds_number, rows):
        cause = doubt or _worded(layout, _HOLDS_NUMBERS()).then(_example(layout, column, "bonus"))
        yield layout.cell(rows[text], column).notice(code, cause)
    for text, row in islice(rows.items(), _MOST_TEXTS):
        cell = layout.cell(row, column)
        if doubt and column.likeliest not in ("game", *KEYS, *RESULTS):
            if column.rank <= Rank.KNOWN:
                yield cell.notice(code, doubt)
            elif column.likeliest in EXTRAS:
                yield cell.notice("points-differ", doubt)
        if key(column.heading) not in REMARKS and may_name_allies(text[:300], names):
            cause = _worded(layout, _HOLDS_A_NAME()).then(_example(layout, column, "allies"))
            yield cell.notice("points-differ", cause)
        # A tick says what its heading says, even if that is misspelt.
        is_tick = text.lower() in YES
        said = column.heading if is_tick else text
        words = words_in(said[:300])
        if any(_is_near_a_rule(each) if is_tick else each in RULES for each in words):
            yield cell.notice("option-is-off", _worded(layout, _HOLDS_A_RULE(text=shown(said))))


def _is_near_a_rule(word: str) -> bool:
    return bool(get_close_matches(word[:20], RULES, cutoff=0.8))


def how_to_count(layout: Layout, column: Column) -> Message:
    """A column with no player or round cannot be counted, whatever its field."""
    said = _worded(layout, _NOT_COUNTED())
    has_owner = column.label or not any(each.label for each in layout.counted("bid"))
    return said.then(_example(layout, column, str(column.likeliest))) if has_owner else said


def _worded(layout: Layout, about_a_column: Message) -> Message:
    """Where the fields run down the side, what is left out is a row of the file."""
    return _NOT_COUNTED_ROW() if layout.grid.is_transposed else about_a_column


def _example(layout: Layout, column: Column, field: str) -> Message:
    is_short = column.heading and shown(column.heading) == column.heading
    label = column.heading if is_short else layout.address(column.index)
    return _TO_COUNT(label=label, field=field)
