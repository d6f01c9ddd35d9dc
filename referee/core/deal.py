"""What drawing cards, and the `deal` move, have in common in every game."""

from dataclasses import dataclass
from typing import ClassVar

from referee.core.hands import Hand
from referee.core.rules import WRONG_CARD_COUNT, Violation
from referee.core.ruling import Event
from referee.core.words import counted


@dataclass(frozen=True)
class CardsDrawn(Event):
    """A player draws cards, which stay secret."""

    type: ClassVar[str] = "cards-drawn"
    player: str
    count: int

    @property
    def message(self) -> str:
        return f"{self.player} draws {counted(self.count, 'card')}."


@dataclass(frozen=True)
class CardsNamed(Event):
    """The host named some of a player's unknown cards."""

    type: ClassVar[str] = "cards-named"
    player: str
    count: int

    @property
    def message(self) -> str:
        return f"The referee learns {counted(self.count, 'card')} in {self.player}'s hand."


def check_deal_size(player: str, hand: Hand, given: int) -> Violation | None:
    unknown = hand.count(None)
    if given <= unknown:
        return None
    return WRONG_CARD_COUNT.violated(
        "{player} has {expected:unknown card}, so a deal cannot name {given}.",
        player=player,
        expected=unknown,
        given=given,
    )
