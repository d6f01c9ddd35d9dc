"""What the whole table sees happen. Their docstrings are their descriptions in the contract."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from referee.core.deal import CardsDrawn, CardsNamed
from referee.core.messages import Message, Phrase
from referee.core.ruling import Event, GameWon
from referee.coup.action_table import ActionName
from referee.coup.cards import Card, is_pair
from referee.coup.state import Allegiance

Outcome = Literal["challenge-won", "challenge-lost"]
Failure = Literal["caught", "blocked", "forfeit", "target-out", "game-over"]

_DECLARATIONS = {
    "income": Phrase("declares-income", "{player} takes income."),
    "foreign-aid": Phrase("declares-foreign-aid", "{player} asks for foreign aid."),
    "coup": Phrase(
        "declares-coup",
        "{player} pays {cost} coin to launch a coup against {target}.",
        "{player} pays {cost} coins to launch a coup against {target}.",
        "cost",
    ),
    "tax": Phrase("declares-tax", "{player} claims {claim:card.the} to collect tax."),
    "assassinate": Phrase(
        "declares-assassinate",
        "{player} claims {claim:card.the} and pays {cost} coin to assassinate {target}.",
        "{player} claims {claim:card.the} and pays {cost} coins to assassinate {target}.",
        "cost",
    ),
    "steal": Phrase("declares-steal", "{player} claims {claim:card.the} to steal from {target}."),
    "exchange": Phrase("declares-exchange", "{player} claims {claim:card.the} to exchange cards."),
    "examine": Phrase(
        "declares-examine", "{player} claims {claim:card.the} to examine one of {target}'s cards."
    ),
    "convert": Phrase(
        "declares-convert",
        "{player} pays {cost} coin into the reserve for a change of side.",
        "{player} pays {cost} coins into the reserve for a change of side.",
        "cost",
    ),
    "embezzle": Phrase(
        "declares-embezzle", "{player} claims not to hold {claim:card.a}, to embezzle the reserve."
    ),
}
_FAILURES = {
    "caught": Phrase(
        "failed-caught", "{player}'s {action:action} fails: the claim was not proved."
    ),
    "blocked": Phrase("failed-blocked", "{player}'s {action:action} is blocked."),
    "forfeit": Phrase(
        "failed-forfeit", "{player} has left the game, so {action:action.the} has no effect."
    ),
    "target-out": Phrase(
        "failed-target-out", "{player}'s {action:action} has no effect: the target is already out."
    ),
    "game-over": Phrase(
        "failed-game-over", "{player}'s {action:action} has no effect: the game is over."
    ),
}
_OUTCOMES = {
    "challenge-won": Phrase("challenge-won", "{challenger} wins the challenge against {claimant}."),
    "challenge-lost": Phrase(
        "challenge-lost", "{challenger} loses the challenge against {claimant}."
    ),
}
_SOURCES = {
    "treasury": Phrase(
        "coins-taken",
        "{player} takes {coins} coin from the treasury.",
        "{player} takes {coins} coins from the treasury.",
        "coins",
    ),
    "reserve": Phrase(
        "reserve-taken",
        "{player} takes {coins} coin from the reserve.",
        "{player} takes {coins} coins from the reserve.",
        "coins",
    ),
}
_MUST_SWAP = Phrase("verdict-swap", "{player} makes {target} swap the card.")
_MAY_KEEP = Phrase("verdict-keep", "{player} lets {target} keep the card.")
_PROVES = Phrase("claim-proved", "{player} proves the claim by showing {cards:card.a}.")
_PROVES_WITH_PAIR = Phrase("claim-proved-pair", "{player} proves the claim by showing {card:pair}.")
_PROVES_WITHOUT = Phrase(
    "claim-proved-without", "{player} proves the claim by showing a hand with no {card:card}."
)
_IS_NOT_THERE = Phrase("claim-proved-lacks", "There is no {card:card} in that hand.")
_LEAVES = Phrase("forfeited", "{player} leaves the game and turns up {cards:card.a}.")
_LEAVES_WITH_PAIR = Phrase("forfeited-pair", "{player} leaves the game and turns up {card:pair}.")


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
    def sentence(self) -> Message:
        return Message(_DECLARATIONS[self.action], vars(self))


@dataclass(frozen=True)
class Passed(Event):
    """A player lets a window go by: by their own pass, the host's or an implied one."""

    type: ClassVar[str] = "passed"
    player: str

    _phrase = Phrase(type, "{player} passes.")


@dataclass(frozen=True)
class BlockDeclared(Event):
    """A player claims `card` to block the action."""

    type: ClassVar[str] = "block-declared"
    player: str
    action: ActionName
    card: Card

    _phrase = Phrase(type, "{player} claims {card:card.the} to block {action:action.the}.")


@dataclass(frozen=True)
class ChallengeMade(Event):
    """A claim about `card` is disputed."""

    type: ClassVar[str] = "challenge-made"
    claimant: str
    challenger: str
    card: Card

    _phrase = Phrase(type, "{challenger} challenges {claimant}'s claim about {card:card.the}.")


