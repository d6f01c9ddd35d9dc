"""A list of moves, judged one after another."""

from collections.abc import Callable, Iterable

from referee.core.ruling import D, Event, M, Replay, Ruling, S


def replay_with(
    judge: Callable[[S, M], Ruling[S, D]],
    deltas: Callable[[S, S, list[Event]], list[D]],
    start: S,
    moves: Iterable[M],
) -> Replay[S, D]:
    events: list[Event] = []
    move_indexes: list[int] = []
    unverified: list[str] = []
    state, applied, violation = start, 0, None
    for move in moves:
        ruling = judge(state, move)
        if violation := ruling.violation:
            break
        state = ruling.state
        events += ruling.events
        move_indexes += [applied] * len(ruling.events)
        applied += 1
        unverified += ruling.unverified
    unverified = list(dict.fromkeys(unverified))
    changes = deltas(start, state, events)
    return Replay(state, applied, violation, events, unverified, changes, move_indexes)
