"""Where cards come from: the opening deal, draws from the deck, and the host's `deal`."""

from collections.abc import Sequence
from typing import cast

from referee.core.chance import draw, opening_seed
from referee.core.deal import CardsNamed
from referee.core.frozen import evolve
from referee.core.hands import Hand, named, without
from referee.coup.actions import STARTING_COINS
from referee.coup.cards import INFLUENCE, Cards
from referee.coup.events import CardsReplaced
from referee.coup.moves import Deal
from referee.coup.options import DEFAULTS, Options
from referee.coup.ruling import Ruling
from referee.coup.seating import face_down, placed, player_of, with_player
from referee.coup.state import Player, State


def new(
    players: Sequence[str], options: Options = DEFAULTS, seed: str | None = None, deal: bool = True
) -> State:
    """Starts a game. With no `seed` one is made up; with `deal=False` all cards are unknown."""
    seats = tuple(Player(name) for name in players)
    state = State(options=options, seed=opening_seed(seed, deal), players=seats)
    state, cards = draw_cards(state, INFLUENCE * len(seats))
    dealt = [
        evolve(player, cards=cards[seat * INFLUENCE :][:INFLUENCE])
        for seat, player in enumerate(state.players)
    ]
    if len(dealt) == 2:
        dealt[0] = evolve(dealt[0], coins=STARTING_COINS - 1)
    return evolve(state, players=tuple(dealt))


def draw_cards(state: State, number: int) -> tuple[State, Cards]:
    """Draws from the cards not known to be elsewhere, so no draw contradicts the state."""
    if state.seed is None:
        return state, (None,) * number
    cards = draw(state.seed, f"draw/{state.draws}", state._deck.unseen(placed(state)), number)
    return evolve(state, draws=state.draws + 1), cast(Cards, cards)


def replace_proof(ruling: Ruling, name: str, proof: Cards) -> None:
    """The proof goes into the deck before the draw, so it may come straight back."""
    player = player_of(ruling.state, name)
    rest = cast(Cards, without(player.cards, proof))
    state, cards = draw_cards(with_player(ruling.state, evolve(player, cards=rest)), len(proof))
    ruling.state = with_player(state, evolve(player, cards=rest + cards))
    ruling.events.append(CardsReplaced(name, len(proof)))


def swap_shown(ruling: Ruling, name: str) -> None:
    """The draw comes before the card shown goes into the deck, so that card cannot come back."""
    player = player_of(ruling.state, name)
    state, cards = draw_cards(ruling.state, 1)
    rest = cast(Cards, without(player.cards, [player.shown]))
    ruling.state = with_player(state, evolve(player, cards=rest + cards, shown=None))
    ruling.events.append(CardsReplaced(name, 1))


def nameable(player: Player) -> Hand:
    """A player's cards, in the order in which a deal names the unknown ones."""
    return face_down(player) + player.drawn + player.revealed


def name_cards(ruling: Ruling, move: Deal) -> None:
    state = ruling.state
    player = player_of(state, move.player)
    cards = cast(Cards, named(nameable(player), move.cards))
    held, in_hand = len(player.cards), len(player.cards) + len(player.drawn)
    shown = player.shown
    examined = state.pending and state.phase == "examine" and state.pending.target == move.player
    if examined and shown is None and move.cards:
        # An unknown card was shown, and only the order of the deal can say which it was.
        shown = move.cards[0]
    player = evolve(
        player, cards=cards[:held], drawn=cards[held:in_hand], revealed=cards[in_hand:], shown=shown
    )
    ruling.state = with_player(state, player)
    ruling.events.append(CardsNamed(move.player, len(move.cards)))
