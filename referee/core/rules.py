"""Rules, violation codes and violations, with those that every game has."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import reduce
from string import Formatter
from typing import Any, NamedTuple

from referee.core.messages import Message, Phrase
from referee.core.words import counted, listed

# Met by a table whose options have all the values of any one of the mappings.
Needs = tuple[Mapping[str, object], ...]


class Clause(NamedTuple):
    """Whole sentences of a rule's text, for the tables that meet its `needs`."""

    english: str
    needs: Needs


def when(english: str, /, **options: object) -> Clause:
    return Clause(english, (options,))


class Rule:
    """A rule's text is those of its `clauses` that apply. `{loot_points}` is that option's value.

    The rule is in play at the tables that meet its `needs`.
    """

    # Under the game's default options.
    text: Message

    def __init__(self, id: str, *clauses: str | Clause, needs: Needs = ({},)) -> None:
        self.id, self.needs = id, needs
        every = [when(each) if isinstance(each, str) else each for each in clauses]
        self._clauses = [(Phrase(f"rule:{id}", each.english), each.needs) for each in every]

    def text_for(self, options: Any) -> Message:
        """For a rule that is not in play, what it would say with its card or variant added."""
        said = [phrase for phrase, needs in self._clauses if _meets(options, needs)]
        return reduce(Message.then, [Message(phrase, vars(options)) for phrase in said])

    def is_in_play(self, options: Any) -> bool:
        return _meets(options, self.needs)


def any_on(*options: str) -> Needs:
    return tuple([{option: True} for option in options])


def _meets(options: Any, needs: Needs) -> bool:
    return any(all(getattr(options, name) == each[name] for name in each) for each in needs)


@dataclass(slots=True, init=False)
class Violation:
    """Why a move is illegal. `reason` is the exact cause: with `params`, enough to word it."""

    code: str
    rule: str
    params: dict[str, object]
    reason: str
    sentence: Message = field(repr=False)

    def __init__(
        self,
        code: str,
        rule: str,
        params: dict[str, object],
        reason: str = "",
        sentence: Message | None = None,
        *,
        _template: str = "",
    ) -> None:
        if sentence is None:
            # The first release took an English template as its fourth and last argument.
            reason, sentence = code, _AS_GIVEN(text=_filled(_template or reason, params))
        self.code, self.rule, self.params = code, rule, params
        self.reason, self.sentence = reason, sentence

    @property
    def message(self) -> str:
        """A sentence for the player who moved. It names no card of another hand."""
        return str(self.sentence)


_AS_GIVEN = Phrase("as-given", "{text}")


def _filled(template: str, params: Mapping[str, object]) -> str:
    """In such a template, `{cards:or}` joins a list with that word and `{coins:coin}` counts."""
    filled = ""
    for text, name, spec, _ in Formatter().parse(template):
        value = params[name] if name else ""
        if isinstance(value, int) and spec:
            value = counted(value, spec)
        items = value if isinstance(value, tuple | list) else [value]
        filled += text + listed(items, spec or "and")
    return filled


@dataclass(frozen=True)
class Code:
    """One way to break a rule."""

    code: str
    rule: Rule

    def because(
        self,
        reason: str,
        english: str,
        plural: str | None = None,
        count: str = "count",
        *,
        rule: Rule | None = None,
    ) -> "Cause":
        """`rule` is for a cause that breaks another rule than the code usually does."""
        return Cause(Code(self.code, rule or self.rule), Phrase(reason, english, plural, count))


@dataclass(frozen=True)
class Cause:
    """One exact cause of a code. Call it with the violation's `params`."""

    code: Code
    phrase: Phrase

    def __call__(self, /, **params: object) -> Violation:
        code, phrase = self.code, self.phrase
        return Violation(code.code, code.rule.id, params, phrase.id, Message(phrase, params))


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

_WON = GAME_OVER.because("game-over", "The game is over: {winners} won.")
_SHARED_WIN = GAME_OVER.because("game-over-shared", "The game is over: {winners} share the win.")
NOT_AT_THE_TABLE = UNKNOWN_PLAYER.because(
    "not-at-the-table", "{player} is not at this table. The players are {players}."
)


def game_over(winners: tuple[str, ...]) -> Violation:
    return (_SHARED_WIN if len(winners) > 1 else _WON)(winners=winners)


def unknown_player(player: str, players: tuple[str, ...]) -> Violation:
    return NOT_AT_THE_TABLE(player=player, players=players)


def stale_step(code: Code) -> Cause:
    """For a move that names another step than the state's. Each game has its own rule for it."""
    return code.because("stale-step", "That move came too late or twice: the game has moved on.")
