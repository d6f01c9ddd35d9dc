"""Options as data: one declaration feeds the checks, the contract and `/rules`."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal

from referee.core.errors import InvalidRequest
from referee.core.words import listed


@dataclass(frozen=True)
class Setting:
    """What one option means and takes. A list's items keep to `minimum` and `maximum`."""

    type: Literal["boolean", "choice", "integer", "integer-list"]
    description: str
    choices: tuple[str, ...] | None = None
    minimum: int = 0
    maximum: int = 0
    max_items: int = 0

    def accepts(self, value: object) -> bool:
        match self.type:
            case "boolean":
                return isinstance(value, bool)
            case "choice":
                return value in (self.choices or ())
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


def option(default: Any, setting: Setting) -> Any:
    return field(default=default, metadata={"setting": setting})


def flag(default: bool, description: str) -> Any:
    return option(default, Setting("boolean", description))


def choice(default: str, choices: tuple[str, ...], description: str) -> Any:
    return option(default, Setting("choice", description, choices))


def number(default: int, minimum: int, maximum: int, description: str) -> Any:
    return option(default, Setting("integer", description, None, minimum, maximum))


def settings_of(options: Any) -> dict[str, Setting]:
    return {each.name: each.metadata["setting"] for each in fields(options)}


def check_settings(options: object) -> None:
    for name, setting in settings_of(options).items():
        if not setting.accepts(getattr(options, name)):
            raise InvalidRequest(f"The option {name} takes {setting.takes}.", name)
