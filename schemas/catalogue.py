"""The answer of `/rules`: all that a client needs for its help and settings screens."""

from collections.abc import Iterable
from copy import copy
from typing import Any, cast

from referee.core.messages import title
from referee.core.options import Setting, settings_of

from .fields import AnyOf, Boolean, Choice, Field, Integer, Json, List, Map, Text
from .record import Nested, Record, instance, record
from .wire import Wire

# A generated client raises on an `edition` that it does not know, and would lose all of `/rules`.
# So only the editions that every client knows repeat their name among their options.
_FIRST_EDITIONS = ("2013", "2018", "2021")
_FEWEST_PLAYERS = 2


class Rule(Record):
    """A rule. Violations, trick reasons and `unverified` give its id."""

    id = Text(required=True)
    text = Text("Worded for the options in the query.", required=True)
    in_play = Boolean("Whether it holds under those options.", required=True)


class Titled(Record):
    """A name on the wire, and what a player calls it."""

    name = Text(required=True)
    title = Text(required=True)


class ViolationCode(Record):
    """A way to break a rule."""

    code = Text(required=True)
    rule = Text(required=True)


class OptionSetting(Record):
    """An option, with what a settings screen needs to show it."""

    name = Text(required=True)
    type = Choice(["boolean", "choice", "integer", "integer-list"], grows=True, required=True)
    title = Text(required=True)
    description = Text(required=True)
    default = AnyOf(
        [Boolean(), Integer(), Text(), List(Integer())],
        "Its value in the default edition.",
        required=True,
    )
    choices = List(Text(), "The values of a `choice`.")
    choice_titles = Map(Text(), "What each of those values is called.")
    minimum = Integer("Of an `integer`, or of each item of an `integer-list`.")
    maximum = Integer()
    max_items = Integer("Of an `integer-list`.")
    group = Text("The name of one of `groups`.", required=True)
    min_players = Integer("The fewest who can play with it.", required=True)
    max_players = Integer("The most who can play with it.", required=True)
    max_players_when_off = Integer("The most who can play without it.", required=True)


class CardEntry(Record):
    """A card, as it is called in a hand."""

    name = Text(required=True)
    title = Text(required=True)
    option = Text("The option that puts it in the deck, if any.", required=True, allow_none=True)
    copies = Integer("How many of it the deck has, when it is in.", required=True)


def _edition_options(wire: Wire) -> type[Record]:
    fields = {name: copy(field) for name, field in instance(wire.options).fields.items()}
    for name, field in fields.items():
        field.required = name != "edition"
    about = "An edition's options. Those after 2021 leave out `edition`, which is their `name`."
    return record(wire.prefix + "EditionOptions", about, cast(dict[str, Field], fields))


def _options_in(wire: Wire, edition: str) -> Json:
    options = wire.game.options(edition=edition)
    values = {name: getattr(options, name) for name in settings_of(options)}
    if edition not in _FIRST_EDITIONS:
        del values["edition"]
    return values


def catalogue_schema(wire: Wire) -> type[Record]:
    edition = record(
        wire.prefix + "Edition",
        "An edition, with every option as it stands there.",
        {
            "name": Text(required=True),
            "title": Text(required=True),
            "hint": Text("How to tell its box from the others.", required=True),
            "options": Nested(_edition_options(wire), required=True),
        },
    )
    card: type[Record] = CardEntry
    if wire.card:
        card = type(wire.prefix + card.__name__, (card,), {"__doc__": card.__doc__, **wire.card})
    fields = {
        "title": Text(required=True),
        "min_players": Integer(required=True),
        "max_players": Integer(required=True),
        "rules": List(Nested(Rule), required=True),
        "violations": List(Nested(ViolationCode), "In order of precedence.", required=True),
        "editions": List(Nested(edition), "Empty for a game with only one.", required=True),
        "options": List(Nested(OptionSetting), required=True),
        "groups": List(Nested(Titled), "Of options, in the order to show them.", required=True),
        "cards": List(Nested(card), required=True),
        "moves": List(Nested(Titled), "Each `type` of move.", required=True),
        "phases": List(Nested(Titled), required=True),
        **wire.catalogue,
    }
    return record(wire.prefix + "Rules", "A game's rules, options and cards.", fields)


def write_catalogue(wire: Wire, options: Any) -> Json:
    """`options` are the table's. Each option's `default` is the same for every table."""
    game, defaults = wire.game, wire.game.options()
    settings = settings_of(defaults)
    editions = settings["edition"].choices if game.editions else None
    groups = sorted({setting.group for setting in settings.values()})
    return {
        "title": game.title,
        "min_players": _FEWEST_PLAYERS,
        "max_players": game.most_players,
        "rules": [
            {"id": rule.id, "text": rule.text_for(options), "in_play": rule.is_in_play(options)}
            for rule in game.rules
        ],
        "violations": [{"code": code.code, "rule": code.rule.id} for code in game.codes],
        "editions": [
            {
                "name": name,
                "title": called,
                "hint": title("edition-hint", name),
                "options": _options_in(wire, name),
            }
            for name, called in (editions or {}).items()
        ],
        "options": [
            {"name": name, "default": getattr(defaults, name)}
            | _write_setting(setting, game.most_players)
            for name, setting in settings.items()
        ],
        "groups": [{"name": group.name, "title": group.title} for group in groups],
        "cards": [
            {"name": name, "title": title("card", name), "option": option}
            | wire.write_card(name, options)
            for name, option in game.cards.items()
        ],
        "moves": _titled(f"{game.name}-move", wire.move.members),
        "phases": _titled(f"{game.name}-phase", wire.phases),
        **wire.write_catalogue(options),
    }


def _titled(kind: str, names: Iterable[str]) -> list[Json]:
    return [{"name": name, "title": title(kind, name)} for name in names]


def _write_setting(setting: Setting, most_players: int) -> Json:
    written: Json = {
        "type": setting.type,
        "title": setting.title,
        "description": setting.description,
        "group": setting.group.name,
        "min_players": _FEWEST_PLAYERS,
        "max_players": setting.most_players or most_players,
        "max_players_when_off": setting.most_players_when_off or most_players,
    }
    if setting.choices:
        written |= {"choices": list(setting.choices), "choice_titles": setting.choices}
    if setting.maximum:
        written |= {"minimum": setting.minimum, "maximum": setting.maximum}
    if setting.max_items:
        written["max_items"] = setting.max_items
    return written
