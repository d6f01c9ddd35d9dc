"""One trick: its lead suit, its winner and its bonuses."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from referee.core.rules import Rule
from referee.skull_king import rules
from referee.skull_king.cards import (
    ESCAPES,
    KRAKEN,
    LEVIATHANS,
    LOOT,
    MERMAID,
    NUMBER,
    PIRATES,
    SKULL_KING,
    SUIT,
    TIGRESS_ESCAPE,
    TRUMP,
    WHITE_WHALE,
    PlayedCard,
    Suit,
)
from referee.skull_king.options import Options

GRAYBEARD = "Graybeard"
FOURTEEN_POINTS = 10
BLACK_FOURTEEN_POINTS = 20
PIRATE_POINTS = 30

BonusKind = Literal["fourteen", "black-fourteen", "pirate", "mermaid", "skull-king"]

_WHY = {
    rules.KING_WINS.id: "{card} wins: only a mermaid beats the Skull King.",
    rules.MERMAID_TAKES_KING.id: "{card} wins: the first mermaid takes the Skull King.",
    rules.PIRATE_WINS.id: "{card} wins: it is the first pirate, and there is no Skull King.",
    rules.MERMAID_WINS.id: "{card} wins: the first mermaid beats every number.",
    rules.TRUMP_WINS.id: "{card} wins: it is the highest black card, and black is trump.",
    rules.LEAD_SUIT_WINS.id: "{card} wins: it is the highest card of the lead suit.",
    rules.ALL_ESCAPES.id: "{card} wins: every card is an escape, and it came first.",
    rules.WHITE_WHALE.id: "{card} wins: with the White Whale, the first highest number wins.",
}
_NO_NUMBER = "No one wins: the White Whale leaves only numbers, and there is none. {who} leads."
_DESTROYED = "No one wins: the Kraken destroys the trick. {who} leads next."


@dataclass(frozen=True)
class Bonus:
    """Points for one captured card."""

    kind: BonusKind
    card: PlayedCard
    points: int


@dataclass(slots=True)
class Reason:
    """The id of the rule that decided a trick, and a sentence."""

    rule: str
    _template: str = field(repr=False)
    _card: PlayedCard = field(repr=False)
    _player: str | None = field(repr=False)

    @property
    def message(self) -> str:
        if self._player is None:
            return self._template.format(card=self._card, who=f"The player of {self._card}")
        return self._template.format(card=f"{self._player}'s {self._card}", who=self._player)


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


def lead_suit(cards: Sequence[PlayedCard], options: Options) -> Suit | None:
    """The suit to follow after these cards."""
    after_character = False
    for card in cards:
        if card in SUIT:
            return SUIT[card]
        if card in ESCAPES or after_character:
            continue
        if card in LEVIATHANS or options.lead_after_character == "none":
            return None
        after_character = True
    return None


def settle(
    cards: Sequence[PlayedCard], players: Sequence[str | None], options: Options
) -> TrickResult:
    """The result of a trick whose cards are known to be possible."""
    leviathans = [card for card in cards if card in LEVIATHANS]
    acting = leviathans[-1] if leviathans else None
    lead = lead_suit(cards, options)
    if acting == KRAKEN:
        leader = _leader_after_kraken(cards, options)
        return _no_winner(cards, players, lead, leader, rules.KRAKEN, _DESTROYED)
    if acting == WHITE_WHALE:
        numbers = [card for card in cards if card in NUMBER]
        if not numbers:
            leader = cards.index(WHITE_WHALE)
            return _no_winner(cards, players, lead, leader, rules.WHITE_WHALE, _NO_NUMBER)
        card, rule = max(numbers, key=NUMBER.__getitem__), rules.WHITE_WHALE
    else:
        card, rule = _strongest(cards)
    index = cards.index(card)
    winner = players[index]
    bonuses = _bonuses(cards, index, options)
    allies = [] if acting else _allies(cards, players, index, options)
    total = sum([bonus.points for bonus in bonuses])
    reason = Reason(rule.id, _WHY[rule.id], card, winner)
    return TrickResult(index, winner, card, index, winner, lead, total, bonuses, allies, reason)


def _no_winner(
    cards: Sequence[PlayedCard],
    players: Sequence[str | None],
    lead: Suit | None,
    leader: int,
    rule: Rule,
    why: str,
) -> TrickResult:
    reason = Reason(rule.id, why, cards[leader], players[leader])
    return TrickResult(None, None, None, leader, players[leader], lead, 0, [], [], reason)


def _strongest(cards: Sequence[PlayedCard]) -> tuple[PlayedCard, Rule]:
    """The winning card, with any Kraken or Whale as an escape. Of two alike, the first wins."""
    if SKULL_KING in cards:
        if MERMAID in cards:
            return MERMAID, rules.MERMAID_TAKES_KING
        return SKULL_KING, rules.KING_WINS
    for card in cards:
        if card in PIRATES:
            return card, rules.PIRATE_WINS
    if MERMAID in cards:
        return MERMAID, rules.MERMAID_WINS
    numbers = [card for card in cards if card in NUMBER]
    if not numbers:
        return cards[0], rules.ALL_ESCAPES
    if trumps := [card for card in numbers if SUIT[card] == TRUMP]:
        return max(trumps, key=NUMBER.__getitem__), rules.TRUMP_WINS
    followers = [card for card in numbers if SUIT[card] == SUIT[numbers[0]]]
    return max(followers, key=NUMBER.__getitem__), rules.LEAD_SUIT_WINS


def _leader_after_kraken(cards: Sequence[PlayedCard], options: Options) -> int:
    if options.kraken_lead == "next-seat":
        return (cards.index(KRAKEN) + 1) % len(cards)
    return cards.index(_strongest(cards)[0])


def _bonuses(cards: Sequence[PlayedCard], winner: int, options: Options) -> list[Bonus]:
    bonuses = [
        Bonus("black-fourteen", card, BLACK_FOURTEEN_POINTS)
        if SUIT[card] == TRUMP
        else Bonus("fourteen", card, FOURTEEN_POINTS)
        for card in cards
        if NUMBER.get(card) == 14
    ]
    winning = cards[winner]
    if winning == SKULL_KING:
        taken = _taken_by_king(cards, winner, options)
        bonuses += [Bonus("pirate", card, PIRATE_POINTS) for card in taken]
    elif winning == MERMAID and SKULL_KING in cards and options.mermaid_takes_king:
        bonuses.append(Bonus("skull-king", SKULL_KING, options.mermaid_takes_king))
    elif winning in PIRATES and options.pirate_takes_mermaid:
        bonuses += [Bonus("mermaid", MERMAID, options.pirate_takes_mermaid)] * cards.count(MERMAID)
    return bonuses


def _taken_by_king(cards: Sequence[PlayedCard], king: int, options: Options) -> list[PlayedCard]:
    if options.king_takes == "earlier-pirates":
        cards = cards[:king]
    tigress_counts = options.king_takes == "all-and-tigress"
    return [
        card for card in cards if card in PIRATES or (tigress_counts and card == TIGRESS_ESCAPE)
    ]


def _allies(
    cards: Sequence[PlayedCard], players: Sequence[str | None], winner: int, options: Options
) -> list[int]:
    """One's own Loot makes no alliance, and Graybeard makes none."""
    if LOOT not in cards:
        return []
    return [
        index
        for index, card in enumerate(cards)
        if card == LOOT
        and index != winner
        and not (options.graybeard and GRAYBEARD in (players[index], players[winner]))
    ]
