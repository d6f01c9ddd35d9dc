"""Coup's cards, options, state, moves and rulings."""

from functools import partial
from typing import get_args

from referee.coup import cards, state
from referee.coup.actions import PendingAction
from referee.coup.events import EVENTS
from referee.coup.game import GAME
from referee.coup.moves import Move
from referee.coup.options import Options
from referee.coup.ruling import ChallengeResult, Delta

from .derive import MOST_CARDS, Deriver
from .fields import Choice, Integer, List, Name, Text
from .options import OptionsField, options_schema
from .record import Nested, Record
from .wire import Wire, format_field, seed_field

Card = partial(Choice, cards.BOX, component="CoupCard", noun="a character")
Allegiance = partial(Choice, get_args(state.Allegiance), component="CoupAllegiance")
Cards = partial(List, Card(allow_none=True), longest=MOST_CARDS)

CoupOptions = options_schema("CoupOptions", Options)


class CoupPlayer(Record):
    """A seat. Only `name` is needed. `null` is an unknown card."""

    builds = state.Player

    name = Name(required=True)
    coins = Integer("Left out, 2. Between turns, a player who is out has none.")
    cards = Cards("Face down. Left out, unknown cards that make two with `revealed`.")
    revealed = Cards("Face up. One is unknown only after a `forfeit`.")
    drawn = Cards("Drawn for an exchange.")
    shown = Card("The card shown to an examiner. Only their two views have it.", allow_none=True)
    allegiance = Allegiance("With `reformation`. Left out, seats alternate.", allow_none=True)


class CoupPending(Record):
    """The action that the player on turn has declared and paid for. It holds no secret."""

    builds = state.Pending

    action = Choice(get_args(PendingAction), required=True)
    phase = Choice(get_args(state.PendingPhase), required=True)
    target = Name(allow_none=True)
    blocker = Name(allow_none=True)
    block_card = Card("The character that the blocker claims.", allow_none=True)
    challenger = Name("Who disputes the block if there is one, else the action.", allow_none=True)
    loser = Name("Who is to lose a card: for the challenge, or as the target.", allow_none=True)
    passed = List(Name(), "Who has passed in the open window.", longest=GAME.most_players)


class CoupState(Record):
    """A game of Coup at one moment. Only `players` is needed."""

    format = format_field()
    options = OptionsField(CoupOptions)
    seed = seed_field()
    draws = Integer("How many times cards were drawn. It labels the next seeded draw.")
    turn = Name("Whose turn it is. Left out, the first player who is still in.")
    players = List(
        Nested(CoupPlayer),
        "In playing order, each with a unique name.",
        shortest=2,
        longest=GAME.most_players,
        required=True,
    )
    reserve = Integer("With `reformation`, the coins paid for conversions.")
    pending = Nested(CoupPending, "`null` between turns.", allow_none=True)
    window = Integer("Grows whenever a new chance to challenge or block opens.")


class CoupParams(Record):
    """The values in a violation's message, for a client's own wording."""

    player = Name("Who moved, unless it was the host.")
    players = List(Name(), "Who may be named.")
    winners = List(Name())
    awaited = List(Name())
    target = Name()
    move = Text("The move's type.")
    action = Text()
    phase = Text()
    option = Text("The option that decides whether the move is in the game.")
    allegiance = Allegiance()
    card = Card(allow_none=True)
    cards = List(Card(), "The characters that block the action.")
    copies = Integer("How many of the card the deck has.")
    coins = Integer("How many the player has.")
    cost = Integer()
    window = Integer("The move's.")
    current_window = Integer("The state's.")
    expected = Integer("A number of cards.")
    given = Integer("A number of cards.")


DERIVE = Deriver("Coup", {cards.Card: Card, state.Allegiance: Allegiance})

WIRE = Wire(
    game=GAME,
    prefix=DERIVE.prefix,
    phases=get_args(state.Phase),
    options=CoupOptions,
    state=CoupState,
    moves=DERIVE.moves(Move),
    event=DERIVE.event(EVENTS),
    delta=DERIVE.record(Delta),
    params=CoupParams,
    outcome={
        "challenge": Nested(
            DERIVE.record(ChallengeResult),
            "Set when the move settled a challenge.",
            required=True,
            allow_none=True,
        )
    },
    write_outcome=lambda ruling: {"challenge": ruling.challenge},
    write_state=lambda state: state,
    seating={},
)
