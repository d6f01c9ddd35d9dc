"""Whether a move may be made. `judge` and `legal_moves` both ask here."""

from collections.abc import Callable
from typing import Any

from referee.core.deal import check_deal_size
from referee.core.hands import check_available
from referee.core.rules import (
    UNKNOWN_PLAYER,
    WRONG_CARD_COUNT,
    Violation,
    game_over,
    unknown_player,
)
from referee.skull_king import rules, seating
from referee.skull_king.cards import (
    BENDT,
    HARRY,
    RASCAL,
    ROSIE,
)
from referee.skull_king.holding import Holding
from referee.skull_king.moves import Bid, ChangeBid, ChooseLeader, Deal, Discard, Move, Play, Wager
from referee.skull_king.revoke import check_dealt_cards
from referee.skull_king.scoring import WAGERS
from referee.skull_king.state import State

BID_CHANGES = (-1, 0, 1)

_AWAITED = {
    None: "play a card",
    ROSIE: "choose who leads, with Rosie",
    BENDT: "discard, with Bendt",
    RASCAL: "wager, with the Rascal",
    HARRY: "change or keep their bid, with Harry",
}


def check(state: State, move: Move) -> Violation | None:
    if state.finished:
        return game_over(state.winners)
    if move.player not in state._seats and not seating.is_graybeard(state, move.player):
        return unknown_player(move.player, state._names)
    return _CHECKS[type(move)](state, move)


def _wrong_phase(state: State, move: Move) -> Violation:
    if state.phase == "bid":
        awaited, what = seating.yet_to_bid(state), "bid"
    else:
        awaited, what = [seating.on_turn(state)], _AWAITED[state.ability]
    return rules.WRONG_PHASE.violated(
        "{player} cannot make a {move} move now: the game waits for {awaited} to " + what + ".",
        player=move.player,
        move=move.type,
        phase=state.phase,
        awaited=awaited,
    )


def _check_turn(state: State, move: Move, ability: str | None) -> Violation | None:
    """A card is played when no ability is awaited, and an ability is used when it is."""
    if state.ability != ability or state.phase == "bid":
        return _wrong_phase(state, move)
    if move.player != (awaited := seating.on_turn(state)):
        return rules.NOT_YOUR_TURN.violated(
            "It is not {player}'s turn: {awaited} is to " + _AWAITED[ability] + ".",
            player=move.player,
            awaited=[awaited],
        )
    return None


def _check_bid(state: State, move: Bid) -> Violation | None:
    if move.player not in state._seats:
        return UNKNOWN_PLAYER.violated(
            "{player} does not bid: only {players} do.", player=move.player, players=state._names
        )
    if state.phase != "bid":
        return _wrong_phase(state, move)
    if seating.player_called(state, move.player).has_bid:
        return rules.ALREADY_BID.violated(
            "{player} has already bid this round, and a bid cannot be taken back.",
            player=move.player,
        )
    if violation := _check_bid_range(state, move.player, move.bid):
        return violation
    if move.cannonball and not state.options.cannonball:
        return rules.NOT_IN_THIS_VARIANT.violated(
            "{player} cannot bid a cannonball: that needs the option {option}.",
            player=move.player,
            option="cannonball",
        )
    return None


def _check_bid_range(state: State, player: str, bid: int) -> Violation | None:
    dealt = seating.dealt(state)
    if 0 <= bid <= dealt:
        return None
    return rules.BID_OUT_OF_RANGE.violated(
        "{player} cannot bid {bid}: with {cards_dealt:card} dealt, a bid is 0 to {cards_dealt}.",
        player=player,
        bid=bid,
        cards_dealt=dealt,
    )


def _check_play(state: State, move: Play) -> Violation | None:
    return _check_turn(state, move, None) or Holding(state, move.player).check_play(move.card)


def _check_choose_leader(state: State, move: ChooseLeader) -> Violation | None:
    if violation := _check_turn(state, move, ROSIE):
        return violation
    if move.target not in state._seats:
        return rules.INVALID_TARGET.violated(
            "{player} cannot give the lead to {target}: choose {players:or}.",
            player=move.player,
            target=move.target,
            players=state._names,
        )
    return None


def _check_discard(state: State, move: Discard) -> Violation | None:
    if violation := _check_turn(state, move, BENDT):
        return violation
    if len(move.cards) != (drawn := seating.bendt_draws(state)):
        return WRONG_CARD_COUNT.violated(
            "{player} drew {expected:card}, so must discard as many, not {given}.",
            player=move.player,
            expected=drawn,
            given=len(move.cards),
        )
    holding = Holding(state, move.player)
    return holding.check_holds(move.cards, holding.hand)


def _check_wager(state: State, move: Wager) -> Violation | None:
    if violation := _check_turn(state, move, RASCAL):
        return violation
    if move.points not in WAGERS:
        return rules.INVALID_WAGER.violated(
            "{player} cannot wager {points}: a wager is 0, 10 or 20.",
            player=move.player,
            points=move.points,
        )
    return None


def _check_change_bid(state: State, move: ChangeBid) -> Violation | None:
    if violation := _check_turn(state, move, HARRY):
        return violation
    if move.by not in BID_CHANGES:
        return rules.BID_OUT_OF_RANGE.violated(
            "{player} cannot change a bid by {by}: Harry allows -1, 0 or 1.",
            player=move.player,
            by=move.by,
        )
    bid = seating.player_called(state, move.player).bid
    return None if bid is None else _check_bid_range(state, move.player, bid + move.by)


def _check_deal(state: State, move: Deal) -> Violation | None:
    hand = seating.hand_of(state, move.player)
    return (
        check_deal_size(move.player, hand, len(move.cards))
        or check_available(move.player, move.cards, state.options._deck, seating.seen_cards(state))
        or check_dealt_cards(state, move.player, move.cards)
    )


_CHECKS: dict[type[Move], Callable[[State, Any], Violation | None]] = {
    Bid: _check_bid,
    Play: _check_play,
    ChooseLeader: _check_choose_leader,
    Discard: _check_discard,
    Wager: _check_wager,
    ChangeBid: _check_change_bid,
    Deal: _check_deal,
}
