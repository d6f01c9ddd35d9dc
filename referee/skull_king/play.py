"""Playing a card, and taking the trick that it ends."""

from referee.core.frozen import evolve
from referee.core.hands import without
from referee.core.rules import CARD_IN_HAND
from referee.skull_king import rules, seating
from referee.skull_king.abilities import start_ability
from referee.skull_king.cards import SUIT, as_held
from referee.skull_king.events import AllianceMade, CardPlayed, Revoked, TrickDestroyed, TrickWon
from referee.skull_king.holding import Holding, leaves_suit
from referee.skull_king.moves import Play
from referee.skull_king.options import seat_count
from referee.skull_king.rounds import end_round_if_played
from referee.skull_king.ruling import Ruling
from referee.skull_king.state import Trick
from referee.skull_king.trick import TrickResult, settle


def play(ruling: Ruling, move: Play) -> None:
    state, name, card = ruling.state, move.player, move.card
    hand, held = seating.hand_of(state, name), as_held(card)
    ruling.events.append(CardPlayed(name, card))
    if name in state._seats:
        trusted, rest = held not in hand, without(hand, (held,))
    else:
        trusted, rest = hand[0] is None, hand[1:]
    if trusted:
        ruling.unverified.append(CARD_IN_HAND.id)
    # A known hand follows suit or is refused, and its revoke gets here only to be reported.
    if name in state._seats and (None in hand or state.options.on_revoke == "report"):
        holding = Holding(state, name)
        if None in rest and leaves_suit(card, holding.lead):
            ruling.unverified.append(rules.FOLLOW_SUIT.id)
        if trick := holding.revoked_in(card):
            ruling.events.append(Revoked(name, SUIT[card], trick))
    cards = (*state.trick, card)
    ruling.state = seating.with_hand(state, name, rest, trick=cards)
    if len(cards) == seat_count(state.options, len(state.players)):
        _end_trick(ruling)


def _end_trick(ruling: Ruling) -> None:
    state = ruling.state
    order = seating.playing_order(state)
    ruling.trick = result = settle(state.trick, order, state.options)
    leader = order[result.next_leader_index]
    ruling.state = evolve(
        seating.with_leader(state, leader),
        trick=(),
        tricks_played=state.tricks_played + 1,
        history=(*state.history, Trick(state.leader, state.trick)),
    )
    if result.winning_card is None:
        ruling.events.append(TrickDestroyed(leader))
    else:
        ruling.events.append(TrickWon(leader, result.winning_card, result.bonus))
        _collect(ruling, leader, result, order)
    end_round_if_played(ruling)


def _collect(ruling: Ruling, winner: str, result: TrickResult, order: tuple[str, ...]) -> None:
    state = ruling.state
    if state.graybeard and winner not in state._seats:
        ruling.state = evolve(state, graybeard=evolve(state.graybeard, won=state.graybeard.won + 1))
        return
    player = seating.player_called(state, winner)
    state = seating.with_player(
        state, winner, won=player.won + 1, bonus=player.bonus + result.bonus
    )
    for index in result.ally_indexes:
        ally = seating.player_called(state, order[index])
        state = seating.with_player(state, ally.name, allies=(*ally.allies, winner))
        ruling.events.append(AllianceMade(ally.name, winner))
    ruling.state = state
    start_ability(ruling, winner, result.winning_card)
