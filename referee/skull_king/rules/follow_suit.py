"""The lead suit, and following it."""

from collections.abc import Iterable, Sequence

from referee.core.hands import Hand
from referee.core.rules import Violation
from referee.skull_king import catalogue
from referee.skull_king.cards import (
    CARDS,
    HELD_IN,
    KRAKEN,
    SUIT,
    SUITS,
    TRUMP,
    WHITE_WHALE,
    WILD_15,
    AnyCard,
    PlayedCard,
    Suit,
)
from referee.skull_king.options import Options

_HOLDS_LEAD_SUIT = catalogue.MUST_FOLLOW_SUIT.because(
    "holds-lead-suit",
    "{player} holds {held:card.the}, so must follow {suit:suit} or play a special card.",
)
_WILD_TAKES_SUIT = catalogue.MUST_FOLLOW_SUIT.because(
    "wild-takes-lead-suit",
    "The lead suit is {suit:suit}, so {player} must play the Wild 15 in that suit.",
    rule=catalogue.WILD_15,
)
_COUNT_AS = {suit: {card for card in HELD_IN if suit in HELD_IN[card]} for suit in SUITS}
_FREED_BY = {"none": (), "kraken": (KRAKEN,), "kraken-and-whale": (KRAKEN, WHITE_WHALE)}


def lead_suit(cards: Sequence[PlayedCard], options: Options) -> Suit | None:
    """The suit that these cards have set."""
    after_character = False
    for name in cards:
        card = CARDS[name]
        if card.suit:
            return card.suit
        if card.kind == "escape" or not card.can_win or after_character:
            continue
        if card.kind == "sea-monster" or options.lead_after_character == "none":
            return None
        after_character = True
    return None


def as_declared(card: AnyCard, before: Sequence[AnyCard], options: Options) -> AnyCard:
    """On a black lead the Wild 15's color makes no difference, so a plain one is taken as green."""
    if card != WILD_15 or not CARDS.keys() >= set(before) or lead_suit(before, options) != TRUMP:
        return card
    return CARDS[WILD_15].played_as[0]


def all_declared(cards: Sequence[AnyCard], options: Options) -> tuple[AnyCard, ...]:
    if WILD_15 not in cards or not options.expansion:
        return tuple(cards)
    return tuple([as_declared(card, cards[:index], options) for index, card in enumerate(cards)])


def suit_to_follow(cards: Sequence[PlayedCard], options: Options) -> Suit | None:
    """The lead suit, unless a sea monster that came after it was set has freed the next card."""
    for monster in _FREED_BY[options.frees_suit]:
        if monster in cards and lead_suit(cards[: cards.index(monster)], options):
            return None
    return lead_suit(cards, options)


def leaves_suit(card: PlayedCard, lead: Suit | None) -> bool:
    return lead is not None and SUIT.get(card, lead) != lead


def following(cards: Iterable[PlayedCard], hand: Hand, lead: Suit | None) -> list[PlayedCard]:
    """Those of the cards that follow suit: a number must be of the lead suit when it can.

    It can if the hand holds that suit, or if it is the Wild 15 and could be declared so.
    """
    if lead is None:
        return list(cards)
    if _COUNT_AS[lead].isdisjoint(hand):
        return [card for card in cards if SUIT.get(card) == lead or card not in _COUNT_AS[lead]]
    return [card for card in cards if SUIT.get(card, lead) == lead]


def check_follows_suit(
    player: str, card: PlayedCard, hand: Hand, lead: Suit | None
) -> Violation | None:
    if lead is None or following((card,), hand, lead):
        return None
    if card in _COUNT_AS[lead]:
        return _WILD_TAKES_SUIT(player=player, card=card, suit=lead)
    held = [each for each in hand if each in _COUNT_AS[lead]]
    return _HOLDS_LEAD_SUIT(player=player, card=card, suit=lead, held=held)
