"""Coup's cards, options, state, moves and rulings."""

from functools import partial
from typing import get_args

from referee.core.messages import title
from referee.coup import cards, state
from referee.coup.action_table import EVERY_ROW, PendingAction, PendingPhase
from referee.coup.catalogue import OPTION_OF
from referee.coup.events import EVENTS
from referee.coup.game import GAME
from referee.coup.moves import Move
from referee.coup.options import Options
from referee.coup.questions import InfluenceLost
from referee.coup.ruling import ChallengeResult, Delta

from .derive import MOST_CARDS, Deriver
from .fields import Boolean, Choice, Integer, Json, List, Name, Text
from .options import OptionsField, options_schema
from .record import Nested, Record
from .wire import Wire, format_field, seed_field

Card = partial(Choice, cards.BOX, component="CoupCard", noun="a character")
Allegiance = partial(Choice, get_args(state.Allegiance), component="CoupAllegiance")
Cards = partial(List, Card(allow_none=True), longest=MOST_CARDS)

CoupOptions = options_schema("CoupOptions", Options)

_DRAFTED = {"required": ["two_player_draft"], "properties": {"two_player_draft": {"const": True}}}
_DRAFT_NEEDS_TWO = {
    "if": {"required": ["options"], "properties": {"options": _DRAFTED}},
    "then": {"properties": {"players": {"maxItems": 2}}},
}


class CoupPlayer(Record):
    """A seat. Only `name` is needed. `null` is an unknown card."""

    builds = state.Player

    name = Name(required=True)
    coins = Integer("Left out, 2. Between turns, a player who is out has none.")
    cards = Cards(
        "Face down. Left out, unknown cards that make two with `revealed`. In the phase `draft`,"
        " only the pick, once it is made."
    )
    revealed = Cards("Face up. One is unknown only after a `forfeit`.")
    drawn = Cards("Drawn for an exchange.")
    shown = Card("The card shown to an examiner. Only their two views have it.", allow_none=True)
    allegiance = Allegiance("With `reformation`. Left out, seats alternate.", allow_none=True)


class CoupPending(Record):
    """The action that the player on turn has declared and paid for. It holds no secret."""

    builds = state.Pending

    action = Choice(get_args(PendingAction), required=True)
    phase = Choice(get_args(PendingPhase), required=True)
    target = Name(allow_none=True)
    blocker = Name(allow_none=True)
    block_card = Card("The character that the blocker claims.", allow_none=True)
    challenger = Name("Who disputes the block if there is one, else the action.", allow_none=True)
    loser = Name("Who is to lose a card: for the challenge, or as the target.", allow_none=True)
    passed = List(Name(), "Who has passed in the open window.", longest=GAME.most_players)


class CoupDraft(Record):
    """The two-player draft. It stays in the state all game."""

    builds = state.Draft

    to_pick = List(Name(), "Who has yet to pick. Left out or empty, the draft is over.", longest=2)
    picks = List(
        Card(allow_none=True),
        "Each seat's pick: `null` if it is unknown or not made. A view has only its seat's own.",
        shortest=2,
        longest=2,
    )
    blind = Boolean("A pick may be `null`, as at a real table. Left out, whether there is no seed.")


class CoupState(Record):
    """A game of Coup at one moment. Only `players` is needed."""

    conditions = _DRAFT_NEEDS_TWO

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
    draft = Nested(
        CoupDraft,
        "With `two_player_draft`. Left out, it is about to start, or is over with unknown picks if"
        " a player has cards or an action is pending.",
        allow_none=True,
    )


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


class CoupActionEntry(Record):
    """A row of the table of actions."""

    name = Text("The move's type.", required=True)
    title = Text(required=True)
    claim = Text(required=True, allow_none=True)
    claims_none = Boolean("The claim is to hold no such card.", required=True)
    cost = Integer(required=True)
    own_cost = Integer("The cost with no target, if it differs.", required=True, allow_none=True)
    gain = Integer("Coins from the treasury.", required=True)
    needs_target = Boolean("The move must name another player.", required=True)
    blocked_by = List(Text(), required=True)
    option = Text("The option that puts the row in play, if any.", required=True, allow_none=True)


class CoupSideEntry(Record):
    """One of Reformation's sides."""

    name = Text(required=True)
    title = Text(required=True)


class CoupDeckEntry(Record):
    """How many of each character a table of this size plays with."""

    players = Integer(required=True)
    copies = Integer(required=True)


class CoupOptionalRule(Record):
    """A rule that holds only with an option."""

    rule = Text(required=True)
    option = Text(required=True)


def _write_catalogue(options: object) -> Json:
    actions = [
        {
            "name": terms.move.type,
            "title": title("action", terms.move.type),
            "claim": terms.claim,
            "claims_none": terms.denies,
            "cost": terms.cost,
            "own_cost": terms.own_cost,
            "gain": terms.gain,
            "needs_target": terms.hostile,
            "blocked_by": terms.blocked_by,
            "option": terms.option,
        }
        for terms in EVERY_ROW
    ]
    sides = get_args(state.Allegiance)
    return {
        "actions": actions,
        "sides": [{"name": side, "title": title("side", side)} for side in sides],
        "decks": [{"players": seats, "copies": copies} for seats, copies in cards.COPIES.items()],
        "optional_rules": [{"rule": rule.id, "option": name} for rule, name in OPTION_OF.items()],
    }


DERIVE = Deriver("Coup", {cards.Card: Card, state.Allegiance: Allegiance})

WIRE = Wire(
    game=GAME,
    prefix=DERIVE.prefix,
    phases=get_args(state.Phase),
    options=CoupOptions,
    state=CoupState,
    moves=DERIVE.moves(Move),
    event=DERIVE.event([*EVENTS, InfluenceLost]),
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
    seating=_DRAFT_NEEDS_TWO,
    catalogue={
        "actions": List(
            Nested(CoupActionEntry),
            "A row whose option is on replaces an earlier row of the same name.",
            required=True,
        ),
        "sides": List(Nested(CoupSideEntry), required=True),
        "decks": List(Nested(CoupDeckEntry), required=True),
        "optional_rules": List(Nested(CoupOptionalRule), required=True),
    },
    write_catalogue=_write_catalogue,
    # At a table of up to six. `decks` has the others.
    write_card=lambda name, options: {"copies": cards.COPIES[2]},
)
