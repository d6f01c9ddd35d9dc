"""A conformance case, and the ones that ship in the package."""

from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import yaml

# The C loader is several times faster, but not every build of PyYAML has it.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Case:
    """POSTing `request` as JSON to `path` must give an answer that matches `expect`."""

    id: str
    rule: str
    description: str
    path: str
    request: Any
    expect: dict[str, Any]


def load_cases(game: str | None = None) -> list[Case]:
    """The cases of `game` (`"skull-king"` or `"coup"`), or of every game, in a fixed order."""
    folders = {folder.name: folder for folder in _entries(files(__package__) / "cases")}
    if game is not None and game not in folders:
        raise ValueError(f"There are no cases for {game!r}. The games are {', '.join(folders)}.")
    return [
        Case(**fields)
        for name, folder in folders.items()
        if game in (None, name) and folder.is_dir()
        for file in _entries(folder)
        if file.name.endswith(".yaml")
        for fields in yaml.load(file.read_bytes(), _LOADER)
    ]


def _entries(folder: Traversable) -> list[Traversable]:
    return sorted(folder.iterdir(), key=lambda entry: entry.name)
