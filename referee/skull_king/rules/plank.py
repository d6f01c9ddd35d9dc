"""Walk the Plank: when all have played, one pirate leaves the trick."""

from collections.abc import Sequence

from referee.core.errors import ImpossibleState, InvalidRequest
from referee.core.rules import Violation
from referee.core.words import listed
from referee.skull_king import catalogue
from referee.skull_king.cards import CARDS, PLANK, TIGRESS, TIGRESS_PIRATE, PlayedCard, Row
from referee.skull_king.moves import Plank
from referee.skull_king.options import Options
from referee.skull_king.state import GameState

_CANNOT_WALK = catalogue.INVALID_TARGET.because(
    "not-a-pirate-in-the-trick",
    "{player} must choose one of the pirates in the trick to walk the plank.",
    rule=catalogue.PLANK,
)
_NOT_THE_TIGRESS = catalogue.INVALID_TARGET.because(
    "tigress-does-not-walk",
    "{player} must choose another pirate: the Tigress does not walk the plank.",
    rule=catalogue.PLANK,
)


def can_walk(card: Row, options: Options) -> bool:
    return card.kind == "pirate" and (card.held_as != TIGRESS or options.plank_takes_tigress)


def candidates(cards: Sequence[PlayedCard], options: Options) -> list[int]:
    """The index of each card that the trick's plank could take."""
    if PLANK not in cards:
        return []
    return [
        index
        for index, card in enumerate(cards)
        if card in CARDS and can_walk(CARDS[card], options)
    ]


def walker(
    cards: Sequence[PlayedCard], chosen: int | None, options: Options, *path: str | int
) -> int | None:
    """The index of the card that walks. It need be `chosen` only where there is a choice."""
    pirates = candidates(cards, options)
    if chosen in pirates or (chosen is None and len(pirates) < 2):
        return pirates[0] if chosen is None and pirates else chosen
    choices = listed([f"{index} ({cards[index]})" for index in pirates], "or")
    if chosen is None:
        raise InvalidRequest(f"Say which pirate walks the plank: {choices}.", *path, "plank_index")
    message = f"The pirate who walks is {choices}." if pirates else "No one walks the plank here."
    raise ImpossibleState(message, *path, "plank_index")


def legal(state: GameState, name: str) -> list[Plank]:
    return [Plank(name, index) for index in candidates(state.trick, state.options)]


def check(state: GameState, move: Plank) -> Violation | None:
    if move.index in (indexes := candidates(state.trick, state.options)):
        return None
    tigress = (move.index, TIGRESS_PIRATE) in enumerate(state.trick)
    return (_NOT_THE_TIGRESS if tigress else _CANNOT_WALK)(
        player=move.player, index=move.index, indexes=indexes
    )
