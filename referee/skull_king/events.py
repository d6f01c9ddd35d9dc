"""What the whole table sees happen. Their docstrings are their descriptions in the contract."""

from dataclasses import dataclass, field
from typing import ClassVar

from referee.core.deal import CardsDrawn, CardsNamed
from referee.core.messages import Message, Phrase
from referee.core.ruling import Event, GameWon
from referee.skull_king.cards import PlayedCard, Suit
from referee.skull_king.state import GRAYBEARD


@dataclass(frozen=True)
class BidMade(Event):
    """A player has bid. The bid stays secret."""

    type: ClassVar[str] = "bid-made"
    player: str

    _phrase = Phrase(type, "{player} has bid.")


@dataclass(frozen=True)
class ShownBid:
    """One player's bid, or `null` where the state hides it."""

    player: str
    bid: int | None
    cannonball: bool | None


_BID = Phrase("shown-bid", "{player} bids {bid}")
_CANNONBALL = Phrase("shown-cannonball", "{player} bids {bid} as a cannonball")
_HIDDEN_BID = Phrase("hidden-bid", "{player} bids a hidden number")


def _said(shown: ShownBid) -> Message:
    phrase = _HIDDEN_BID if shown.bid is None else _CANNONBALL if shown.cannonball else _BID
    return Message(phrase, vars(shown))


@dataclass(frozen=True)
class BidsShown(Event):
    """The last bid is in, so all are shown."""

    type: ClassVar[str] = "bids-shown"
    bids: tuple[ShownBid, ...]

    _phrase = Phrase(type, "The bids are in: {bids}.")

    @property
    def sentence(self) -> Message:
        return self._phrase(bids=[_said(bid) for bid in self.bids])


@dataclass(frozen=True)
class CardPlayed(Event):
    """A card is played to the trick."""

    type: ClassVar[str] = "card-played"
    player: str
    card: PlayedCard

    _phrase = Phrase(type, "{player} plays {card:card.a}.")


@dataclass(frozen=True)
class Revoked(Event):
    """The card just played proves a failure to follow `suit` in trick number `trick`, from 1."""

    type: ClassVar[str] = "revoke"
    player: str
    suit: Suit
    trick: int

    _phrase = Phrase(
        type, "{player} revoked: they held {suit:suit} in trick {trick}, and did not follow it."
    )


@dataclass(frozen=True)
class TrickWon(Event):
    """A player takes the trick, with `bonus` points in it."""

    type: ClassVar[str] = "trick-won"
    player: str
    card: PlayedCard
    bonus: int

    _phrase = Phrase(type, "{player} wins the trick with {card:card.a}.")
    _with_bonus = Phrase(
        "trick-won-with-bonus",
        "{player} wins the trick with {card:card.a}, for a bonus of {bonus}.",
    )

    @property
    def sentence(self) -> Message:
        is_paid = self.bonus and self.player != GRAYBEARD
        return Message(self._with_bonus if is_paid else self._phrase, vars(self))


@dataclass(frozen=True)
class TrickDestroyed(Event):
    """No one wins the trick: a sea monster says so, or no card in it can win.

    If it `ends_round`, `next_leader` has no trick left to lead.
    """

    type: ClassVar[str] = "trick-destroyed"
    next_leader: str
    ends_round: bool = field(default=False, compare=False)

    _phrase = Phrase(type, "No one wins the trick. The lead goes to {next_leader}.")
    _last = Phrase("last-trick-destroyed", "No one wins the round's last trick.")

    @property
    def sentence(self) -> Message:
        return Message(self._last if self.ends_round else self._phrase, vars(self))


@dataclass(frozen=True)
class AllianceMade(Event):
    """Loot allies its player with the trick's winner."""

    type: ClassVar[str] = "alliance-made"
    player: str
    ally: str

    _phrase = Phrase(type, "{player}'s Loot makes an alliance with {ally}.")


@dataclass(frozen=True)
class LeaderChosen(Event):
    """Rosie's player has chosen who leads."""

    type: ClassVar[str] = "leader-chosen"
    player: str
    target: str

    _phrase = Phrase(type, "{player} chooses {target} to lead.")
    _own = Phrase("lead-kept", "{player} keeps the lead.")

    @property
    def sentence(self) -> Message:
        return Message(self._own if self.target == self.player else self._phrase, vars(self))


@dataclass(frozen=True)
class CardsDiscarded(Event):
    """Bendt's player discards face down."""

    type: ClassVar[str] = "cards-discarded"
    player: str
    count: int

    _phrase = Phrase(type, "{player} discards {count} card.", "{player} discards {count} cards.")


