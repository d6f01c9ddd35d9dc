"""Coup's question about one whole turn."""

from typing import cast, get_args

from referee.coup.moves import Action, Block
from referee.coup.questions import TurnPlayer
from referee.coup.ruling import ChallengeResult

from .coup import DERIVE, WIRE, Card, CoupOptions, CoupPlayer
from .fields import Field, Integer, List, Name
from .options import OptionsField
from .record import Nested, Record, Tagged, instance, record

_ACTIONS = [move for move in WIRE.moves if move.builds in get_args(Action)]
_RULING = cast(dict[str, Field], instance(WIRE.shared.ruling).fields)


class CoupTurnBlock(Record):
    """Who blocks the action, and the character that they claim."""

    builds = Block

    player = Name(required=True)
    card = Card(required=True)


class CoupTurnRequest(Record):
    """A table between turns, an action, and who answers it. Everyone else passes."""

    players = List(
        Nested(CoupPlayer),
        "In playing order. A card that settles a challenge must be known.",
        shortest=2,
        longest=WIRE.game.most_players,
        required=True,
    )
    options = OptionsField(
        CoupOptions, "`auto_reveal`, `implied_passes` and `two_player_draft` are ignored."
    )
    reserve = Integer("With `reformation`, the coins paid for conversions.")
    action = Tagged("CoupAction", _ACTIONS, "Its `player` is on turn.", required=True)
    challenger = Name("Who challenges the action.", allow_none=True)
    block = Nested(CoupTurnBlock, allow_none=True)
    block_challenger = Name("Who challenges the block.", allow_none=True)


CoupTurnAnswer = record(
    "CoupTurnAnswer",
    "The table after the turn. After an illegal turn it is as it was.",
    {
        **{name: _RULING[name] for name in ("legal", "violation", "winners", "events", "deltas")},
        "players": List(Nested(DERIVE.record(TurnPlayer)), required=True),
        "reserve": Integer(required=True),
        "turn": Name("Who acts next. `null` at the end.", required=True, allow_none=True),
        "challenges": List(
            Nested(DERIVE.record(ChallengeResult)),
            "Of the action, then of the block.",
            required=True,
        ),
    },
)
