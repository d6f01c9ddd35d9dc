"""Judging moves, and listing the legal ones."""

from collections.abc import Callable, Iterable
from typing import Any

from referee.core.deal import CardsNamed
from referee.core.game import passing
from referee.core.hands import named, selections
from referee.core.replay import replay_with
from referee.core.ruling import Awaited, Replay
from referee.skull_king import abilities, seating
from referee.skull_king.cards import BENDT, HARRY, RASCAL, ROSIE
from referee.skull_king.holding import Holding
from referee.skull_king.legality import BID_CHANGES, check
from referee.skull_king.moves import Bid, ChangeBid, ChooseLeader, Deal, Discard, Move, Play, Wager
from referee.skull_king.play import play
from referee.skull_king.rounds import bid
from referee.skull_king.ruling import Delta, Ruling, deltas_between
from referee.skull_king.scoring import WAGERS
from referee.skull_king.state import State


def judge(state: State, move: Move) -> Ruling:
    """Rules on one move. Raises `ImpossibleState` if it ends a round in which a bid is hidden."""
    ruling = Ruling(state, state, check(state, move))
    if ruling.violation is None:
        _EFFECTS[type(move)](ruling, move)
    return ruling


def replay(state: State, moves: Iterable[Move]) -> Replay[State, Delta]:
    """Judges the moves in order, and stops at the first illegal one."""
    return replay_with(judge, deltas_between, state, moves)


def legal_moves(state: State) -> list[Awaited[Move]]:
    """Everyone who is awaited, with each distinct legal move."""
    return [Awaited(name, moves_of(state, name)) for name in awaited(state)]


def awaited(state: State) -> list[str]:
    if state.finished:
        return []
    return seating.yet_to_bid(state) or [seating.on_turn(state)]


def moves_of(state: State, name: str) -> tuple[Move, ...]:
    """For an awaited player. Cards go straight to the part of `check` that is about cards."""
    if state.phase == "play":
        holding = Holding(state, name)
        return tuple([Play(name, c) for c in holding.candidates() if not holding.check_play(c)])
    if state.ability == BENDT:
        holding = Holding(state, name)
        choices = selections(holding.hand, state.options._deck, seating.bendt_draws(state))
        cards = [each for each in choices if not holding.check_holds(each, holding.hand)]
        return tuple([Discard(name, each) for each in cards])
    return passing(check, state, _candidates(state, name))


def _candidates(state: State, name: str) -> list[Move]:
    if state.ability == ROSIE:
        return [ChooseLeader(name, target) for target in state._names]
    if state.ability == RASCAL:
        return [Wager(name, points) for points in WAGERS]
    if state.ability == HARRY:
        return [ChangeBid(name, by) for by in BID_CHANGES]
    kinds = (False, True) if state.options.cannonball else (False,)
    return [Bid(name, bid, kind) for kind in kinds for bid in range(seating.dealt(state) + 1)]


def _deal(ruling: Ruling, move: Deal) -> None:
    hand = named(seating.hand_of(ruling.state, move.player), move.cards)
    ruling.state = seating.with_hand(ruling.state, move.player, hand)
    ruling.events.append(CardsNamed(move.player, len(move.cards)))


_EFFECTS: dict[type[Move], Callable[[Ruling, Any], None]] = {
    Bid: bid,
    Play: play,
    ChooseLeader: abilities.choose_leader,
    Discard: abilities.discard,
    Wager: abilities.wager,
    ChangeBid: abilities.change_bid,
    Deal: _deal,
}