@dataclass(frozen=True)
class WagerMade(Event):
    """The Rascal's player has wagered."""

    type: ClassVar[str] = "wager-made"
    player: str
    points: int

    _phrase = Phrase(type, "{player} wagers {points} points.")


@dataclass(frozen=True)
class UndealtSeen(Event):
    """Juanita's player looks at the undealt cards, which are in that seat's view."""

    type: ClassVar[str] = "undealt-seen"
    player: str

    _phrase = Phrase(type, "{player} looks at the undealt cards.")


@dataclass(frozen=True)
class BidChanged(Event):
    """Harry's player has changed the bid, or kept it."""

    type: ClassVar[str] = "bid-changed"
    player: str
    by: int

    _phrase = Phrase("bid-kept", "{player} keeps their bid.")
    _raised = Phrase("bid-raised", "{player} raises their bid by 1.")
    _lowered = Phrase("bid-lowered", "{player} lowers their bid by 1.")

    @property
    def sentence(self) -> Message:
        changed = self._raised if self.by > 0 else self._lowered
        return (changed if self.by else self._phrase)(player=self.player)


@dataclass(frozen=True)
class RoundPoints:
    """One player's points for a round, and their total after it. `rule` scored the bid."""

    player: str
    points: int
    total: int
    rule: str = ""


@dataclass(frozen=True)
class RoundScored(Event):
    """A round is over."""

    type: ClassVar[str] = "round-scored"
    round: int
    scores: tuple[RoundPoints, ...]

    _phrase = Phrase(type, "Round {round} is scored: {scores}.")
    _line = Phrase("round-points", "{player} {points:+} (total {total})")

    @property
    def sentence(self) -> Message:
        scores = [Message(self._line, vars(line)) for line in self.scores]
        return self._phrase(round=self.round, scores=scores)


@dataclass(frozen=True)
class RoundStarted(Event):
    """A new round is dealt."""

    type: ClassVar[str] = "round-started"
    round: int
    cards_dealt: int
    leader: str

    _phrase = Phrase(
        type,
        "Round {round} deals {cards_dealt} card each, and {leader} will lead.",
        "Round {round} deals {cards_dealt} cards each, and {leader} will lead.",
        "cards_dealt",
    )


@dataclass(frozen=True)
class CardForced(Event):
    """Mary Thorne forces a card of `target`'s hand. Only `target` sees which."""

    type: ClassVar[str] = "card-forced"
    player: str
    target: str

    _phrase = Phrase(type, "{player} forces a random card from {target}, who must play it next.")
    _own = Phrase(
        "own-card-forced",
        "{player} forces a random card from their own hand, and must play it next.",
    )

    @property
    def sentence(self) -> Message:
        return Message(self._own if self.target == self.player else self._phrase, vars(self))


@dataclass(frozen=True)
class AbilityDeclined(Event):
    """The First Mate's player passes over a captured pirate's ability."""

    type: ClassVar[str] = "ability-declined"
    player: str
    card: PlayedCard

    _phrase = Phrase(type, "{player} does not use the ability of {card:card.the}.")


@dataclass(frozen=True)
class PlankWalked(Event):
    """`player`'s pirate, at `index` in the trick, walks the plank."""

    type: ClassVar[str] = "plank-walked"
    player: str
    card: PlayedCard
    index: int

    _phrase = Phrase(type, "{player} loses {card:card.a} to the plank.")


@dataclass(frozen=True)
class SeaMonstersTaken(Event):
    """Davy Jones takes the trick's sea monsters, for `points` on an exact bid."""

    type: ClassVar[str] = "sea-monsters-taken"
    player: str
    points: int

    _phrase = Phrase(
        type, "{player} takes every sea monster with Davy Jones, for a bonus of {points}."
    )


@dataclass(frozen=True)
class SitsOut(Event):
    """The round's last trick begins, without the Last Volley's player."""

    type: ClassVar[str] = "sits-out"
    player: str
    leader: str

    _phrase = Phrase(
        type, "{player} sits out the last trick after the Last Volley, and {leader} leads."
    )


@dataclass(frozen=True)
class PlayerForfeited(Event):
    """A player gives up. Their seat is still awaited until the round ends."""

    type: ClassVar[str] = "player-forfeited"
    player: str

    _phrase = Phrase(type, "{player} gives up, and can no longer win.")


@dataclass(frozen=True)
class PlayerLeft(Event):
    """The round is over, so a player who gave up leaves the table."""

    type: ClassVar[str] = "player-left"
    player: str
    score: int

    _phrase = Phrase(type, "{player} leaves the table with a total of {score}.")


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
    CardForced,
    AbilityDeclined,
    PlankWalked,
    SeaMonstersTaken,
    SitsOut,
    PlayerForfeited,
    PlayerLeft,
)
