"""Score sheets: points from the figures that a table wrote down."""

from referee.skull_king.rules.standings import Standing
from referee.skull_king.sheet.checks import MOST_SHEET_ROUNDS
from referee.skull_king.sheet.lines import Captured, Entry, OpenEntry, OpenRound, Round
from referee.skull_king.sheet.results import (
    Captures,
    RoundScore,
    Sheet,
    SheetRound,
    UnscoredRound,
)
from referee.skull_king.sheet.roster import SheetPlayer
from referee.skull_king.sheet.totals import score_round, score_sheet
from referee.skull_king.sheet.warnings import SheetWarning

__all__ = [
    "MOST_SHEET_ROUNDS",
    "Captured",
    "Captures",
    "Entry",
    "OpenEntry",
    "OpenRound",
    "Round",
    "RoundScore",
    "Sheet",
    "SheetPlayer",
    "SheetRound",
    "SheetWarning",
    "Standing",
    "UnscoredRound",
    "score_round",
    "score_sheet",
]
