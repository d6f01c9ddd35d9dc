"""Figures that only repeat others are compared, and not added: each of these would count twice."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from referee.core.messages import Phrase
from referee.skull_king.options import Options
from referee.skull_king.results import RunningLine
from referee.skull_king.rules.bonuses import BONUSES
from referee.skull_king.sheet import SheetRound
from referee.spreadsheet.cells import shown, whole_number
from referee.spreadsheet.fields import CAPTURES, SKIP, TRICKS
from referee.spreadsheet.layout.left_out import how_to_count
from referee.spreadsheet.layout.model import Column, Layout
from referee.spreadsheet.lines import Line
from referee.spreadsheet.rounds import ParsedSheet
from referee.spreadsheet.words import Meaning, Rank, is_surely_sum, may_be_sum, means_sum

_RULES = {rule.captured: rule for rule in BONUSES.values()}

_SUM_LINE = Phrase(
    "sum-line-differs",
    '"{text}" is taken for a sum and is not counted, but it is not the players\' total.'
    " If it is a player, write an apostrophe before the name.",
)
_IN_THE_BONUS = Phrase("repeats-bonus", "On every line, the bonus already holds these points.")
_THE_LOSS = Phrase("repeats-loss", "On every line, this is what the missed bid costs anyway.")
_THE_TOTAL = Phrase("repeats-total", "On every line, this is the total of the rounds before.")


class _Scored(NamedTuple):
    """A line of the file, with what the rules make of it."""

    line: Line
    ours: RunningLine
    options: Options


def without_sums(layout: Layout, lines: list[Line]) -> list[Line]:
    """Takes out a "player" such as Total. Sum or All is one, unless most of its lines add up."""
    doubtful = set(filter(may_be_sum, {line.name for line in lines}))
    # No one adds up yes and no, so a line as Referee writes it is a player's by any name.
    suspects = [
        line
        for line in lines
        if line.name in doubtful and not _is_true_or_false(line) and line.has_figures
    ]
    if not suspects:
        return lines
    others = [line for line in lines if line.name not in doubtful and line.has_figures]
    sums: dict[int | None, Counter[str]] = defaultdict(Counter)
    for line in others:
        sums[line.round].update(_tricks(line))
        sums[None].update(_tricks(line))
    by_name: dict[str, list[Line]] = defaultdict(list)
    for line in suspects:
        by_name[line.name].append(line)
    are_several = len({line.name for line in others}) > 1
    names = set()
    for name, own in by_name.items():
        wrong = [line for line in own if not _adds_up(line, sums[line.round], sums[None])]
        is_checked = means_sum(name) or any("won" in line.texts for line in own)
        if is_surely_sum(name) or (are_several and is_checked and 2 * len(wrong) < len(own)):
            names.add(name)
            cause = _SUM_LINE(text=shown(name))
            layout.notices += [
                line.cell("player").notice("player-missing", cause) for line in wrong[:1]
            ]
    for column in layout.columns:
        if column.player in names:
            _drop(column)
    rows = {line.row.index for line in suspects if line.name in names and not line.is_named_above}
    layout.rows = [row for row in layout.rows if row.index not in rows]
    return [line for line in lines if line.row.index not in rows and _is_counted(line)]


def _is_true_or_false(line: Line) -> bool:
    return "cannonball" in line.columns and line.cell("cannonball").text.lower() in (
        "true",
        "false",
    )


def _is_counted(line: Line) -> bool:
    return all(columns[0].field for columns in line.columns.values())


def _tricks(line: Line) -> dict[str, int]:
    numbers = {field: whole_number(line.texts.get(field, "")) for field in TRICKS}
    return {field: number for field, number in numbers.items() if number is not None}


def _adds_up(line: Line, *sums: Counter[str]) -> bool:
    return any(all(each[field] == n for field, n in _tricks(line).items()) for each in sums)


def _drop(column: Column) -> None:
    column.field, column.meaning = None, Meaning((SKIP,), column.rank)


def leave_out_repeats(layout: Layout, parsed: ParsedSheet, rounds: Sequence[SheetRound]) -> bool:
    """Whether a column was left out. Every line has to fit, and a caller's `heading` overrules."""
    scored = [
        _Scored(line, ours, round.options)
        for round in rounds
        for line, ours in zip(parsed.lines[round.round], round.players, strict=True)
    ]
    found = []
    if columns := _parts_of_the_bonus(layout, scored):
        found.append((columns, _IN_THE_BONUS))
    if (columns := _unsure(layout, "penalty")) and _is_the_loss(scored):
        found.append((columns, _THE_LOSS))
    if (columns := _unsure(layout, "starting_score")) and _is_the_total(parsed.listing, scored):
        found.append((columns, _THE_TOTAL))
    for columns, phrase in found:
        for column in columns:
            cause = phrase().then(how_to_count(layout, column))
            for row in [row for row, text in column.cells.items() if whole_number(text)][:1]:
                layout.notices.append(layout.cell(row, column).notice("points-differ", cause))
            _drop(column)
    return bool(found)


def _unsure(layout: Layout, *fields: str) -> list[Column]:
    return [column for column in layout.counted(*fields) if column.rank != Rank.GIVEN]


def _parts_of_the_bonus(layout: Layout, scored: Sequence[_Scored]) -> list[Column]:
    """The captures, or a `Pirate bonus` beside the plain one, if they are worth all of that."""
    captures, bonuses = _unsure(layout, *CAPTURES), layout.counted("bonus")
    if not bonuses or layout.column("bonus_from_captures"):
        return []
    surest = max(min([column.rank for column in bonuses]), Rank.STANDARD)
    groups = [
        captures,
        [column for column in captures if column.rank > Rank.STANDARD],
        [column for column in bonuses if column.rank > surest],
    ]
    return next((each for each in groups if each and _are_worth_the_bonus({*each}, scored)), [])


def _are_worth_the_bonus(parts: set[Column], scored: Sequence[_Scored]) -> bool:
    has_points = False
    for line, _, options in scored:
        bonus = worth = 0
        for field in line.texts.keys() & {"bonus", *CAPTURES}:
            each = 1 if field == "bonus" else _RULES[field].points(options)
            for column in line.columns[field]:
                if column in parts:
                    worth += each * line.number_under(column)
                elif field == "bonus":
                    bonus += line.number_under(column)
        if bonus != worth:
            return False
        has_points |= worth != 0
    return has_points


def _is_the_loss(scored: Sequence[_Scored]) -> bool:
    penalties = [abs(each.line.number("penalty")) for each in scored]
    return any(penalties) and penalties == [max(-each.ours.bid_points, 0) for each in scored]


def _is_the_total(listing: Sequence[Line], scored: Sequence[_Scored]) -> bool:
    """`listing` are the lines with a starting score. Those of rounds to come may have one too."""
    rounds: dict[str, list[int]] = defaultdict(list)
    totals: dict[str, list[int]] = defaultdict(lambda: [0])
    for line, ours, _ in scored:
        rounds[line.name].append(line.round or 0)
        totals[line.name].append(totals[line.name][-1] + ours.points)
    lines = [
        *[each for each in listing if "starting_score" in each.texts],
        *[e.line for e in scored],
    ]
    starts = [line.number("starting_score") for line in lines]
    before = [totals[line.name][bisect_left(rounds[line.name], line.round or 0)] for line in lines]
    return any(starts) and starts == before
