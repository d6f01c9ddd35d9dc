"""Bidding: once each, in secret and in any order."""

from referee.core.caching import cached
from referee.core.messages import Phrase
from referee.core.rules import Violation
from referee.skull_king import catalogue
from referee.skull_king.events import BidMade, BidsShown, ShownBid
from referee.skull_king.moves import Bid
from referee.skull_king.ruling import MoveRule, Outcome, checked
from referee.skull_king.seats import player_called, with_player
from referee.skull_king.state import GameState

_ALREADY_BID = catalogue.ALREADY_BID.because(
    "already-bid", "{player} has already bid this round, and a bid cannot be taken back."
)
_OUT_OF_RANGE = catalogue.BID_OUT_OF_RANGE.because(
    "bid-out-of-range",
    "{player} cannot bid {bid}: with {cards_dealt} card dealt, a bid is 0 or {cards_dealt}.",
    "{player} cannot bid {bid}: with {cards_dealt} cards dealt, a bid is 0 to {cards_dealt}.",
    "cards_dealt",
)
_NO_CANNONBALL = catalogue.NOT_IN_THIS_VARIANT.because(
    "no-cannonball", "{player} cannot bid a cannonball: this game is played without them."
)


def check_range(state: GameState, player: str, bid: int) -> Violation | None:
    if 0 <= bid <= state.table.dealt:
        return None
    return _OUT_OF_RANGE(player=player, bid=bid, cards_dealt=state.table.dealt)


def _legal(state: GameState, name: str) -> tuple[Bid, ...]:
    return _bids(name, state.table.dealt, state.options.cannonball)


@cached
def _bids(name: str, dealt: int, cannonball: bool) -> tuple[Bid, ...]:
    """Kept, since they are listed again after each other player's bid."""
    kinds = (False, True) if cannonball else (False,)
    return tuple([Bid(name, bid, kind) for kind in kinds for bid in range(dealt + 1)])


def _check(state: GameState, move: Bid) -> Violation | None:
    if player_called(state, move.player).has_bid:
        return _ALREADY_BID(player=move.player)
    if violation := check_range(state, move.player, move.bid):
        return violation
    if move.cannonball and not state.options.cannonball:
        return _NO_CANNONBALL(player=move.player, option="cannonball")
    return None


def _bid(ruling: Outcome, move: Bid) -> None:
    ruling.state = state = with_player(
        ruling.state, move.player, bid=move.bid, has_bid=True, cannonball=move.cannonball
    )
    ruling.events.append(BidMade(move.player))
    if state.phase != "bid":
        bids = [ShownBid(player.name, player.bid, player.cannonball) for player in state.players]
        ruling.events.append(BidsShown(tuple(bids)))


BID = MoveRule(
    Bid, _legal, checked(_check, _bid), Phrase("awaits-bid", "The game waits for {awaited} to bid.")
)
