"""What every kind of turn shares: whose claim is open, coins, cards turned up, and its end."""

from collections.abc import Callable, Iterable

from referee.core.caching import cached
from referee.core.frozen import evolve
from referee.core.hands import Hand, taken_on_trust
from referee.core.rules import CARD_IN_HAND, Cause, Violation
from referee.core.ruling import GameWon, M
from referee.core.table import LARGEST_FIGURE
from referee.coup.cards import Card, Cards
from referee.coup.events import ActionFailed, CoinsReturned, Eliminated, Failure, TurnStarted
from referee.coup.ruling import Ruling
from referee.coup.state import GameState, Pending, Player

new_pending = cached(Pending)
_turn_started = cached(TurnStarted)


def pending_of(state: GameState) -> Pending:
    assert state.pending is not None
    return state.pending


def target_of(pending: Pending) -> str:
    assert pending.target is not None
    return pending.target


def claimant_of(state: GameState, pending: Pending) -> str:
    """Whose claim is the open one."""
    return pending.blocker or state.turn


def claim_of(state: GameState, pending: Pending) -> Card:
    card = pending.block_card or state.actions[pending.action].claim
    assert card is not None
    return card


def chooser(state: GameState) -> str:
    """The one player whom an action in progress waits for, outside a window."""
    pending = pending_of(state)
    if pending.phase == "show":
        return target_of(pending)
    return pending.loser or claimant_of(state, pending)


def check_turn(state: GameState, player: str, refusal: Cause) -> Violation | None:
    awaited = chooser(state)
    return None if player == awaited else refusal(player=player, awaited=[awaited])


def passing(
    check: Callable[[GameState, M], Violation | None], state: GameState, candidates: Iterable[M]
) -> tuple[M, ...]:
    """The candidates that pass the check that `judge` uses."""
    return tuple([move for move in candidates if check(state, move) is None])


def add_coins(ruling: Ruling, name: str, coins: int) -> None:
    player = ruling.state.player(name)
    coins = min(player.coins + coins, LARGEST_FIGURE)
    ruling.state = ruling.state.with_player(evolve(player, coins=coins))


def wait_for(ruling: Ruling, pending: Pending) -> None:
    ruling.state = evolve(ruling.state, pending=pending)


def note_trust(ruling: Ruling, hand: Hand, cards: Hand) -> None:
    """Naming a card that only an unknown one could be is taken on the player's word."""
    if None in hand and any(taken_on_trust(hand, cards)):
        ruling.unverified.append(CARD_IN_HAND.id)


def turn_up(ruling: Ruling, player: Player, cards: Cards, rest: Cards) -> None:
    player = evolve(player, cards=rest, revealed=player.revealed + cards)
    ruling.state = ruling.state.with_player(player)
    if not rest:
        ruling.events.append(Eliminated(player.name))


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
    seat = (state.seats[state.turn] + 1) % len(players)
    while not players[seat].cards:
        seat = (seat + 1) % len(players)
    ruling.state = evolve(state, turn=players[seat].name, pending=None)
    winners = state.winners
    ruling.events.append(GameWon(winners) if winners else _turn_started(players[seat].name))
