"""Figures that only repeat others are compared, and not added: each of these would count twice."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from referee.core.messages import Phrase
from referee.skull_king.options import Options
from referee.skull_king.results import RunningLine
from referee.skull_king.rules.bonuses import BONUSES
from referee.skull_king.sheet import SheetRound
from referee.spreadsheet.cells import whole_number
from referee.spreadsheet.fields import CAPTURES
from referee.spreadsheet.layout.left_out import how_to_count
from referee.spreadsheet.layout.model import Column, Layout
from referee.spreadsheet.lines import Line
from referee.spreadsheet.rounds import ParsedSheet
from referee.spreadsheet.words import Rank

_RULES = {rule.captured: rule for rule in BONUSES.values()}

_IN_THE_BONUS = Phrase("repeats-bonus", "On every line, the bonus already holds these points.")
_THE_LOSS = Phrase("repeats-loss", "On every line, this is what the missed bid costs anyway.")
_THE_TOTAL = Phrase("repeats-total", "On every line, this is the total of the rounds before.")


class _Scored(NamedTuple):
    """A line of the file, with what the rules make of it."""

    line: Line
    ours: RunningLine
    options: Options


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
            column.skip()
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
