"""The end of a round: its scores, and then the next deal or the winner."""

from referee.core.errors import ImpossibleState
from referee.core.frozen import evolve
from referee.core.ruling import GameWon
from referee.skull_king import catalogue
from referee.skull_king.events import RoundPoints, RoundScored, RoundStarted, SitsOut
from referee.skull_king.options import LAST_ROUND, Options
from referee.skull_king.results import Figures
from referee.skull_king.rules import last_volley, leaving
from referee.skull_king.rules.dealing import start_round
from referee.skull_king.rules.scoring import rule_for, running, score_lines
from referee.skull_king.rules.trick import settle
from referee.skull_king.rules.turn_order import next_to_lead, past_tricks, with_leader
from referee.skull_king.ruling import Outcome
from referee.skull_king.seats import tricks_won
from referee.skull_king.state import GameState, Player


def play_on(ruling: Outcome) -> None:
    """After a trick or an ability: goes on to the next trick, or ends the round."""
    state = ruling.state
    if state.ability:
        return
    if state.tricks_played == state.table.dealt:
        _end_round(ruling)
    elif state.sits_out and last_volley.is_sat_out(state):
        ruling.state = with_leader(state, next_to_lead(state))
        ruling.events.append(SitsOut(state.sits_out, ruling.state.leader))


def last_round(options: Options) -> int:
    return LAST_ROUND if options.tie == "extra-round" else len(options.schedule)


def _end_round(ruling: Outcome) -> None:
    if _tricks_are_missing(ruling.state):
        ruling.unverified.append(catalogue.TRICKS_WON.id)
    _score(ruling)
    leaving.unseat(ruling)
    state, options = ruling.state, ruling.state.options
    if state.round >= len(options.schedule):
        over = evolve(state, finished=True)
        if len(over.winners) == 1 or state.round == last_round(options):
            ruling.state = over
            ruling.events.append(GameWon(over.winners))
            return
    ruling.state = state = start_round(state, state.round + 1)
    ruling.events.append(RoundStarted(state.round, state.table.dealt, state.leader))


def _tricks_are_missing(state: GameState) -> bool:
    """Whether a trick is counted for no one, though the history does not show it destroyed."""
    if not (missing := state.table.dealt - tricks_won(state)):
        return False
    results = [
        settle(trick.cards, seats, state.options, trick.plank_index)
        for _, trick, seats in past_tricks(state)
    ]
    return missing > sum([result.winner_index is None for result in results])


def _score(ruling: Outcome) -> None:
    state = ruling.state
    figures = [_figures(player, seat) for seat, player in enumerate(state.players)]
    lines = score_lines(figures, state.table.dealt, state.round, state.options)
    ruling.scores, players, points = [], [], []
    for player, line in zip(state.players, lines, strict=True):
        ruling.scores.append(scored := running(line, player.score))
        players.append(evolve(player, score=scored.total))
        rule = rule_for(line, state.options).id
        points.append(RoundPoints(player.name, scored.points, scored.total, rule))
    ruling.events.append(RoundScored(state.round, tuple(points)))
    ruling.state = evolve(state, players=tuple(players))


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
        exact_bonus=player.exact_bonus,
    )
