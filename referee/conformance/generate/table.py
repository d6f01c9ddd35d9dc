"""A random table: its players, and options that the engine supports."""

from dataclasses import dataclass
from random import Random
from typing import Any

from referee.conformance.features import FEATURES, GAMES, Place, called_for, edition_need
from referee.conformance.needs import defaults
from referee.conformance.scope import Scope
from referee.core.errors import BadInput
from referee.core.options import Setting, settings_of

Json = dict[str, Any]

_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
_FOR_TWO = ("graybeard", "two_player_draft")
# How far above its minimum a number goes: an option's, and one in a list such as the schedule.
_NUMBER_SPAN, _ITEM_SPAN = 60, 5
_MOST_ITEMS = 4


@dataclass(frozen=True)
class Table:
    """`options` is for a request, and `rules` is what they come to."""

    names: list[str]
    options: Json
    rules: Any
    # The features that the engine supports, and the options that are on.
    has: frozenset[str]

    def request(self, route: str, **fields: Any) -> Json:
        """The fields that belong in this table's game, with its options."""
        request: Json = self.trimmed(fields, (route,))
        return request | {"options": self.options} if self.options else request

    def trimmed(self, value: Any, place: Place) -> Any:
        if isinstance(value, list):
            return [self.trimmed(item, place) for item in value]
        if not isinstance(value, dict) or place[-1] == "options":
            return value
        return {
            key: self.trimmed(item, (*place, key))
            for key, item in value.items()
            if called_for((*place, key)) <= self.has
        }


def random_table(game: str, scope: Scope, random: Random) -> Table:
    while True:
        options = _options(game, scope, random)
        try:
            rules = GAMES[game].options(**options)
        except BadInput:  # Options that cannot go together.
            continue
        # Most tables are small, and so are the requests that they give.
        seats = random.randint(2, random.choice([4, GAMES[game].most_players]))
        names = list(_NAMES[: 2 if any(map(options.get, _FOR_TWO)) else seats])
        features = [name for name in FEATURES if scope.allows([name])]
        on = [name for name in defaults(game) if getattr(rules, name)]
        return Table(names, options, rules, frozenset(features + on))


def _options(game: str, scope: Scope, random: Random) -> Json:
    options: Json = {}
    fixed = scope.options.get(game, {})
    editions = [name for name in GAMES[game].editions if scope.allows([edition_need(name)])]
    if edition := fixed.get("edition") or random.choice([None, *editions]):
        options["edition"] = edition
    usual, share = defaults(game, edition), random.choice([0.1, 0.3, 0.7])
    for name, setting in settings_of(GAMES[game].options).items():
        if name != "edition" and scope.allows([name]) and random.random() < share:
            options[name] = _value(setting, usual[name], random)
    return options | fixed


def _value(setting: Setting, usual: object, random: Random) -> object:
    def number(span: int) -> int:
        return random.randint(setting.minimum, min(setting.maximum, setting.minimum + span))

    match setting.type:
        case "boolean":
            return not usual
        case "choice":
            return random.choice(list(setting.choices or ()))
        case "integer":
            return number(_NUMBER_SPAN)
        case "integer-list":
            return [number(_ITEM_SPAN) for _ in range(random.randint(1, _MOST_ITEMS))]
