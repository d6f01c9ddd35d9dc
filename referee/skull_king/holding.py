"""What a hand may play or give up, by all that is known of it."""

from collections.abc import Sequence

from referee.core.hands import Hand, check_available, check_room, could_hold, taken_on_trust
from referee.core.rules import CARD_NOT_IN_HAND, Violation
from referee.skull_king import rules, seating
from referee.skull_king.cards import (
    SUIT,
    TIGRESS,
    TIGRESS_PIRATE,
    PlayedCard,
    Suit,
    as_held,
    as_played,
)
from referee.skull_king.revoke import revoke, voids_of
from referee.skull_king.state import State
from referee.skull_king.trick import lead_suit


def check_follows_suit(
    player: str, card: PlayedCard, hand: Hand, lead: Suit | None
) -> Violation | None:
    """A number must follow the lead suit when the hand can."""
    if not leaves_suit(card, lead):
        return None
    if held := [other for other in hand if SUIT.get(other) == lead]:
        return rules.MUST_FOLLOW_SUIT.violated(
            "{player} holds {held}, so must follow {suit} or play a special card.",
            player=player,
            card=card,
            suit=lead,
            held=held,
        )
    return None


def leaves_suit(card: PlayedCard, lead: Suit | None) -> bool:
    return lead is not None and SUIT.get(card, lead) != lead


class Holding:
    """One hand in one state. `next` asks about many cards, so each fact is found at most once."""

    _seen: list[str | None] | None = None
    _cornered: bool | None = None

    def __init__(self, state: State, player: str) -> None:
        self.state, self.player = state, player
        self.hand = seating.hand_of(state, player)
        self.lead = lead_suit(state.trick, state.options)
        self._voids: dict[bool, dict[Suit | None, int]] = {}

    def candidates(self) -> list[PlayedCard]:
        held = could_hold(self.hand, self.state.options._deck)
        return [played for card in held for played in as_played(card)]

    def check_play(self, card: PlayedCard) -> Violation | None:
        if card == TIGRESS:
            return rules.TIGRESS_UNDECLARED.violated(
                "{player} must say what the Tigress is: play tigress-pirate or tigress-escape.",
                player=self.player,
            )
        if self.player not in self.state._seats:
            return self._check_graybeard(card)
        return self._check_card(card) or self._check_revoke(card)

    def check_holds(self, cards: Sequence[str | None], hand: Hand) -> Violation | None:
        if not (trusted := taken_on_trust(hand, cards)):
            return None
        if self._seen is None:
            self._seen = seating.seen_cards(self.state)
        deck = self.state.options._deck
        return check_room(self.player, hand, trusted, deck) or check_available(
            self.player, trusted, deck, self._seen
        )

    def revoked_in(self, card: PlayedCard) -> int | None:
        """The number of the trick in which playing `card` now proves that the player revoked."""
        if not self.state.history or card not in SUIT:
            return None
        # The known cards have first call on Bendt's allowance, or one could be left unplayable.
        known = card in self.hand
        if known not in self._voids:
            self._voids[known] = voids_of(self.state, self.player, () if known else self.hand)
        return self._voids[known].get(SUIT[card])

    def _check_card(self, card: PlayedCard) -> Violation | None:
        if card not in self.hand and (violation := self.check_holds([as_held(card)], self.hand)):
            return violation
        return check_follows_suit(self.player, card, self.hand, self.lead)

    def _check_revoke(self, card: PlayedCard) -> Violation | None:
        if self.state.options.on_revoke == "report" or not (trick := self.revoked_in(card)):
            return None
        return None if self._is_cornered() else revoke(self.player, card, trick)

    def _is_cornered(self) -> bool:
        """Every card that an unknown hand could hold is a revoke, so a refusal would stall."""
        if self._cornered is None:
            self._cornered = None in self.hand and all(
                self.revoked_in(card) or self._check_card(card) for card in self.candidates()
            )
        return self._cornered

    def _check_graybeard(self, card: PlayedCard) -> Violation | None:
        top, held = self.hand[0], as_held(card)
        if top not in (None, held) and held in self.state.options._deck.copies:
            return CARD_NOT_IN_HAND.violated(
                "{player} turns up his top card, and it is not {card}.",
                player=self.player,
                card=held,
            )
        if violation := self.check_holds([held], (top,)):
            return violation
        if card == TIGRESS_PIRATE:
            return rules.GRAYBEARD_MUST_ESCAPE.violated(
                "{player}'s Tigress is always an escape: play tigress-escape.", player=self.player
            )
        return None
