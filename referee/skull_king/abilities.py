"""What the five named pirates do for the player who wins a trick with one."""

from typing import cast

from referee.core.deal import CardsDrawn
from referee.core.frozen import evolve
from referee.core.hands import taken_on_trust, without
from referee.core.rules import CARD_IN_HAND
from referee.skull_king import rules, seating
from referee.skull_king.cards import BENDT, HARRY, JUANITA, NAMED_PIRATES
from referee.skull_king.dealing import undealt_cards
from referee.skull_king.events import (
    BidChanged,
    CardsDiscarded,
    LeaderChosen,
    UndealtSeen,
    WagerMade,
)
from referee.skull_king.moves import ChangeBid, ChooseLeader, Discard, Wager
from referee.skull_king.rounds import end_round_if_played
from referee.skull_king.ruling import Ruling
from referee.skull_king.state import Ability


def start_ability(ruling: Ruling, winner: str, card: str | None) -> None:
    state = ruling.state
    if card not in NAMED_PIRATES:
        return
    if state.tricks_played == seating.dealt(state) and card != HARRY:
        return
    if card == JUANITA:
        ruling.state = evolve(state, undealt_seen_by=winner)
        ruling.events.append(UndealtSeen(winner))
    elif card == BENDT:
        _draw(ruling, winner)
    else:
        ruling.state = evolve(state, ability=cast(Ability, card))


def _draw(ruling: Ruling, winner: str) -> None:
    state = ruling.state
    if not (drawn := undealt_cards(state)[: seating.bendt_draws(state)]):
        return
    state = seating.with_hand(state, winner, seating.hand_of(state, winner) + drawn)
    # Juanita's look ends here: a list that lost two cards would tell which were drawn.
    ruling.state = evolve(state, ability=BENDT, undealt_seen_by=None, undealt=None)
    ruling.events.append(CardsDrawn(winner, len(drawn)))


def choose_leader(ruling: Ruling, move: ChooseLeader) -> None:
    ruling.state = evolve(seating.with_leader(ruling.state, move.target), ability=None)
    ruling.events.append(LeaderChosen(move.player, move.target))


def discard(ruling: Ruling, move: Discard) -> None:
    hand = seating.hand_of(ruling.state, move.player)
    if any(taken_on_trust(hand, move.cards)):
        ruling.unverified.append(CARD_IN_HAND.id)
    _use(ruling, move.player, hand=without(hand, move.cards), discards=tuple(move.cards))
    ruling.events.append(CardsDiscarded(move.player, len(move.cards)))


def wager(ruling: Ruling, move: Wager) -> None:
    _use(ruling, move.player, wager=move.points)
    ruling.events.append(WagerMade(move.player, move.points))


def change_bid(ruling: Ruling, move: ChangeBid) -> None:
    bid = seating.player_called(ruling.state, move.player).bid
    if bid is None:
        ruling.unverified.append(rules.BIDDING.id)
    _use(ruling, move.player, bid=None if bid is None else bid + move.by)
    ruling.events.append(BidChanged(move.player, move.by))
    end_round_if_played(ruling)


def _use(ruling: Ruling, player: str, **changes: object) -> None:
    ruling.state = evolve(seating.with_player(ruling.state, player, **changes), ability=None)
