"""Coup at a hosted table."""

from referee.core.game import Hosting
from referee.coup import engine, prompts
from referee.coup.moves import Deal, Move, Pass
from referee.coup.rules import timing
from referee.coup.rules.windows import WINDOWS
from referee.coup.ruling import Delta
from referee.coup.validate import State
from referee.coup.view import with_own_secrets


def _silent_move(state: State, name: str) -> Move | None:
    """A stand-in might challenge or block, and so risk a card that is not its own."""
    return Pass(name, state.window) if state.phase in WINDOWS else None


HOSTING: Hosting[State, Move, Delta] = Hosting(
    names=lambda state: state.seats,
    with_own_secrets=with_own_secrets,
    prompt=prompts.prompt,
    waiting=timing.waiting_for,
    label=prompts.label,
    # Else one player could close a window on the others, and learn of a coming draw.
    judge_sent=engine.judge_without_implied_passes,
    stale=timing.OTHER_STEP,
    is_hosts=lambda state, move: type(move) is Deal,
    silent_move=_silent_move,
)
