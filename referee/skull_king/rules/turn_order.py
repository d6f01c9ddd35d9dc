"""Who plays when. Nothing else works out a seat from a card's place in a trick."""

from collections.abc import Iterator, Sequence

from referee.core.frozen import evolve
from referee.skull_king.cards import PlayedCard
from referee.skull_king.rules import graybeard, last_volley
from referee.skull_king.state import GameState, Trick


def first_leader(state: GameState) -> str:
    """The seats take turns to lead a round. Once someone has left, the state says whose turn."""
    names = state.table.names
    return state.first_leader or names[(state.round - 1) % len(names)]


def playing_order(state: GameState) -> tuple[str, ...]:
    """Who plays each card of the current trick."""
    follower = state.graybeard.follower if state.graybeard else None
    return _order(state, state.leader, follower, state.tricks_played + 1, state.trick)


def _order(
    state: GameState, leader: str, follower: str | None, number: int, cards: Sequence[PlayedCard]
) -> tuple[str, ...]:
    """Only a game with Graybeard has a `follower`."""
    table = state.table
    seats = (
        graybeard.playing_order(table.names, leader, follower)
        if follower
        else table.from_seat[leader]
    )
    if state.options.last_volley:
        return last_volley.playing_order(state, seats, number, cards)
    return seats


def past_tricks(state: GameState) -> Iterator[tuple[int, Trick, Sequence[str | None]]]:
    """Each trick of the history, with its number from 1 and who played each card."""
    number = state.tricks_played - len(state.history)
    # Who follows Graybeard may depend on a trick that the state has left out.
    follower = None if number and _follows_last_leader(state) else first_leader(state)
    for trick in state.history:
        number += 1
        if not state.graybeard:
            yield number, trick, _order(state, trick.leader, None, number, trick.cards)
            continue
        if trick.leader in state.table.seats and _follows_last_leader(state):
            follower = trick.leader
        order = _order(state, trick.leader, follower or state.table.names[0], number, trick.cards)
        yield number, trick, [seat if follower or seat == trick.leader else None for seat in order]


def _follows_last_leader(state: GameState) -> bool:
    """Whether the player after a leading Graybeard is the last leader, and not the round's."""
    return state.options.graybeard_follower == "last-leader"


def awaited(state: GameState) -> list[str]:
    """Everyone who may move now."""
    phase = state.phase
    if phase == "play":
        return [playing_order(state)[len(state.trick)]]
    if phase == "bid":
        return [player.name for player in state.players if not player.has_bid]
    if phase == "over":
        return []
    return [state.plank_chooser or ability_user(state)]


def ability_user(state: GameState) -> str:
    """The trick's winner, who is its leader unless a captured Rosie has chosen another."""
    return state.first_mate.player if state.first_mate else state.leader


def with_leader(state: GameState, leader: str) -> GameState:
    if state.graybeard and leader in state.table.seats and _follows_last_leader(state):
        return evolve(state, leader=leader, graybeard=evolve(state.graybeard, follower=leader))
    return evolve(state, leader=leader)


def next_to_lead(state: GameState) -> str:
    """The state's leader, or the next player if the Last Volley has that one sit out."""
    if state.leader != state.sits_out or not last_volley.is_sat_out(state):
        return state.leader
    return next(name for name in playing_order(state) if name in state.table.seats)
