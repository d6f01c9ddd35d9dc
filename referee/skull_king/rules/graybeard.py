"""Graybeard: the third hand of a two-player game, which neither bids nor scores."""

from collections.abc import Sequence

from referee.core.errors import ImpossibleState, InvalidRequest
from referee.core.frozen import UNSET, evolve, fill
from referee.core.messages import Phrase
from referee.core.rules import CARD_NOT_IN_HAND, UNKNOWN_PLAYER, Cause, Violation
from referee.core.table import check_figure, check_seated
from referee.skull_king import catalogue
from referee.skull_king.cards import TIGRESS_PIRATE, PlayedCard, as_held
from referee.skull_king.moves import Bid, Forfeit
from referee.skull_king.options import Options
from referee.skull_king.state import GRAYBEARD, GameState, Graybeard

NAME = GRAYBEARD

_DOES_NOT_BID = UNKNOWN_PLAYER.because(
    "graybeard-does-not-bid", "{player} does not bid: only {players} do."
)
_DOES_NOT_LEAVE = UNKNOWN_PLAYER.because(
    "graybeard-does-not-leave", "{player} cannot give up the game: only {players} can."
)
NEVER_MAKES: dict[type, Cause] = {Bid: _DOES_NOT_BID, Forfeit: _DOES_NOT_LEAVE}
_NOT_ON_TOP = CARD_NOT_IN_HAND.because(
    "not-the-top-card", "{player} turns up his top card, and it is not {card:card.a}."
)
_MUST_ESCAPE = catalogue.GRAYBEARD_MUST_ESCAPE.because(
    "graybeard-must-escape", "{player} always plays the Tigress as an escape."
)
_FOR_TWO = Phrase(
    "graybeard-is-for-two", "Graybeard joins a game of two players, not one of {players}."
)


def is_among(options: Options, *names: str | None) -> bool:
    """Without the option, a player may have his name."""
    return options.graybeard and NAME in names


def playing_order(names: Sequence[str], leader: str, follower: str) -> tuple[str, ...]:
    """He plays second. When he leads, `follower` plays after him."""
    first = follower if leader == NAME else leader
    other = names[first == names[0]]
    return (NAME, first, other) if leader == NAME else (first, NAME, other)


def check_top_card(state: GameState, top: str | None, card: PlayedCard) -> Violation | None:
    """He turns up his top card, whatever was led."""
    held = as_held(card)
    if top not in (None, held) and held in state.table.deck.copies:
        return _NOT_ON_TOP(player=NAME, card=held)
    return None


def check_declaration(card: PlayedCard) -> Violation | None:
    return _MUST_ESCAPE(player=NAME) if card == TIGRESS_PIRATE else None


def check_escapes(
    cards: Sequence[PlayedCard], seats: Sequence[str | None], *path: str | int
) -> None:
    if (TIGRESS_PIRATE, NAME) in zip(cards, seats, strict=False):
        message = "Graybeard's Tigress is always an escape."
        raise ImpossibleState(message, *path, cards.index(TIGRESS_PIRATE))


def complete(state: GameState, first_leader: str) -> None:
    """Checks his part of a new state, and fills in what it leaves out but for his hand."""
    if not state.options.graybeard:
        raise ImpossibleState("Graybeard plays only with the option graybeard.", "graybeard")
    if len(state.players) > 2:
        raise InvalidRequest(_FOR_TWO(players=len(state.players)), "options", "graybeard")
    if NAME in state.table.seats:
        message = "With the option graybeard, that name is his, and he is not one of the players."
        raise ImpossibleState(message, "players", state.table.seats[NAME], "name")
    graybeard = state.graybeard or Graybeard()
    if state.options.graybeard_follower == "round-leader":
        if state.leader == NAME and graybeard.follower not in (UNSET, first_leader):
            message = f"At this table the round's first leader, {first_leader}, follows Graybeard."
            raise ImpossibleState(message, "graybeard", "follower")
        graybeard = evolve(graybeard, follower=first_leader)
    elif graybeard.follower is UNSET or state.leader != NAME:
        leaders = [first_leader, *(trick.leader for trick in state.history), state.leader]
        graybeard = evolve(graybeard, follower=[who for who in leaders if who != NAME][-1])
    check_seated(graybeard.follower, state.table.seats, "graybeard", "follower")
    check_figure(graybeard.won, 0, "graybeard", "won")
    if state.ability and state.leader == NAME:
        raise ImpossibleState("Graybeard uses no ability.", "ability")
    fill(state, graybeard=graybeard)
