"""A game's options in a query, such as `?edition=2021&kraken=true`."""

from collections.abc import Collection
from typing import Any

from flask import Request

from referee._schemas import Json, instance, nearest, options_from_text
from referee.games import GAMES
from referee.operations.options import load_options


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
    return [name for name in request.args if name != "lang" and nearest(name, known)]


def with_options(body: Any, options: Json) -> Any:
    """The body's own options win."""
    return {"options": options} | body if options and type(body) is dict else body
