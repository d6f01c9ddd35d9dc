"""What a settled trick and a scored round come to."""

from dataclasses import dataclass, field
from typing import Protocol

from referee.core.messages import Message
from referee.skull_king.cards import BonusKind, PlayedCard, Row, Suit


@dataclass(slots=True)
class Played:
    """A card in a trick. `seat` is who played it, if that is known."""

    index: int
    seat: str | None
    card: Row


@dataclass(frozen=True)
class Bonus:
    """Points for one captured card."""

    kind: BonusKind
    card: PlayedCard
    points: int
    # Even where the scoring pays other bonuses on a miss.
    needs_exact_bid: bool = False


@dataclass(frozen=True)
class DavyJones:
    """The points that go to Davy Jones's player on an exact bid, whoever wins the trick."""

    index: int
    player: str | None
    points: int


class _Account(Protocol):
    """See `rules/reasons.py`."""

    leads_instead: str | None
    ends_round: bool

    @property
    def sentence(self) -> Message: ...


@dataclass(slots=True)
class Reason:
    """The id of the rule that decided a trick, the cards that changed it, and a sentence."""

    rule: str
    changed_by: list[PlayedCard]
    _account: _Account = field(repr=False)

    @property
    def sentence(self) -> Message:
        return self._account.sentence

    @property
    def message(self) -> str:
        return str(self.sentence)


@dataclass
class TrickResult:
    """Indexes count from 0 in playing order. `ally_indexes` are Loot allied with the winner."""

    winner_index: int | None
    winner: str | None
    winning_card: PlayedCard | None
    next_leader_index: int
    next_leader: str | None
    lead_suit: Suit | None
    bonus: int
    bonuses: list[Bonus]
    ally_indexes: list[int]
    reason: Reason
    plank_index: int | None = None
    davy_jones: DavyJones | None = None


@dataclass(kw_only=True)
class Figures:
    """What a player did in a round. `allies` names the winner of each Loot that they played."""

    name: str | None
    bid: int
    won: int
    bonus: int
    wager: int
    cannonball: bool
    allies: tuple[str, ...]
    # The part of `bonus` that needs an exact bid under any scoring.
    exact_bonus: int = 0
    # Only a sheet has these two. In a game, Harry changes `bid` itself.
    bid_change: int = 0
    adjustment: int = 0


@dataclass(kw_only=True)
class ScoreLine(Figures):
    """`points` is `bid_points + bonus_points + adjustment`.

    `bonus_points` includes alliances and the wager.
    """

    bid_points: int
    bonus_points: int
    alliance_points: int
    wager_points: int
    points: int


@dataclass(kw_only=True)
class RunningLine(ScoreLine):
    """A score line of a game or a sheet, with the player's total after that round."""

    total: int
