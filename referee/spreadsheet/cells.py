"""One cell of a file: its place, and the number or the yes or no in it."""

import re
from decimal import Decimal
from typing import NamedTuple

from referee.core.errors import BadInput, InvalidRequest
from referee.core.messages import Message, Phrase
from referee.skull_king.sheet.warnings import Notice, WarningCode
from referee.spreadsheet.words import NO, YES

MOST_ROWS = 20_000
MOST_COLUMNS = 200
MOST_TITLE_ROWS = 50
# Stands for a bid or tricks that are still to come, where an empty cell would mean no player.
UNKNOWN = "?"

_NUMBER = re.compile(r"[+-]?\d{1,20}([.,]\d{0,20})?([eE][+-]?\d{1,2})?")
_LONGEST_NUMBER = 46  # That `_NUMBER` matches.
_WHOLE = re.compile(r"([+-]?\d{1,20})(?:[.,]0{0,2})?")
# The digit of an id such as `g7` begins no number.
_FIRST_DIGIT = re.compile(r"\d(?<![A-Za-z\d]\d)")
# Dates, times and UUIDs. `1/1/20` is not among them: it may be a bid, tricks and points.
_NO_FIGURE = re.compile(
    r"\d{4}[-/.년] ?\d\d?[-/.월] ?\d\d?T?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?\.\d\d\.\d\d"
    r"|\d\d?:\d\d(:\d\d(\.\d+)?([+-]\d\d:?\d\d)?)?|[\da-f]{8}(-[\da-f]{4}){4}[\da-f]{8}"
)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_DASHES = "\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{FULLWIDTH HYPHEN-MINUS}"
_SIGNS = str.maketrans(_DASHES + "\N{FULLWIDTH PLUS SIGN}", "----+")
_BEFORE_A_NUMBER = "(+- \N{FULLWIDTH PLUS SIGN}" + _DASHES
_UNSEEN = "\N{ZERO WIDTH SPACE}\N{ZERO WIDTH NO-BREAK SPACE}"
# An empty cell, or the dash that people write for nothing.
BLANKS = frozenset({"", "-", *_DASHES})

_IN_CELL = Phrase("in-cell", "Row {row}, column {column}: {cause}")
_IN_HEADED_CELL = Phrase("in-headed-cell", 'Row {row}, column {column} ("{heading}"): {cause}')
_AMBIGUOUS = Phrase(
    "ambiguous-number",
    '"{text}" may have decimals or thousands. Write the whole number with digits alone.',
)
_NOT_WHOLE = Phrase("not-a-whole-number", '"{text}" is not a whole number.')
_FORMULA = Phrase(
    "formula-without-value",
    "This is a formula without its result. Open the file in a spreadsheet, and save it again.",
)
_NOT_A_FLAG = Phrase("neither-yes-nor-no", '"{text}" is neither yes nor no.')
TOO_MANY_COLUMNS = Phrase("too-many-columns", "A file has at most {most} columns.")
TOO_MANY_ROWS = Phrase("too-many-rows", "A file has at most {most:,} rows.")


def trimmed(text: str) -> str:
    return text.strip().strip(_UNSEEN).strip()


def shown(text: str) -> str:
    """A caller's text in a message: short, and with no control character."""
    short = text[:40] + "…" * (len(text) > 40)
    if short.isprintable():
        return short
    return "".join([char if char.isprintable() else ascii(char)[1:-1] for char in short])


def letters(column: int) -> str:
    """What a spreadsheet calls the column with this index: A to Z, then AA."""
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


def is_nothing(text: str) -> bool:
    """What a template holds before the round is played."""
    return text in BLANKS or text.lower() in NO


def holds_number(text: str) -> bool:
    """However it is written: `-10`, `2x10`, `0/0` or `pirate +30`."""
    return bool(_FIRST_DIGIT.search(text) and _FIRST_DIGIT.search(_NO_FIGURE.sub(" ", text)))


def is_amount(text: str) -> bool:
    """Begins with a number, as `-10` and `30 (new)` do, and a title such as `Game 3` does not."""
    if text.isdecimal():
        return True
    return text.lstrip(_BEFORE_A_NUMBER)[:1].isdecimal() and holds_number(text)


def whole_number(text: str) -> int | None:
    if len(text) < 10 and text.removeprefix("-").isdecimal():
        return int(text)
    if len(text) > _LONGEST_NUMBER:
        return None
    if plain := _WHOLE.fullmatch(text):
        return int(plain[1])
    text = text.translate(_SIGNS)
    if _THOUSANDS.fullmatch(text) or not _NUMBER.fullmatch(text):
        return None
    value = Decimal(text.replace(",", "."))
    return int(value) if value == int(value) else None


class Cell(NamedTuple):
    """`row` counts from 1 and `column` from 0. `text` is trimmed."""

    row: int
    column: int
    heading: str = ""
    text: str = ""

    def says(self, cause: str | Message) -> Message:
        row, column = self.row, letters(self.column)
        if not self.heading:
            return _IN_CELL(row=row, column=column, cause=cause)
        return _IN_HEADED_CELL(row=row, column=column, heading=shown(self.heading), cause=cause)

    def fault(self, cause: str | Message, kind: type[BadInput] = InvalidRequest) -> BadInput:
        error = kind(self.says(cause))
        vars(error).update(row=self.row, column=letters(self.column))
        return error

    def notice(self, code: WarningCode, cause: Message) -> Notice:
        return Notice(code, self.says(cause), row=self.row, column=letters(self.column))

    def number(self) -> int:
        if (value := whole_number(self.text)) is not None:
            return value
        if self.text.startswith("="):
            raise self.fault(_FORMULA())
        is_ambiguous = _THOUSANDS.fullmatch(self.text.translate(_SIGNS))
        raise self.fault((_AMBIGUOUS if is_ambiguous else _NOT_WHOLE)(text=shown(self.text)))

    def flag(self) -> bool:
        if self.text.lower() in YES:
            return True
        if is_nothing(self.text):
            return False
        raise self.fault(_NOT_A_FLAG(text=shown(self.text)))
