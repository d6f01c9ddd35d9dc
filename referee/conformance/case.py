"""A conformance case, and the ones that ship in the package."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from referee.conformance.needs import needs_of
from referee.games import GAMES


@dataclass(frozen=True)
class Case:
    """POSTing `request` as JSON to `path` must give an answer that matches `expect`.

    `needs` is what an engine must have beyond the default game with every card known.
    """

    id: str
    rule: str
    description: str
    path: str
    request: Any
    expect: dict[str, Any]
    needs: list[str] = field(default_factory=list)


def load_cases(game: str | None = None) -> list[Case]:
    """The cases of `game` (`"skull-king"` or `"coup"`), or of every game, in a fixed order."""
    if game is not None and game not in GAMES:
        raise ValueError(f"There are no cases for {game!r}. The games are {', '.join(GAMES)}.")
    return [
        _case(**fields)
        for folder in _entries(files(__package__) / "cases")
        if game in (None, folder.name) and folder.is_dir()
        for file in _entries(folder)
        if file.name.endswith(".yaml")
        for fields in _read(file)
    ]


def _case(needs: Sequence[str] = (), **fields: Any) -> Case:
    """A file declares only the `needs` that its request and answer do not show."""
    shown = needs_of(fields["path"], fields["request"], fields["expect"])
    return Case(**fields, needs=sorted({*needs, *shown}))


def _entries(folder: Traversable) -> list[Traversable]:
    return sorted(folder.iterdir(), key=lambda entry: entry.name)


def _read(file: Traversable) -> Any:
    import yaml  # A server imports this module as it starts, and most never serve the cases.

    return yaml.load(file.read_bytes(), yaml.CSafeLoader)
