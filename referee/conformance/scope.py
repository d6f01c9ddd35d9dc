"""What an engine says that it has: its routes, what it supports, and the options that it plays."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from referee._schemas import Json, nearest, quoted
from referee.conformance.case import Case
from referee.conformance.features import FEATURES, GAMES, edition_need, known_needs
from referee.conformance.needs import game_and_route, needs_of_options, options_in
from referee.core.errors import InvalidRequest
from referee.core.rules import Rule

# These are newer than `conform`, so an engine that was built for its first cases refuses them.
_NEWER_ROUTES = {"turn", "host"}
_NEWER_OPTIONS = {"graybeard_follower", "plank_takes_tigress"}


@dataclass(frozen=True)
class Scope:
    """`None` stands for every route, or for support of everything."""

    routes: frozenset[str] | None
    supports: frozenset[str] | None
    # By game: the options that it always plays with.
    options: Mapping[str, Json]

    def allows(self, needs: Iterable[str]) -> bool:
        return self.supports is None or self.supports.issuperset(needs)

    def with_options(self, game: str, request: Any) -> Any:
        """The request under the engine's options. Of its own it keeps those that are supported."""
        if game not in self.options or type(request) is not dict:
            return request
        if "state" in request:
            return request | {"state": self.with_options(game, request["state"])}
        if type(request.get("rounds")) is list:
            rounds = [
                self.with_options(game, each) if type(each) is dict and "options" in each else each
                for each in request["rounds"]
            ]
            request = request | {"rounds": rounds}
        own = {
            name: value
            for name, value in options_in(request).items()
            if self.allows([edition_need(value) if name == "edition" else name])
        }
        return request | {"options": own | self.options[game]}

    def skips(self, case: Case, status: int | None) -> bool:
        """Whether that status means "not implemented": 501 does, and a refusal of what is newer.

        What the engine was said to have by name, it may not refuse.
        """
        game, route = game_and_route(case.path)
        if status == HTTPStatus.NOT_FOUND:
            return route in _NEWER_ROUTES and self.routes is None
        if status == HTTPStatus.UNPROCESSABLE_ENTITY:
            named = {*(self.supports or ()), *self.options.get(game, ())}
            return bool((_NEWER_OPTIONS - named).intersection(options_in(case.request)))
        return status == HTTPStatus.NOT_IMPLEMENTED

    def rules(self, game: str) -> list[Rule]:
        """Those that are in play at some table that the engine can referee."""
        editions = [name for name in GAMES[game].editions if self.allows([edition_need(name)])]
        fixed = self.options.get(game, {})
        tables = [
            GAMES[game].options(**(each | fixed))
            for each in ({}, *({"edition": name} for name in editions))
        ]

        def is_possible(name: str, value: object) -> bool:
            is_free = name not in fixed and self.allows([name])
            return is_free or any(getattr(table, name) == value for table in tables)

        return [
            rule
            for rule in GAMES[game].rules
            if any(all(map(is_possible, values, values.values())) for values in rule.needs)
        ]


def read_scope(
    cases: Sequence[Case],
    routes: Sequence[str],
    supports: Sequence[str],
    options: Mapping[str, Json],
) -> Scope:
    """Takes each `route` and `supports` as it was typed: a list of names with commas between.

    An unknown name raises `InvalidRequest`.
    """
    all_routes = sorted({game_and_route(case.path)[1] for case in cases})
    games = " or ".join(sorted({game_and_route(case.path)[0] for case in cases}))
    wanted = _names(routes, all_routes, "route", f"a route of {games}") if routes else None
    if routes and not wanted:
        raise InvalidRequest(f"Name a route. The names are {', '.join(all_routes)}.", "route")
    supported = _names(supports, known_needs(), "supports", "a known name") if supports else None
    if options:
        given = (needs_of_options(game, each) for game, each in options.items())
        supported = frozenset(FEATURES if supported is None else supported).union(*given)
    return Scope(wanted, supported, options)


def _names(texts: Sequence[str], known: Sequence[str], field: str, kind: str) -> frozenset[str]:
    names = [name for text in texts for name in text.replace(",", " ").split()]
    for name in names:
        if name not in known:
            hint = nearest(name, known) or f" The names are {', '.join(known) or 'none'}."
            raise InvalidRequest(f"{quoted(name)} is not {kind}.{hint}", field)
    return frozenset(names)
