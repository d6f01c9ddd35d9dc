"""What earlier tricks prove about a hand: a player who did not follow a suit had none of it."""

from collections.abc import Iterator

from referee.skull_king import seating
from referee.skull_king.cards import BENDT, SUIT, PlayedCard, Suit
from referee.skull_king.state import State, Trick
from referee.skull_king.trick import GRAYBEARD, lead_suit, settle


def revoked_in(state: State, name: str, card: PlayedCard) -> int | None:
    """The number of the trick in which playing `card` now proves that the player revoked."""
    suit = SUIT.get(card)
    # Most plays are settled here: no one can have failed to follow a suit that was never led.
    if suit is None or suit not in [lead_suit(t.cards, state.options) for t in state.history]:
        return None
    failed: dict[Suit | None, int] = {}
    # Suits that the player ran out of before drawing with Bendt, and how many draws may be of them.
    failed_before_draw: dict[Suit | None, int] = {}
    draws = 0
    for number, trick, position in _plays_of(state, name):
        played = SUIT.get(trick.cards[position])
        draws -= played in failed_before_draw
        lead = lead_suit(trick.cards[:position], state.options)
        if lead and played and played != lead:
            failed.setdefault(lead, number)
        if trick.cards[position] == BENDT and _winner(state, trick) == position:
            draws = seating.bendt_draws(state)
            failed_before_draw, failed = failed, {}
    if suit in failed:
        return failed[suit]
    return failed_before_draw.get(suit) if draws <= 0 else None


def _winner(state: State, trick: Trick) -> int | None:
    return settle(trick.cards, [None] * len(trick.cards), state.options).winner_index


def _plays_of(state: State, name: str) -> Iterator[tuple[int, Trick, int]]:
    """Each remembered trick with its number, and the player's position in it."""
    forgotten = state.tricks_played - len(state.history)
    follower = None if forgotten else seating.first_leader(state._names, state.round)
    for number, trick in enumerate(state.history, forgotten + 1):
        if not (state.graybeard and trick.leader == GRAYBEARD):
            follower = trick.leader
        # When Graybeard led and the trick before is forgotten, no one knows who played what.
        if follower is not None:
            yield number, trick, seating.order_from(state, trick.leader, follower).index(name)
