"""A game's options when they come apart from a body: in a query, or as the command's flags."""

from typing import Any

from marshmallow import ValidationError

from referee._schemas import Json, instance
from referee.games import GAMES
from referee.operations import problems


def load_options(game: str, options: Json) -> Any:
    """The game's `Options`. Raises `Problem`."""
    try:
        return instance(GAMES[game].options).parse(options)
    except ValidationError as error:
        raise problems.from_validation(ValidationError({"options": error.messages})) from None
