"""Whether a column's cells are of a field's kind."""

from collections.abc import Collection

from referee.core.messages import Message, Phrase
from referee.spreadsheet.cells import BLANKS, UNKNOWN, is_amount, is_nothing, shown, whole_number
from referee.spreadsheet.fields import CAPTURES, EXTRAS, KEYS, RESULTS, ROSTER, SETTINGS, TRICKS
from referee.spreadsheet.layout.headings import round_in
from referee.spreadsheet.layout.model import Column, Layout
from referee.spreadsheet.names import folded, may_name_allies
from referee.spreadsheet.options import names_an_option
from referee.spreadsheet.words import YES, Rank, may_be_sum

# What a guess has to keep to. So `Pirate` over 30 is a bonus, and over 1 a count.
_USUAL = {
    "bonus": range(-1000, 1000, 5),
    "bid_change": range(-1, 2),
    "cards": range(1, 100),
    **dict.fromkeys(CAPTURES, range(10)),
    **dict.fromkeys(TRICKS, range(100)),
}

_MISFIT = Phrase("cell-does-not-fit-heading", '"{text}" does not fit this heading.')


class Fit:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        body = layout.body
        self._no_totals = {row for row in body if not may_be_sum(next(iter(body[row].values())))}
        self._no_remarks = {
            row for row in self._no_totals if any(map(is_amount, body[row].values()))
        }

    def doubt(self, column: Column, field: str) -> Message | None:
        """Names the first text which shows that the column holds something else."""
        rows = self._no_totals if field in (*SETTINGS, *ROSTER) else self._no_remarks
        cells = [text for row, text in column.cells.items() if row in rows and text not in BLANKS]
        is_guess = column.rank >= Rank.GUESSED or len(column.meaning.fields) > 1
        names = self._names() if field == "allies" else ()
        bad = {text for text in set(cells) if not _fits(text, field, is_guess, names)}
        misfits = [text for text in cells if text in bad]
        # Where other cells show what the column is, a slip is refused or warned of at its cell.
        if field in (*RESULTS, "options", "round_options"):
            allowed = len(cells) - 1
        else:
            allowed = (len(cells) - 1) // 2 if field in (*KEYS, *TRICKS) else 0
        return _MISFIT(text=shown(misfits[0])) if len(misfits) > max(allowed, 0) else None

    def _names(self) -> set[str]:
        names = {column.label for column in self._layout.columns}
        for column in self._layout.counted("player"):
            names.update(column.cells.values())
        return set(map(folded, names))


def _fits(text: str, field: str, is_guess: bool, names: Collection[str]) -> bool:
    if (field in EXTRAS and is_nothing(text)) or (field in TRICKS and text == UNKNOWN):
        return True
    match field:
        case "game":
            return True
        case "round":
            return round_in(text) is not None
        case "player":
            return round_in(text) is None
        case "options" | "round_options":
            return names_an_option(text)
        case "cannonball" | "ended":
            return text.lower() in YES or is_nothing(text)
        case "allies":
            return may_name_allies(text, names)
    number = whole_number(text)
    return number is not None and (not is_guess or number in _USUAL.get(field, [number]))
