"""The start and the end of a round: bids, then scores."""

from referee.core.errors import ImpossibleState
from referee.core.frozen import evolve
from referee.core.ruling import GameWon
from referee.skull_king import seating
from referee.skull_king.dealing import start_round
from referee.skull_king.events import (
    BidMade,
    BidsShown,
    RoundPoints,
    RoundScored,
    RoundStarted,
    ShownBid,
)
from referee.skull_king.moves import Bid
from referee.skull_king.ruling import Ruling
from referee.skull_king.scoring import Figures, running, score_lines
from referee.skull_king.state import Player


def bid(ruling: Ruling, move: Bid) -> None:
    ruling.state = state = seating.with_player(
        ruling.state, move.player, bid=move.bid, has_bid=True, cannonball=move.cannonball
    )
    ruling.events.append(BidMade(move.player))
    if state.phase != "bid":
        bids = [ShownBid(player.name, player.bid, player.cannonball) for player in state.players]
        ruling.events.append(BidsShown(tuple(bids)))


def end_round_if_played(ruling: Ruling) -> None:
    state = ruling.state
    dealt = seating.dealt(state)
    if state.tricks_played < dealt or state.ability:
        return
    figures = [_figures(player, seat) for seat, player in enumerate(state.players)]
    lines = score_lines(figures, dealt, state.options)
    ruling.scores, players, points = [], [], []
    for player, line in zip(state.players, lines, strict=True):
        ruling.scores.append(scored := running(line, player.score))
        players.append(evolve(player, score=scored.total))
        points.append(RoundPoints(player.name, scored.points, scored.total))
    ruling.events.append(RoundScored(state.round, tuple(points)))
    state = evolve(state, players=tuple(players))
    if state.round == len(state.options.schedule):
        ruling.state = evolve(state, finished=True)
        ruling.events.append(GameWon(ruling.state.winners))
    else:
        ruling.state = state = start_round(state, state.round + 1)
        ruling.events.append(RoundStarted(state.round, seating.dealt(state), state.leader))


def _figures(player: Player, seat: int) -> Figures:
    if player.bid is None:
        message = (
            f"This move ends the round, which cannot be scored: {player.name}'s bid is hidden."
        )
        raise ImpossibleState(message, "players", seat, "bid")
    return Figures(
        name=player.name,
        bid=player.bid,
        won=player.won,
        bonus=player.bonus,
        wager=player.wager,
        cannonball=bool(player.cannonball),
        allies=player.allies,
    )
