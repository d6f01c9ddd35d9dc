"""The moves. Their docstrings are their descriptions in the contract."""

from dataclasses import dataclass
from typing import ClassVar

from referee.skull_king.cards import AnyCard, Card


@dataclass(frozen=True)
class Bid:
    """Bids a number of tricks, in secret. `cannonball` needs the option of that name."""

    type: ClassVar[str] = "bid"
    player: str
    bid: int
    cannonball: bool = False


@dataclass(frozen=True)
class Play:
    """Plays a card. The Tigress, a 0/14 and the Wild 15 are declared: `tigress-pirate`.

    On a black lead a plain `wild-15` is taken as green, though `next` lists only its colors.
    """

    type: ClassVar[str] = "play"
    player: str
    card: AnyCard


@dataclass(frozen=True)
class ChooseLeader:
    """Rosie's ability: `target` leads the next trick."""

    type: ClassVar[str] = "choose-leader"
    player: str
    target: str


@dataclass(frozen=True)
class Discard:
    """Bendt's ability: discards as many cards as were drawn. `null` is an unknown card."""

    type: ClassVar[str] = "discard"
    player: str
    cards: tuple[Card | None, ...]


@dataclass(frozen=True)
class Wager:
    """The Rascal's ability: wagers 0, 10 or 20 points on an exact bid."""

    type: ClassVar[str] = "wager"
    player: str
    points: int


@dataclass(frozen=True)
class ChangeBid:
    """Harry's ability: changes the bid by -1, 0 or 1."""

    type: ClassVar[str] = "change-bid"
    player: str
    by: int


@dataclass(frozen=True)
class Deal:
    """The host's move: names that many of a player's unknown cards. `next` never lists it."""

    type: ClassVar[str] = "deal"
    player: str
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Force:
    """Mary Thorne's ability: a random card of `target`'s hand must be its next one."""

    type: ClassVar[str] = "force"
    player: str
    target: str


@dataclass(frozen=True)
class Decline:
    """Passes over the awaited ability of a pirate that the First Mate captured."""

    type: ClassVar[str] = "decline"
    player: str


@dataclass(frozen=True)
class Plank:
    """Chooses the pirate who walks the plank, by its `index` in the trick."""

    type: ClassVar[str] = "plank"
    player: str
    index: int


@dataclass(frozen=True)
class Forfeit:
    """The host's move for a player who leaves, in any phase. `next` never lists it."""

    type: ClassVar[str] = "forfeit"
    player: str


Move = (
    Bid
    | Play
    | ChooseLeader
    | Discard
    | Wager
    | ChangeBid
    | Deal
    | Force
    | Decline
    | Plank
    | Forfeit
)
