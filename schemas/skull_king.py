"""Skull King's cards, options, state, moves and rulings."""

from functools import partial
from typing import Any, get_args

from referee.skull_king import cards, state
from referee.skull_king.events import EVENTS
from referee.skull_king.game import GAME
from referee.skull_king.moves import Move
from referee.skull_king.options import (
    CONFLICTS,
    DEFAULTS,
    EDITIONS,
    MOST_PLAYERS,
    MOST_PLAYERS_WITHOUT_EXPANSION,
    Options,
)
from referee.skull_king.results import Reason, RunningLine, TrickResult
from referee.skull_king.ruling import Delta, Outcome
from referee.skull_king.sheet import Standing

from . import skull_king_rules
from .derive import MOST_CARDS, Deriver
from .fields import Boolean, Choice, Integer, Json, List, Name, Text
from .options import OptionsField, options_schema
from .record import Nested, Record
from .wire import Wire, format_field, seed_field

_PLAYED = [played for card in cards.BOX for played in cards.CARDS[card].played_as]


class _PlayedCard(Choice):
    """It also reads a plain Wild 15, which the rules take on a black lead and no answer has."""

    def read(self, value: Any) -> Any:
        return value if value == cards.WILD_15 else super().read(value)


Card = partial(Choice, cards.BOX, component="SkullKingCard", noun="a card")
PlayedCard = partial(_PlayedCard, _PLAYED, component="SkullKingPlayedCard", noun="a card as played")
AnyCard = partial(
    Choice, [*_PLAYED, *sorted(cards.UNDECLARED)], component="SkullKingAnyCard", noun="a card"
)
Suit = partial(Choice, cards.SUITS, component="SkullKingSuit")
Hand = partial(List, Card(allow_none=True), longest=MOST_CARDS)
PlayedCards = partial(List, PlayedCard(), longest=MOST_CARDS)


def _has(option: str, value: object = True) -> Json:
    return {"required": [option], "properties": {option: {"const": value}}}


def _stands_at(option: str, value: object) -> Json:
    """The option is given that value, or is left out where the edition gives it."""
    editions = [name for name in EDITIONS if getattr(Options(edition=name), option) == value]  # type: ignore[arg-type]
    if not editions:
        return _has(option, value)
    edition: Json = {"properties": {"edition": {"enum": editions}}}
    if DEFAULTS.edition not in editions:
        edition["required"] = ["edition"]
    return {"anyOf": [_has(option, value), {"not": {"required": [option]}, **edition}]}


def with_option(option: str) -> Json:
    """JSON Schema for a request whose options turn this one on."""
    return {"required": ["options"], "properties": {"options": _has(option)}}


def at_most(field: str, items: int) -> Json:
    return {"properties": {field: {"maxItems": items}}}


SkullKingOptions = options_schema(
    "SkullKingOptions",
    Options,
    {
        "not": {
            "anyOf": [
                {"allOf": [_has(each.option), _stands_at(each.other, each.value)]}
                for each in CONFLICTS
            ]
        }
    },
)
SEATING = {
    "if": with_option("graybeard"),
    "then": at_most("players", 2),
    "else": {
        "if": with_option("expansion"),
        "else": at_most("players", MOST_PLAYERS_WITHOUT_EXPANSION),
    },
}


class SkullKingPlayer(Record):
    """A seat. Only `name` is needed."""

    builds = state.Player

    name = Name(required=True)
    hand = Hand("`null` is an unknown card. Left out, all that the player must hold are unknown.")
    bid = Integer("`null` while it is not made, or is hidden.", allow_none=True)
    has_bid = Boolean("Left out, whether `bid` is given. With a `null` bid, the bid is hidden.")
    cannonball = Boolean("Whether the bid is a cannonball: `null` where it is.", allow_none=True)
    won = Integer("Tricks taken this round.")
    bonus = Integer("Bonus points taken this round.")
    score = Integer("The total of earlier rounds; once the game is finished, of all.")
    wager = Integer("The points wagered with the Rascal this round.")
    allies = List(Name(), "The winner of each Loot that this player played.", longest=MOST_CARDS)
    discards = Hand("The cards put away with Bendt this round.")
    exact_bonus = Integer("The part of `bonus` that needs an exact bid under any scoring.")
    forfeited = Boolean("Whether the player has given up. The seat is played to the round's end.")


class SkullKingGraybeard(Record):
    """The third hand of a game with the option `graybeard`."""

    builds = state.Graybeard

    hand = Hand("Top card first.")
    won = Integer("Tricks taken this round.")
    follower = Name("Who plays after him when he leads: see the option `graybeard_follower`.")


class SkullKingTrick(Record):
    """A finished trick."""

    builds = state.Trick

    leader = Name(required=True)
    cards = PlayedCards("From the leader on. The Last Volley's second card is last.", required=True)
    plank_index = Integer("The card that walked the plank.", allow_none=True)


class SkullKingForced(Record):
    """The card that Mary Thorne has forced in this round."""

    builds = state.Forced

    player = Name("Who must play it.", required=True)
    trick = Integer("The trick of this round that it is for, from 1. Left out, the current one.")
    card = Card("`null` if it is unknown, another's secret, or played.", allow_none=True)


class SkullKingFirstMate(Record):
    """The abilities that the First Mate has captured. Each may be declined."""

    builds = state.FirstMate

    player = Name("Who uses them.", required=True)
    pirates = List(
        Card(), "Those still to use, the awaited one first.", longest=MOST_CARDS, required=True
    )


class SkullKingLeaver(Record):
    """A player who has left the table."""

    builds = state.Leaver

    name = Name(required=True)
    score = Integer("Their total when they left.")
    last_round = Integer("The last round that they were dealt cards in.", allow_none=True)


