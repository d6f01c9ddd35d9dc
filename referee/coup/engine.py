"""Judging moves and listing the legal ones, by the tables that lead to each move's rule."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, get_args

from referee.core.chance import opening_seed
from referee.core.errors import InvalidRequest
from referee.core.frozen import evolve
from referee.core.messages import Phrase
from referee.core.replay import replay_with
from referee.core.rules import Violation, game_over, unknown_player
from referee.core.ruling import Awaited, Replay
from referee.coup import moves
from referee.coup.catalogue import PLAYER_ELIMINATED, WRONG_PHASE
from referee.coup.moves import Move
from referee.coup.options import DEFAULTS, Options
from referee.coup.rules import (
    actions,
    challenges,
    dealing,
    draft,
    exchange,
    forfeit,
    inquisitor,
    timing,
    windows,
)
from referee.coup.rules.windows import WINDOWS
from referee.coup.ruling import CoupRuling, Delta, deltas_between
from referee.coup.state import GameState
from referee.coup.validate import State

_IS_OUT = PLAYER_ELIMINATED.because(
    "player-is-out", "{player} has no face-down card left, so is out of the game."
)
_ONCE_ALL_PASSED = Phrase(
    "once-all-passed", "That is how things would stand once everyone had passed."
)
_HOSTS_PASS = moves.Pass()


class Ruling(CoupRuling[State]):
    """The answer to one move. `challenge` is set when the move settled one."""

    __slots__ = ()


class _Handling(NamedTuple):
    phases: tuple[str, ...]
    check: Callable[[GameState, Any], Violation | None]
    effect: Callable[[Any, Any], None]


# The legal moves of a player who is awaited in each phase.
_LISTINGS: dict[str, Callable[[GameState, str], tuple[Move, ...]]] = {
    "draft": draft.picks,
    "action": actions.actions,
    "challenge": challenges.challenges,
    "block": windows.blocks,
    "challenge-block": challenges.challenges,
    "prove": challenges.proofs,
    "lose": challenges.losses,
    "exchange": exchange.keeps,
    "show": inquisitor.shows,
    "examine": inquisitor.verdicts,
}
_ANY_PHASE = tuple(_LISTINGS)
_HANDLING: dict[type[Move], _Handling] = {
    **dict.fromkeys(
        get_args(moves.Action), _Handling(("action",), actions.check_action, actions.declare)
    ),
    moves.Challenge: _Handling(
        ("challenge", "challenge-block"), windows.check_answer, challenges.challenge
    ),
    moves.Block: _Handling(("block",), windows.check_answer, windows.block),
    moves.Pass: _Handling(WINDOWS, windows.check_answer, windows.let_pass),
    moves.Prove: _Handling(("prove",), challenges.check_prove, challenges.prove),
    moves.Lose: _Handling(("prove", "lose"), challenges.check_lose, challenges.lose),
    moves.Keep: _Handling(("exchange",), exchange.check_keep, exchange.keep),
    moves.Show: _Handling(("show",), inquisitor.check_show, inquisitor.show),
    moves.Verdict: _Handling(("examine",), inquisitor.check_verdict, inquisitor.give_verdict),
    moves.Pick: _Handling(("draft",), draft.check_pick, draft.pick),
    moves.Forfeit: _Handling(_ANY_PHASE, lambda state, move: None, forfeit.forfeit),
    moves.Deal: _Handling(_ANY_PHASE, dealing.check_deal, dealing.deal),
}


def new(
    players: Sequence[str], options: Options = DEFAULTS, seed: str | None = None, deal: bool = True
) -> State:
    """Starts a game. With no `seed` one is made up; with `deal=False` all cards are unknown."""
    seats = dealing.seated(tuple(players), options)
    state = State(options=options, seed=opening_seed(seed, deal), players=seats)
    return dealing.opening_deal(state)


def judge(state: State, move: Move, step: str | None = None) -> Ruling:
    """Rules on one move. With a `step` other than the state's, the move is stale."""
    ruling = judge_without_implied_passes(state, move, step)
    violation = ruling.violation
    if violation and violation.code == WRONG_PHASE.code and state.options.implied_passes:
        return _judge_after_passes(state, move, _HANDLING[type(move)]) or ruling
    return ruling


def judge_without_implied_passes(state: State, move: Move, step: str | None = None) -> Ruling:
    if (handling := _HANDLING.get(type(move))) is None:
        raise InvalidRequest(f"A {type(move).__name__} is not one of Coup's moves.")
    if step is not None and step != state.step:
        return Ruling(state, state, timing.OTHER_STEP())
    ruling = Ruling(state, state, _check(state, move, handling))
    if ruling.violation is None:
        handling.effect(ruling, move)
    return ruling


def _check(state: GameState, move: Move, handling: _Handling) -> Violation | None:
    if (phase := state.phase) == "over":
        return game_over(state.winners)
    if move.player not in state.still_in and (violation := _check_absent(state, move)):
        return violation
    window = getattr(move, "window", None)
    if window is not None and window != state.window:
        return timing.stale_window(state, move, window)
    if phase not in handling.phases:
        return timing.wrong_phase(state, move)
    return handling.check(state, move)


def _check_absent(state: GameState, move: Move) -> Violation | None:
    """The host passes under no name, and may name the cards that a forfeit turned up."""
    if type(move) is moves.Pass and move.player is None:
        return None
    name = str(move.player)
    if move.player not in state.seats:
        return unknown_player(name, tuple(state.seats))
    if type(move) is moves.Deal and None in state.player(name).revealed:
        return None
    return _IS_OUT(player=name)


def _judge_after_passes(state: State, move: Move, handling: _Handling) -> Ruling | None:
    """Closes windows until the move fits the phase, and judges it there.

    Returns `None` if closing windows would not help, so that the caller keeps its `wrong-phase`.
    """
    ruling = Ruling(state, state)
    while ruling.state.phase in WINDOWS and ruling.state.phase not in handling.phases:
        _HANDLING[moves.Pass].effect(ruling, _HOSTS_PASS)
    if isinstance(move, moves.Response):
        if ruling.state.phase not in handling.phases:
            return None
        # Its number was checked against the window that was open when it came.
        move = evolve(move, window=None)
    if ruling.state is state:
        return None
    if violation := _check(ruling.state, move, handling):
        violation.sentence = violation.sentence.then(_ONCE_ALL_PASSED())
        return Ruling(state, state, violation)
    handling.effect(ruling, move)
    return ruling


def replay(state: State, moves: Iterable[Move]) -> Replay[State, Delta]:
    """Judges the moves in order, and stops at the first illegal one."""
    return replay_with(judge, lambda start, end, _: deltas_between(start, end), state, moves)


def legal_moves(state: State) -> list[Awaited[Move]]:
    """Everyone who is awaited, with each distinct legal move."""
    if (phase := state.phase) == "over":
        return []
    listing = _LISTINGS[phase]
    return [Awaited(name, listing(state, name)) for name in timing.awaited(state)]


def moves_of(state: State, name: str) -> tuple[Move, ...]:
    """The legal moves of a player who is awaited."""
    return _LISTINGS[state.phase](state, name)
