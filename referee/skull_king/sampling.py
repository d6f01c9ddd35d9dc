"""Fills in a state's unknown cards and hidden bids at random, in keeping with all that it shows."""

from collections.abc import Callable, Iterator

from referee.core.chance import new_seed, roll, rolls
from referee.core.frozen import evolve
from referee.core.hands import named
from referee.skull_king.cards import HELD_IN, Suit
from referee.skull_king.rules.knowledge import Voids, forced_on, unseen_cards
from referee.skull_king.rules.mary import random_card
from referee.skull_king.seats import hand_of, other_hands, with_hand
from referee.skull_king.stand_in import tricks_in
from referee.skull_king.state import GameState, Player
from referee.skull_king.validate import State

# The place of one unknown card: the suits that it cannot be of.
Place = frozenset[Suit]
_ANY: Place = frozenset()


def sample(state: State, seed: str | None = None) -> State:
    """A state with every card known, and `seed` to play on with. With none, one is made up."""
    seed = new_seed() if seed is None else seed
    cards = iter(_cards_for_the_unknown(state, seed))
    players = [_filled(state, player, cards) for player in state.players]
    state = evolve(state, seed=seed, players=tuple(players))
    for name in other_hands(state):
        state = with_hand(state, name, named(hand_of(state, name), cards))
    if state.undealt:
        state = evolve(state, undealt=named(state.undealt, cards))
    if state.forced and state.forced.card is None and forced_on(state, state.forced.player):
        card = random_card(state, seed, hand_of(state, state.forced.player))
        state = evolve(state, forced=evolve(state.forced, card=card))
    return state


def _filled(state: GameState, player: Player, cards: Iterator[str]) -> Player:
    player = evolve(player, hand=named(player.hand, cards), discards=named(player.discards, cards))
    if player.has_bid and player.bid is None:
        # What a stand-in would bid with these cards.
        bid = min(player.won + round(tricks_in(player.hand, state)), state.table.dealt)
        return evolve(player, bid=bid, cannonball=False)
    return player


def _cards_for_the_unknown(state: GameState, seed: str) -> list[str]:
    """One for each unknown card: the players' seat by seat, and then all the others."""
    pool, dice = unseen_cards(state), rolls(seed, "sample")
    ways: list[list[Place]] = [[]]
    for player in state.players:
        ways = [way + more for way in ways for more in _places(state, player, seed)]
    for places in ways:
        if len(given := _matched(places, pool, dice)) == sum(map(bool, places)):
            break
    others = sum([hand_of(state, name) for name in other_hands(state)], state.undealt or ())
    taken = {place: pool[index] for index, place in given.items()}
    rest = [card for index, card in enumerate(pool) if index not in given]
    # A place with a void is left for the rest only if someone has revoked already.
    return [
        taken.get(place) or rest.pop(dice(len(rest)))
        for place in range(len(places) + others.count(None))
    ]


def _places(state: GameState, player: Player, seed: str) -> list[list[Place]]:
    """The player's unknown cards, in the hand and then discarded, in each way that they may lie.

    Bendt may have drawn a suit that the hand lacked, and those cards may be in either pile.
    """
    held, discarded = player.hand.count(None), player.discards.count(None)
    if not (held + discarded and (state.history or state.trick)):
        return [[_ANY] * (held + discarded)]
    voids = Voids(state, player.name)
    shown, lacked = frozenset(voids.shown), frozenset(voids.before_draw)
    drawn = min(max(voids.allowance(player.hand + player.discards), 0), held + discarded)
    ways = [
        [shown | lacked] * (held - kept) + [shown] * kept
        + [_ANY] * (drawn - kept) + [lacked] * (discarded - drawn + kept)
        for kept in range(max(drawn - discarded, 0), min(drawn, held) + 1)
    ]  # fmt: skip
    if not lacked or len(ways) == 1:
        return ways[:1]
    first = int(roll(seed, "sample/drawn") * len(ways))
    return ways[first:] + ways[:first]


def _matched(places: list[Place], pool: list[str], dice: Callable[[int], int]) -> dict[int, int]:
    """Gives each place with a void a card that fits, if it can: the place for each pool index."""
    given: dict[int, int] = {}
    fitting = {
        place: [i for i, card in enumerate(pool) if place.isdisjoint(HELD_IN.get(card, ()))]
        for place in set(places) - {_ANY}
    }

    def fill(place: int, tried: set[Place]) -> bool:
        """Takes a card that is free, or else one whose place can find another."""
        tried.add(places[place])
        cards = fitting[places[place]]
        if free := [card for card in cards if card not in given]:
            given[free[dice(len(free))]] = place
            return True
        for card in cards:
            if places[given[card]] not in tried and fill(given[card], tried):
                given[card] = place
                return True
        return False

    # Places with the most voids first, so that the others do not take their few cards.
    for place in sorted(range(len(places)), key=lambda place: -len(places[place])):
        if places[place]:
            fill(place, set())
    return given
