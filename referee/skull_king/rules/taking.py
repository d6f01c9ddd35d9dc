"""Taking a trick once all have played to it."""

from referee.core.frozen import evolve
from referee.core.messages import Phrase
from referee.skull_king.cards import FIRST_MATE, PLANK
from referee.skull_king.events import (
    AllianceMade,
    PlankWalked,
    SeaMonstersTaken,
    TrickDestroyed,
    TrickWon,
)
from referee.skull_king.moves import Plank
from referee.skull_king.results import DavyJones, TrickResult
from referee.skull_king.rules import abilities, last_volley, plank
from referee.skull_king.rules.rounds import play_on
from referee.skull_king.rules.trick import abilities_won, mark_last_trick, pass_lead, settle
from referee.skull_king.rules.turn_order import next_to_lead, playing_order, with_leader
from referee.skull_king.ruling import MoveRule, Outcome, checked
from referee.skull_king.seats import player_called, with_player, with_trick_won
from referee.skull_king.state import GameState, Trick


def end_trick(ruling: Outcome, order: tuple[str, ...]) -> None:
    """The last card is down. With pirates to choose from, the plank's player moves first."""
    cards = ruling.state.trick
    if len(plank.candidates(cards, ruling.state.options)) > 1:
        ruling.state = evolve(ruling.state, plank_chooser=order[cards.index(PLANK)])
    else:
        _take(ruling, order, None)


def _walk(ruling: Outcome, move: Plank) -> None:
    _take(ruling, playing_order(ruling.state), move.index)


WALK_THE_PLANK = MoveRule(
    Plank,
    plank.legal,
    checked(plank.check, _walk),
    Phrase("awaits-plank", "The game waits for {awaited} to choose who walks the plank."),
)


def _take(ruling: Outcome, order: tuple[str, ...], plank_index: int | None) -> None:
    state, cards = ruling.state, ruling.state.trick
    ruling.trick = result = settle(cards, order, state.options, plank_index)
    winner = order[result.next_leader_index]
    ruling.state = state = evolve(
        with_leader(state, winner),
        trick=(),
        tricks_played=state.tricks_played + 1,
        history=(*state.history, Trick(state.leader, cards, result.plank_index)),
        sits_out=state.sits_out or last_volley.second_card_by(state, order),
        plank_chooser=None,
    )
    if (leader := next_to_lead(state)) != winner:
        pass_lead(result, leader, order.index(leader))
    if ends_round := state.tricks_played == state.table.dealt:
        mark_last_trick(result)
    if (index := result.plank_index) is not None:
        ruling.events.append(PlankWalked(order[index], cards[index], index))
    if result.davy_jones:
        _pay_davy_jones(ruling, order[result.davy_jones.index], result.davy_jones)
    if result.winning_card is None:
        ruling.events.append(TrickDestroyed(leader, ends_round))
    else:
        ruling.events.append(TrickWon(winner, result.winning_card, result.bonus))
        ruling.state = with_trick_won(ruling.state, winner)
        # Only a player collects a bonus, makes an alliance or uses an ability.
        if winner in state.table.seats:
            _collect(ruling, winner, result, order)
            if state.options.pirate_abilities:
                captured = result.winning_card == FIRST_MATE
                abilities.start(ruling, winner, abilities_won(cards, result), captured)
    play_on(ruling)


def _pay_davy_jones(ruling: Outcome, name: str, davy_jones: DavyJones) -> None:
    if name in ruling.state.table.seats:
        ruling.state = _with_bonus(ruling.state, name, davy_jones.points, davy_jones.points)
        ruling.events.append(SeaMonstersTaken(name, davy_jones.points))


def _with_bonus(state: GameState, name: str, points: int, exact: int) -> GameState:
    """`exact` is the part of the points that needs an exact bid."""
    player = player_called(state, name)
    return with_player(
        state, name, bonus=player.bonus + points, exact_bonus=player.exact_bonus + exact
    )


def _collect(ruling: Outcome, winner: str, result: TrickResult, order: tuple[str, ...]) -> None:
    state = ruling.state
    if result.bonuses:
        exact = sum([bonus.points for bonus in result.bonuses if bonus.needs_exact_bid])
        state = _with_bonus(state, winner, result.bonus, exact)
    for index in result.ally_indexes:
        ally = player_called(state, order[index])
        state = with_player(state, ally.name, allies=(*ally.allies, winner))
        ruling.events.append(AllianceMade(ally.name, winner))
    ruling.state = state
