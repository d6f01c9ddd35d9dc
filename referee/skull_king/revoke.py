"""What earlier tricks prove about a hand: a player who did not follow a suit had none of it."""

from collections.abc import Sequence

from referee.core.frozen import evolve
from referee.core.hands import Hand
from referee.core.rules import Violation
from referee.skull_king import rules, seating
from referee.skull_king.cards import BENDT, SUIT, PlayedCard, Suit
from referee.skull_king.state import State, Trick
from referee.skull_king.trick import lead_suit, settle


def voids_of(state: State, name: str, besides: Hand = ()) -> dict[Suit | None, int]:
    """Each suit that the player cannot hold besides those cards, with the trick that showed it."""
    voids: dict[Suit | None, int] = {}
    # Suits that ran out before the player drew with Bendt, and how many drawn cards may be left.
    before_draw: dict[Suit | None, int] = {}
    drawn = 0
    first = state.tricks_played - len(state.history) + 1
    for index, position in enumerate(seating.past_positions(state, name)):
        if position is None:
            continue
        cards = state.history[index].cards
        if suit := SUIT.get(cards[position]):
            drawn -= suit in before_draw
            lead = lead_suit(cards, state.options)
            if lead and lead != suit:
                voids.setdefault(lead, first + index)
        elif cards[position] == BENDT and _winner(state, cards) == position:
            drawn = seating.bendt_draws(state)
            before_draw, voids = voids, {}
    for card in besides:
        drawn -= SUIT.get(card) in before_draw
    return voids if drawn > 0 else before_draw | voids


def revoke(player: str, card: str, trick: int) -> Violation:
    return rules.REVOKE.violated(
        "{player} did not follow {suit} in trick {trick}, so holding {card} is a revoke.",
        player=player,
        card=card,
        suit=SUIT[card],
        trick=trick,
    )


def check_dealt_cards(state: State, name: str, cards: Sequence[str]) -> Violation | None:
    """A card that could never be played is refused when it is named."""
    if state.options.on_revoke == "report" or name not in state._seats:
        return None
    position = seating.playing_order(state).index(name)
    if position < len(state.trick) and state.trick[position] in SUIT:
        # The card that the player has on the table counts already.
        history = (*state.history, Trick(state.leader, state.trick))
        state = evolve(state, history=history, tricks_played=state.tricks_played + 1)
    for index, card in enumerate(cards):
        voids = voids_of(state, name, (*seating.hand_of(state, name), *cards[:index]))
        if trick := voids.get(SUIT.get(card)):
            return revoke(name, card, trick)
    return None


def _winner(state: State, cards: tuple[PlayedCard, ...]) -> int | None:
    return settle(cards, [None] * len(cards), state.options).winner_index
