"""Puts a file's lines together as the sheet that JSON gives, and leads from that back to cells."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from referee.core.errors import BadInput, ImpossibleState, Path
from referee.core.messages import Phrase
from referee.skull_king.options import DEFAULTS, Options
from referee.skull_king.sheet import OpenRound, SheetPlayer
from referee.skull_king.sheet.checks import (
    MOST_LINES,
    MOST_SHEET_ROUNDS,
    TOO_MANY_LINES,
    TOO_MANY_ROUNDS,
)
from referee.skull_king.sheet.warnings import Notice
from referee.spreadsheet.cells import BLANKS, Cell
from referee.spreadsheet.fields import ROSTER
from referee.spreadsheet.layout.model import Layout, Row
from referee.spreadsheet.lines import Line
from referee.spreadsheet.names import Allies, unify
from referee.spreadsheet.options import options_of, read_options
from referee.spreadsheet.words import is_surely_sum

_TWO_GAMES = Phrase(
    "two-games", "This file holds two games or more: another begins here. Send one game at a time."
)
_ROUND_SKIPPED = Phrase("round-skipped", "Round {round} has figures, but round {missing} has none.")
_DEALS_DIFFER = Phrase(
    "cards-dealt-differ", "Everyone is dealt the same number of cards, and row {other} has {cards}."
)
_DIFFERS = Phrase("differs-from-earlier-row", "This differs from what row {other} says.")
_OVERRIDDEN = Phrase(
    "options-overridden",
    "The file's own choice for “{option:option}” is replaced by the one that was sent with it.",
)


class ParsedSheet:
    """`rounds`, `options`, `players` and `ended` are the engine's arguments."""

    def __init__(self, layout: Layout, lines: Sequence[Line], given: Mapping[str, Any]) -> None:
        self._layout = layout
        self.notices: list[Notice] = []
        self.lines = _by_round(
            [line for line in lines if line.round is not None and line.has_figures]
        )
        _check_one_game(layout, self.lines.get(1, ()))
        self.listing = listing = [
            line
            for line in lines
            if not line.texts.keys().isdisjoint(ROSTER) and not is_surely_sum(line.name)
        ]
        _match_spellings([*self.lines.values(), *[[line] for line in listing]])
        # Refused, unless `repeats.py` finds that the starting scores are running totals.
        self.conflict: BadInput | None = None
        self._roster = self._read_roster()
        self.players = [
            SheetPlayer(
                name=name, **{field: cells[field].number() for field in cells.keys() & ROSTER}
            )
            for name, cells in self._roster.items()
        ]
        self._fill_gaps()
        self.options = self._options(given)
        self.ended = True in [cell.flag() for cell in self._setting("ended", layout.rows)]
        rows_of: dict[int | None, list[Row]] = {}
        for row in layout.rows:
            rows_of.setdefault(row.round, []).append(row)
        allies = Allies({line.name for each in self.lines.values() for line in each})
        self.rounds = [
            self._round(self.lines[number], rows_of.get(number, ()), allies)
            for number in sorted(self.lines)
        ]

    def _read_roster(self) -> dict[str, dict[str, Cell]]:
        """The cells that say when a player joins or leaves, and what they start with."""
        roster: dict[str, dict[str, Cell]] = {}
        for line in self.listing:
            if line.name not in roster:
                roster[line.name] = {"player": line.cell("player")}
            for field in ROSTER:
                # A column of starting scores often has 0 in every row but the first.
                if field in line.texts and (line.number(field) or field != "starting_score"):
                    cell = line.cell(field)
                    first = roster[line.name].setdefault(field, cell)
                    if first.number() != cell.number() and not self.conflict:
                        self.conflict = cell.fault(_DIFFERS(other=first.row), ImpossibleState)
        return roster

    def _setting(self, field: str, rows: Sequence[Row]) -> list[Cell]:
        """The first cell of each different text in that column."""
        first: dict[str, Cell] = {}
        for column in self._layout.counted(field):
            for row in rows:
                if (text := row.texts.get(column.index, "")) not in BLANKS and text not in first:
                    first[text] = self._layout.cell(row.index, column)
        return list(first.values())

    def _options_cell(self, field: str, rows: Sequence[Row]) -> Cell | None:
        cells = self._setting(field, rows) if self._layout.column(field) else []
        if len(cells) > 1:
            raise cells[1].fault(_DIFFERS(other=cells[0].row), ImpossibleState)
        return cells[0] if cells else None

    def _options(self, given: Mapping[str, Any]) -> Options:
        if not (cell := self._options_cell("options", self._layout.rows)):
            return Options(**given) if given else DEFAULTS
        values = read_options(cell)
        own, used = options_of(cell, values), options_of(cell, {**values, **given})
        for name in given:
            if getattr(own, name) != getattr(used, name):
                notice = cell.notice("option-is-off", _OVERRIDDEN(option=name))
                self.notices.append(notice._replace(field="options"))
        return used

    def _fill_gaps(self) -> None:
        """A round that is listed with no figures, before one that has some, is open."""
        players = {player.name: player for player in self.players}
        rows = {row.round: row for row in reversed(self._layout.rows)}
        headed = {column.round for column in self._layout.counted("bid")}
        later: list[Line] = []
        for number in range(max(self.lines, default=0), 0, -1):
            if number in self.lines:
                later = self.lines[number]
                continue
            self.lines[number] = [
                replace(line, row=replace(rows.get(number, line.row), texts={}), texts={})
                for line in later
                if line.name not in players or players[line.name].plays(number)
            ]
            if not self.lines[number] or (number not in rows and number not in headed):
                cause = _ROUND_SKIPPED(round=later[0].round, missing=number)
                raise later[0].cell("round").fault(cause, ImpossibleState)

    def _round(self, lines: Sequence[Line], rows: Sequence[Row], allies: Allies) -> OpenRound:
        players, dealt = tuple([line.entry(allies) for line in lines]), _cards_dealt(lines)
        if not (cell := self._options_cell("round_options", rows)):
            return OpenRound(players=players, cards_dealt=dealt)
        values = read_options(cell)
        options, stated = options_of(cell, values), frozenset(values)
        return OpenRound(players=players, cards_dealt=dealt, options=options, stated=stated)

    def cell_at(self, path: Path) -> Cell:
        """The cell that a path into the engine's arguments came from."""
        if path[0] == "players":
            cells = list(self._roster.values())[int(path[1])]
            return cells.get(str(path[2]), cells["player"])
        lines = self.lines[int(path[1]) + 1]
        match path[2:]:
            case ("cards_dealt",) if dealing := [line for line in lines if "cards" in line.texts]:
                return dealing[0].cell("cards")
            case ("players", int(index), "captured", str(field)):
                return lines[index].cell(field)
            case ("players", int(index), str(field), *_):
                return lines[index].cell(field)
            case ("players", int(index)):
                return lines[index].cell("player")
        return lines[0].cell("round")


