"""Coup as a library: pure functions over immutable states. See docs/library.md.

Only the names here are public. The modules inside may change in any release.
"""

from referee.core.errors import ImpossibleState, InvalidRequest
from referee.core.rules import Violation
from referee.core.ruling import Awaited, Event, Replay
from referee.coup.engine import Ruling, judge, legal_moves, new, replay
from referee.coup.moves import (
    Assassinate,
    Block,
    Challenge,
    Convert,
    Coup,
    Deal,
    Embezzle,
    Examine,
    Exchange,
    ForeignAid,
    Forfeit,
    Income,
    Keep,
    Lose,
    Move,
    Pass,
    Pick,
    Prove,
    Show,
    Steal,
    Tax,
    Verdict,
)
from referee.coup.options import Options
from referee.coup.questions import TurnResult, turn_result
from referee.coup.ruling import Delta
from referee.coup.sampling import sample
from referee.coup.stand_in import suggest
from referee.coup.state import Draft, Pending, Player
from referee.coup.validate import State
from referee.coup.view import view_for

__all__ = [
    "Assassinate",
    "Awaited",
    "Block",
    "Challenge",
    "Convert",
    "Coup",
    "Deal",
    "Delta",
    "Draft",
    "Embezzle",
    "Event",
    "Examine",
    "Exchange",
    "ForeignAid",
    "Forfeit",
    "ImpossibleState",
    "Income",
    "InvalidRequest",
    "Keep",
    "Lose",
    "Move",
    "Options",
    "Pass",
    "Pending",
    "Pick",
    "Player",
    "Prove",
    "Replay",
    "Ruling",
    "Show",
    "State",
    "Steal",
    "Tax",
    "TurnResult",
    "Verdict",
    "Violation",
    "judge",
    "legal_moves",
    "new",
    "replay",
    "sample",
    "suggest",
    "turn_result",
    "view_for",
]
