"""One whole turn as a question. The engine rules on each of its moves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, get_args

from referee.core.errors import ImpossibleState, InvalidRequest
from referee.core.frozen import evolve
from referee.core.messages import Phrase
from referee.core.rules import Violation
from referee.core.ruling import Event
from referee.coup.catalogue import WRONG_PHASE
from referee.coup.engine import judge, moves_of
from referee.coup.events import CardLost
from referee.coup.moves import Action, Block, Challenge, Keep, Lose, Move, Pass, Show, Verdict
from referee.coup.options import DEFAULTS, Options
from referee.coup.rules.turn import chooser
from referee.coup.ruling import ChallengeResult, Delta, deltas_between
from referee.coup.state import Allegiance, Player
from referee.coup.validate import State

# The engine's own wording says whom the game waits for, which a whole turn's caller cannot use.
_NO_CLAIM = WRONG_PHASE.because(
    "no-claim-to-challenge",
    "{player} cannot challenge {action:action.the}: it claims no character.",
)
_UNBLOCKABLE = WRONG_PHASE.because(
    "unblockable-action", "{player} cannot block {action:action.the}: no character blocks it."
)
_ALREADY_DECIDED = WRONG_PHASE.because(
    "decided-by-challenge",
    "{player} cannot block {action:action.the}: the challenge has already decided it.",
)
_NO_BLOCK = WRONG_PHASE.because(
    "no-block-to-challenge", "{player} cannot challenge a block: no one blocked in this turn."
)


@dataclass(frozen=True)
class InfluenceLost(Event):
    """In `turn` alone, in place of `card-lost`: the card that a player loses is unknown."""

    type: ClassVar[str] = "influence-lost"
    _phrase: ClassVar[Phrase] = Phrase("influence-lost", "{player} loses a card.")
    player: str


@dataclass(frozen=True)
class TurnPlayer:
    """A player after a turn. `influence` is the number of face-down cards."""

    name: str
    coins: int
    influence: int
    allegiance: Allegiance | None


@dataclass(frozen=True)
class TurnResult:
    """The table after a turn, or as it was if the turn is illegal.

    `turn` is who acts next, or `None` once the game is over.
    """

    violation: Violation | None
    players: list[TurnPlayer]
    reserve: int
    turn: str | None
    winners: tuple[str, ...]
    challenges: list[ChallengeResult]
    events: list[Event]
    deltas: list[Delta]

    @property
    def legal(self) -> bool:
        return self.violation is None


def turn_result(
    players: Sequence[Player],
    action: Action,
    challenger: str | None = None,
    block: Block | None = None,
    block_challenger: str | None = None,
    options: Options = DEFAULTS,
    reserve: int = 0,
) -> TurnResult:
    """How a turn ends, if everyone who is not named passes.

    The cards held settle a challenge. A player who must lose or show a card takes their first.
    A hand that is proved, exchanged or examined stays as it was.
    """
    if not isinstance(action, get_args(Action)):
        raise InvalidRequest(f"A {type(action).__name__} is not one of Coup's actions.", "action")
    options = replace(options, auto_reveal=True, implied_passes=False, two_player_draft=False)
    start = State(options=options, players=tuple(players), reserve=reserve)
    if action.player in start.still_in:
        start = evolve(start, turn=action.player)
    turn = _Turn(start)
    violation = turn.play(action)
    windows: dict[str, Challenge | Block | None] = {
        "challenge": None if challenger is None else Challenge(challenger),
        "block": block and Block(block.player, block.card),
        "challenge-block": None if block_challenger is None else Challenge(block_challenger),
    }
    for window, move in windows.items():
        if violation is None and (move or turn.state.phase == window):
            violation = turn.play(move or Pass())
            if move and violation and violation.code == WRONG_PHASE.code:
                violation = _never_reached(start, action, window, move.player)
    return _Turn(start).result(violation) if violation else turn.result(None)


def _never_reached(start: State, action: Action, window: str, player: str) -> Violation:
    if window == "block":
        cause = _ALREADY_DECIDED if start.actions[action.type].blocked_by else _UNBLOCKABLE
    else:
        cause = _NO_CLAIM if window == "challenge" else _NO_BLOCK
    return cause(player=player, action=action.type)


class _Turn:
    def __init__(self, start: State) -> None:
        self.start = self.state = start
        self.events: list[Event] = []
        self.challenges: list[ChallengeResult] = []

    def play(self, move: Move) -> Violation | None:
        """Makes the move, and then each choice of cards that it leads to."""
        ruling = judge(self.state, move)
        if ruling.violation:
            return ruling.violation
        if type(move) is Lose and self.state.player(move.player).cards[0] is None:
            ruling.events[:] = [
                InfluenceLost(move.player) if type(event) is CardLost else event
                for event in ruling.events
            ]
        self.events += ruling.events
        self.challenges += filter(None, [ruling.challenge])
        self.state = self._with_starting_hands(ruling.state)
        choice = self._choice()
        return self.play(choice) if choice else None

    def result(self, violation: Violation | None) -> TurnResult:
        state = self.state
        return TurnResult(
            violation,
            [TurnPlayer(p.name, p.coins, len(p.cards), p.allegiance) for p in state.players],
            state.reserve,
            None if state.winners else state.turn,
            state.winners,
            self.challenges,
            self.events,
            deltas_between(self.start, state),
        )

    def _with_starting_hands(self, state: State) -> State:
        """Undoes the draw after a proof: each hand is what is left of the one at the start."""
        for before, player in zip(self.start.players, state.players, strict=True):
            cards = before.cards[len(before.cards) - len(player.cards) :]
            if cards != player.cards:
                state = state.with_player(evolve(player, cards=cards))
        return state

    def _choice(self) -> Move | None:
        state = self.state
        if state.pending is None:
            return None
        name = chooser(state)
        cards = state.player(name).cards
        match state.phase:
            case "prove":
                message = f"{name}'s cards settle the challenge, so they must be known."
                raise ImpossibleState(message, "players", state.seats[name], "cards")
            case "lose":
                # An unknown card is lost under any name that fits. The result does not show it.
                return Lose(name, cards[0]) if cards[0] else moves_of(state, name)[0]
            case "exchange":
                return Keep(name, cards)
            case "show":
                return Show(name, cards[0])
            case "examine":
                return Verdict(name, swap=False)
        return None
