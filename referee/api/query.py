"""A game's options in a query, such as `?edition=2021&kraken=true`."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

from flask import Request

from referee._schemas import Json, instance, options_from_text
from referee.games import GAMES
from referee.operations.options import load_options

# The likeness of `editon` to `edition` passes this. That of `time` to `tie` does not.
_ONE_LETTER_OFF = 0.88
_SHORT_NAME = 5  # Up to this length, the same letters in another order are often another word.


def option_names(game: str) -> Collection[str]:
    return instance(GAMES[game].options).fields


def options_in(request: Request, game: str, names: Collection[str]) -> Json:
    """The query's values under `names`, as JSON. Raises `Problem` unless they are good options."""
    texts = {name: values for name, values in request.args.lists() if name in names}
    options = options_from_text(instance(GAMES[game].options), texts)
    if options:
        load_options(game, options)
    return options


def names_meant_as(request: Request, known: Collection[str]) -> list[str]:
    """The query's names that are `known`, or misspelt. Others may be for a gateway or a cache."""
    return [name for name in request.args if _is_meant_as(name.lower().replace("-", "_"), known)]


def _is_meant_as(name: str, known: Collection[str]) -> bool:
    swapped = len(name) > _SHORT_NAME and any(sorted(name) == sorted(each) for each in known)
    return swapped or bool(get_close_matches(name, known, 1, _ONE_LETTER_OFF))


def with_options(body: Any, options: Json) -> Any:
    """The body's own options win."""
    return {"options": options} | body if options and type(body) is dict else body
