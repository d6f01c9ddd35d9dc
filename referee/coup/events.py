"""What the whole table sees happen. Their docstrings are their descriptions in the contract."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from referee.core.deal import CardsDrawn, CardsNamed
from referee.core.ruling import Event, GameWon
from referee.core.words import counted, listed
from referee.coup.actions import ActionName
from referee.coup.cards import Card, Cards
from referee.coup.state import Allegiance

Outcome = Literal["challenge-won", "challenge-lost"]
Failure = Literal["caught", "blocked", "forfeit", "target-out", "game-over"]

_DECLARATIONS = {
    "income": "{player} takes income.",
    "foreign-aid": "{player} asks for foreign aid.",
    "coup": "{player} pays {cost} for a coup against {target}.",
    "tax": "{player} claims the {claim} to take tax.",
    "assassinate": "{player} claims the {claim} and pays {cost} to assassinate {target}.",
    "steal": "{player} claims the {claim} to steal from {target}.",
    "exchange": "{player} claims the {claim} to exchange.",
    "examine": "{player} claims the {claim} to examine {target}.",
    "convert": "{player} pays {cost} into the reserve for a change of side.",
    "embezzle": "{player} claims to hold no {claim}, to embezzle the reserve.",
}
_FAILURES = {
    "caught": "the claim was not proved",
    "blocked": "the block stands",
    "forfeit": "they have left the game",
    "target-out": "the target is already out",
    "game-over": "the game is over",
}


def _spoken(cards: Cards) -> str:
    """`the duke and an unknown card`, `2 dukes`, `2 unknown cards`."""
    if len(cards) > 1 and len(set(cards)) == 1:
        return counted(len(cards), cards[0] or "unknown card")
    return listed([card and f"the {card}" for card in cards])


@dataclass(frozen=True)
class ActionDeclared(Event):
    """An action is declared and its cost paid. To embezzle is to claim to hold no `claim`."""

    type: ClassVar[str] = "action-declared"
    player: str
    action: ActionName
    target: str | None
    claim: Card | None
    cost: int

    @property
    def message(self) -> str:
        return _DECLARATIONS[self.action].format(
            player=self.player,
            target=self.target,
            claim=self.claim,
            cost=counted(self.cost, "coin"),
        )


@dataclass(frozen=True)
class Passed(Event):
    """A player lets a window go by: by their own pass, the host's or an implied one."""

    type: ClassVar[str] = "passed"
    player: str

    @property
    def message(self) -> str:
        return f"{self.player} passes."


@dataclass(frozen=True)
class BlockDeclared(Event):
    """A player claims `card` to block the action."""

    type: ClassVar[str] = "block-declared"
    player: str
    action: ActionName
    card: Card

    @property
    def message(self) -> str:
        return f"{self.player} claims the {self.card} to block the {self.action} action."


@dataclass(frozen=True)
class ChallengeMade(Event):
    """A claim about `card` is disputed."""

    type: ClassVar[str] = "challenge-made"
    claimant: str
    challenger: str
    card: Card

    @property
    def message(self) -> str:
        return f"{self.challenger} challenges {self.claimant} over the {self.card}."


@dataclass(frozen=True)
class ClaimProved(Event):
    """The claimant shows the table the card claimed; after embezzling, every face-down card."""

    type: ClassVar[str] = "claim-proved"
    player: str
    cards: tuple[Card | None, ...]

    @property
    def message(self) -> str:
        return f"{self.player} proves the claim by showing {_spoken(self.cards)}."


@dataclass(frozen=True)
class ChallengeSettled(Event):
    """A challenge is decided. `outcome` is from the challenger's side."""

    type: ClassVar[str] = "challenge-settled"
    claimant: str
    challenger: str
    card: Card
    outcome: Outcome
    loser: str

    @property
    def message(self) -> str:
        result = "wins" if self.outcome == "challenge-won" else "loses"
        return f"{self.challenger} {result} the challenge against {self.claimant}."


@dataclass(frozen=True)
class CardsReplaced(Event):
    """Cards that were shown go into the deck, and the player has new ones."""

    type: ClassVar[str] = "cards-replaced"
    player: str
    count: int

    @property
    def message(self) -> str:
        return f"{self.player} replaces {counted(self.count, 'card')} from the deck."


