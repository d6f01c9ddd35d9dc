"""`/rules`: a game's rules, options and cards."""

from typing import Any

from referee._schemas import Wire, catalogue, to_json
from referee.api.resource import Reply, Resource


def rules_resource(wire: Wire) -> Resource:
    whole = catalogue.write_catalogue(wire)
    return Resource(
        path=f"/v1/{wire.game.name}/rules",
        tag=wire.game.name,
        summary="The rules, options and cards",
        description="Each rule and violation code, the cards, and the editions and options with"
        " their defaults and a sentence each: enough to build a settings screen. The example's"
        " lists are cut short.",
        view=lambda request, language: Reply(to_json(whole, language)),
        schema=catalogue.catalogue_schema(wire),
        example=lambda: {name: _cut_short(value) for name, value in whole.items()},
    )


def _cut_short(value: Any) -> Any:
    return value[:1] if isinstance(value, list | tuple) else value
