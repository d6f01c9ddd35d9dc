"""Starting a game, judging moves, and listing the legal ones."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from referee.core.chance import opening_seed
from referee.core.errors import InvalidRequest
from referee.core.messages import Message
from referee.core.replay import replay_with
from referee.core.rules import Cause, Violation, game_over, stale_step, unknown_player
from referee.core.ruling import Awaited, Replay
from referee.skull_king import catalogue
from referee.skull_king.cards import BENDT, HARRY, MARY, RASCAL, ROSIE
from referee.skull_king.moves import Bid, Deal, Decline, Forfeit, Move
from referee.skull_king.options import DEFAULTS, Options
from referee.skull_king.rules import (
    abilities,
    bendt,
    bidding,
    first_mate,
    graybeard,
    leaving,
    mary,
    play,
    taking,
    unknown_cards,
)
from referee.skull_king.rules.dealing import start_round
from referee.skull_king.rules.turn_order import awaited
from referee.skull_king.ruling import Delta, MoveRule, RulingOn, checked, deltas_between
from referee.skull_king.state import GameState, Player
from referee.skull_king.validate import State

# The rule of the move that each ability, or else each phase, waits for.
_DUE: dict[str, MoveRule[Any]] = {
    "bid": bidding.BID,
    "play": play.PLAY,
    "plank": taking.WALK_THE_PLANK,
    ROSIE: abilities.CHOOSE_LEADER,
    BENDT: bendt.DISCARD,
    RASCAL: abilities.WAGER,
    HARRY: abilities.CHANGE_BID,
    MARY: mary.FORCE,
}
# `deal` and `forfeit` are the host's, in any phase, and `next` never lists them.
_MAKE: dict[type, Callable[..., Violation | None]] = {
    **{rule.move: rule.make for rule in _DUE.values()},
    Decline: first_mate.decline,
    Deal: checked(unknown_cards.check_deal, unknown_cards.deal),
    Forfeit: checked(leaving.check_forfeit, leaving.forfeit),
}

STALE = stale_step(catalogue.STALE_MOVE)
_NOT_NOW = catalogue.WRONG_PHASE.because("other-move-awaited", "{player} cannot do that now.")
_NOT_YOURS = catalogue.NOT_YOUR_TURN.because("other-player-awaited", "It is not {player}'s turn.")


@dataclass(slots=True)
class Ruling(RulingOn[State]):
    """`trick` is set when the move ended a trick, and `scores` when it ended a round."""


def new(
    players: Sequence[str], options: Options = DEFAULTS, seed: str | None = None, deal: bool = True
) -> State:
    """Starts a game. With no `seed` one is made up; with `deal=False` all cards are unknown."""
    seats = tuple([Player(name) for name in players])
    state = State(options=options, seed=opening_seed(seed, deal), round=1, players=seats)
    return start_round(state, 1)


def judge(state: State, move: Move, step: str | None = None) -> Ruling:
    """Rules on one move, which is stale if it names another `step` than the state's.

    Raises `ImpossibleState` if it ends a round in which a bid is hidden.
    """
    if not (make := _MAKE.get(type(move))):
        raise InvalidRequest(f"A {type(move).__name__} is not one of Skull King's moves.")
    ruling = Ruling(state, state, None, [], [])
    if step is not None and step != state.step:
        ruling.violation = STALE()
    else:
        ruling.violation = (
            _check_mover(state, move) or _check_turn(state, move) or make(ruling, move)
        )
    return ruling


def replay(state: State, moves: Iterable[Move]) -> Replay[State, Delta]:
    """Judges the moves in order, and stops at the first illegal one."""
    return replay_with(judge, deltas_between, state, moves)


def legal_moves(state: State) -> list[Awaited[Move]]:
    """Everyone who is awaited, with each distinct legal move."""
    return [Awaited(name, moves_of(state, name)) for name in awaited(state)]


def moves_of(state: GameState, name: str) -> tuple[Move, ...]:
    """For an awaited player."""
    moves = tuple(_DUE[state.ability or state.phase].legal(state, name))
    return (*moves, Decline(name)) if state.first_mate else moves


def waiting_for(state: GameState) -> Message:
    """Says who is awaited, and for what."""
    return _DUE[state.ability or state.phase].waiting(awaited=awaited(state))


def _check_mover(state: GameState, move: Move) -> Violation | None:
    if state.finished:
        return game_over(state.winners)
    name, players = move.player, state.table.names
    if name in state.table.seats:
        return None
    if graybeard.is_among(state.options, name):
        cause = graybeard.NEVER_MAKES.get(type(move))
        return cause(player=name, players=players) if cause else None
    if leaving.has_left(state, name):
        return leaving.HAS_LEFT(player=name, players=players)
    return unknown_player(name, players)


def _check_turn(state: GameState, move: Move) -> Violation | None:
    kind = type(move)
    due = _DUE[state.ability or state.phase]
    if kind is not due.move:
        if kind is Deal or kind is Forfeit:
            return None
        if not (kind is Decline and state.first_mate):
            return _waiting(
                state, due, _NOT_NOW, player=move.player, move=move.type, phase=state.phase
            )
    # A second bid has a refusal of its own.
    if kind is not Bid and move.player not in awaited(state):
        return _waiting(state, due, _NOT_YOURS, player=move.player)
    return None


def _waiting(state: GameState, due: MoveRule[Any], cause: Cause, **params: object) -> Violation:
    """The refusal, and then who is to do what."""
    violation = cause(**params, awaited=awaited(state), awaited_move=due.move.type)
    return replace(violation, sentence=violation.sentence.then(waiting_for(state)))
