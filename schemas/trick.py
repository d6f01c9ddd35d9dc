"""Skull King's questions about one trick."""

from collections.abc import Sequence

from referee.skull_king.options import (
    DEFAULTS,
    MOST_PLAYERS,
    MOST_PLAYERS_WITHOUT_EXPANSION,
    Options,
)
from referee.skull_king.questions import trick_result
from referee.skull_king.results import TrickResult
from referee.skull_king.rules.bonus_notes import Condition, Unpaid, conditions, unpaid
from referee.skull_king.rules.trick import plays_of

from .fields import Integer, Json, List, Name
from .options import OptionsField
from .record import Nested, Record, record
from .skull_king import (
    DERIVE,
    Hand,
    PlayedCard,
    SkullKingOptions,
    Suit,
    at_most,
    with_option,
    write_trick,
)

# The Last Volley adds a card.
_MOST_CARDS = MOST_PLAYERS + 1


def _seats(seats: int) -> Json:
    return {
        "if": with_option("last_volley"),
        "then": at_most("cards", seats + 1),
        "else": at_most("cards", seats),
    }


class SkullKingTrickRequest(Record):
    """A trick, whole or so far."""

    conditions = {  # noqa: RUF012 (declared by Record)
        "if": with_option("expansion"),
        "then": _seats(MOST_PLAYERS),
        "else": _seats(MOST_PLAYERS_WITHOUT_EXPANSION),
    }

    cards = List(
        PlayedCard(),
        "In playing order. The Last Volley's second card is last. On a black lead a plain `wild-15`"
        " is taken too, as green.",
        shortest=1,
        longest=_MOST_CARDS,
        required=True,
    )
    players = List(Name(), "Who played each card.", longest=_MOST_CARDS, allow_none=True)
    options = OptionsField(SkullKingOptions)
    plank_index = Integer(
        "The card that walks the plank, where there is a choice.", allow_none=True
    )


SkullKingTrickAnswer = record(
    "SkullKingTrickAnswer",
    "Who wins a trick and why, with the options that were used. Indexes count from 0.",
    {
        **DERIVE.fields(TrickResult),
        "conditions": List(Nested(DERIVE.record(Condition)), required=True),
        "unpaid": List(Nested(DERIVE.record(Unpaid)), required=True),
        "options": Nested(SkullKingOptions, required=True),
    },
)


def trick_answer(
    cards: Sequence[str],
    players: Sequence[str] | None = None,
    options: Options = DEFAULTS,
    plank_index: int | None = None,
) -> Json:
    result = trick_result(cards, players, options, plank_index)
    plays = plays_of(cards, players or [None] * len(cards))
    return write_trick(result) | {
        "conditions": conditions(plays, result, options),
        "unpaid": list(unpaid(plays, result, options)),
        "options": options,
    }


class SkullKingPlayableRequest(Record):
    """A hand, and the trick that it is to play to."""

    hand = Hand("`null` is an unknown card, which may be any that is not seen.", required=True)
    trick = List(PlayedCard(), "The cards so far.", longest=_MOST_CARDS - 1, required=True)
    options = OptionsField(SkullKingOptions)


class SkullKingPlayableAnswer(Record):
    """What a hand may play, with the options that were used."""

    lead_suit = Suit("The suit to follow, if there is one.", required=True, allow_none=True)
    playable = List(PlayedCard(), "Each card once, as it would be played.", required=True)
    options = Nested(SkullKingOptions, required=True)
