"""Between the API's JSON values and the library's objects. See docs/library.md."""

from typing import Any

import orjson
from marshmallow import ValidationError

from referee._schemas import (
    Record,
    Tagged,
    Wire,
    faults,
    instance,
    nearest,
    quoted,
    to_json,
    values,
)
from referee.core.errors import InvalidRequest
from referee.core.words import listed
from referee.games import GAMES

__all__ = ["dump", "load_move", "load_state"]


def load_state(game: str, data: object) -> Any:
    """The game's `State`, from a `state` as the API takes or gives it.

    Raises `InvalidRequest` where the API answers 422, and `ImpossibleState` where it answers 409.
    """
    wire = _wire(game)
    return wire.game.make_state(_read(instance(wire.state), data))


def load_move(game: str, data: object) -> Any:
    """One of the game's moves, from its JSON value. Raises `InvalidRequest`."""
    return _read(_wire(game).move, data)


def dump(value: object) -> Any:
    """The JSON value that the API gives for a state, a move, a ruling or any other result.

    A list, tuple or dict of them is written item by item. Raises `TypeError` for anything else.
    """
    return orjson.loads(to_json(values.written(value, list(GAMES.values()))))


def _wire(game: str) -> Wire:
    if game not in GAMES:
        games = listed(map(quoted, GAMES), "or")
        raise InvalidRequest(f"The game is {games}, not {game!r}.{nearest(game, GAMES)}")
    return GAMES[game]


def _read(schema: Record | Tagged, data: object) -> Any:
    try:
        # The schemas expect what a JSON parser gives, and a caller may have used a tuple.
        parsed = orjson.loads(orjson.dumps(data, option=orjson.OPT_PASSTHROUGH_DATACLASS))
    except orjson.JSONEncodeError as error:
        raise InvalidRequest(f"This is not a JSON value: {error}.") from None
    try:
        return schema.parse(parsed)
    except ValidationError as error:
        path, message = next(faults(error))
        raise InvalidRequest(message, *path) from None
