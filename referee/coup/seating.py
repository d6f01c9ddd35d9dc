"""What follows from a state: who is awaited, who may answer, and which cards are known."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from referee.core.frozen import evolve, replaced
from referee.core.hands import named
from referee.coup.cards import Card, Cards

if TYPE_CHECKING:
    from referee.coup.state import Pending, Player, State

WINDOWS = ("challenge", "block", "challenge-block")


def player_of(state: State, name: str) -> Player:
    return state.players[state._seats[name]]


def with_player(state: State, player: Player) -> State:
    return evolve(state, players=replaced(state.players, state._seats[player.name], player))


def pending_of(state: State) -> Pending:
    assert state.pending is not None
    return state.pending


def target_of(pending: Pending) -> str:
    assert pending.target is not None
    return pending.target


def claimant_of(state: State, pending: Pending) -> str:
    """Whose claim is the open one."""
    return pending.blocker or state.turn


def claim_of(state: State, pending: Pending) -> Card:
    card = pending.block_card or state._actions[pending.action].claim
    assert card is not None
    return card


def are_allies(state: State, one: str, other: str) -> bool:
    """Players of one side spare each other only while the other side has a player in."""
    if not state.options.reformation:
        return False
    side = player_of(state, one).allegiance
    return side == player_of(state, other).allegiance and any(
        player.cards and player.allegiance != side for player in state.players
    )


def may_block(state: State, pending: Pending, name: str) -> bool:
    if pending.target is not None:
        return name == pending.target
    return name != state.turn and not are_allies(state, name, state.turn)


def yet_to_answer(state: State, pending: Pending) -> list[str]:
    """Those whom the open window still waits for."""
    passed = pending.passed
    if pending.phase == "block":
        return [
            name
            for name in state._still_in
            if name not in passed and may_block(state, pending, name)
        ]
    claimant = claimant_of(state, pending)
    return [name for name in state._still_in if name != claimant and name not in passed]


def chooser(state: State) -> str:
    """The one player who is awaited outside a window."""
    pending = state.pending
    if pending is None:
        return state.turn
    if pending.phase == "show":
        return target_of(pending)
    return pending.loser or claimant_of(state, pending)


def awaited(state: State) -> list[str]:
    if state.pending and state.pending.phase in WINDOWS:
        return yet_to_answer(state, state.pending)
    return [] if state.winners else [chooser(state)]


def face_down(player: Player) -> Cards:
    """In an examiner's view, the card shown is known though the hand is not."""
    if player.shown is None or player.shown in player.cards:
        return player.cards
    return cast(Cards, named(player.cards, [player.shown]))


def placed(state: State) -> list[str | None]:
    """Every card that is not in the deck."""
    cards: list[str | None] = []
    for player in state.players:
        cards += face_down(player) + player.revealed + player.drawn
    return cards