@dataclass(frozen=True)
class ActionFailed(Event):
    """The action has no effect."""

    type: ClassVar[str] = "action-failed"
    player: str
    action: ActionName
    reason: Failure

    @property
    def message(self) -> str:
        return f"{self.player}'s {self.action} action has no effect: {_FAILURES[self.reason]}."


@dataclass(frozen=True)
class CostRefunded(Event):
    """An action whose claim was caught costs nothing."""

    type: ClassVar[str] = "cost-refunded"
    player: str
    coins: int

    @property
    def message(self) -> str:
        return f"{self.player} gets {counted(self.coins, 'coin')} back."


@dataclass(frozen=True)
class CoinsTaken(Event):
    """A player takes coins from the treasury or the reserve."""

    type: ClassVar[str] = "coins-taken"
    player: str
    coins: int
    source: Literal["treasury", "reserve"]

    @property
    def message(self) -> str:
        return f"{self.player} takes {counted(self.coins, 'coin')} from the {self.source}."


@dataclass(frozen=True)
class CoinsStolen(Event):
    """A steal succeeds."""

    type: ClassVar[str] = "coins-stolen"
    player: str
    target: str
    coins: int

    @property
    def message(self) -> str:
        return f"{self.player} steals {counted(self.coins, 'coin')} from {self.target}."


@dataclass(frozen=True)
class CardsReturned(Event):
    """An exchange ends, and as many cards as were drawn go back. They stay secret."""

    type: ClassVar[str] = "cards-returned"
    player: str
    count: int

    @property
    def message(self) -> str:
        return f"{self.player} returns {counted(self.count, 'card')} to the deck."


@dataclass(frozen=True)
class CardShown(Event):
    """A player shows a card to the examiner. The table does not see it."""

    type: ClassVar[str] = "card-shown"
    player: str
    examiner: str

    @property
    def message(self) -> str:
        return f"{self.player} shows a card to {self.examiner}."


@dataclass(frozen=True)
class VerdictGiven(Event):
    """The examiner decides whether `target` must swap the card shown."""

    type: ClassVar[str] = "verdict-given"
    player: str
    target: str
    swap: bool

    @property
    def message(self) -> str:
        if self.swap:
            return f"{self.player} makes {self.target} swap the card."
        return f"{self.player} lets {self.target} keep the card."


@dataclass(frozen=True)
class Converted(Event):
    """A player changes sides."""

    type: ClassVar[str] = "converted"
    player: str
    allegiance: Allegiance

    @property
    def message(self) -> str:
        return f"{self.player} is now a {self.allegiance}."


@dataclass(frozen=True)
class CardLost(Event):
    """A card is turned face up for good."""

    type: ClassVar[str] = "card-lost"
    player: str
    card: Card

    @property
    def message(self) -> str:
        return f"{self.player} loses the {self.card}."


@dataclass(frozen=True)
class Forfeited(Event):
    """A player leaves the game, and their face-down cards turn face up."""

    type: ClassVar[str] = "forfeited"
    player: str
    cards: tuple[Card | None, ...]

    @property
    def message(self) -> str:
        return f"{self.player} leaves the game and turns up {_spoken(self.cards)}."


@dataclass(frozen=True)
class Eliminated(Event):
    """A player has no face-down card left."""

    type: ClassVar[str] = "eliminated"
    player: str

    @property
    def message(self) -> str:
        return f"{self.player} is out."


@dataclass(frozen=True)
class CoinsReturned(Event):
    """The coins of a player who is out go to the treasury."""

    type: ClassVar[str] = "coins-returned"
    player: str
    coins: int

    @property
    def message(self) -> str:
        return f"{self.player} returns {counted(self.coins, 'coin')} to the treasury."


@dataclass(frozen=True)
class TurnStarted(Event):
    """The next player is to act."""

    type: ClassVar[str] = "turn-started"
    player: str

    @property
    def message(self) -> str:
        return f"It is {self.player}'s turn."


EVENTS = (
    ActionDeclared,
    Passed,
    BlockDeclared,
    ChallengeMade,
    ClaimProved,
    ChallengeSettled,
    CardsReplaced,
    ActionFailed,
    CostRefunded,
    CoinsTaken,
    CoinsStolen,
    CardsDrawn,
    CardsReturned,
    CardShown,
    VerdictGiven,
    Converted,
    CardLost,
    Forfeited,
    Eliminated,
    CoinsReturned,
    TurnStarted,
    CardsNamed,
    GameWon,
)
