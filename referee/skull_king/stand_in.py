"""A stand-in for a player who is slow or gone. It goes by rules of thumb, and one seat's view.

It guesses how many tricks a hand will take, and bids that. Then it makes whichever move leaves its
guess nearest to what the bid still needs.
"""

from itertools import combinations

from referee.core.chance import roll
from referee.core.hands import Hand, could_hold
from referee.core.table import check_seated
from referee.skull_king import moves
from referee.skull_king.cards import BENDT, CARDS, TIGRESS, TRUMP, PlayedCard, Row, as_held
from referee.skull_king.engine import moves_of
from referee.skull_king.moves import Move
from referee.skull_king.rules.bendt import loose_cards
from referee.skull_king.rules.knowledge import bendt_draws
from referee.skull_king.rules.leaving import has_left
from referee.skull_king.rules.trick import settle, winner_so_far
from referee.skull_king.rules.turn_order import awaited, playing_order
from referee.skull_king.seats import player_called
from referee.skull_king.state import GameState
from referee.skull_king.validate import State
from referee.skull_king.view import view_for


def _chance_unbeaten(card: Row) -> float:
    """Roughly, the chance that one other player does not beat the card."""
    if card.kind != "number":
        return {"skull-king": 0.98, "first-mate": 0.96, "pirate": 0.95, "mermaid": 0.88}.get(
            card.kind, 0
        )
    below_the_top = 14 - CARDS[card.played_as[-1]].number
    if card.suit == TRUMP:
        return 0.91 - 0.022 * below_the_top
    return max(0.72 - 0.07 * below_the_top, 0.1)


_CHANCE_UNBEATEN: dict[str | None, float] = {
    None: 0.6,
    **{name: _chance_unbeaten(row) for name, row in CARDS.items()},
}
# Moves whose costs are this close are as good as each other, and the seed picks one.
_COST_TOLERANCE = 0.03
_MOST_MOVES_COMPARED = 24


def suggest(state: State, player: str, seed: str | None = None) -> Move | None:
    """A legal move for `player`, or `None` if they are not awaited. `seed` varies the play."""
    if player not in awaited(state):
        if not has_left(state, player):
            check_seated(player, state.table.seats, "player")
        return None
    if state.ability == BENDT:
        return _Seat(state, player).discard()
    legal = list(moves_of(state, player))
    if len(legal) > 1 and player in state.table.seats:
        # An unknown hand could play most of the deck, so compare an evenly spaced sample.
        legal = legal[:: 1 + len(legal) // _MOST_MOVES_COMPARED] if state.phase == "play" else legal
        costs = list(map(_Seat(state, player).cost, legal))
        good = min(costs) + _COST_TOLERANCE
        legal = [move for move, cost in zip(legal, costs, strict=True) if cost <= good]
    if len(legal) == 1:
        return legal[0]
    return legal[int(roll(seed, f"suggest/{state.step}/{player}") * len(legal))]


def tricks_in(hand: Hand, state: GameState) -> float:
    """How many tricks the hand may be expected to take."""
    others = state.table.hands - 1
    return float(sum([_CHANCE_UNBEATEN[card] ** others for card in hand]))


class _Seat:
    def __init__(self, state: State, name: str) -> None:
        self.view, self.name = view_for(state, name), name
        me = player_called(self.view, name)
        self.hand, self.guess = me.hand, tricks_in(me.hand, self.view)
        self.need = round(self.guess) if me.bid is None else me.bid - me.won
        self.order = playing_order(self.view)

    def cost(self, move: Move) -> float:
        """The lower the better."""
        view = self.view
        match move:
            case moves.Bid():
                # A little under the guess: it is easier to lose a trick than to find one.
                return abs(move.bid - 0.9 * self.guess) + move.cannonball
            case moves.Play():
                wins, gone = self._chance_to_win(move.card), (as_held(move.card),)
                return wins * self._distance_from_bid(-1, gone) + (
                    1 - wins
                ) * self._distance_from_bid(0, gone)
            case moves.Plank():
                winner = settle(view.trick, self.order, view.options, move.index).winner
                return self._distance_from_bid(-1 if winner == self.name else 0)
            case moves.ChangeBid():
                return self._distance_from_bid(move.by)
            case moves.Wager():
                return move.points * (self._distance_from_bid(0) - 0.4)
            case moves.ChooseLeader():
                # The next seat leads, so that this one plays last.
                seats = view.table.seats
                return (seats[move.target] - seats[self.name] - 1) % len(seats)
            case moves.Force() if move.target != self.name:
                # The player who is furthest ahead.
                return sum([p.score > player_called(view, move.target).score for p in view.players])
        return float("inf")

    def discard(self) -> moves.Discard:
        """From the cards as the hand shows them: naming unknown ones gives thousands of pairs."""
        hand = loose_cards(self.view, self.name)
        choices = combinations(hand[-_MOST_MOVES_COMPARED // 2 :], bendt_draws(self.view))
        gone = min(choices, key=lambda cards: self._distance_from_bid(0, cards))
        as_in_next = [None, *could_hold(hand, self.view.table.deck)]
        return moves.Discard(self.name, tuple(sorted(gone, key=as_in_next.index)))

    def _distance_from_bid(self, change: int, gone: Hand = ()) -> float:
        """How far from the bid the hand would end without `gone`, if the need were to `change`."""
        need, guess = self.need + change, self.guess - tricks_in(gone, self.view)
        if not 0 <= need <= len(self.hand) - len(gone):
            return 2 + abs(need - guess)
        if TIGRESS in self.hand and TIGRESS not in gone:
            # She can take a trick or not, as it suits.
            return abs(need - guess + 0.4) - 0.3
        return abs(need - guess)

    def _chance_to_win(self, card: PlayedCard) -> float:
        """Allows for the later players who could beat the card but do not want the trick."""
        cards = (*self.view.trick, card)
        if winner_so_far(cards, self.order, self.view.options) != self.name:
            return 0
        return float(_CHANCE_UNBEATEN[card] ** (0.7 * (len(self.order) - len(cards))))
