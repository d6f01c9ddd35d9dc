"""What the whole table sees happen. Their docstrings are their descriptions in the contract."""

from dataclasses import dataclass
from typing import ClassVar

from referee.core.deal import CardsDrawn, CardsNamed
from referee.core.ruling import Event, GameWon
from referee.core.words import counted, listed
from referee.skull_king.cards import PlayedCard, Suit


@dataclass(frozen=True)
class BidMade(Event):
    """A player has bid. The bid stays secret."""

    type: ClassVar[str] = "bid-made"
    player: str

    @property
    def message(self) -> str:
        return f"{self.player} has bid."


@dataclass(frozen=True)
class ShownBid:
    """One player's bid, or `null` where the state hides it."""

    player: str
    bid: int | None
    cannonball: bool | None

    def __str__(self) -> str:
        bid = "a hidden number" if self.bid is None else self.bid
        return f"{self.player} bids {bid}{' as a cannonball' if self.cannonball else ''}"


@dataclass(frozen=True)
class BidsShown(Event):
    """The last bid is in, so all are shown."""

    type: ClassVar[str] = "bids-shown"
    bids: tuple[ShownBid, ...]

    @property
    def message(self) -> str:
        return f"{listed(self.bids)}."


@dataclass(frozen=True)
class CardPlayed(Event):
    """A card is played to the trick."""

    type: ClassVar[str] = "card-played"
    player: str
    card: PlayedCard

    @property
    def message(self) -> str:
        return f"{self.player} plays {self.card}."


@dataclass(frozen=True)
class Revoked(Event):
    """The card just played proves a failure to follow `suit` in trick number `trick`, from 1."""

    type: ClassVar[str] = "revoke"
    player: str
    suit: Suit
    trick: int

    @property
    def message(self) -> str:
        return f"{self.player} revoked: they held {self.suit} in trick {self.trick}."


@dataclass(frozen=True)
class TrickWon(Event):
    """A player takes the trick, with `bonus` points in it."""

    type: ClassVar[str] = "trick-won"
    player: str
    card: PlayedCard
    bonus: int

    @property
    def message(self) -> str:
        bonus = f", for a bonus of {self.bonus}" if self.bonus else ""
        return f"{self.player} wins the trick with {self.card}{bonus}."


@dataclass(frozen=True)
class TrickDestroyed(Event):
    """The Kraken or the White Whale leaves the trick without a winner."""

    type: ClassVar[str] = "trick-destroyed"
    next_leader: str

    @property
    def message(self) -> str:
        return f"No one wins the trick. The lead goes to {self.next_leader}."


@dataclass(frozen=True)
class AllianceMade(Event):
    """Loot allies its player with the trick's winner."""

    type: ClassVar[str] = "alliance-made"
    player: str
    ally: str

    @property
    def message(self) -> str:
        return f"{self.player}'s Loot makes an alliance with {self.ally}."


@dataclass(frozen=True)
class LeaderChosen(Event):
    """Rosie's player has chosen who leads."""

    type: ClassVar[str] = "leader-chosen"
    player: str
    target: str

    @property
    def message(self) -> str:
        return f"{self.player} chooses {self.target} to lead."


@dataclass(frozen=True)
class CardsDiscarded(Event):
    """Bendt's player discards face down."""

    type: ClassVar[str] = "cards-discarded"
    player: str
    count: int

    @property
    def message(self) -> str:
        return f"{self.player} discards {counted(self.count, 'card')}."


@dataclass(frozen=True)
class WagerMade(Event):
    """The Rascal's player has wagered."""

    type: ClassVar[str] = "wager-made"
    player: str
    points: int

    @property
    def message(self) -> str:
        return f"{self.player} wagers {self.points} points."


@dataclass(frozen=True)
class UndealtSeen(Event):
    """Juanita's player looks at the undealt cards, which are in that seat's view."""

    type: ClassVar[str] = "undealt-seen"
    player: str

    @property
    def message(self) -> str:
        return f"{self.player} looks at the undealt cards."


@dataclass(frozen=True)
class BidChanged(Event):
    """Harry's player has changed the bid, or kept it."""

    type: ClassVar[str] = "bid-changed"
    player: str
    by: int

    @property
    def message(self) -> str:
        if not self.by:
            return f"{self.player} keeps their bid."
        return f"{self.player} {'raises' if self.by > 0 else 'lowers'} their bid by 1."


@dataclass(frozen=True)
class RoundPoints:
    """One player's points for a round, and their total after it."""

    player: str
    points: int
    total: int

    def __str__(self) -> str:
        return f"{self.player} {self.points:+} (total {self.total})"


@dataclass(frozen=True)
class RoundScored(Event):
    """A round is over."""

    type: ClassVar[str] = "round-scored"
    round: int
    scores: tuple[RoundPoints, ...]

    @property
    def message(self) -> str:
        return f"Round {self.round} is scored: {listed(self.scores)}."


@dataclass(frozen=True)
class RoundStarted(Event):
    """A new round is dealt."""

    type: ClassVar[str] = "round-started"
    round: int
    cards_dealt: int
    leader: str

    @property
    def message(self) -> str:
        cards = counted(self.cards_dealt, "card")
        return f"Round {self.round} deals {cards} each, and {self.leader} will lead."


EVENTS = (
    BidMade,
    BidsShown,
    CardPlayed,
    Revoked,
    TrickWon,
    TrickDestroyed,
    AllianceMade,
    LeaderChosen,
    CardsDrawn,
    CardsDiscarded,
    WagerMade,
    UndealtSeen,
    BidChanged,
    RoundScored,
    RoundStarted,
    CardsNamed,
    GameWon,
)
