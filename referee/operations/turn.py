"""Coup's question about one whole turn."""

from typing import Any

from referee._schemas import Json, answers, turn
from referee.coup import turn_result
from referee.operations.operation import Operation


def _turn(**question: Any) -> Json:
    result = turn_result(**question)
    return {
        "legal": result.legal,
        **vars(result),
        "violation": result.violation and answers.write_violation(result.violation),
        "events": list(map(answers.write_event, result.events)),
    }


OPERATIONS = [
    Operation(
        path="/v1/coup/turn",
        tag="coup",
        summary="Say how a whole turn ends",
        description="The coins and influence after an action, its block and their challenges, with"
        " no state and no passes. The cards held settle a challenge. A player who must lose or show"
        " a card takes the first in their `cards`. A hand that is proved, exchanged or examined"
        " stays as it was. A step that the turn never gets to is illegal.",
        request=turn.CoupTurnRequest,
        answer=turn.CoupTurnAnswer,
        handler=_turn,
        options_in_query=True,
    )
]
