"""What an action does once nothing has stopped it, and the choices that it asks for."""

from typing import cast

from referee.core.deal import CardsDrawn
from referee.core.frozen import evolve
from referee.core.hands import named
from referee.coup.actions import MOST_STOLEN
from referee.coup.cards import Cards
from referee.coup.dealing import draw_cards, swap_shown
from referee.coup.events import (
    CardShown,
    CardsReturned,
    CoinsStolen,
    CoinsTaken,
    Converted,
    VerdictGiven,
)
from referee.coup.moves import Keep, Show, Verdict
from referee.coup.ruling import Ruling
from referee.coup.seating import pending_of, player_of, target_of, with_player
from referee.coup.state import Allegiance, Pending
from referee.coup.turn import add_coins, end_turn, fail, note_trust, wait_for


def take_effect(ruling: Ruling, pending: Pending) -> None:
    action, target = pending.action, pending.target
    match action:
        case "foreign-aid" | "tax":
            take_coins(ruling, ruling.state._actions[action].gain)
        case "steal":
            _steal(ruling, target_of(pending))
        case "embezzle":
            _embezzle(ruling)
        case "exchange":
            _exchange(ruling, pending)
        case _ if target not in ruling.state._still_in:
            fail(ruling, pending, "target-out")
        case "examine":
            wait_for(ruling, Pending(action, "show", target))
        case "coup" | "assassinate":
            wait_for(ruling, Pending(action, "lose", target, loser=target))


def take_coins(ruling: Ruling, coins: int) -> None:
    add_coins(ruling, ruling.state.turn, coins)
    ruling.events.append(CoinsTaken(ruling.state.turn, coins, "treasury"))
    end_turn(ruling)


def _steal(ruling: Ruling, target: str) -> None:
    """A target who went out in this turn still has coins to take."""
    thief = ruling.state.turn
    coins = min(MOST_STOLEN, player_of(ruling.state, target).coins)
    add_coins(ruling, target, -coins)
    add_coins(ruling, thief, coins)
    ruling.events.append(CoinsStolen(thief, target, coins))
    end_turn(ruling)


def _embezzle(ruling: Ruling) -> None:
    name, coins = ruling.state.turn, ruling.state.reserve
    ruling.state = evolve(ruling.state, reserve=0)
    add_coins(ruling, name, coins)
    ruling.events.append(CoinsTaken(name, coins, "reserve"))
    end_turn(ruling)


def convert(ruling: Ruling, name: str, cost: int) -> None:
    player = player_of(ruling.state, name)
    side: Allegiance = "reformist" if player.allegiance == "loyalist" else "loyalist"
    state = with_player(ruling.state, evolve(player, allegiance=side))
    ruling.state = evolve(state, reserve=state.reserve + cost)
    ruling.events.append(Converted(name, side))
    end_turn(ruling)


def _exchange(ruling: Ruling, pending: Pending) -> None:
    if ruling.state.winners:
        fail(ruling, pending, "game-over")
        return
    state, cards = draw_cards(ruling.state, ruling.state._actions[pending.action].draws)
    ruling.state = with_player(state, evolve(player_of(state, state.turn), drawn=cards))
    ruling.events.append(CardsDrawn(state.turn, len(cards)))
    wait_for(ruling, Pending(pending.action, "exchange"))


def keep(ruling: Ruling, move: Keep) -> None:
    player = player_of(ruling.state, move.player)
    note_trust(ruling, player.cards + player.drawn, move.cards)
    ruling.state = with_player(ruling.state, evolve(player, cards=tuple(move.cards), drawn=()))
    ruling.events.append(CardsReturned(move.player, len(player.drawn)))
    end_turn(ruling)


def show(ruling: Ruling, move: Show) -> None:
    player = player_of(ruling.state, move.player)
    cards = player.cards
    note_trust(ruling, cards, (move.card,))
    if move.card is not None and move.card not in cards:
        cards = cast(Cards, named(cards, [move.card]))
    ruling.state = with_player(ruling.state, evolve(player, cards=cards, shown=move.card))
    ruling.events.append(CardShown(move.player, ruling.state.turn))
    wait_for(ruling, evolve(pending_of(ruling.state), phase="examine"))


def give_verdict(ruling: Ruling, move: Verdict) -> None:
    target = target_of(pending_of(ruling.state))
    ruling.events.append(VerdictGiven(move.player, target, move.swap))
    if move.swap:
        swap_shown(ruling, target)
    else:
        player = player_of(ruling.state, target)
        ruling.state = with_player(ruling.state, evolve(player, shown=None))
    end_turn(ruling)
