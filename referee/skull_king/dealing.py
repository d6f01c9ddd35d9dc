"""Where cards come from: a round's deal, and the cards that it leaves over."""

from collections.abc import Sequence

from referee.core.chance import draw, opening_seed
from referee.core.frozen import evolve
from referee.core.hands import Hand
from referee.skull_king import seating
from referee.skull_king.options import DEFAULTS, Options, seat_count
from referee.skull_king.state import Graybeard, Player, State


def new(
    players: Sequence[str], options: Options = DEFAULTS, seed: str | None = None, deal: bool = True
) -> State:
    """Starts a game. With no `seed` one is made up; with `deal=False` all cards are unknown."""
    seats = tuple(Player(name) for name in players)
    return start_round(
        State(options=options, seed=opening_seed(seed, deal), round=1, players=seats), 1
    )


def start_round(state: State, round: int) -> State:
    """Deals the round. Of the one before, only the scores are kept."""
    leader = seating.first_leader(state._names, round)
    state = evolve(state, round=round)
    size = seating.dealt(state)
    cards = _shuffled(state, size * seat_count(state.options, len(state.players)))
    players = [
        Player(player.name, cards[seat * size :][:size], has_bid=False, score=player.score)
        for seat, player in enumerate(state.players)
    ]
    return evolve(
        state,
        leader=leader,
        tricks_played=0,
        history=(),
        players=tuple(players),
        graybeard=state.graybeard and Graybeard(cards[-size:], follower=leader),
        undealt_seen_by=None,
        undealt=None,
    )


def _shuffled(state: State, number: int) -> Hand:
    return draw(state.seed, f"round/{state.round}", state.options._deck.cards, number)


def undealt_cards(state: State) -> Hand:
    """The cards that no one was dealt or has drawn, top card first. Only a seed gives an order."""
    deck, count = state.options._deck, seating.undealt_count(state)
    if state.seed is None:
        return (None,) * count
    # Going by the shuffle, not by what is unseen, gives the same cards if history is left out.
    shuffled, top = _shuffled(state, deck.size), deck.size - count
    unseen = deck.unseen(seating.seen_cards(evolve(state, undealt=None)))
    cards = []
    for card in shuffled[top:] + shuffled[:top]:
        if card in unseen:
            unseen.remove(card)
            cards.append(card)
    return tuple(cards[:count])
