"""Fills in a state's defaults, and refuses a state that no game gets to.

What is accepted can be played to the end: each move leads to a state that is accepted too.
"""

from dataclasses import dataclass

from referee.core.table import check_format
from referee.skull_king.cards import Suit
from referee.skull_king.rules import knowledge
from referee.skull_king.rules.follow_suit import suit_to_follow
from referee.skull_king.rules.standings import Standing, standings
from referee.skull_king.rules.trick import winner_so_far
from referee.skull_king.rules.turn_order import playing_order
from referee.skull_king.state import GameState
from referee.skull_king.validate import abilities, players, seating, tricks


@dataclass(frozen=True, kw_only=True)
class State(GameState):
    """Making one fills in the defaults, and raises `ImpossibleState` if no game gets there."""

    def __post_init__(self) -> None:
        check_format(self.format)
        seating.complete(self)
        tricks.complete(self)
        abilities.check_awaited(self)
        players.complete(self)
        tricks.check_progress(self)
        abilities.complete_traces(self)
        self.table.deck.check_supply(knowledge.piles(self))
        abilities.check_implied_cards(self)

    @property
    def step(self) -> str:
        """Names the choice that is open. Every view has the same one."""
        forfeits = len(self.left) + sum([player.forfeited for player in self.players])
        choice = self.phase if self.finished else self.ability or self.phase
        return f"{self.round}.{self.tricks_played}.{len(self.trick)}.{forfeits}.{choice}"

    @property
    def cards_dealt(self) -> int:
        """To each seat, in this round."""
        return self.table.dealt

    @property
    def lead_suit(self) -> Suit | None:
        """The suit that the next card must follow."""
        return None if self.finished else suit_to_follow(self.trick, self.options)

    @property
    def winning(self) -> str | None:
        """Who would take the trick as it stands."""
        if self.finished or not self.trick:
            return None
        return winner_so_far(self.trick, playing_order(self), self.options)

    @property
    def standings(self) -> tuple[Standing, ...]:
        """By the rounds that are scored. Whoever has given up ranks below all who have not."""
        totals = {player.name: player.score for player in self.players}
        out = [player.name for player in self.players if player.forfeited]
        for leaver in self.left:
            totals[leaver.name] = leaver.score
            out.append(leaver.name)
        return standings(totals, out)
