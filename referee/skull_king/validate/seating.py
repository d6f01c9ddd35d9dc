"""A new state's round, its seats and who leads."""

from referee.core.errors import ImpossibleState, InvalidRequest
from referee.core.frozen import UNSET, fill
from referee.core.messages import Phrase
from referee.core.table import check_name_length, check_seated, seats_of
from referee.skull_king.options import MOST_PLAYERS, most_players
from referee.skull_king.rules import graybeard, leaving
from referee.skull_king.rules.rounds import last_round
from referee.skull_king.rules.turn_order import first_leader
from referee.skull_king.state import GameState, Table

_NINE_NEED_THE_PACK = Phrase(
    "nine-need-the-pack",
    "The game is for 2 to 8 players. Nine can play with the Expansion Pack's option {option}.",
)


def complete(state: GameState) -> None:
    if most_players(state.options) < len(state.players) == MOST_PLAYERS:
        raise InvalidRequest(_NINE_NEED_THE_PACK(option="expansion"), "players")
    seats = seats_of([player.name for player in state.players], most_players(state.options))
    last = last_round(state.options)
    if not 1 <= state.round <= last:
        raise ImpossibleState(f"The game has rounds 1 to {last}, not {state.round}.", "round")
    _check_end(state)
    if left := tuple(state.left):
        _check_leavers(state)
    fill(state, table=Table(seats, state.options, state.round, left), left=left)
    check_seated(state.first_leader, seats, "first_leader")
    if state.leader is UNSET:
        fill(state, leader=first_leader(state))
    if state.leader not in seats:
        check_hand(state, state.leader, "leader")
    for index, trick in enumerate(state.history):
        if trick.leader not in seats:
            check_hand(state, trick.leader, "history", index, "leader")
    if state.options.graybeard or state.graybeard:
        graybeard.complete(state, first_leader(state))


def check_hand(state: GameState, name: str, *path: str | int) -> None:
    """The name is that of someone who is dealt cards."""
    if not graybeard.is_among(state.options, name):
        check_seated(name, state.table.seats, *path)


def is_scored(state: GameState) -> bool:
    """Whether the game has ended with its last round, and not because the others gave up."""
    return state.finished and not leaving.is_abandoned(state)


def _check_end(state: GameState) -> None:
    if not leaving.is_abandoned(state):
        if state.finished and state.round < (last := len(state.options.schedule)):
            message = f"The game finishes after round {last}, and this is round {state.round}."
            raise ImpossibleState(message, "finished")
    elif all(player.forfeited for player in state.players):
        raise ImpossibleState("The last player wins at once, so not all can forfeit.", "players")
    elif not state.finished:
        raise ImpossibleState("With all but one forfeited, the game is finished.", "finished")


def _check_leavers(state: GameState) -> None:
    if len(state.players) + len(state.left) > MOST_PLAYERS:
        raise ImpossibleState(f"At most {MOST_PLAYERS} play, with those who have left.", "left")
    names = {player.name for player in state.players}
    for index, leaver in enumerate(state.left):
        check_name_length(leaver.name, "left", index, "name")
        if leaver.name in names:
            raise ImpossibleState(f"Two players are called {leaver.name}.", "left", index, "name")
        names.add(leaver.name)
        last = leaver.last_round
        if last is not None and not 1 <= last < state.round + is_scored(state):
            message = f"A player leaves after a round that is scored, and round {last} is not."
            raise ImpossibleState(message, "left", index, "last_round")
