"""What scoring a round or a sheet gives."""

from dataclasses import dataclass, field

from referee.skull_king.options import Options
from referee.skull_king.results import RunningLine, ScoreLine
from referee.skull_king.rules.standings import Standing
from referee.skull_king.sheet.layout import Layout
from referee.skull_king.sheet.lines import Captured, OpenEntry
from referee.skull_king.sheet.roster import SheetPlayer
from referee.skull_king.sheet.warnings import SheetWarning


@dataclass(frozen=True)
class RoundScore:
    """One round's score lines, in the order given."""

    cards_dealt: int
    players: tuple[ScoreLine, ...]
    warnings: tuple[SheetWarning, ...]
    options: Options


@dataclass(frozen=True)
class Captures:
    """The `bonus` and `captured` of a line as they were written. Its score line has their sum."""

    player_index: int
    bonus: int
    captured: Captured


@dataclass(frozen=True)
class SheetRound:
    """A scored round of a sheet, counted from 1. Its lines have running totals."""

    round: int
    cards_dealt: int
    players: tuple[RunningLine, ...]
    warnings: tuple[SheetWarning, ...]
    options: Options
    captures: tuple[Captures, ...] = ()


@dataclass(frozen=True)
class UnscoredRound:
    """An open round: one that lacks a bid or some tricks. Its lines are as they were written."""

    round: int
    cards_dealt: int
    players: tuple[OpenEntry, ...]
    options: Options


@dataclass(frozen=True)
class Sheet:
    """A scored sheet. `warnings` holds those of every round; `winners` waits for `finished`.

    `players` and `ended` are as they were given. `left` names those who went home early.
    Only a sheet that was read from a file has a `layout`.
    """

    rounds: tuple[SheetRound, ...]
    standings: tuple[Standing, ...]
    finished: bool
    winners: tuple[str, ...]
    warnings: tuple[SheetWarning, ...]
    options: Options
    open_rounds: tuple[UnscoredRound, ...] = ()
    players: tuple[SheetPlayer, ...] = ()
    left: tuple[str, ...] = ()
    ended: bool = False
    warnings_left_out: int = 0
    layout: Layout | None = field(default=None, compare=False)
