"""The engine's results as values that orjson writes. It takes plain dataclasses as they are.

marshmallow's `dump` would cost more than the ruling, so tests hold these to the contract instead.
"""

import dataclasses
from functools import cache
from typing import Any

import orjson

from referee.core.messages import ENGLISH, Language
from referee.core.rules import Violation
from referee.core.ruling import Awaited, Event, Replay, Ruling

from .fields import Json
from .wire import Wire


def to_json(answer: Any, language: Language = ENGLISH) -> bytes:
    """An answer holds its sentences unworded until here."""
    try:
        return orjson.dumps(answer, language.word)
    except orjson.JSONEncodeError as error:
        # orjson wraps whatever is raised while it waits for a wording, even Ctrl-C.
        if isinstance(error.__cause__, KeyboardInterrupt | SystemExit):
            raise error.__cause__ from None
        raise


def write_position(wire: Wire, state: Any, awaited: list[Awaited[Any]] | None = None) -> Json:
    if awaited is None:
        awaited = wire.game.legal_moves(state)
    position = {
        "phase": state.phase,
        "step": state.step,
        "winners": state.winners,
        "next": list(map(write_awaited, awaited)),
    }
    for name in wire.position:
        position[name] = getattr(state, name)
    position["state"] = wire.write_state(state)
    return position


def write_awaited(awaited: Awaited[Any]) -> Json:
    return {"player": awaited.player, "moves": list(map(write_move, awaited.moves))}


def write_ruling(wire: Wire, ruling: Ruling[Any, Any]) -> Json:
    return {**_verdict(ruling), **wire.write_outcome(ruling), **write_position(wire, ruling.state)}


def write_replay(wire: Wire, replay: Replay[Any, Any]) -> Json:
    verdict = _verdict(replay)
    for event, index in zip(verdict["events"], replay.move_indexes, strict=False):
        event["move_index"] = index
    return {"applied": replay.applied} | verdict | write_position(wire, replay.state)


def write_move(move: Any) -> Json:
    """A field that is at its default is left out."""
    data = {"type": move.type, **move.__dict__}
    for name, default in _defaults(move.__class__):
        if data[name] is default:
            del data[name]
    return data


@cache
def _defaults(move: Any) -> list[tuple[str, object]]:
    fields = dataclasses.fields(move)
    return [(each.name, each.default) for each in fields if each.default is not dataclasses.MISSING]


def _verdict(result: Ruling[Any, Any] | Replay[Any, Any]) -> Json:
    violation = result.violation
    return {
        "legal": violation is None,
        "violation": violation and write_violation(violation),
        "unverified": result.unverified,
        "events": list(map(write_event, result.events)),
        "deltas": result.deltas,
    }


def write_event(event: Event) -> Json:
    return {"type": event.type, "message": event.sentence, **event.__dict__}


def write_violation(violation: Violation) -> Json:
    return {
        "code": violation.code,
        "reason": violation.reason,
        "message": violation.sentence,
        "rule": violation.rule,
        "params": violation.params,
    }
