"""What a table writes on a score sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import TypeGuard

from referee.core.messages import Message, Phrase
from referee.skull_king.options import DEFAULTS, EDITIONS, Options

_NAMELESS = Phrase("nameless-player", "Player {number}")


@dataclass(frozen=True, kw_only=True)
class Captured:
    """Counts of cards: `pirates` by the King, `mermaids` by a pirate, `skull_king` by a mermaid.

    `first_mate` is taken by the King or a mermaid, and `sea_monsters` by Davy Jones.
    """

    fourteens: int = 0
    black_fourteen: int = 0
    pirates: int = 0
    mermaids: int = 0
    skull_king: int = 0
    extra_sevens: int = 0
    extra_eights: int = 0
    first_mate: int = 0
    sea_monsters: int = 0


NOTHING = Captured()


@dataclass(frozen=True, kw_only=True)
class OpenEntry:
    """A player's line whose `bid` or `won` may not be known yet."""

    name: str | None = None
    bid: int | None = None
    won: int | None = None
    bonus: int = 0
    captured: Captured = NOTHING
    wager: int = 0
    cannonball: bool = False
    allies: tuple[str, ...] = ()
    bid_change: int = 0
    adjustment: int = 0
    exact_bonus: int = 0
    # As a score line has them. They are only compared with what the rules give.
    bid_points: int | None = None
    bonus_points: int | None = None
    alliance_points: int | None = None
    wager_points: int | None = None
    points: int | None = None
    total: int | None = None

    @property
    def has_captures(self) -> bool:
        return self.captured is not NOTHING and any(vars(self.captured).values())


@dataclass(frozen=True, kw_only=True)
class Entry(OpenEntry):
    """A player's line. `allies` names the trick's winner for each Loot that this player played.

    `bid_change` is Harry's change to `bid`. An `adjustment` counts whatever the bid.
    `exact_bonus` is the part of `bonus` that needs an exact bid under any scoring.
    """

    bid: int = field()
    won: int = field()


@dataclass(frozen=True, kw_only=True)
class OpenRound:
    """A round that may still lack a bid or some tricks. It is scored once it has them all."""

    players: tuple[OpenEntry, ...]
    cards_dealt: int | None = None
    options: Options | None = None
    # The options that the round sets on purpose, so that a default among them gets no warning.
    stated: frozenset[str] = frozenset()


@dataclass(frozen=True, kw_only=True)
class Round(OpenRound):
    """One round of a sheet. `cards_dealt` defaults to the schedule's, `options` to the sheet's."""

    players: tuple[Entry, ...]


def are_complete(lines: Sequence[OpenEntry]) -> TypeGuard[Sequence[Entry]]:
    return all(line.bid is not None and line.won is not None for line in lines)


def called(entry: OpenEntry, index: int) -> str | Message:
    """How a sentence names the player of a line."""
    return _NAMELESS(number=index + 1) if entry.name is None else entry.name


_OPTION_DEFAULTS = {each.name: getattr(DEFAULTS, each.name) for each in fields(Options)}


def chosen(options: Options) -> dict[str, object]:
    """The options that a table had to set to get these: those that its edition does not give."""
    defaults = _OPTION_DEFAULTS | EDITIONS[options.edition]
    values = vars(options)
    return {name: values[name] for name, default in defaults.items() if values[name] != default}
