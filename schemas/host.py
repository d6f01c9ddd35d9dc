"""The request and the answer of `host`."""

from copy import copy
from typing import cast

from referee.core.hosting import MOST_MOVES_A_CALL

from .fields import Boolean, Field, Integer, Json, List, Name, Text
from .record import Nested, Record, instance, record
from .wire import Wire

MOST_SEATS = 16


def _given(name: str, schema: Json) -> Json:
    return {"properties": {name: schema}, "required": [name]}


_STAND_INS_NEED_A_SEED: Json = {
    "if": _given("stand_ins", {"minItems": 1}),
    "then": _given("state", _given("seed", {"type": "string"})),
}
_TIME_OUT: Json = {
    "properties": {
        "step": {"type": "string"},
        "move": {"type": "null"},
        "sender": {"type": "null"},
    },
    "required": ["step"],
}
# Nested, since `allOf` would put `unknown` in the request's TypeScript type.
_CONDITIONS: Json = {
    "if": _given("time_out", {"const": True}),
    "then": _TIME_OUT | _STAND_INS_NEED_A_SEED,
    "else": _STAND_INS_NEED_A_SEED,
}


class Listener(Record):
    """Someone who is to be sent a packet."""

    player = Name("Leave it out for a spectator. A player is listed once.", allow_none=True)
    lang = Name("A language, such as `de`. By default it is the request's.", allow_none=True)


def host_request(wire: Wire) -> type[Record]:
    move = copy(wire.move)
    move.required, move.allow_none = False, True
    fields: dict[str, Field] = {
        "state": Nested(wire.state, "From `new`, or from the last answer.", required=True),
        "seats": List(Nested(Listener), shortest=1, longest=MOST_SEATS, required=True),
        "move": move,
        "step": Text(
            "The `step` of the view that the move was chosen in, or that timed out. If it has"
            " passed, the ruling is `stale-move`.",
            allow_none=True,
        ),
        "sender": Name(
            "The seat that the move came from, by your own login. Another player's move, or the"
            " host's, is then `not-your-move`. With no `sender`, the move is the host's.",
            allow_none=True,
        ),
        "time_out": Boolean(
            "Answers for all who are awaited at `step`: a pass in a Coup window, and otherwise the"
            " stand-in's move. It cannot go with `move` or `sender`."
        ),
        "stand_ins": List(
            Name(),
            "Players whom the referee plays. The state needs a seed.",
            longest=MOST_SEATS,
        ),
        "max_moves": Integer(
            "Stand-ins stop once the call has made this many moves. With 1, a client can show the"
            f" table after each. By default {MOST_MOVES_A_CALL}.",
            minimum=1,
            maximum=MOST_MOVES_A_CALL,
        ),
    }
    about = "A state, who is listening, and a move, a time-out or neither."
    return record(wire.prefix + "HostRequest", about, fields, conditions=_CONDITIONS)


def host_answer(wire: Wire) -> type[Record]:
    position = cast(dict[str, Field], instance(wire.shared.position).fields)
    violation = Nested(wire.shared.violation, required=True, allow_none=True)
    fields: dict[str, Field] = {
        "legal": Boolean("Of the move or the time-out. With neither, `true`.", required=True),
        "violation": violation,
        "moves": List(
            wire.move,
            "The moves made, for a log that `replay` takes. If they reach `max_moves`, call again.",
            required=True,
        ),
        **{name: position[name] for name in ("state", "phase", "step", "winners")},
        "awaited": List(Name(), required=True),
        "seats": List(Nested(_packet(wire)), "In the order asked for.", required=True),
    }
    about = "Store `state`, and forward each of `seats` whole. All the rest is for the host alone."
    return record(wire.prefix + "Hosted", about, fields)


def _packet(wire: Wire) -> type[Record]:
    choice = record(
        wire.prefix + "Choice",
        "A legal move, with the text for its button.",
        {"move": wire.move, "label": Text(required=True)},
    )
    outcome = record(
        wire.prefix + "Outcome",
        "What a move settled, as its ruling has it.",
        {"move_index": Integer(required=True), **wire.outcome},
    )
    fields: dict[str, Field] = {
        "player": Name("`null` for a spectator.", required=True, allow_none=True),
        "language": Text(required=True),
        "prompt": Text("What this player is to do, who is awaited, or who won.", required=True),
        "choices": List(Nested(choice), "In the order of `next`.", required=True),
        "violation": Nested(
            wire.shared.violation, "For the sender's seat alone.", required=True, allow_none=True
        ),
        "events": List(wire.event, "What happened in this call.", required=True),
        "outcomes": List(
            Nested(outcome), "Each trick, round or challenge that it ended.", required=True
        ),
        "view": Nested(wire.shared.position, "What `view` answers for this seat.", required=True),
    }
    return record(wire.prefix + "Packet", "All that one seat needs, and no secret.", fields)
