"""Options as data: one declaration feeds the checks, the contract and `/rules`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from referee.core.errors import InvalidRequest
from referee.core.messages import Message, Phrase, define
from referee.core.words import listed


@dataclass(frozen=True, order=True)
class Group:
    """Options that a settings screen shows together. Groups go in the order of their `place`."""

    place: int
    name: str
    title: Message = field(compare=False)


def group(place: int, name: str, title: str) -> Group:
    return Group(place, name, Phrase(f"group:{name}", title)())


# Last on a screen, and the group of an option that names none.
HOUSE_RULES = group(99, "house-rules", "House rules")


@dataclass(frozen=True)
class Setting:
    """What one option means and takes. A list's items keep to `minimum` and `maximum`."""

    type: Literal["boolean", "choice", "integer", "integer-list"]
    title: Message
    description: Message
    # Each value of a choice, with its title.
    choices: Mapping[str, Message] | None = None
    minimum: int = 0
    maximum: int = 0
    max_items: int = 0
    group: Group = HOUSE_RULES
    # Where a flag allows fewer players than the game does, when it is on or when it is off.
    most_players: int | None = None
    most_players_when_off: int | None = None

    def accepts(self, value: object) -> bool:
        match self.type:
            case "boolean":
                return isinstance(value, bool)
            case "choice":
                return isinstance(value, str) and value in (self.choices or ())
            case "integer":
                return self._in_range(value)
            case "integer-list":
                return (
                    isinstance(value, tuple)
                    and 1 <= len(value) <= self.max_items
                    and all(map(self._in_range, value))
                )

    def _in_range(self, value: object) -> bool:
        return type(value) is int and self.minimum <= value <= self.maximum

    @property
    def takes(self) -> str:
        span = f"from {self.minimum} to {self.maximum}"
        return {
            "boolean": "true or false",
            "choice": listed([f'"{choice}"' for choice in self.choices or ()], "or"),
            "integer": f"an integer {span}",
            "integer-list": f"1 to {self.max_items} integers {span}",
        }[self.type]


def _option(default: Any, type: Any, title: str, description: str, **more: Any) -> Any:
    words = Phrase("option", title)(), Phrase("option-description", description)()
    return field(default=default, metadata={"setting": Setting(type, *words, **more)})


def flag(
    default: bool,
    title: str,
    description: str,
    group: Group = HOUSE_RULES,
    *,
    most_players: int | None = None,
    most_players_when_off: int | None = None,
) -> Any:
    limits = {"most_players": most_players, "most_players_when_off": most_players_when_off}
    return _option(default, "boolean", title, description, group=group, **limits)


def choice(
    default: str,
    choices: Mapping[str, str],
    title: str,
    description: str,
    group: Group = HOUSE_RULES,
) -> Any:
    titled = {value: Phrase(f"choice:{value}", words)() for value, words in choices.items()}
    return _option(default, "choice", title, description, group=group, choices=titled)


def number(
    default: int, span: tuple[int, int], title: str, description: str, group: Group = HOUSE_RULES
) -> Any:
    limits = {"minimum": span[0], "maximum": span[1]}
    return _option(default, "integer", title, description, group=group, **limits)


def numbers(
    default: tuple[int, ...],
    span: tuple[int, int],
    most: int,
    title: str,
    description: str,
    group: Group = HOUSE_RULES,
) -> Any:
    limits = {"minimum": span[0], "maximum": span[1], "max_items": most}
    return _option(default, "integer-list", title, description, group=group, **limits)


def define_titles(options: Any) -> None:
    """Lets a sentence name an option by its title, as `{option:option}`."""
    for name, setting in settings_of(options).items():
        define("option", name, setting.title)


def settings_of(options: Any) -> dict[str, Setting]:
    return {each.name: each.metadata["setting"] for each in fields(options)}


def check_settings(options: object) -> None:
    for name, setting in settings_of(options).items():
        if not setting.accepts(getattr(options, name)):
            raise InvalidRequest(f"The option {name} takes {setting.takes}.", name)
