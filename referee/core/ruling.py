"""What a game answers with."""

from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar

from referee.core.rules import Violation
from referee.core.words import listed

S = TypeVar("S")
M = TypeVar("M")
D = TypeVar("D")


@dataclass(frozen=True)
class Event:
    """Something that happened. It holds only what the whole table may know."""

    type: ClassVar[str]

    @property
    def message(self) -> str:
        raise NotImplementedError


@dataclass(frozen=True)
class GameWon(Event):
    """The game is over."""

    type: ClassVar[str] = "game-won"
    winners: tuple[str, ...]

    @property
    def message(self) -> str:
        return f"{listed(self.winners)} {'win' if len(self.winners) > 1 else 'wins'} the game."


@dataclass(frozen=True)
class Awaited(Generic[M]):
    """A player whom the game waits for, with each distinct legal move."""

    player: str
    moves: tuple[M, ...]


@dataclass(slots=True)
class Ruling(Generic[S, D]):
    """The answer to one move. After an illegal one, `state` is the state that was given."""

    _before: S = field(repr=False)
    state: S
    violation: Violation | None = None
    events: list[Event] = field(default_factory=list)
    unverified: list[str] = field(default_factory=list)

    @property
    def legal(self) -> bool:
        return self.violation is None

    @property
    def deltas(self) -> list[D]:
        """One entry for each player whose figures changed."""
        raise NotImplementedError


@dataclass(frozen=True)
class Replay(Generic[S, D]):
    """The answer to a list of moves. `applied` is also the index of the first illegal one."""

    state: S
    applied: int
    violation: Violation | None
    events: list[Event]
    unverified: list[str]
    deltas: list[D]

    @property
    def legal(self) -> bool:
        return self.violation is None
