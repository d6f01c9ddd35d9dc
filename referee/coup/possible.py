"""Fills in a state's defaults, and refuses a state that no game gets to."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from referee.core.deck import Pile
from referee.core.errors import ImpossibleState, InvalidRequest
from referee.core.frozen import UNSET, evolve, fill
from referee.core.table import check_figure, check_format, check_seated, seats_of
from referee.core.words import counted
from referee.coup.actions import actions_for
from referee.coup.cards import INFLUENCE, deck_for, why_absent
from referee.coup.options import MOST_PLAYERS
from referee.coup.possible_pending import check_pending
from referee.coup.seating import placed

if TYPE_CHECKING:
    from referee.coup.state import Allegiance, Player, State

_SIDES: tuple[Allegiance, ...] = ("loyalist", "reformist")


def complete(state: State) -> None:
    check_format(state.format)
    seats = seats_of([player.name for player in state.players], MOST_PLAYERS)
    players = [_complete_player(state, player, seat) for seat, player in enumerate(state.players)]
    fill(
        state,
        players=tuple(players),
        _seats=seats,
        _deck=deck_for(len(players), state.options.inquisitor),
        _actions=actions_for(state.options),
        _still_in=tuple([player.name for player in players if player.cards]),
    )
    _check_figures(state)
    _complete_turn(state)
    if pending := state.pending:
        if type(pending.passed) is not tuple:
            fill(state, pending=evolve(pending, passed=tuple(pending.passed)))
        check_pending(state, pending)
    state._deck.check_supply(_piles(state))
    _check_drawn(state)
    _check_shown(state)


def _complete_player(state: State, player: Player, seat: int) -> Player:
    coins, cards, revealed = player.coins, player.cards, player.revealed
    if cards is UNSET:
        cards = (None,) * (INFLUENCE - len(revealed))
    if len(cards) + len(revealed) != INFLUENCE:
        raise ImpossibleState(
            f"{player.name} must have {INFLUENCE} cards in all, not {len(cards)} face down and"
            f" {len(revealed)} face up.",
            "players",
            seat,
            "revealed" if len(revealed) > INFLUENCE else "cards",
        )
    check_figure(coins, 0, "players", seat, "coins")
    if not cards and state.pending is None:
        coins = 0  # They went to the treasury when the turn ended, whatever the default says.
    allegiance = player.allegiance
    if allegiance is not None:
        _check_allegiance(state, allegiance, seat)
    elif state.options.reformation:
        allegiance = _SIDES[seat % 2]
    frozen = type(player.cards) is type(revealed) is type(player.drawn) is tuple
    if frozen and coins == player.coins and allegiance == player.allegiance:
        return player
    return evolve(
        player,
        coins=coins,
        cards=tuple(cards),
        revealed=tuple(revealed),
        drawn=tuple(player.drawn),
        allegiance=allegiance,
    )


def _check_allegiance(state: State, allegiance: str, seat: int) -> None:
    if allegiance not in _SIDES:
        message = 'An allegiance is "loyalist" or "reformist".'
        raise InvalidRequest(message, "players", seat, "allegiance")
    if not state.options.reformation:
        message = "Players take sides only with the option reformation."
        raise ImpossibleState(message, "players", seat, "allegiance")


def _check_figures(state: State) -> None:
    check_figure(state.draws, 0, "draws")
    check_figure(state.window, 0, "window")
    if state.reserve:
        check_figure(state.reserve, 0, "reserve")
        if not state.options.reformation:
            raise ImpossibleState("There is a reserve only with the option reformation.", "reserve")


def _complete_turn(state: State) -> None:
    if not state._still_in:
        message = "Every card is face up, but a game ends while one player is still in."
        raise ImpossibleState(message, "players")
    if state.turn is UNSET:
        fill(state, turn=state._still_in[0])
    elif state.turn not in state._still_in:
        check_seated(state.turn, state._seats, "turn")
        if state.phase == "action":
            raise ImpossibleState(f"{state.turn} is out, so cannot be on turn.", "turn")


def _piles(state: State) -> Iterator[Pile]:
    for seat, player in enumerate(state.players):
        yield ("players", seat, "cards"), player.cards
        if player.revealed:
            yield ("players", seat, "revealed"), player.revealed
        if player.drawn:
            yield ("players", seat, "drawn"), player.drawn


def _check_drawn(state: State) -> None:
    exchanger = state.turn if state.phase == "exchange" else None
    for seat, player in enumerate(state.players):
        if player.name == exchanger:
            draws = state._actions["exchange"].draws
            if len(player.drawn) != draws:
                message = f"An exchange draws {counted(draws, 'card')}, not {len(player.drawn)}."
                raise ImpossibleState(message, "players", seat, "drawn")
        elif player.drawn:
            message = f"{player.name} is not choosing in an exchange, so has no drawn cards."
            raise ImpossibleState(message, "players", seat, "drawn")


def _check_shown(state: State) -> None:
    examined = state.pending.target if state.pending and state.phase == "examine" else None
    for seat, player in enumerate(state.players):
        if player.name == examined:
            if fault := _shown_fault(state, player):
                raise ImpossibleState(fault, "players", seat, "shown")
        elif player.shown is not None:
            message = f"No verdict on {player.name} is awaited, so no card of theirs is shown."
            raise ImpossibleState(message, "players", seat, "shown")


def _shown_fault(state: State, player: Player) -> str | None:
    card, copies = player.shown, state._deck.copies
    if card in player.cards:
        return None
    if card is None:
        return f"{player.name}'s cards are all known, so the one shown must be named."
    if card not in copies:
        return why_absent(card)
    if None not in player.cards:
        return f"{player.name} does not hold {card}, so cannot have shown it."
    if placed(state).count(card) > copies[card]:
        return f"The deck has only {copies[card]} of {card}, and this is one more."
    return None
