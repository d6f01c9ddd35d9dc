"""Rules, violation codes and violations, with those that every game has."""

from dataclasses import dataclass, field, replace

from referee.core.words import sentence


@dataclass(frozen=True)
class Rule:
    id: str
    text: str


@dataclass(slots=True)
class Violation:
    """Why a move is illegal: a stable code, the rule's id, and the values in the message."""

    code: str
    rule: str
    params: dict[str, object]
    _template: str = field(repr=False)

    @property
    def message(self) -> str:
        """A sentence for the player who moved. It names no card of another hand."""
        return sentence(self._template, self.params)


def explained(violation: Violation, why: str) -> Violation:
    """The violation with one more of our own sentences."""
    return replace(violation, _template=f"{violation._template} {why}")


@dataclass(frozen=True)
class Code:
    """One way to break a rule."""

    code: str
    rule: Rule

    def violated(self, template: str, /, **params: object) -> Violation:
        return Violation(self.code, self.rule.id, params, template)


SEATS = Rule("seats", "Only the players listed in the state move, each under their own name.")
NO_MOVE_AFTER_END = Rule("no-move-after-end", "Once the game is over, no move is made.")
CARD_IN_HAND = Rule("card-in-hand", "A player can only play, show or give up a card they hold.")
CARD_SUPPLY = Rule(
    "card-supply", "An unknown card can only turn out to be one that the deck has a copy left of."
)
CARD_COUNT = Rule(
    "card-count",
    "A choice of cards names as many as the rules ask for, and a deal no more than are unknown.",
)
SECRETS = Rule(
    "secrets", "A seat sees its own cards and choices, and what the whole table has seen."
)
SHARED_RULES = (SEATS, NO_MOVE_AFTER_END, CARD_IN_HAND, CARD_SUPPLY, CARD_COUNT, SECRETS)

GAME_OVER = Code("game-over", NO_MOVE_AFTER_END)
UNKNOWN_PLAYER = Code("unknown-player", SEATS)
WRONG_CARD_COUNT = Code("wrong-card-count", CARD_COUNT)
CARD_NOT_IN_HAND = Code("card-not-in-hand", CARD_IN_HAND)
CARD_NOT_AVAILABLE = Code("card-not-available", CARD_SUPPLY)


def game_over(winners: tuple[str, ...]) -> Violation:
    return GAME_OVER.violated("The game is over: {winners} won.", winners=winners)


def unknown_player(player: str, players: tuple[str, ...]) -> Violation:
    return UNKNOWN_PLAYER.violated(
        "{player} is not at this table. The players are {players}.", player=player, players=players
    )
