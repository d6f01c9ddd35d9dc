"""Judging moves, and listing the legal ones."""

from collections.abc import Callable, Iterable
from typing import Any, get_args

from referee.core.frozen import evolve
from referee.core.game import passing
from referee.core.replay import replay_with
from referee.core.rules import explained
from referee.core.ruling import Awaited, Replay
from referee.coup import challenges, dealing, effects, leaving, moves, timing
from referee.coup.candidates import candidates
from referee.coup.legality import belongs_to, check
from referee.coup.moves import Move
from referee.coup.rules import WRONG_PHASE
from referee.coup.ruling import Delta, Ruling, deltas_between
from referee.coup.seating import WINDOWS, awaited
from referee.coup.state import State

_HOSTS_PASS = moves.Pass()


def judge(state: State, move: Move) -> Ruling:
    """Rules on one move."""
    ruling = Ruling(state, state, check(state, move))
    if ruling.violation is None:
        _EFFECTS[type(move)](ruling, move)
    elif state.options.implied_passes and ruling.violation.code == WRONG_PHASE.code:
        return _judge_after_passes(state, move) or ruling
    return ruling


def _judge_after_passes(state: State, move: Move) -> Ruling | None:
    """Closes windows up to the move's phase. `None` if its first refusal says it better."""
    ruling = Ruling(state, state)
    while ruling.state.phase in WINDOWS and not belongs_to(move, ruling.state.phase):
        timing.let_pass(ruling, _HOSTS_PASS)
    if isinstance(move, moves.Response):
        if not belongs_to(move, ruling.state.phase):
            return None
        # Its number was checked against the window that was open when it came.
        move = evolve(move, window=None)
    if ruling.state is state:
        return None
    if violation := check(ruling.state, move):
        why = "That is how things would stand once everyone had passed."
        return Ruling(state, state, explained(violation, why))
    _EFFECTS[type(move)](ruling, move)
    return ruling


def replay(state: State, moves: Iterable[Move]) -> Replay[State, Delta]:
    """Judges the moves in order, and stops at the first illegal one."""
    return replay_with(judge, lambda start, end, _: deltas_between(start, end), state, moves)


def legal_moves(state: State) -> list[Awaited[Move]]:
    """Everyone who is awaited, with each distinct legal move."""
    return [Awaited(name, moves_of(state, name)) for name in awaited(state)]


def moves_of(state: State, name: str) -> tuple[Move, ...]:
    return passing(check, state, candidates(state, name))


_EFFECTS: dict[type[Move], Callable[[Ruling, Any], None]] = {
    **dict.fromkeys(get_args(moves.Action), timing.declare),
    moves.Challenge: challenges.challenge,
    moves.Block: timing.block,
    moves.Pass: timing.let_pass,
    moves.Prove: challenges.prove,
    moves.Lose: challenges.lose,
    moves.Keep: effects.keep,
    moves.Show: effects.show,
    moves.Verdict: effects.give_verdict,
    moves.Forfeit: leaving.forfeit,
    moves.Deal: dealing.name_cards,
}
