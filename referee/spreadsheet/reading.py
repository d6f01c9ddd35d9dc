"""Scores a sheet as people keep it: CSV in any dialect, or a workbook."""

from collections.abc import Mapping, Sequence
from typing import Any

from referee.core.errors import BadInput, ImpossibleState, Path
from referee.core.messages import Phrase
from referee.skull_king.options import DEFAULTS, Options
from referee.skull_king.sheet import OpenRound, Sheet
from referee.skull_king.sheet.totals import Tally
from referee.skull_king.sheet.warnings import Notice, capped
from referee.spreadsheet.cells import Cell, letters
from referee.spreadsheet.compare import differences, points_without_figures, wrong_totals
from referee.spreadsheet.delimited import read_table
from referee.spreadsheet.encoding import decode
from referee.spreadsheet.line import Line
from referee.spreadsheet.names import Allies
from referee.spreadsheet.rows import Written
from referee.spreadsheet.settings import only, options_of, read_options, read_roster
from referee.spreadsheet.workbook import is_workbook, read_workbook

_ROUND_SKIPPED = Phrase("round-skipped", "Round {round} has figures, but round {missing} has none.")
_DEALS_DIFFER = Phrase(
    "cards-dealt-differ", "Everyone is dealt the same number of cards, and row {other} has {cards}."
)
_OVERRIDDEN = Phrase(
    "options-overridden",
    "The file's own choice for “{option:option}” is replaced by the one that was sent with it.",
)


def score_file(
    data: bytes, given: Mapping[str, Any] | None = None, charset: str | None = None
) -> Sheet:
    """The options that are `given` replace the file's own, one by one.

    Any fault in the file is a `BadInput`, with the `row` and `column` of its cell if it has one.
    """
    if is_workbook(data):
        written = read_workbook(data)
    else:
        written = Written(read_table(decode(data, charset)[0]))
    return _Game(written, given or {}).score()


class _Game:
    """Turns what is written into the engine's rounds, and the engine's places back into cells."""

    def __init__(self, written: Written, given: Mapping[str, Any]) -> None:
        self.written, self.notices = written, list(written.notices)
        self.options = self._options(given)
        self.roster = read_roster(written.stays)
        self.rounds = self._without_gaps(written.rounds)

    def score(self) -> Sheet:
        allies = Allies({line.name for lines in self.rounds.values() for line in lines})
        rounds = [self._round(number, allies) for number in sorted(self.rounds)]
        ended = [cell.flag() for cell in self.written.settings.get("ended", {}).values()]
        try:
            tally = Tally(rounds, self.options, [player for player, _ in self.roster], any(ended))
        except BadInput as error:
            raise self._cell_at(error.path).fault(error.sentence, type(error)) from None
        differing, more = differences(tally.scored, self.rounds)
        tally.notices += differing
        tally.notices += points_without_figures(self.written.idle, tally.scored, tally.totals)
        tally.notices += wrong_totals(self.written.totals(), tally.scored, tally.totals)
        tally.notices += self.notices
        tally.notices.sort(key=lambda notice: notice.round or 0)
        return tally.sheet([self._placed(notice) for notice in capped(tally.notices)], more)

    def _options(self, given: Mapping[str, Any]) -> Options:
        if "options" not in self.written.settings:
            return Options(**given) if given else DEFAULTS
        cell = only(self.written.settings["options"])
        values = read_options(cell)
        own, used = options_of(cell, values), options_of(cell, {**values, **given})
        for name in given:
            if getattr(own, name) != getattr(used, name):
                notice = cell.notice("option-is-off", _OVERRIDDEN(option=name))
                self.notices.append(notice._replace(field="options"))
        return used

    def _without_gaps(self, rounds: dict[int, list[Line]]) -> dict[int, list[Line]]:
        """A round that is listed with no figures, before one that has some, is open."""
        players = {player.name: player for player, _ in self.roster}
        whole, later = dict(rounds), 0
        for number in range(max(rounds, default=0), 0, -1):
            if number in rounds:
                later = number
                continue
            row = self.written.listed.get(number, 0)
            whole[number] = [
                Line(line.columns, row, line.seat, {}, line.player, line.name)
                for line in rounds[later]
                if line.name not in players or players[line.name].plays(number)
            ]
            if not row or not whole[number]:
                cause = _ROUND_SKIPPED(round=later, missing=number)
                raise rounds[later][0].cell("round").fault(cause, ImpossibleState)
        return whole

    def _round(self, number: int, allies: Allies) -> OpenRound:
        lines = self.rounds[number]
        players, dealt = tuple([line.entry(allies) for line in lines]), _cards_dealt(lines)
        if number not in self.written.settings:
            return OpenRound(players=players, cards_dealt=dealt)
        cell = only(self.written.settings[number])
        values = read_options(cell)
        options, stated = options_of(cell, values), frozenset(values)
        return OpenRound(players=players, cards_dealt=dealt, options=options, stated=stated)

    def _cell_at(self, path: Path) -> Cell:
        """The cell that a path into the engine's arguments came from."""
        if path[0] == "players":
            cells = self.roster[int(path[1])][1]
            return cells.get(str(path[2]), cells["name"])
        lines = self.rounds[int(path[1]) + 1]
        match path[2:]:
            case ("cards_dealt",) if dealing := [line for line in lines if "cards" in line.texts]:
                return dealing[0].cell("cards")
            case ("players", int(index), "captured", str(field)):
                return lines[index].cell(field)
            case ("players", int(index), str(field), *_):
                return lines[index].cell(field)
            case ("players", int(index)):
                return lines[index].player
        return lines[0].cell("round")

    def _placed(self, notice: Notice) -> Notice:
        """The engine's warning, with the cell that it is about."""
        if notice.row is not None or notice.round is None:
            return notice
        path: Path = ("rounds", notice.round - 1)
        if notice.player_index is not None:
            path += ("players", notice.player_index)
        if notice.field:
            path += (notice.field,)
        cell = self._cell_at(path)
        row = self.rounds[notice.round][notice.player_index or 0].row
        return notice._replace(row=row, column=letters(cell.column))


def _cards_dealt(lines: Sequence[Line]) -> int | None:
    dealing = [line for line in lines if "cards" in line.texts]
    if not dealing:
        return None
    dealt = dealing[0].number("cards")
    for line in dealing:
        if line.number("cards") != dealt:
            cause = _DEALS_DIFFER(other=dealing[0].row, cards=dealt)
            raise line.cell("cards").fault(cause, ImpossibleState)
    return dealt
