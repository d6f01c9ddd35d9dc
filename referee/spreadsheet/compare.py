"""Compares the points that a file gives with ours."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, islice

from referee.core.messages import Phrase
from referee.core.table import LARGEST_FIGURE
from referee.skull_king.results import RunningLine
from referee.skull_king.sheet import SheetRound
from referee.skull_king.sheet.warning_checks import POINTS_DIFFER, TOTAL_DIFFERS
from referee.skull_king.sheet.warnings import MOST_WARNINGS, Notice
from referee.spreadsheet.cells import BLANKS, Cell, shown, whole_number
from referee.spreadsheet.fields import RESULTS, TRICKS
from referee.spreadsheet.lines import Line
from referee.spreadsheet.names import folded
from referee.spreadsheet.words import may_be_sum

_NOTHING_BEHIND = Phrase(
    "points-without-figures",
    "{player} has points here but no bid or tricks, so these points are not counted.",
)
_ONLY_DASHES = Phrase(
    "player-with-only-dashes",
    "{player} has only dashes for bids and tricks, and is left out. Write 0 for a bid of none.",
)

# A round's number, the line's index in it, the line, and the figure that the rules give.
_Difference = tuple[int, int, Line, int]


def differences(
    scored: Sequence[SheetRound], rounds: Mapping[int, Sequence[Line]]
) -> tuple[list[Notice], int]:
    """A notice for each column's first differences, and how many more there are."""
    notices, more = [], 0
    for column in RESULTS:
        # A score is the round's points or the running total: whichever fits more cells.
        meanings = ("points", "total") if column == "score" else (column,)
        found = {field: list(_compare(scored, rounds, column, field)) for field in meanings}
        field = min(found, key=lambda field: len(found[field]))
        notices += [_notice(column, field, *each) for each in found[field][:MOST_WARNINGS]]
        more += len(found[field][MOST_WARNINGS:])
    return sorted(notices, key=lambda each: (each.round, each.player_index)), more


def _notice(column: str, field: str, round: int, index: int, line: Line, right: int) -> Notice:
    cell = line.cell(column)
    phrase = TOTAL_DIFFERS if field == "total" else POINTS_DIFFER
    notice = cell.notice("points-differ", phrase(player=line.name, given=_given(cell), right=right))
    return notice._replace(field=field, player=line.name, player_index=index, round=round)


def _given(cell: Cell) -> int | str:
    number = whole_number(cell.text)
    return shown(cell.text) if number is None or abs(number) > LARGEST_FIGURE else number


def _compare(
    scored: Sequence[SheetRound], rounds: Mapping[int, Sequence[Line]], column: str, field: str
) -> Iterator[_Difference]:
    for round in scored:
        for index, line in enumerate(rounds[round.round]):
            text = line.texts.get(column)
            # A formula that was never worked out claims nothing.
            if not text or text.startswith("="):
                continue
            if whole_number(text) != (right := getattr(round.players[index], field)):
                yield round.round, index, line, right


def wrong_totals(
    written: Iterable[Line], scored: Sequence[SheetRound], totals: Mapping[str, int]
) -> Iterator[Notice]:
    """Once for each player whom a row such as Total gives other points than the rules do."""
    players = {folded(name): name for name in totals} | {name: name for name in totals}
    by_name: dict[str, list[Line]] = defaultdict(list)
    for line in written:
        text, bare = line.name, line.name.strip("'")
        spellings = (text, bare, folded(text), folded(bare))
        name = next(filter(None, map(players.get, spellings)), None)
        if name or (text and not may_be_sum(text)):
            by_name[name or text].append(line)
    for name, lines in by_name.items():
        played = scored if name in totals else ()
        own = {r.round: each for r in played for each in r.players if each.name == name}
        for cell, right in islice(_wrong_totals(lines, own, totals.get(name, 0)), 1):
            cause = TOTAL_DIFFERS(player=shown(name), given=_given(cell), right=right)
            notice = cell.notice("points-differ", cause)
            yield notice._replace(field="total", player=name if name in totals else None)


def _wrong_totals(
    lines: Sequence[Line], own: Mapping[int, RunningLine], total: int
) -> Iterator[tuple[Cell, int]]:
    """A row may add up the whole game, the rounds above it, or those since the last such row."""
    rounds = list(own)
    points = [0, *accumulate([each.points for each in own.values()])]
    bids = [0, *accumulate([each.bid for each in own.values()])]
    start, since = total - points[-1], 0
    for line in lines:
        end = bisect(rounds, line.round) if line.round else len(rounds)
        right = start + points[end]
        fitting = {right, total, points[-1], points[end], points[end] - points[since]}
        # Alone under the bid, it adds up the bids, or is a total merged over the player's columns.
        if is_alone := line.texts.keys() == {"bid"}:
            fitting |= {bids[-1], bids[end], bids[end] - bids[since]}
        for field in ("bid",) if is_alone else ("points", "score", "total"):
            if whole_number(line.texts.get(field, "")) not in (None, *fitting):
                yield line.cell(field), right
        since = end


def lines_without_figures(
    idle: Sequence[Line], scored: Sequence[SheetRound], totals: Mapping[str, int]
) -> Iterator[Notice]:
    """Once for each name that has points that are new to us, or has dashes and nothing else."""
    # A total that is only carried forward is no news.
    reached = {folded(name): {total} for name, total in totals.items()}
    for round in scored if idle else ():
        for each in round.players:
            reached[folded(str(each.name))].add(each.total)
    told = set(BLANKS)
    for line in idle:
        if (name := folded(line.name)) in told or may_be_sum(line.name):
            continue
        given = {field: whole_number(line.texts.get(field, "")) for field in RESULTS}
        news = [each for each in given if given[each] and given[each] not in reached.get(name, ())]
        if news:
            cause = _NOTHING_BEHIND(player=shown(line.name))
            yield line.cell(news[0]).notice("points-differ", cause)._replace(field="points")
        elif scored and name not in reached and (dash := _dash_in(line)):
            yield dash.notice("player-missing", _ONLY_DASHES(player=shown(line.name)))
        else:
            continue
        told.add(name)


def _dash_in(line: Line) -> Cell | None:
    cells = [line.cell(field) for field in TRICKS if field in line.columns]
    return next((cell for cell in cells if cell.text and cell.text in BLANKS), None)
