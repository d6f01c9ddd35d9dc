"""Hands in which an unknown card is `None`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, combinations_with_replacement
from typing import cast

from referee.core.deck import Deck
from referee.core.rules import CARD_NOT_AVAILABLE, CARD_NOT_IN_HAND, Violation

Hand = tuple[str | None, ...]

_MUST_NAME = CARD_NOT_IN_HAND.because(
    "card-must-be-named", "All of {player}'s cards are known, so the card must be named."
)
_LEFT_OUT = "{player} cannot have {card:card.a}: the setting “{option:option}” leaves it out."
_NO_SUCH_CARD = "{player} cannot have “{card}”: this game has no such card."
_NOT_HELD_LEFT_OUT = CARD_NOT_IN_HAND.because("card-left-out", _LEFT_OUT)
_NOT_HELD_NO_SUCH_CARD = CARD_NOT_IN_HAND.because("no-such-card", _NO_SUCH_CARD)
_NO_SECOND_COPY = CARD_NOT_IN_HAND.because(
    "no-second-copy", "{player} does not hold another {card:card}."
)
_NOT_HELD = CARD_NOT_IN_HAND.because("card-not-held", "{player} does not hold {card:card.a}.")
_UNAVAILABLE_LEFT_OUT = CARD_NOT_AVAILABLE.because("card-left-out", _LEFT_OUT)
_UNAVAILABLE_NO_SUCH_CARD = CARD_NOT_AVAILABLE.because("no-such-card", _NO_SUCH_CARD)
_TOO_MANY_COPIES = CARD_NOT_AVAILABLE.because(
    "too-many-copies",
    "{player} cannot have another {card:card}: the deck has only {copies} in all.",
)
_ALL_SEEN = CARD_NOT_AVAILABLE.because(
    "all-copies-seen",
    "{player} cannot have {card:card.a}: the only one is already accounted for.",
    "{player} cannot have {card:card.a}: all {copies} are already accounted for.",
    "copies",
)


def hidden(hand: Hand) -> tuple[None, ...]:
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
        return _MUST_NAME(player=player, card=card)
    if card not in deck.copies:
        if option := deck.decided_by.get(card):
            return _NOT_HELD_LEFT_OUT(player=player, card=card, option=option)
        return _NOT_HELD_NO_SUCH_CARD(player=player, card=card)
    return (_NO_SECOND_COPY if card in hand else _NOT_HELD)(player=player, card=card)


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
            if option := deck.decided_by.get(card):
                return _UNAVAILABLE_LEFT_OUT(player=player, card=card, copies=0, option=option)
            return _UNAVAILABLE_NO_SUCH_CARD(player=player, card=card, copies=0)
        cause = _TOO_MANY_COPIES if seen.count(card) < copies else _ALL_SEEN
        return cause(player=player, card=card, copies=copies)
    return None


def could_hold(hand: Hand, deck: Deck) -> Iterable[str]:
    """Each card that the hand may have, once."""
    if None in hand:
        return deck.copies
    return cast("Iterable[str]", dict.fromkeys(hand))


def selections(hand: Hand, deck: Deck, size: int) -> Iterator[Hand]:
    """Candidates for a private choice of cards, each in one order only."""
    choices: list[str | None] = [None] if None in hand else []
    return combinations_with_replacement([*choices, *could_hold(hand, deck)], size)


def choices_from(hand: Hand, deck: Deck, unseen: Sequence[str], size: int) -> list[Hand]:
    """Each way to choose `size` cards, once. An unknown card is `None`, or any that is unseen."""
    order = [None, *could_hold(hand, deck)]
    place = {card: index for index, card in enumerate(order)}
    known = sorted([place[card] for card in hand if card is not None])
    found = set(combinations(known, size))
    for unknown in range(1, min(size, hand.count(None)) + 1):
        guesses = set(combinations([0] * unknown + [place[card] for card in unseen], unknown))
        for held in set(combinations(known, size - unknown)):
            found.update([tuple(sorted(held + guess)) for guess in guesses] if held else guesses)
    return [tuple([order[index] for index in choice]) for choice in sorted(found)]
