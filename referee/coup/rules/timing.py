"""Moves that come at the wrong time, and what the game is waiting for instead."""

from typing import get_args

from referee.core.messages import Message, Phrase
from referee.core.rules import Cause, Violation, stale_step
from referee.coup import moves
from referee.coup.catalogue import STALE_MOVE, STALE_STEP, WRONG_PHASE
from referee.coup.moves import Move
from referee.coup.rules.turn import chooser
from referee.coup.rules.windows import WINDOWS, yet_to_answer
from referee.coup.state import GameState

OTHER_STEP = stale_step(STALE_STEP)
_OTHER_WINDOW = STALE_MOVE.because(
    "stale-window", "{player} is too late: the game has moved on from that claim or action."
)
_HOSTS_OTHER_WINDOW = STALE_MOVE.because(
    "stale-host-pass", "The host is too late: the game has moved on from that claim or action."
)
_HOSTS_PASS = WRONG_PHASE.because("no-time-for-host-pass", "The host cannot pass now.")
_NOT_NOW: dict[type[Move], Cause] = {
    **dict.fromkeys(
        get_args(moves.Action),
        WRONG_PHASE.because("no-time-to-act", "{player} cannot take an action now."),
    ),
    moves.Challenge: WRONG_PHASE.because(
        "no-time-to-challenge",
        "{player} cannot challenge now: only a claim of a character can be challenged, straight"
        " after it is made.",
    ),
    moves.Block: WRONG_PHASE.because(
        "no-time-to-block",
        "{player} cannot block now: only foreign aid, a steal or an assassination can be blocked,"
        " after any challenge.",
    ),
    moves.Pass: WRONG_PHASE.because("no-time-to-pass", "{player} cannot pass now."),
    moves.Prove: WRONG_PHASE.because("no-time-to-prove", "{player} cannot prove a claim now."),
    moves.Lose: WRONG_PHASE.because("no-time-to-lose", "{player} cannot give up a card now."),
    moves.Keep: WRONG_PHASE.because("no-time-to-keep", "{player} cannot choose cards to keep now."),
    moves.Show: WRONG_PHASE.because("no-time-to-show", "{player} cannot show a card now."),
    moves.Verdict: WRONG_PHASE.because(
        "no-time-for-verdict", "{player} cannot decide on an examined card now."
    ),
    moves.Pick: WRONG_PHASE.because(
        "no-time-to-pick",
        "{player} cannot pick a card now: that is done only in the two-player draft.",
    ),
}
_WAITING = {
    phase: Phrase(f"waiting:{phase}", english)
    for phase, english in {
        "draft": "The game is waiting for {awaited} to pick a card.",
        "action": "The game is waiting for {awaited} to take an action.",
        "challenge": "The game is waiting for {awaited} to challenge or pass.",
        "block": "The game is waiting for {awaited} to block or pass.",
        "challenge-block": "The game is waiting for {awaited} to challenge the block or pass.",
        "prove": "The game is waiting for {awaited} to prove the claim or lose a card.",
        "lose": "The game is waiting for {awaited} to lose a card.",
        "exchange": "The game is waiting for {awaited} to choose the cards to keep.",
        "show": "The game is waiting for {awaited} to show a card.",
        "examine": "The game is waiting for {awaited} to decide whether the card is swapped.",
    }.items()
}


def awaited(state: GameState) -> list[str]:
    if pending := state.pending:
        return yet_to_answer(state, pending) if pending.phase in WINDOWS else [chooser(state)]
    if state.draft and state.draft.to_pick:
        return [name for name in state.still_in if name in state.draft.to_pick]
    return [] if state.winners else [state.turn]


def waiting_for(state: GameState) -> Message:
    return _WAITING[state.phase](awaited=awaited(state))


def stale_window(state: GameState, move: Move, window: int) -> Violation:
    params = {"move": move.type, "window": window, "current_window": state.window}
    if move.player is None:
        return _HOSTS_OTHER_WINDOW(**params)
    return _OTHER_WINDOW(player=move.player, **params)


def wrong_phase(state: GameState, move: Move) -> Violation:
    params = {"move": move.type, "phase": state.phase, "awaited": awaited(state)}
    if move.player is None:
        violation = _HOSTS_PASS(**params)
    else:
        violation = _NOT_NOW[type(move)](player=move.player, **params)
    violation.sentence = violation.sentence.then(waiting_for(state))
    return violation
