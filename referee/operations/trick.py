"""Skull King's questions about one trick."""

from collections.abc import Sequence

from referee._schemas import Json, trick
from referee.operations.operation import Operation
from referee.skull_king import Options, playable
from referee.skull_king.options import DEFAULTS

_ROOT, _TAG = "/v1/skull-king", "skull-king"


def _playable(
    hand: Sequence[str | None], trick: Sequence[str], options: Options = DEFAULTS
) -> Json:
    return vars(playable(hand, trick, options)) | {"options": options}


OPERATIONS = [
    Operation(
        path=f"{_ROOT}/trick",
        tag=_TAG,
        summary="Say who wins a trick",
        description="The winner, the reason, the bonuses and who leads next, from the cards alone."
        " If the plank has several pirates to choose from, give `plank_index`.",
        request=trick.SkullKingTrickRequest,
        answer=trick.SkullKingTrickAnswer,
        handler=trick.trick_answer,
        options_in_query=True,
    ),
    Operation(
        path=f"{_ROOT}/playable",
        tag=_TAG,
        summary="Say what a hand may play",
        description="The lead suit, and the cards of the hand that may be played to the trick.",
        request=trick.SkullKingPlayableRequest,
        answer=trick.SkullKingPlayableAnswer,
        handler=_playable,
        options_in_query=True,
    ),
]
