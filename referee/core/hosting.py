"""A hosted table: who may send a move, what a time-out does, and when stand-ins play."""

from collections.abc import Collection
from typing import Any

from referee.core.chance import stand_in_seed
from referee.core.errors import InvalidRequest, within
from referee.core.game import Game
from referee.core.rules import SEATS, Code, Violation, game_over
from referee.core.ruling import Ruling

MOST_MOVES_A_CALL = 200

NOT_YOUR_MOVE = Code("not-your-move", SEATS)
_ANOTHERS_MOVE = NOT_YOUR_MOVE.because("anothers-move", "{player} cannot move for anyone else.")
_HOSTS_MOVE = NOT_YOUR_MOVE.because("hosts-move", "{player} cannot do that: only the host can.")


class HostedTable:
    """One call's work. `moves` are the legal ones so far, each with its place in `rulings`."""

    def __init__(self, game: Game[Any, Any, Any], state: Any, stand_ins: Collection[str]) -> None:
        self.game, self.state, self._stand_ins = game, state, stand_ins
        self.moves: list[Any] = []
        self.rulings: list[Ruling[Any, Any]] = []
        if stand_ins:
            self._require_seed("stand_ins")

    def move(self, move: Any, step: str | None, sender: str | None) -> Violation | None:
        """With no `sender`, the move is the host's."""
        hosting = self.game.hosting
        # Before any other check, whose refusal could tell of another's hand.
        if sender is not None and move.player != sender:
            return _ANOTHERS_MOVE(player=sender)
        if sender is not None and hosting.is_hosts(self.state, move):
            return _HOSTS_MOVE(player=sender)
        with within("state"):
            judge = self.game.judge if sender is None else hosting.judge_sent
            ruling = judge(self.state, move, step)
        if ruling.violation is None:
            self.state = ruling.state
            self.moves.append(move)
            self.rulings.append(ruling)
        return ruling.violation

    def time_out(self, step: str) -> Violation | None:
        """Answers for all who are awaited at `step`."""
        if step != self.state.step:
            return self.game.hosting.stale()
        if self.state.winners:
            return game_over(self.state.winners)
        while self.state.step == step:
            name = self.game.awaited(self.state)[0]
            if (move := self.game.hosting.silent_move(self.state, name)) is None:
                self._require_seed("time_out")
            self._play(name, move)
        return None

    def play_a_stand_in(self) -> bool:
        """Makes one move for an awaited stand-in, if there is one."""
        for name in self.game.awaited(self.state):
            if name in self._stand_ins or self.game.hosting.plays_itself(self.state, name):
                self._play(name)
                return True
        return False

    def _play(self, name: str, move: Any = None) -> None:
        seed = self.state.seed and stand_in_seed(self.state.seed)
        violation = self.move(move or self.game.suggest(self.state, name, seed), None, None)
        assert violation is None

    def _require_seed(self, field: str) -> None:
        if self.state.seed is None:
            message = "A stand-in needs a state with a seed. At a real table, send each move."
            raise InvalidRequest(message, field)
