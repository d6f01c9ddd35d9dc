"""Hands in which an unknown card is `None`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement

from referee.core.deck import Deck
from referee.core.rules import CARD_NOT_AVAILABLE, CARD_NOT_IN_HAND, Violation
from referee.core.words import literal

Hand = tuple[str | None, ...]


def hidden(hand: Hand) -> Hand:
    return (None,) * len(hand)


def taken_on_trust(hand: Hand, cards: Iterable[str | None]) -> list[str | None]:
    """Those of `cards` that only an unknown card of the hand could be."""
    known = [card for card in hand if card is not None]
    trusted = []
    for card in cards:
        if card is not None and card in known:
            known.remove(card)
        else:
            trusted.append(card)
    return trusted


def without(hand: Hand, cards: Iterable[str | None]) -> Hand:
    """A card that is not known to be in the hand was one of its unknown cards."""
    rest = list(hand)
    for card in cards:
        rest.remove(card if card in rest else None)
    return tuple(rest)


def named(hand: Hand, cards: Iterable[str]) -> Hand:
    """The hand with its first unknown cards named."""
    names = iter(cards)
    return tuple(next(names, None) if card is None else card for card in hand)


def check_room(
    player: str, hand: Hand, trusted: Sequence[str | None], deck: Deck
) -> Violation | None:
    """Each card taken on trust needs an unknown card to be."""
    room = hand.count(None)
    if len(trusted) <= room:
        return None
    card = trusted[room]
    if card is None:
        template = "{player} has no unknown card left for null to stand for, so must name it."
    elif card not in deck.copies:
        template = "{player} does not hold {card}. " + literal(deck.why_absent(card))
    elif card in hand:
        template = "{player} does not hold another {card}."
    else:
        template = "{player} does not hold {card}."
    return CARD_NOT_IN_HAND.violated(template, player=player, card=card)


def check_available(
    player: str, cards: Sequence[str | None], deck: Deck, seen: list[str | None]
) -> Violation | None:
    """An unknown card cannot be one whose copies are all elsewhere."""
    for card in cards:
        if card is None:
            continue
        copies = deck.copies.get(card, 0)
        if seen.count(card) + cards.count(card) <= copies:
            continue
        if not copies:
            template = "{player} cannot have {card}. " + literal(deck.why_absent(card))
        elif seen.count(card) < copies:
            template = "{player} cannot have so many of {card}: the deck has only {copies} in all."
        elif copies == 1:
            template = "{player} cannot have {card}: the only one is already accounted for."
        else:
            template = "{player} cannot have {card}: all {copies} are already accounted for."
        return CARD_NOT_AVAILABLE.violated(template, player=player, card=card, copies=copies)
    return None


def could_hold(hand: Hand, deck: Deck) -> Iterable[str]:
    """Each card that the hand may have, once."""
    if None in hand:
        return deck.copies
    return [card for card in dict.fromkeys(hand) if card is not None]


def selections(hand: Hand, deck: Deck, size: int) -> Iterator[Hand]:
    """Candidates for a private choice of cards, each in one order only."""
    choices: list[str | None] = [None] if None in hand else []
    return combinations_with_replacement([*choices, *could_hold(hand, deck)], size)
