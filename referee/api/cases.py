"""`/cases`: the conformance cases, for a team that has `curl` and no Python."""

from collections.abc import Collection
from functools import cache, partial

import orjson
from flask import Request

from referee._schemas import Json, nearest
from referee.api.query import names_meant_as, option_names, options_in
from referee.api.resource import Reply, Resource
from referee.conformance.case import Case, load_cases
from referee.conformance.features import known_needs
from referee.conformance.selection import select
from referee.core.errors import InvalidRequest
from referee.core.messages import Language
from referee.games import GAMES
from referee.operations import problems
from referee.operations.problems import problem_at

JSON_LINES = "application/x-ndjson"
_QUERY = ("route", "supports")
# Read at the first request, so that a worker starts no slower.
_cases_of = cache(load_cases)


def _view(game: str, request: Request, language: Language) -> Reply:
    for name in names_meant_as(request, _QUERY):
        if name not in _QUERY:
            hint = nearest(name, _QUERY)
            raise problem_at(422, "", f"The query takes route and supports.{hint}")
    routes, supports = map(request.args.getlist, _QUERY)
    options = options_in(request, game, option_names(game))
    try:
        selection = select(_cases_of(game), routes, supports, {game: options} if options else {})
    except InvalidRequest as error:
        raise problems.from_bad_input(error) from None
    return Reply(_as_lines(selection.cases), JSON_LINES)


def _as_lines(cases: list[Case]) -> bytes:
    return b"".join(orjson.dumps(case, option=orjson.OPT_APPEND_NEWLINE) for case in cases)


def _parameter(name: str, description: str, names: list[str], explode: bool) -> Json:
    return {
        "name": name,
        "in": "query",
        "description": description,
        "style": "form",
        "explode": explode,
        "schema": {"type": "array", "items": {"type": "string", "enum": names}},
    }


def _resource(game: str, paths: Collection[str]) -> Resource:
    root = f"/v1/{game}/"
    routes = [path.removeprefix(root) for path in paths if path.startswith(root)]
    return Resource(
        path=f"{root}cases",
        tag=game,
        summary="The conformance cases",
        description="JSON Lines, to test another engine with. Each line is a case: its `id`, `rule`"
        " and `description`, the `request` to post to `path`, the fields to `expect` in the answer,"
        " and what it `needs` of an engine beyond the default game with every card known."
        " Options in the query say that the engine plays these rules and no others: a case is kept,"
        " and sent with them, if what it expects holds under them.",
        view=partial(_view, game),
        content_type=JSON_LINES,
        schema={"type": "string"},
        example=lambda: _as_lines(_cases_of(game)[:1]).decode(),
        parameters=[
            _parameter("route", "Keeps only the cases of these routes.", routes, explode=True),
            _parameter(
                "supports",
                "Keeps only the cases whose `needs` are all among these. An empty value keeps those"
                " that need nothing. Without `codes`, a case is kept, but expects no violation"
                " code.",
                known_needs(),
                explode=False,
            ),
        ],
    )


def resources(paths: Collection[str]) -> list[Resource]:
    """`paths` are those of the POST routes."""
    return [_resource(game, paths) for game in GAMES]
