"""A game of Coup at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from referee.core.deck import Deck
from referee.core.frozen import UNSET
from referee.core.table import FORMAT
from referee.coup.actions import STARTING_COINS, PendingAction, Terms
from referee.coup.cards import Card
from referee.coup.options import DEFAULTS, Options
from referee.coup.possible import complete

PendingPhase = Literal[
    "challenge", "block", "challenge-block", "prove", "lose", "exchange", "show", "examine"
]
Phase = Literal["action", PendingPhase, "over"]
Allegiance = Literal["loyalist", "reformist"]


@dataclass(frozen=True)
class Player:
    """A seat. `cards` are face down and `revealed` face up. An unknown card is `None`."""

    name: str
    coins: int = STARTING_COINS
    cards: tuple[Card | None, ...] = UNSET
    revealed: tuple[Card | None, ...] = ()
    drawn: tuple[Card | None, ...] = ()
    shown: Card | None = None
    allegiance: Allegiance | None = None


@dataclass(frozen=True)
class Pending:
    """The action that the player on turn has declared and paid for. It holds no secret.

    `challenger` disputes the block if there is one, else the action. `loser` is to lose a card:
    for that challenge, or, with no challenger, as the action's target.
    """

    action: PendingAction
    phase: PendingPhase
    target: str | None = None
    blocker: str | None = None
    block_card: Card | None = None
    challenger: str | None = None
    loser: str | None = None
    passed: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class State:
    """Making one fills in the defaults, and raises `ImpossibleState` if no game gets there."""

    format: int = FORMAT
    options: Options = DEFAULTS
    seed: str | None = None
    draws: int = 0
    turn: str = UNSET
    players: tuple[Player, ...]
    reserve: int = 0
    pending: Pending | None = None
    window: int = 0

    if TYPE_CHECKING:
        # Worked out once, by `complete`. Only `_still_in` changes in play.

        @property
        def _seats(self) -> Mapping[str, int]: ...
        @property
        def _deck(self) -> Deck: ...
        @property
        def _actions(self) -> Mapping[str, Terms]: ...
        @property
        def _still_in(self) -> tuple[str, ...]: ...

    def __post_init__(self) -> None:
        complete(self)

    @property
    def phase(self) -> Phase:
        if self.pending:
            return self.pending.phase
        return "action" if len(self._still_in) > 1 else "over"

    @property
    def winners(self) -> tuple[str, ...]:
        """Empty until the game is over."""
        return self._still_in if len(self._still_in) == 1 else ()
