"""The steps that every kind of turn shares: coins, cards turned up, and its end."""

from referee.core.frozen import evolve
from referee.core.hands import Hand, taken_on_trust
from referee.core.rules import CARD_IN_HAND
from referee.core.ruling import GameWon
from referee.coup.cards import Cards
from referee.coup.events import ActionFailed, CoinsReturned, Eliminated, Failure, TurnStarted
from referee.coup.ruling import Ruling
from referee.coup.seating import player_of, with_player
from referee.coup.state import Pending, Player


def add_coins(ruling: Ruling, name: str, coins: int) -> None:
    player = player_of(ruling.state, name)
    ruling.state = with_player(ruling.state, evolve(player, coins=player.coins + coins))


def wait_for(ruling: Ruling, pending: Pending) -> None:
    ruling.state = evolve(ruling.state, pending=pending)


def note_trust(ruling: Ruling, hand: Hand, cards: Hand) -> None:
    """Naming a card that only an unknown one could be is taken on the player's word."""
    if None in hand and any(taken_on_trust(hand, cards)):
        ruling.unverified.append(CARD_IN_HAND.id)


def turn_up(ruling: Ruling, player: Player, cards: Cards, rest: Cards) -> None:
    state = with_player(ruling.state, evolve(player, cards=rest, revealed=player.revealed + cards))
    if not rest:
        still_in = tuple([name for name in state._still_in if name != player.name])
        state = evolve(state, _still_in=still_in)  # type: ignore[call-arg]
        ruling.events.append(Eliminated(player.name))
    ruling.state = state


def return_coins(ruling: Ruling) -> None:
    for player in ruling.state.players:
        if not player.cards and player.coins:
            add_coins(ruling, player.name, -player.coins)
            ruling.events.append(CoinsReturned(player.name, player.coins))


def fail(ruling: Ruling, pending: Pending, reason: Failure) -> None:
    ruling.events.append(ActionFailed(ruling.state.turn, pending.action, reason))
    end_turn(ruling)


def end_turn(ruling: Ruling) -> None:
    return_coins(ruling)
    state = ruling.state
    players = state.players
    seat = (state._seats[state.turn] + 1) % len(players)
    while not players[seat].cards:
        seat = (seat + 1) % len(players)
    ruling.state = evolve(state, turn=players[seat].name, pending=None)
    winners = state.winners
    ruling.events.append(GameWon(winners) if winners else TurnStarted(players[seat].name))
