"""`/rules`: a game's rules, options and cards."""

from functools import partial
from typing import Any

from flask import Request

from referee._schemas import Json, Wire, catalogue, to_json
from referee.api.query import option_names, options_in
from referee.api.resource import Reply, Resource
from referee.core.messages import Language
from referee.operations.options import load_options


def rules_resource(wire: Wire) -> Resource:
    return Resource(
        path=f"/v1/{wire.game.name}/rules",
        tag=wire.game.name,
        summary="The rules, options and cards",
        description="Each rule and violation code, the cards, and the editions and options with"
        " their groups, defaults and a sentence each: enough to build a lobby. Options in the query"
        " word the rules for that table, and other names there are ignored. The example's lists are"
        " cut short.",
        view=partial(_view, wire),
        schema=catalogue.catalogue_schema(wire),
        example=partial(_example, wire),
    )


def _view(wire: Wire, request: Request, language: Language) -> Reply:
    game = wire.game.name
    options = load_options(game, options_in(request, game, option_names(game)))
    return Reply(to_json(catalogue.write_catalogue(wire, options), language))


def _example(wire: Wire) -> Json:
    whole = catalogue.write_catalogue(wire, wire.game.options())
    return {name: _cut_short(value) for name, value in whole.items()}


def _cut_short(value: Any) -> Any:
    return value[:1] if isinstance(value, list | tuple) else value
