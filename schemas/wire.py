"""A game on the wire: its own schemas, and from them those of the routes that all games have."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from referee.core.game import Game
from referee.core.hosting import NOT_YOUR_MOVE
from referee.core.table import FORMAT

from .fields import Boolean, Choice, Field, Integer, Json, List, Name, Seed, Text
from .options import OptionsField
from .record import Nested, Record, Tagged, record

MOST_MOVES = 5000


@dataclass(frozen=True, kw_only=True)
class Wire:
    game: Game[Any, Any, Any]
    # The start of its schemas' names.
    prefix: str
    phases: Sequence[str]
    options: type[Record]
    # Loads as keyword arguments: whether a state is possible is asked after all is well formed.
    state: type[Record]
    moves: Sequence[type[Record]]
    event: Field
    delta: type[Record]
    params: type[Record]
    # What a ruling has in this game alone, and how it is written.
    outcome: dict[str, Field]
    write_outcome: Callable[[Any], Json]
    write_state: Callable[[Any], object]
    # JSON Schema for what the options ask of `players`.
    seating: Json
    # What a position has in this game alone. Each is written from the state's property of its name.
    position: Mapping[str, Field] = field(default_factory=dict)
    # What `/rules` has in this game alone, and how it is written; and the same for each card.
    catalogue: Mapping[str, Field] = field(default_factory=dict)
    write_catalogue: Callable[[Any], Json] = lambda options: {}
    card: Mapping[str, Field] = field(default_factory=dict)
    write_card: Callable[[str, Any], Json] = lambda name, options: {}

    @cached_property
    def move(self) -> Tagged:
        return Tagged(self.prefix + "Move", self.moves, required=True)

    @cached_property
    def shared(self) -> "SharedSchemas":
        return SharedSchemas(self)


def format_field() -> Field:
    return Integer("The version of this format.", minimum=FORMAT, maximum=FORMAT)


def seed_field() -> Field:
    text = "With a seed the referee deals and draws. Without one, new cards are unknown."
    return Seed(text + " Keep it secret.", allow_none=True)


class SharedSchemas:
    """The requests and answers of the routes that every game has."""

    def __init__(self, wire: Wire) -> None:
        self.wire = wire
        self._add_requests()
        self._add_answers()

    def _record(self, name: str, description: str, **fields: Field) -> type[Record]:
        return record(self.wire.prefix + name, description, fields)

    def _add_requests(self) -> None:
        wire, state = self.wire, Nested(self.wire.state, required=True)
        self.judge = self._record(
            "JudgeRequest",
            "A state, and a move to rule on.",
            state=state,
            move=wire.move,
            step=Text(
                "The `step` of the position that the move was chosen in. If it is not the state's,"
                " the ruling is `stale-move`.",
                allow_none=True,
            ),
        )
        self.suggest = self._record(
            "SuggestRequest",
            "A state, and whom to stand in for.",
            state=state,
            player=Name("Leave it out for every awaited player.", allow_none=True),
            seed=Seed("Varies the play. The state's own seed is never read.", allow_none=True),
        )
        self.sample = self._record(
            "SampleRequest",
            "A state with unknown cards, such as a seat's view.",
            state=state,
            seed=Seed(
                "The same seed gives the same sample. Left out, one is made.", allow_none=True
            ),
        )
        self.legal_moves = self._record("LegalMovesRequest", "A state.", state=state)
        self.view = self._record(
            "ViewRequest",
            "A state, and the seat that looks at it.",
            state=state,
            player=Name("Leave it out for a spectator.", allow_none=True),
        )
        self.replay = self._record(
            "ReplayRequest",
            "A state, and the moves that were made from it.",
            state=state,
            # Not `maxItems`: past a limit of the service comes 413, not a broken schema's 422.
            moves=List(wire.move, f"At most {MOST_MOVES:,}.", required=True),
        )
        players = List(
            Name(),
            "Unique names, in playing order. The first starts.",
            shortest=2,
            longest=wire.game.most_players,
            required=True,
        )
        fields = {
            "players": players,
            "options": OptionsField(wire.options),
            "seed": Seed("Leave it out, and one of 128 bits is generated.", allow_none=True),
            "deal": Boolean("With `false` the state has no seed, and all cards are unknown."),
        }
        self.new = record(wire.prefix + "NewRequest", "A table.", fields, conditions=wire.seating)

    def _add_answers(self) -> None:
        wire = self.wire
        awaited = self._record(
            "Awaited",
            "A player whom the game waits for, with each distinct legal move, ready to send.",
            player=Name(required=True),
            moves=List(wire.move, required=True),
        )
        codes = dict.fromkeys(code.code for code in (*wire.game.codes, NOT_YOUR_MOVE))
        self.violation = self._record(
            "Violation",
            "Why a move is illegal.",
            code=Choice(
                codes, "When several apply, the first is given.", grows=True, required=True
            ),
            reason=Text(
                "A stable id for the exact cause. With `params` it is enough to word the sentence.",
                required=True,
            ),
            message=Text("A sentence for the player. Its wording may change.", required=True),
            rule=Text("The id of the rule in `/rules`.", required=True),
            params=Nested(wire.params, required=True),
        )
        position: dict[str, Field] = {
            "state": Nested(wire.state, "Complete. It can be sent back as it is.", required=True),
            "phase": Choice(wire.phases, component=wire.prefix + "Phase", required=True),
            "step": Text(
                "Names the choice that is open, the same in every view. Send it to `judge` with a"
                " move, and a click that comes late or twice is refused. Its form may change.",
                required=True,
            ),
            "next": List(Nested(awaited), "Everyone who is awaited.", required=True),
            "winners": List(Name(), "Empty until the game is over.", required=True),
            **wire.position,
        }
        verdict: dict[str, Field] = {
            "legal": Boolean(required=True),
            "violation": Nested(self.violation, required=True, allow_none=True),
            "unverified": List(
                Text(), "Ids of the rules that unknown cards left unchecked.", required=True
            ),
            "events": List(wire.event, "What happened. Safe to broadcast.", required=True),
            "deltas": List(
                Nested(wire.delta), "One for each player whose figures changed.", required=True
            ),
        }
        self.position = self._record("Position", "A state, and who may do what.", **position)
        self.suggestion = self._record(
            "Suggestion",
            "A legal move for each player that was asked about and is awaited.",
            moves=List(wire.move, "In the order of `next`.", required=True),
        )
        self.ruling = self._record(
            "Ruling",
            "The verdict on a move, and the position after it. An illegal move changes nothing.",
            **verdict,
            **wire.outcome,
            **position,
        )
        self.replayed = self._record(
            "Replay",
            "The position after the last legal move, with all events and summed deltas.",
            applied=Integer(
                "How many moves were legal, so also the index of the first illegal one.",
                required=True,
            ),
            **verdict,
            **position,
        )
