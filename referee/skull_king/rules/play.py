"""Playing a card from a hand that is known, unknown or both."""

from collections.abc import Iterator

from referee.core.caching import cached
from referee.core.frozen import evolve
from referee.core.hands import Hand, could_hold, without
from referee.core.messages import Phrase
from referee.core.rules import CARD_IN_HAND, Violation
from referee.skull_king import catalogue
from referee.skull_king.cards import (
    CARDS,
    SUIT,
    TIGRESS,
    UNDECLARED,
    WILD_15,
    PlayedCard,
    Suit,
    as_held,
)
from referee.skull_king.events import CardPlayed, Revoked
from referee.skull_king.moves import Play
from referee.skull_king.rules import graybeard, mary
from referee.skull_king.rules.follow_suit import (
    as_declared,
    check_follows_suit,
    following,
    leaves_suit,
    suit_to_follow,
)
from referee.skull_king.rules.knowledge import Voids, check_holds, forced_on, unseen_cards
from referee.skull_king.rules.taking import end_trick
from referee.skull_king.rules.turn_order import playing_order
from referee.skull_king.rules.unknown_cards import revoke
from referee.skull_king.ruling import MoveRule, Outcome
from referee.skull_king.seats import hand_of, with_hand
from referee.skull_king.state import GameState

_TIGRESS_UNDECLARED = catalogue.TIGRESS_UNDECLARED.because(
    "tigress-undeclared", "{player} must say whether the Tigress is a pirate or an escape."
)
_WILD_UNDECLARED = catalogue.CARD_UNDECLARED.because(
    "wild-15-undeclared",
    "{player} must say whether the Wild 15 is green, yellow or purple.",
    rule=catalogue.WILD_15,
)
_ZERO_UNDECLARED = catalogue.CARD_UNDECLARED.because(
    "zero-fourteen-undeclared", "{player} must say whether {card:card.the} is a 0 or a 14."
)


def _undeclared(player: str, card: str) -> Violation:
    if card == TIGRESS:
        return _TIGRESS_UNDECLARED(player=player)
    return (_WILD_UNDECLARED if card == WILD_15 else _ZERO_UNDECLARED)(player=player, card=card)


class _Turn:
    """One hand's turn to play. `next` asks about many cards, so each fact is found at most once."""

    __slots__ = ("_voids", "forced", "hand", "is_player", "lead", "player", "state")

    def __init__(self, state: GameState, player: str) -> None:
        self.state, self.player = state, player
        self._voids: Voids | None = None
        seat = state.table.seats.get(player)
        self.is_player = seat is not None
        self.hand: Hand
        if seat is None:
            # Graybeard has only his top card to play, and follows no suit.
            self.hand, self.lead = hand_of(state, player)[:1], None
        else:
            self.hand = state.players[seat].hand
            self.lead = suit_to_follow(state.trick, state.options) if state.trick else None
        self.forced = state.forced and forced_on(state, player)

    def legal(self) -> list[PlayedCard]:
        """If every card left would be a revoke, one has happened already, and the game goes on."""
        held = could_hold(self.hand, self.state.table.deck)
        if None in self.hand:
            possible = {*self.hand, *unseen_cards(self.state)}
            held = [card for card in held if card in possible]
        cards = [way for card in held for way in CARDS[card].played_as]
        if self.forced or not self.is_player:
            cards = [card for card in cards if not self._check_choice(card)]
        else:
            cards = following(cards, self.hand, self.lead)
        if (
            self.state.table.may_revoke
            and self.state.options.on_revoke == "refuse"
            and self._shown_voids()
        ):
            return [card for card in cards if not self.revoked(card)] or cards
        return cards

    def check(self, card: PlayedCard) -> Violation | None:
        if card in UNDECLARED:
            return _undeclared(self.player, card)
        if card not in self.hand and (violation := self._check_held(card)):
            return violation
        if violation := self._check_choice(card):
            return violation
        if (
            self.state.table.may_revoke
            and (void := self.revoked(card))
            and card not in self.legal()
        ):
            return revoke(self.player, card, void)
        return None

    def revoked(self, card: PlayedCard) -> tuple[Suit, int] | None:
        """The suit and trick in which playing `card` now proves that the player revoked."""
        if card not in SUIT or not (voids := self._shown_voids()):
            return None
        # The known cards have first call on Bendt's allowance, or one could be left unplayable.
        return voids.against(card, () if as_held(card) in self.hand else self.hand)

    def _shown_voids(self) -> Voids | None:
        """`None` if the player has followed every suit so far."""
        if not (self.is_player and self.state.history):
            return None
        if self._voids is None:
            self._voids = Voids(self.state, self.player)
        return self._voids if self._voids.shown or self._voids.before_draw else None

    def taken_on_trust(self, card: PlayedCard) -> Iterator[str]:
        """The ids of the rules that unknown cards leave unchecked."""
        if as_held(card) not in self.hand:
            yield CARD_IN_HAND.id
        if self.forced:
            if self.forced.card is None:
                yield catalogue.MARY.id
        elif leaves_suit(card, self.lead) and None in without(self.hand, (as_held(card),)):
            yield catalogue.FOLLOW_SUIT.id

    def _check_held(self, card: PlayedCard) -> Violation | None:
        if not self.is_player and (
            violation := graybeard.check_top_card(self.state, self.hand[0], card)
        ):
            return violation
        return check_holds(self.state, self.player, self.hand, [as_held(card)])

    def _check_choice(self, card: PlayedCard) -> Violation | None:
        if not self.is_player:
            return graybeard.check_declaration(card)
        if self.forced:
            # It is played whatever else the hand holds, but a Wild 15 still takes the lead suit.
            violation = mary.check_plays_forced(self.forced, card)
            return violation or check_follows_suit(self.player, card, (), self.lead)
        return check_follows_suit(self.player, card, self.hand, self.lead)


_play_of, _card_played = cached(Play), cached(CardPlayed)


def _legal(state: GameState, name: str) -> list[Play]:
    return [_play_of(name, card) for card in _Turn(state, name).legal()]


def _play(ruling: Outcome, move: Play) -> Violation | None:
    state, name, card = ruling.state, move.player, move.card
    if card == WILD_15 and card in state.table.deck.copies:
        card = as_declared(card, state.trick, state.options)
    turn = _Turn(state, name)
    if violation := turn.check(card):
        return violation
    ruling.events.append(_card_played(name, card))
    if None in turn.hand or turn.forced:
        ruling.unverified += turn.taken_on_trust(card)
    if state.table.may_revoke and (void := turn.revoked(card)):
        ruling.events.append(Revoked(name, *void))
    if turn.forced:
        state = evolve(state, forced=evolve(turn.forced, card=None))
    rest = without(turn.hand, (as_held(card),)) if turn.is_player else hand_of(state, name)[1:]
    ruling.state = state = with_hand(state, name, rest, trick=(*state.trick, card))
    if len(state.trick) == len(order := playing_order(state)):
        end_trick(ruling, order)
    return None


PLAY = MoveRule(
    Play,
    _legal,
    _play,
    Phrase("awaits-play", "The game waits for {awaited} to play a card."),
)
