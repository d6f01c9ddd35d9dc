"""Each test makes one edit to a small library."""

import sys
from types import ModuleType

import pytest

from tests.compatibility.library import breaks, describe

SOURCE = """
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

__all__ = ["Bid", "Move", "Options", "Refused", "Ruling", "judge", "new"]

class Refused(ValueError):
    def __init__(self, message: str) -> None: ...

@dataclass(frozen=True, kw_only=True)
class Options:
    loot: bool = False

@dataclass(frozen=True)
class Bid:
    type: ClassVar[str] = "bid"
    player: str
    bid: int = 0

@dataclass
class Play:
    card: Literal["escape", "pirate"]

class Nod: ...

Move = Bid | Play

@dataclass
class Delta:
    points: int

@dataclass
class Ruling:
    deltas: list[Delta]
    moves: tuple[Move, ...]
    _before: int

    @property
    def phase(self) -> Literal["bid", "play"]: ...
    def story(self, short: bool) -> str: ...

def new(players: list[str], options: Options = Options(), seed: str | None = None) -> int: ...
def judge(move: Move, *, strict: bool = True) -> Ruling: ...
"""


@pytest.fixture
def edited(monkeypatch):
    def described(source):
        monkeypatch.setitem(sys.modules, "game", module := ModuleType("game"))
        exec(source, vars(module))
        return describe(module)

    def edit(old, new):
        assert SOURCE.count(old) == 1
        return breaks(described(SOURCE), described(SOURCE.replace(old, new)))

    return edit


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('"Refused", ', "", "Refused: removed"),
        ('"Bid", ', "", "Bid: removed"),
        ("def new(", "new = 1\ndef _new(", "new: is now a constant"),
        ("players: list", "names: list", "new(players): removed"),
        ("def new(", "def new(first: int = 0, *, ", "new(players): is now KEYWORD_ONLY"),
        ("list[str], ", "list[str], /, ", "new(players): is now POSITIONAL_ONLY"),
        ("list[str], ", "list[str], deal: bool = True, ", "new(options): moved"),
        ("*, strict", "*, seat: int, strict", "judge(seat): is new and required"),
        ("strict: bool = True", "strict: bool", "judge(strict): its default changed"),
        ("loot: bool = False", "loot: bool = True", "Options(loot): its default changed"),
        ("str | None = None", "str = None", "new(seed): now takes str"),
        ("list[str]", "list[int]", "new(players): now takes list[int]"),
        ("-> Ruling", "-> Ruling | None", "judge: now returns Ruling | None"),
        ("    bid: int = 0", "", "Bid.bid: removed"),
        ("    bid: int = 0", "    seat: int\n    bid: int = 0", "Bid(seat): is new and required"),
        ("_before: int", "_before: int\n    legal: bool", "Ruling(legal): is new and required"),
        ('= "bid"', '= "call"', "Bid: bid became call"),
        ("@dataclass(frozen=True)\n", "@dataclass\n", "Bid: is no longer hashable"),
        ('"escape", "pirate"', '"escape"', "(Play)(card): now takes 'escape'"),
        ("Bid | Play", "Bid | Nod", "Move: lost a member"),
        ("points: int", "score: int", "(Delta).points: removed"),
        ("list[Delta]", "tuple[Delta, ...]", "Ruling.deltas: is now tuple[Delta, ...]"),
        ("def phase", "def stage", "Ruling.phase: removed"),
        ("    @property\n", "", "Ruling.phase: removed"),
        ('Literal["bid", "play"]', "str", "Ruling.phase: is now str"),
        ("def story", "def _story", "Ruling.story: removed"),
        ("short: bool", "brief: bool", "Ruling.story(short): removed"),
        ("(ValueError)", "(Exception)", "Refused: is no longer a ValueError"),
        ("message: str", "text: str", "Refused(message): removed"),
    ],
)
def test_a_break_is_caught(edited, old, new, told):
    assert f"game.{told}" in edited(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"Bid", ', '"Bid", "Delta", '),
        ("None = None", "None = None, deal: bool = True"),
        ("*, strict", "strict"),
        ("short: bool", "short: bool = False"),
        ("list[str]", "Sequence[str]"),
        ("str | None = None", "str | int | None = None"),
        ("    loot:", "    kraken: bool = False\n    loot:"),
        ("    bid: int = 0", "    bid: int = 0\n    cannonball: bool = False"),
        ("    points: int", "    player: str\n    points: int"),
        ("_before: int", "_before: int\n    legal: bool = True"),
        ('"escape", "pirate"', '"escape", "pirate", "loot"'),
        ('"bid", "play"', '"bid", "play", "over"'),
        ("Bid | Play", "Bid | Play | Nod"),
    ],
)
def test_an_addition_passes(edited, old, new):
    assert edited(old, new) == []
