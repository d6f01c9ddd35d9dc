"""Questions about one trick, asked without a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.core.errors import ImpossibleState, InvalidRequest
from referee.core.hands import could_hold
from referee.core.table import check_names
from referee.core.words import counted
from referee.skull_king.cards import CARDS, LAST_VOLLEY, Card, PlayedCard, Suit, as_held
from referee.skull_king.options import DEFAULTS, Options, most_players
from referee.skull_king.results import TrickResult
from referee.skull_king.rules import plank
from referee.skull_king.rules.follow_suit import all_declared, following, suit_to_follow
from referee.skull_king.rules.knowledge import played_pile
from referee.skull_king.rules.trick import settle
from referee.skull_king.validate.tricks import check_cards, check_declared


@dataclass(frozen=True)
class Playable:
    """The suit to follow, and each card that may be played, as it would be played."""

    lead_suit: Suit | None
    playable: list[PlayedCard]


def trick_result(
    cards: Sequence[PlayedCard],
    players: Sequence[str] | None = None,
    options: Options = DEFAULTS,
    plank_index: int | None = None,
) -> TrickResult:
    """Who wins these cards, given in playing order. `players` names who played each.

    The Last Volley's second card comes last. `plank_index` is the card that walks the plank.
    """
    cards = all_declared(cards, options)
    most = most_players(options) + (LAST_VOLLEY in cards[:-1])
    if not 1 <= len(cards) <= most:
        raise InvalidRequest(f"A trick has 1 to {most} cards, not {len(cards)}.", "cards")
    check_cards(cards, players or (), options, "cards")
    options.deck.check_supply([played_pile(cards, "cards")])
    if players is not None:
        _check_players(cards, players)
    seats: Sequence[str | None] = [None] * len(cards) if players is None else players
    return settle(cards, seats, options, plank.walker(cards, plank_index, options))


def _check_players(cards: Sequence[PlayedCard], players: Sequence[str]) -> None:
    if len(players) != len(cards):
        message = (
            f"Name one player for each card: {counted(len(cards), 'name')}, not {len(players)}."
        )
        raise ImpossibleState(message, "players")
    if LAST_VOLLEY not in cards[:-1] or players[-1] not in players[:-1]:
        check_names(players)
        return
    check_names(players[:-1])
    if players[-1] != (name := players[cards.index(LAST_VOLLEY)]):
        message = f"Only {name}, who played the Last Volley, plays a second card."
        raise ImpossibleState(message, "players", len(players) - 1)


def playable(
    hand: Sequence[Card | None], trick: Sequence[PlayedCard], options: Options = DEFAULTS
) -> Playable:
    """What the hand may play to the trick so far. An unknown card may be any that is not seen."""
    deck, held, trick = options.deck, tuple(hand), all_declared(trick, options)
    check_declared(trick, options, "trick")
    deck.check_supply([played_pile(trick, "trick"), (("hand",), held)])
    lead = suit_to_follow(trick, options)
    unseen = deck.unseen(map(as_held, trick))
    cards = [
        way for card in could_hold(held, deck) if card in unseen for way in CARDS[card].played_as
    ]
    return Playable(lead, following(cards, held, lead))
