"""What one seat may see. Each field is copied by name, so a new one stays out until listed."""

from referee.core.frozen import evolve, fill, maker, replaced
from referee.core.hands import hidden
from referee.core.table import check_seated
from referee.skull_king.rules import knowledge
from referee.skull_king.rules.dealing import undealt_cards
from referee.skull_king.rules.leaving import has_left
from referee.skull_king.state import Forced, GameState, Graybeard, Player
from referee.skull_king.validate import State

_make_player = maker(Player)


def view_for(state: State, player: str | None = None) -> State:
    """The state as that seat sees it, or as a spectator or a leaver does. It is a valid state."""
    return with_own_secrets(_public_view(state), state, player)


def _public_view(state: State) -> State:
    bids_shown = state.phase != "bid"
    graybeard, forced = state.graybeard, state.forced
    # Hiding cards cannot make a state impossible, so the view is not checked again.
    view = object.__new__(State)
    fill(
        view,
        format=state.format,
        options=state.options,
        seed=None,
        round=state.round,
        leader=state.leader,
        trick=state.trick,
        tricks_played=state.tricks_played,
        history=state.history,
        players=tuple([_public_seat(seat, bids_shown) for seat in state.players]),
        graybeard=graybeard
        and Graybeard(hidden(graybeard.hand), graybeard.won, graybeard.follower),
        ability=state.ability,
        undealt_seen_by=state.undealt_seen_by,
        undealt=None,
        finished=state.finished,
        forced=forced and Forced(forced.player, forced.trick, None),
        first_mate=state.first_mate,
        bendt_declined=state.bendt_declined,
        sits_out=state.sits_out,
        plank_chooser=state.plank_chooser,
        left=state.left,
        first_leader=state.first_leader,
        table=state.table,
    )
    return view


def _public_seat(player: Player, bids_shown: bool) -> Player:
    return _make_player(
        {
            "name": player.name,
            "hand": hidden(player.hand),
            "bid": player.bid if bids_shown else None,
            "has_bid": player.has_bid,
            "cannonball": player.cannonball if bids_shown else None,
            "won": player.won,
            "bonus": player.bonus,
            "score": player.score,
            "wager": player.wager,
            "allies": player.allies,
            "discards": hidden(player.discards),
            "exact_bonus": player.exact_bonus,
            "forfeited": player.forfeited,
        }
    )


def with_own_secrets(public: State, state: State, player: str | None) -> State:
    """A spectator's view of `state`, and what that player alone knows."""
    if player is None or has_left(state, player):
        return public
    check_seated(player, state.table.seats, "player")
    seat, forced = state.table.seats[player], state.forced
    return evolve(
        public,
        players=replaced(public.players, seat, state.players[seat]),
        undealt=_undealt(state) if player == state.undealt_seen_by else None,
        forced=forced if forced and forced.player == player else public.forced,
    )


def _undealt(state: GameState) -> tuple[str | None, ...]:
    """In the deck's order, which does not tell what Bendt would draw."""
    deck = state.table.deck
    if state.undealt is None:
        unseen = knowledge.unseen_cards(state)
        if len(unseen) == knowledge.undealt_count(state):
            return tuple(unseen)  # Every other card's place is known.
    cards = state.undealt or undealt_cards(state)
    known = [card for card in cards if card is not None]
    return (*sorted(known, key=deck.cards.index), *hidden(cards)[len(known) :])
