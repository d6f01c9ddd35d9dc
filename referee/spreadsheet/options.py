"""The options in a cell, as `edition=2021 kraken=true`."""

from collections.abc import Iterable, Mapping
from typing import Any

from referee.core.errors import InvalidRequest
from referee.core.messages import Phrase
from referee.core.options import settings_of
from referee.skull_king.options import Options
from referee.skull_king.sheet.lines import chosen
from referee.spreadsheet.cells import Cell, shown, whole_number

_SETTINGS = settings_of(Options)

_BAD_OPTION = Phrase(
    "bad-option-in-file",
    '"{text}" is not an option with a value that it takes, such as "kraken=true".',
)
_CONFLICT = Phrase(
    "options-conflict-in-file", "The option “{option:option}” does not go with the others."
)


def write_options(options: Options, also: Iterable[str] = ()) -> str:
    """As `edition=2021 kraken=true schedule=2,4,6`: the edition, and what differs from it."""
    names = dict.fromkeys(["edition", *chosen(options), *also])
    return " ".join(f"{name}={_as_text(getattr(options, name))}" for name in names)


def _as_text(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()


def names_an_option(text: str) -> bool:
    return any(pair.partition("=")[0] in _SETTINGS for pair in text.lower().split() if "=" in pair)


def read_options(cell: Cell) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for pair in cell.text.split():
        name, _, text = pair.lower().partition("=")
        setting = _SETTINGS.get(name)
        value = _from_text(setting.type, text) if setting else None
        if name in values or not setting or not setting.accepts(value):
            raise cell.fault(_BAD_OPTION(text=shown(pair)))
        values[name] = value
    return values


def _from_text(kind: str, text: str) -> object:
    match kind:
        case "boolean":
            return {"true": True, "false": False}.get(text)
        case "integer":
            return whole_number(text)
        case "integer-list":
            return tuple(map(whole_number, text.split(",")))
    return text


def options_of(cell: Cell, values: Mapping[str, Any]) -> Options:
    try:
        return Options(**values)
    except InvalidRequest as error:
        raise cell.fault(_CONFLICT(option=error.path[0])) from None
