"""What follows from a state: who plays when, who holds what, and where the cards are."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from referee.core.frozen import evolve, replaced
from referee.core.hands import Hand
from referee.skull_king.cards import as_held
from referee.skull_king.options import cards_dealt, seat_count
from referee.skull_king.trick import GRAYBEARD

if TYPE_CHECKING:
    from referee.skull_king.state import Player, State

BENDT_DRAWS = 2


def dealt(state: State) -> int:
    return cards_dealt(state.options, len(state.players), state.round)


def left_undealt(state: State) -> int:
    """How many cards the round's deal left over."""
    return state.options._deck.size - dealt(state) * seat_count(state.options, len(state.players))


def bendt_draws(state: State) -> int:
    return min(BENDT_DRAWS, left_undealt(state))


def first_leader(names: tuple[str, ...], round: int) -> str:
    return names[(round - 1) % len(names)]


def order_from(state: State, leader: str, follower: str) -> tuple[str, ...]:
    """The seats in playing order. `follower` matters only when Graybeard leads."""
    names = state._names
    if not state.options.graybeard:
        seat = state._seats[leader]
        return names[seat:] + names[:seat]
    if leader == GRAYBEARD:
        return GRAYBEARD, follower, names[1 - state._seats[follower]]
    return leader, GRAYBEARD, names[1 - state._seats[leader]]


def playing_order(state: State) -> tuple[str, ...]:
    follower = state.graybeard.follower if state.graybeard else state.leader
    return order_from(state, state.leader, follower)


def on_turn(state: State) -> str:
    """Who plays the next card, or uses the awaited ability."""
    if state.graybeard:
        return playing_order(state)[len(state.trick)]
    return state._names[(state._seats[state.leader] + len(state.trick)) % len(state._names)]


def past_positions(state: State, name: str) -> list[int | None]:
    """Where the player came in each trick of the history."""
    seats = state._seats
    if not state.graybeard:
        return [(seats[name] - seats[trick.leader]) % len(seats) for trick in state.history]
    whole = len(state.history) == state.tricks_played
    follower = first_leader(state._names, state.round) if whole else None
    positions: list[int | None] = []
    for trick in state.history:
        if trick.leader != GRAYBEARD:
            follower = trick.leader
        # When Graybeard led and the trick before is forgotten, no one knows who played what.
        positions.append(
            order_from(state, trick.leader, follower).index(name) if follower else None
        )
    return positions


def yet_to_bid(state: State) -> list[str]:
    return [player.name for player in state.players if not player.has_bid]


def player_called(state: State, name: str) -> Player:
    return state.players[state._seats[name]]


def is_graybeard(state: State, name: str | None) -> bool:
    return name == GRAYBEARD and state.options.graybeard


def hand_of(state: State, name: str) -> Hand:
    if state.graybeard and name == GRAYBEARD:
        return state.graybeard.hand
    return state.players[state._seats[name]].hand


def with_player(state: State, name: str, **changes: Any) -> State:
    seat = state._seats[name]
    player = evolve(state.players[seat], **changes)
    return evolve(state, players=replaced(state.players, seat, player))


def with_hand(state: State, name: str, hand: Hand, **changes: Any) -> State:
    """`changes` are to the state."""
    if state.graybeard and name == GRAYBEARD:
        return evolve(state, graybeard=evolve(state.graybeard, hand=hand), **changes)
    seat = state._seats[name]
    players = replaced(state.players, seat, evolve(state.players[seat], hand=hand))
    return evolve(state, players=players, **changes)


def with_leader(state: State, leader: str) -> State:
    if state.graybeard and leader != GRAYBEARD:
        return evolve(state, leader=leader, graybeard=evolve(state.graybeard, follower=leader))
    return evolve(state, leader=leader)


def seen_cards(state: State) -> list[str | None]:
    """Every card whose place is known, as it is called in a hand."""
    seen: list[str | None] = [as_held(card) for trick in state.history for card in trick.cards]
    seen += map(as_held, state.trick)
    for player in state.players:
        seen += player.hand + player.discards
    if state.graybeard:
        seen += state.graybeard.hand
    return seen + list(state.undealt or ())


def undealt_count(state: State) -> int:
    return left_undealt(state) - sum(len(player.discards) for player in state.players)
