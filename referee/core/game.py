"""The game protocol: all that the shared routes and commands need of a game."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

from referee.core.frozen import maker
from referee.core.messages import Message
from referee.core.rules import Cause, Code, Rule
from referee.core.ruling import Awaited, D, M, Replay, Ruling, S


@dataclass(frozen=True)
class Hosting(Generic[S, M, D]):
    """What a hosted table needs of a game, beyond its rulings."""

    # Everyone whom a host may name.
    names: Callable[[S], Collection[str]]
    # A seat's view, from a spectator's view and the state. A table's seats share the rest.
    with_own_secrets: Callable[[S, S, str | None], S]
    # What an awaited player is to do, the same for those who wait, and the text of a move's button.
    prompt: Callable[[S, str], Message]
    waiting: Callable[[S], Message]
    label: Callable[[S, M], Message]
    # Judges a move that came from its own player. It takes what `Game.judge` takes.
    judge_sent: Callable[..., Ruling[S, D]]
    # For a time-out whose step has passed.
    stale: Cause
    # Whether only a host may make this move.
    is_hosts: Callable[[S, M], bool] = lambda state, move: False
    # Whether the referee plays this seat even if it is not asked to.
    plays_itself: Callable[[S, str], bool] = lambda state, name: False
    # What a player's silence means, where it does not need a stand-in.
    silent_move: Callable[[S, str], M | None] = lambda state, name: None


@dataclass(frozen=True)
class Game(Generic[S, M, D]):
    """A game's functions and catalogue. Its states have `phase`, `step`, `winners` and `seed`."""

    name: str
    title: str
    options: type[Any]
    state: type[S]
    new: Callable[[Sequence[str], Any, str | None, bool], S]
    # Takes a state, a move and perhaps the step that the move was made at.
    judge: Callable[..., Ruling[S, D]]
    replay: Callable[[S, Iterable[M]], Replay[S, D]]
    legal_moves: Callable[[S], list[Awaited[M]]]
    awaited: Callable[[S], Sequence[str]]
    moves_of: Callable[[S, str], tuple[M, ...]]
    view: Callable[[S, str | None], S]
    rules: tuple[Rule, ...]
    codes: tuple[Code, ...]
    # Each edition's name, with the option values that it stands for.
    editions: Mapping[str, Mapping[str, object]]
    # Each card, with the option that adds it.
    cards: Mapping[str, str | None]
    most_players: int
    suggest: Callable[[S, str, str | None], M | None]
    sample: Callable[[S, str | None], S]
    hosting: Hosting[S, M, D]

    @cached_property
    def make_state(self) -> Callable[[dict[str, Any]], S]:
        """A checked state from fields that a schema has read."""
        return maker(self.state)

    def rule(self, id: str) -> Rule:
        return next(rule for rule in self.rules if rule.id == id)

    def seen_moves(self, view: S, player: str | None) -> list[Awaited[M]]:
        """`next` for a view: others' moves would give their hands away."""
        return [
            Awaited(name, self.moves_of(view, name) if name == player else ())
            for name in self.awaited(view)
        ]
