"""Checks that any state must pass: its format, its seats and its figures."""

from collections.abc import Container, Sequence

from referee.core.errors import ImpossibleState, InvalidRequest

FORMAT = 1
LONGEST_NAME = 64
# Far beyond any game, and far below the integers that JSON readers start to round.
LARGEST_FIGURE = 10**9


def check_format(version: int) -> None:
    if version != FORMAT:
        raise InvalidRequest(f"This release reads format {FORMAT}, not {version}.", "format")


def seats_of(names: Sequence[str], most: int) -> dict[str, int]:
    """Each name's seat."""
    if not 2 <= len(names) <= most:
        raise InvalidRequest(f"The game is for 2 to {most} players, not {len(names)}.", "players")
    return check_names(names, "name")


def check_names(names: Sequence[str], *field: str) -> dict[str, int]:
    seats: dict[str, int] = {}
    for seat, name in enumerate(names):
        check_name_length(name, "players", seat, *field)
        if name in seats:
            raise ImpossibleState(f"Two players are called {name}.", "players", seat, *field)
        seats[name] = seat
    return seats


def check_name_length(name: str, *path: str | int) -> None:
    if not 1 <= len(name) <= LONGEST_NAME:
        raise InvalidRequest(f"A name has 1 to {LONGEST_NAME} characters.", *path)


def check_seated(name: str | None, seats: Container[str], *path: str | int) -> None:
    if name is not None and name not in seats:
        raise ImpossibleState(f"{name} is not one of the players.", *path)


def check_figure(figure: int, lowest: int, *path: str | int) -> None:
    if not lowest <= figure <= LARGEST_FIGURE:
        raise ImpossibleState(f"No game gets {path[-1]} to {figure}.", *path)
