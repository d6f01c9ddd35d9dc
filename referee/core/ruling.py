"""What a game answers with."""

from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar

from referee.core.messages import Message, Phrase
from referee.core.rules import Violation

S = TypeVar("S")
M = TypeVar("M")
D = TypeVar("D")


@dataclass(frozen=True)
class Event:
    """Something that happened. It holds only what the whole table may know."""

    type: ClassVar[str]
    # Filled with the event's fields. An event with several phrases overrides `sentence`.
    _phrase: ClassVar[Phrase]

    @property
    def sentence(self) -> Message:
        return Message(self._phrase, self.__dict__)

    @property
    def message(self) -> str:
        return str(self.sentence)


_WINS = Phrase("game-won", "{winners} wins the game.")
_SHARE_THE_WIN = Phrase("game-won-shared", "{winners} share the win.")


@dataclass(frozen=True)
class GameWon(Event):
    """The game is over."""

    type: ClassVar[str] = "game-won"
    winners: tuple[str, ...]

    @property
    def sentence(self) -> Message:
        return (_SHARE_THE_WIN if len(self.winners) > 1 else _WINS)(winners=self.winners)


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
    # For each event, the index of the move that brought it about. Not compared, since a program
    # may build a Replay without it.
    move_indexes: list[int] = field(default_factory=list, compare=False)

    @property
    def legal(self) -> bool:
        return self.violation is None
