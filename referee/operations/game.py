"""The operations that every game has, written once over the game protocol."""

from collections.abc import Sequence
from typing import Any

from referee._schemas import MOST_MOVES, Json, Wire, answers
from referee.core.errors import BadInput, within
from referee.operations.host import host_operation
from referee.operations.operation import Operation


class _Handlers:
    def __init__(self, wire: Wire) -> None:
        self.wire, self.game = wire, wire.game

    def judge(self, state: Json, move: Any, step: str | None = None) -> Json:
        with within("state"):
            ruling = self.game.judge(self.game.make_state(state), move, step)
        return answers.write_ruling(self.wire, ruling)

    def new(
        self,
        players: Sequence[str],
        options: Any = None,
        seed: str | None = None,
        deal: bool = True,
    ) -> Json:
        try:
            state = self.game.new(players, options or self.game.options(), seed, deal)
        except BadInput as error:
            error.path = error.path[:2]  # Here a player is just a name, with no field `name`.
            raise
        return answers.write_position(self.wire, state)

    def legal_moves(self, state: Json) -> Json:
        return answers.write_position(self.wire, self._possible(state))

    def view(self, state: Json, player: str | None = None) -> Json:
        view = self.game.view(self._possible(state), player)
        return answers.write_position(self.wire, view, self.game.seen_moves(view, player))

    def replay(self, state: Json, moves: Sequence[Any]) -> Json:
        with within("state"):
            replay = self.game.replay(self.game.make_state(state), moves)
        return answers.write_replay(self.wire, replay)

    def suggest(self, state: Json, player: str | None = None, seed: str | None = None) -> Json:
        possible = self._possible(state)
        players = self.game.awaited(possible) if player is None else [player]
        moves = [self.game.suggest(possible, each, seed) for each in players]
        return {"moves": [answers.write_move(move) for move in moves if move is not None]}

    def sample(self, state: Json, seed: str | None = None) -> Json:
        with within("state"):
            sample = self.game.sample(self.game.make_state(state), seed)
        return answers.write_position(self.wire, sample)

    def _possible(self, state: Json) -> Any:
        with within("state"):
            return self.game.make_state(state)


def game_operations(wire: Wire) -> list[Operation]:
    shared, handlers = wire.shared, _Handlers(wire)
    root, tag = f"/v1/{wire.game.name}", wire.game.name
    return [
        host_operation(wire),
        Operation(
            path=f"{root}/judge",
            tag=tag,
            summary="Rule on a move",
            description="Says whether the move is legal, what it brings about and who is awaited"
            " next. An illegal move is an ordinary answer, with a `violation` that says why.",
            request=shared.judge,
            answer=shared.ruling,
            handler=handlers.judge,
        ),
        Operation(
            path=f"{root}/new",
            tag=tag,
            summary="Start a game",
            description="Seats the players and deals. The same seed always gives the same game."
            ' For a real table, whose cards the referee does not see, send `"deal": false`.',
            request=shared.new,
            answer=shared.position,
            handler=handlers.new,
        ),
        Operation(
            path=f"{root}/legal-moves",
            tag=tag,
            summary="List the legal moves",
            description="Checks a state, fills in its defaults and lists what each awaited player"
            " may do.",
            request=shared.legal_moves,
            answer=shared.position,
            handler=handlers.legal_moves,
        ),
        Operation(
            path=f"{root}/view",
            tag=tag,
            summary="Show a seat what it may see",
            description="The position without the seed or others' secrets, safe to send to that"
            " player. `next` names all who are awaited, with `moves` empty for the others.",
            request=shared.view,
            answer=shared.position,
            handler=handlers.view,
        ),
        Operation(
            path=f"{root}/replay",
            tag=tag,
            summary="Rule on a list of moves",
            description="Makes the moves in order, and stops at the first illegal one, whose index"
            " is `applied`.",
            request=shared.replay,
            answer=shared.replayed,
            handler=handlers.replay,
            limit=("moves", MOST_MOVES),
        ),
        Operation(
            path=f"{root}/suggest",
            tag=tag,
            summary="Stand in for a player",
            description="A sensible legal move for a player who is out of time or has left, or for"
            " an empty seat. Each is chosen from that seat's view alone. The same request gets the"
            " same answer.",
            request=shared.suggest,
            answer=shared.suggestion,
            handler=handlers.suggest,
        ),
        Operation(
            path=f"{root}/sample",
            tag=tag,
            summary="Fill in what is hidden",
            description="A position with every unknown card and hidden bid filled in at random, in"
            " keeping with all that the state shows, and with a seed to play on with. For bots.",
            request=shared.sample,
            answer=shared.position,
            handler=handlers.sample,
        ),
    ]