class SkullKingState(Record):
    """A game of Skull King at one moment. Only `round` and `players` are needed."""

    conditions = SEATING

    format = format_field()
    options = OptionsField(SkullKingOptions)
    seed = seed_field()
    round = Integer("From 1.", required=True)
    leader = Name("Who led this trick, or is to. Left out, the round's first leader.")
    trick = PlayedCards("This trick's cards so far, from the leader on.")
    tricks_played = Integer(
        "Finished tricks of this round. Left out, what the hands imply, or else the sum of `won`."
    )
    history = List(
        Nested(SkullKingTrick),
        "This round's finished tricks, or the latest of them. Cards left out are unknown.",
        longest=MOST_CARDS,
    )
    players = List(
        Nested(SkullKingPlayer),
        "In playing order, each with a unique name.",
        shortest=2,
        longest=MOST_PLAYERS,
        required=True,
    )
    graybeard = Nested(SkullKingGraybeard, allow_none=True)
    ability = Choice(
        get_args(state.Ability),
        "The pirate whose ability `leader` is to use.",
        component="SkullKingAbility",
        allow_none=True,
    )
    undealt_seen_by = Name("Who has seen the undealt cards, with Juanita.", allow_none=True)
    undealt = Hand("Those cards. Only that player's view has them.", allow_none=True)
    finished = Boolean("Whether the last round is scored, or all but one have forfeited.")
    forced = Nested(SkullKingForced, allow_none=True)
    first_mate = Nested(SkullKingFirstMate, allow_none=True)
    bendt_declined = Boolean("Whether a captured Bendt's cards went straight to the discards.")
    sits_out = Name(
        "Who played the Last Volley in a finished trick. Left out, what `history` shows.",
        allow_none=True,
    )
    plank_chooser = Name(
        "Who is to choose a pirate for the plank. It follows from `trick`.", allow_none=True
    )
    left = List(Nested(SkullKingLeaver), "In the order of leaving.", longest=MOST_PLAYERS)
    first_leader = Name(
        "Who led this round first. With `null`, the seat that the round's number gives.",
        allow_none=True,
    )


class SkullKingReason(Record):
    """Why a trick went as it did."""

    rule = Text("The id of the rule in `/rules`.", required=True)
    changed_by = List(
        PlayedCard(), "The plank, Davy Jones or sea monster that acted.", required=True
    )
    message = Text(required=True)


class SkullKingParams(Record):
    """The values in a violation's message, for a client's own wording."""

    player = Name("Who moved.")
    players = List(Name(), "Who may be named.")
    winners = List(Name())
    awaited = List(Name())
    awaited_move = Text("The type of the move that the game waits for.")
    target = Name()
    move = Text("The move's type.")
    phase = Text()
    option = Text("The option that would allow the move.")
    card = AnyCard(allow_none=True)
    held = List(Card(), "The mover's cards of the lead suit.")
    forced = Card("The mover's forced card.")
    index = Integer()
    indexes = List(Integer(), "The cards of the trick that can walk the plank.")
    copies = Integer("How many of the card the deck has.")
    suit = Suit()
    trick = Integer("The trick of this round, from 1, in which the suit was not followed.")
    bid = Integer()
    by = Integer()
    points = Integer()
    cards_dealt = Integer()
    expected = Integer("A number of cards.")
    given = Integer("A number of cards.")


DERIVE = Deriver(
    "SkullKing",
    {
        cards.Card: Card,
        cards.PlayedCard: PlayedCard,
        cards.AnyCard: AnyCard,
        cards.Suit: Suit,
        Reason: partial(Nested, SkullKingReason),
        Options: partial(Nested, SkullKingOptions),
    },
)


def write_trick(trick: TrickResult) -> Json:
    reason = trick.reason
    written = {"rule": reason.rule, "changed_by": reason.changed_by, "message": reason.sentence}
    return vars(trick) | {"reason": written}


def _write_outcome(ruling: Outcome) -> Json:
    return {"trick": ruling.trick and write_trick(ruling.trick), "scores": ruling.scores}


def _write_state(state: state.GameState) -> Json:
    data = vars(state).copy()
    del data["table"]
    if state.undealt is None:
        del data["undealt"]
    return data


WIRE = Wire(
    game=GAME,
    prefix=DERIVE.prefix,
    phases=get_args(state.Phase),
    options=SkullKingOptions,
    state=SkullKingState,
    moves=DERIVE.moves(Move),
    event=DERIVE.event(EVENTS),
    delta=DERIVE.record(Delta),
    params=SkullKingParams,
    outcome={
        "trick": Nested(
            DERIVE.record(TrickResult),
            "Set when the move ended a trick.",
            required=True,
            allow_none=True,
        ),
        "scores": List(
            Nested(DERIVE.record(RunningLine)),
            "Set when the move ended a round.",
            required=True,
            allow_none=True,
        ),
    },
    write_outcome=_write_outcome,
    write_state=_write_state,
    seating=SEATING,
    position={
        "cards_dealt": Integer("To each seat, in this round.", required=True),
        "lead_suit": Suit(
            "The suit that the next card must follow.", required=True, allow_none=True
        ),
        "winning": Name("Who would take the trick as it stands.", required=True, allow_none=True),
        "standings": List(
            Nested(DERIVE.record(Standing)),
            "By the rounds that are scored. Whoever has given up ranks below all who have not.",
            required=True,
        ),
    },
    catalogue=skull_king_rules.FIELDS,
    write_catalogue=skull_king_rules.write,
    card=skull_king_rules.CARD_FIELDS,
    write_card=skull_king_rules.write_card,
)