def _by_round(lines: Sequence[Line]) -> dict[int, list[Line]]:
    rounds: dict[int, list[Line]] = {}
    before = None
    for line in lines:
        if not line.round or not 1 <= line.round <= MOST_SHEET_ROUNDS:
            raise line.cell("round").fault(TOO_MANY_ROUNDS(most=MOST_SHEET_ROUNDS))
        table = rounds.setdefault(line.round, [])
        if line.round == 1 != before and any(other.name == line.name for other in table):
            raise line.cell("round").fault(_TWO_GAMES())
        table.append(line)
        if len(table) > MOST_LINES:
            raise line.cell("player").fault(TOO_MANY_LINES(most=MOST_LINES))
        before = line.round
    return rounds


def _check_one_game(layout: Layout, first_round: Sequence[Line]) -> None:
    """A `game` column holds ids if each line of the first round shares its own with another."""
    for column in layout.counted("game"):
        ids = [line.row.texts.get(column.index) for line in first_round]
        if len(set(ids)) > 1 and all(each and ids.count(each) > 1 for each in ids):
            second = next(
                line for line, each in zip(first_round, ids, strict=True) if each != ids[0]
            )
            raise layout.cell(second.row.index, column).fault(_TWO_GAMES())
        if len({column.cells.get(row.index) for row in layout.rows if row.round} - {None}) > 1:
            column.leave_out()


def _match_spellings(groups: Sequence[Sequence[Line]]) -> None:
    """Names in the header were matched with the layout."""
    groups = [[line for line in lines if not line.is_named_above] for lines in groups]
    cells: dict[str, Cell] = {}
    for lines in groups:
        cells |= {
            line.row.name: line.cell("player") for line in lines if line.row.name not in cells
        }
    names = unify([[cells[line.row.name] for line in lines] for lines in groups])
    for lines in groups:
        for line in lines:
            line.name = names[line.row.name]


def _cards_dealt(lines: Sequence[Line]) -> int | None:
    dealing = [line for line in lines if "cards" in line.texts]
    if not dealing:
        return None
    dealt = dealing[0].number("cards")
    for line in dealing:
        if line.number("cards") != dealt:
            cause = _DEALS_DIFFER(other=dealing[0].cell("cards").row, cards=dealt)
            raise line.cell("cards").fault(cause, ImpossibleState)
    return dealt
