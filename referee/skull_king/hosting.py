"""Skull King at a hosted table."""

from referee.core.game import Hosting
from referee.skull_king import engine, prompts
from referee.skull_king.moves import Deal, Move
from referee.skull_king.rules import graybeard
from referee.skull_king.ruling import Delta
from referee.skull_king.seats import hand_of, player_called
from referee.skull_king.validate import State
from referee.skull_king.view import with_own_secrets


def _names(state: State) -> tuple[str, ...]:
    return (*state.table.dealt_to, *[leaver.name for leaver in state.left])


def _is_hosts(state: State, move: Move) -> bool:
    return type(move) is Deal or graybeard.is_among(state.options, move.player)


def _plays_itself(state: State, name: str) -> bool:
    """Graybeard, if his top card is known; and the seat of a leaver, if there is a seed."""
    if graybeard.is_among(state.options, name):
        return hand_of(state, name)[0] is not None
    return state.seed is not None and player_called(state, name).forfeited


HOSTING: Hosting[State, Move, Delta] = Hosting(
    names=_names,
    with_own_secrets=with_own_secrets,
    prompt=prompts.prompt,
    waiting=engine.waiting_for,
    label=prompts.label,
    judge_sent=engine.judge,
    stale=engine.STALE,
    is_hosts=_is_hosts,
    plays_itself=_plays_itself,
)
