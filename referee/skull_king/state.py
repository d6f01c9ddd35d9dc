"""A game of Skull King at one moment. `validate.State` is this, checked as it is made."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from referee.core.frozen import UNSET
from referee.core.table import FORMAT
from referee.skull_king.cards import Card, PlayedCard
from referee.skull_king.options import DEFAULTS, Options, cards_dealt

Phase = Literal["bid", "play", "ability", "over", "plank"]
Ability = Literal["pirate-rosie", "pirate-bendt", "pirate-rascal", "pirate-harry", "pirate-mary"]

GRAYBEARD = "Graybeard"


@dataclass(frozen=True)
class Player:
    """A seat. An unknown card is `None`; a hidden bid is `None` with `has_bid`."""

    name: str
    hand: tuple[Card | None, ...] = UNSET
    bid: int | None = None
    has_bid: bool = UNSET
    cannonball: bool | None = None
    won: int = 0
    bonus: int = 0
    score: int = 0
    wager: int = 0
    allies: tuple[str, ...] = ()
    discards: tuple[Card | None, ...] = ()
    # The part of `bonus` that needs an exact bid under any scoring.
    exact_bonus: int = 0
    forfeited: bool = False


@dataclass(frozen=True)
class Graybeard:
    """The third hand, top card first. `follower` plays after him when he leads."""

    hand: tuple[Card | None, ...] = UNSET
    won: int = 0
    follower: str = UNSET


@dataclass(frozen=True)
class Trick:
    """A finished trick, with its cards from the leader on."""

    leader: str
    cards: tuple[PlayedCard, ...]
    plank_index: int | None = None


@dataclass(frozen=True)
class Forced:
    """Mary Thorne's forced card, for trick number `trick`. `None` if unknown, or played."""

    player: str
    trick: int = UNSET
    card: Card | None = None


@dataclass(frozen=True)
class FirstMate:
    """The captured pirates whose abilities `player` may still use, the awaited one first."""

    player: str
    pirates: tuple[Card, ...]


@dataclass(frozen=True)
class Leaver:
    """A player who has left the table, with their total, and the last round that they were in."""

    name: str
    score: int = 0
    last_round: int | None = None


def _gone_since(left: Sequence[Leaver], options: Options, round: int) -> int:
    """How many have left since the deal that this round goes by: an extra round has the last's."""
    if not left:
        return 0
    return sum([(each.last_round or 0) >= min(round, len(options.schedule)) for each in left])


class Table:
    """What holds for a whole round, worked out once."""

    def __init__(
        self, seats: dict[str, int], options: Options, round: int, left: Sequence[Leaver]
    ) -> None:
        # Each player's place in `players`. A hand that is no player's is not here.
        self.seats = seats
        self.names = names = tuple(seats)
        # Everyone in playing order, from each leader.
        self.from_seat = {name: names[seat:] + names[:seat] for name, seat in seats.items()}
        self.deck = options.deck
        # Everyone who has a hand, in the order of the deal.
        self.dealt_to = (*names, GRAYBEARD) if options.graybeard else names
        self.hands = len(self.dealt_to)
        self.dealt = cards_dealt(options, len(seats) + _gone_since(left, options, round), round)
        self.left_undealt = self.deck.size - self.dealt * self.hands
        # Not in a round that the engine has itself dealt and watched: it saw every hand follow.
        self.may_revoke = True


@dataclass(frozen=True, kw_only=True)
class GameState:
    format: int = FORMAT
    options: Options = DEFAULTS
    seed: str | None = None
    round: int
    leader: str = UNSET
    trick: tuple[PlayedCard, ...] = ()
    tricks_played: int = UNSET
    history: tuple[Trick, ...] = ()
    players: tuple[Player, ...]
    graybeard: Graybeard | None = None
    ability: Ability | None = None
    undealt_seen_by: str | None = None
    undealt: tuple[Card | None, ...] | None = None
    finished: bool = False
    forced: Forced | None = None
    first_mate: FirstMate | None = None
    bendt_declined: bool = False
    sits_out: str | None = None
    plank_chooser: str | None = None
    left: tuple[Leaver, ...] = ()
    first_leader: str | None = None

    # The engine's own, and no field: it is set when a state is checked or a round starts.
    table: ClassVar[Table]

    @property
    def phase(self) -> Phase:
        if self.finished:
            return "over"
        if self.ability:
            return "ability"
        if self.trick:
            return "plank" if self.plank_chooser else "play"
        for player in self.players:
            if not player.has_bid:
                return "bid"
        return "play"

    @property
    def winners(self) -> tuple[str, ...]:
        """Empty until the game is over."""
        if not self.finished:
            return ()
        stayed = [player for player in self.players if not player.forfeited]
        best = max([player.score for player in stayed])
        return tuple([player.name for player in stayed if player.score == best])
