"""Writes a sheet as CSV that reads back whole, and that a spreadsheet can open safely."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain

from referee.skull_king.options import Options
from referee.skull_king.results import RunningLine
from referee.skull_king.sheet import OpenEntry, Sheet, SheetRound, UnscoredRound
from referee.skull_king.sheet.captures import worth
from referee.skull_king.sheet.lines import chosen
from referee.spreadsheet.cells import UNKNOWN
from referee.spreadsheet.fields import CAPTURES, ROSTER
from referee.spreadsheet.names import write_allies, write_names
from referee.spreadsheet.options import write_options

_ALWAYS = (
    *("round", "player", "bid", "won", "bonus", "cards"),
    *("wager", "cannonball", "allies", "points", "total"),
)
_WHEN_USED = (
    *("bid_change", "adjustment", *CAPTURES, "bonus_from_captures", "exact_bonus"),
    *(*ROSTER, "ended", "round_options", "options"),
)
# A spreadsheet may split on semicolons and tabs as well as on commas.
_NEEDS_QUOTES = re.compile(r'[,;\t"\r\n]')

_Record = dict[str, object]


def write_csv(sheet: Sheet) -> bytes:
    """UTF-8. Excel needs a byte-order mark to see that, so one is added unless all is ASCII."""
    names = write_names([standing.name for standing in sheet.standings])
    records = [*_lines(sheet, names), *_roster(sheet, names)] or [{}]
    records[0]["options"] = write_options(sheet.options)
    if sheet.ended:
        records[0]["ended"] = "true"
    used = {field for record in records for field in record}
    header = [*_ALWAYS, *[field for field in _WHEN_USED if field in used]]
    rows = ([_cell(record.get(field)) for field in header] for record in records)
    text = "".join([",".join(row) + "\r\n" for row in chain([header], rows)])
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def _cell(value: object) -> str:
    if not isinstance(value, str):
        return "" if value is None else str(value)
    return '"' + value.replace('"', '""') + '"' if _NEEDS_QUOTES.search(value) else value


def _lines(sheet: Sheet, names: Mapping[str, str]) -> Iterator[_Record]:
    rounds: list[SheetRound | UnscoredRound] = [*sheet.rounds, *sheet.open_rounds]
    for round in sorted(rounds, key=lambda each: each.round):
        start = {"round": round.round, "cards": round.cards_dealt}
        records = [start | _line(line, names) for line in round.players]
        exact = [line.exact_bonus for line in round.players]
        for each in round.captures if isinstance(round, SheetRound) else ():
            # `bonus` and `exact_bonus` have the captures' points, which must not be added again.
            points, exact_points = worth(OpenEntry(captured=each.captured), round.options)
            exact[each.player_index] -= exact_points
            figures = {**vars(each.captured), "bonus_from_captures": points}
            records[each.player_index] |= _some(figures)
        for record, points in zip(records, exact, strict=True):
            record |= _some({"exact_bonus": points})
        if round.options != sheet.options:
            records[0]["round_options"] = _round_options(round.options, sheet.options)
        yield from records


def _round_options(own: Options, of_sheet: Options) -> str:
    """Each choice of the sheet's that the round undoes is named, to show that it is meant."""
    undone = [name for name, value in chosen(of_sheet).items() if getattr(own, name) != value]
    return write_options(own, undone)


def _line(line: RunningLine | OpenEntry, names: Mapping[str, str]) -> _Record:
    record: _Record = {
        "player": names[str(line.name)],
        "bid": UNKNOWN if line.bid is None and line.won is None else line.bid,
        "won": line.won,
        "bonus": line.bonus,
        "wager": line.wager,
        "cannonball": "true" if line.cannonball else "false",
        "allies": write_allies(line.allies, names),
        **_some({"bid_change": line.bid_change, "adjustment": line.adjustment}),
    }
    if isinstance(line, OpenEntry):
        return record | _some(vars(line.captured))
    return record | {"points": line.points, "total": line.total}


def _some(figures: Mapping[str, int]) -> _Record:
    return {field: figure for field, figure in figures.items() if figure}


def _roster(sheet: Sheet, names: Mapping[str, str]) -> Iterator[_Record]:
    """A row with no round for each listed player, who may have no line yet."""
    for player in sheet.players:
        yield {"player": names[player.name], **{field: getattr(player, field) for field in ROSTER}}
