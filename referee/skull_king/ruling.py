"""Skull King's answer to a move."""

from dataclasses import dataclass

from referee.core import ruling
from referee.core.ruling import Event
from referee.skull_king.events import TrickWon
from referee.skull_king.scoring import RunningLine
from referee.skull_king.state import State
from referee.skull_king.trick import TrickResult


@dataclass(frozen=True)
class Delta:
    """Tricks just won, and the change in `score`, which comes only when a round ends."""

    player: str
    tricks: int
    points: int


@dataclass(slots=True)
class Ruling(ruling.Ruling[State, Delta]):
    """`trick` is set when the move ended a trick, and `scores` when it ended a round."""

    trick: TrickResult | None = None
    scores: list[RunningLine] | None = None

    @property
    def deltas(self) -> list[Delta]:
        if self.trick is None and self.scores is None:
            return []
        return deltas_between(self._before, self.state, self.events)


def deltas_between(before: State, after: State, events: list[Event]) -> list[Delta]:
    # Counted from events, since a new round resets `won`.
    winners = [event.player for event in events if type(event) is TrickWon]
    return [
        Delta(new.name, winners.count(new.name), new.score - old.score)
        for old, new in zip(before.players, after.players, strict=True)
        if new.name in winners or new.score != old.score
    ]