@dataclass(frozen=True)
class ClaimProved(Event):
    """The claimant shows the table the card claimed; after embezzling, every face-down card.

    `lacks` is then the card that is not among them.
    """

    type: ClassVar[str] = "claim-proved"
    player: str
    cards: tuple[Card | None, ...]
    lacks: Card | None = None

    @property
    def sentence(self) -> Message:
        if self.lacks and None in self.cards:
            return _PROVES_WITHOUT(player=self.player, card=self.lacks)
        if is_pair(self.cards):
            shown = _PROVES_WITH_PAIR(player=self.player, card=self.cards[0])
        else:
            shown = _PROVES(player=self.player, cards=self.cards)
        return shown.then(_IS_NOT_THERE(card=self.lacks)) if self.lacks else shown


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
    def sentence(self) -> Message:
        return Message(_OUTCOMES[self.outcome], vars(self))


@dataclass(frozen=True)
class CardsReplaced(Event):
    """Cards that were shown go into the deck, and the player has new ones."""

    type: ClassVar[str] = "cards-replaced"
    player: str
    count: int

    _phrase = Phrase(
        type,
        "{player} swaps {count} card for a new one from the deck.",
        "{player} swaps {count} cards for new ones from the deck.",
    )


@dataclass(frozen=True)
class ActionFailed(Event):
    """The action has no effect."""

    type: ClassVar[str] = "action-failed"
    player: str
    action: ActionName
    reason: Failure

    @property
    def sentence(self) -> Message:
        return Message(_FAILURES[self.reason], vars(self))


@dataclass(frozen=True)
class CostRefunded(Event):
    """An action whose claim was caught costs nothing."""

    type: ClassVar[str] = "cost-refunded"
    player: str
    coins: int

    _phrase = Phrase(
        type, "{player} gets {coins} coin back.", "{player} gets {coins} coins back.", "coins"
    )


@dataclass(frozen=True)
class CoinsTaken(Event):
    """A player takes coins from the treasury or the reserve."""

    type: ClassVar[str] = "coins-taken"
    player: str
    coins: int
    source: Literal["treasury", "reserve"]

    @property
    def sentence(self) -> Message:
        return Message(_SOURCES[self.source], vars(self))


@dataclass(frozen=True)
class CoinsStolen(Event):
    """A steal succeeds."""

    type: ClassVar[str] = "coins-stolen"
    player: str
    target: str
    coins: int

    _phrase = Phrase(
        type,
        "{player} steals {coins} coin from {target}.",
        "{player} steals {coins} coins from {target}.",
        "coins",
    )


@dataclass(frozen=True)
class CardsReturned(Event):
    """An exchange ends, and as many cards as were drawn go back. They stay secret."""

    type: ClassVar[str] = "cards-returned"
    player: str
    count: int

    _phrase = Phrase(
        type,
        "{player} returns {count} card to the deck.",
        "{player} returns {count} cards to the deck.",
    )


@dataclass(frozen=True)
class CardShown(Event):
    """A player shows a card to the examiner. The table does not see it."""

    type: ClassVar[str] = "card-shown"
    player: str
    examiner: str

    _phrase = Phrase(type, "{player} shows a card to {examiner}.")


@dataclass(frozen=True)
class VerdictGiven(Event):
    """The examiner decides whether `target` must swap the card shown."""

    type: ClassVar[str] = "verdict-given"
    player: str
    target: str
    swap: bool

    @property
    def sentence(self) -> Message:
        return Message(_MUST_SWAP if self.swap else _MAY_KEEP, vars(self))


@dataclass(frozen=True)
class Converted(Event):
    """A player changes sides."""

    type: ClassVar[str] = "converted"
    player: str
    allegiance: Allegiance

    _phrase = Phrase(type, "{player} is now {allegiance:side.a}.")


@dataclass(frozen=True)
class CardLost(Event):
    """A card is turned face up for good."""

    type: ClassVar[str] = "card-lost"
    player: str
    card: Card

    _phrase = Phrase(type, "{player} loses {card:card.a}.")


@dataclass(frozen=True)
class Forfeited(Event):
    """A player leaves the game, and their face-down cards turn face up."""

    type: ClassVar[str] = "forfeited"
    player: str
    cards: tuple[Card | None, ...]

    @property
    def sentence(self) -> Message:
        if is_pair(self.cards):
            return _LEAVES_WITH_PAIR(player=self.player, card=self.cards[0])
        return _LEAVES(player=self.player, cards=self.cards)


@dataclass(frozen=True)
class Eliminated(Event):
    """A player has no face-down card left."""

    type: ClassVar[str] = "eliminated"
    player: str

    _phrase = Phrase(type, "{player} is out.")


@dataclass(frozen=True)
class CoinsReturned(Event):
    """The coins of a player who is out go to the treasury."""

    type: ClassVar[str] = "coins-returned"
    player: str
    coins: int

    _phrase = Phrase(
        type,
        "{player} returns {coins} coin to the treasury.",
        "{player} returns {coins} coins to the treasury.",
        "coins",
    )


@dataclass(frozen=True)
class TurnStarted(Event):
    """The next player is to act."""

    type: ClassVar[str] = "turn-started"
    player: str

    _phrase = Phrase(type, "It is {player}'s turn.")


@dataclass(frozen=True)
class CardPicked(Event):
    """A player picks a card in the two-player draft. It stays secret."""

    type: ClassVar[str] = "card-picked"
    player: str

    _phrase = Phrase(type, "{player} picks a card.")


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
    CardPicked,
)
