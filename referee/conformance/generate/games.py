"""Random requests about a game in play, from games that our engine plays against itself."""

from collections.abc import Iterator
from random import Random

from referee.codec import dump
from referee.conformance.features import GAMES, UNKNOWN_CARDS, WINDOWS
from referee.conformance.generate.shape import cut_to, shape_of
from referee.conformance.generate.table import Json, Table, random_table
from referee.conformance.needs import needs_of
from referee.conformance.reference import our_answer
from referee.conformance.selection import Selection
from referee.core.errors import BadInput
from referee.core.random_player import random_index

ROUTES = ("judge", "legal-moves", "replay", "view")
_STATES_OF_A_GAME = 6
_MOST_REPLAYED = 8


class Games:
    def __init__(self, game: str, selection: Selection, random: Random) -> None:
        self._game, self._scope, self._random = game, selection.scope, random
        # A state has only fields that the engine is sent in its cases too.
        self._state_shape = shape_of(
            case.request.get("state")
            for case in selection.cases
            if case.path.startswith(f"/v1/{game}/") and "refusals" not in case.needs
        )
        self._states = self._played()
        self._last_move: Json | None = None

    def request(self, route: str) -> Json | None:
        table, state = next(self._states)
        if UNKNOWN_CARDS in table.has and self._random.random() < 0.25:
            seen: Json = {"state": state, "player": self._random.choice(table.names)}
            state = (our_answer(self._game, "view", seen) or seen)["state"]
        state = table.request("state", **cut_to(_without_options(state), self._state_shape))
        if route == "legal-moves":
            return {"state": state}
        if route == "view":
            return {"state": state, "player": self._random.choice(table.names)}
        count = 1 if route == "judge" else self._random.randint(2, _MOST_REPLAYED)
        moves = [table.trimmed(move, ("move",)) for move in self._moves(table, state, count)]
        if not moves:
            return None
        return {"state": state, **({"move": moves[0]} if route == "judge" else {"moves": moves})}

    def _played(self) -> Iterator[tuple[Table, Json]]:
        """A few states of one game after another. The library plays faster than the routes."""
        game, random = GAMES[self._game], self._random
        while True:
            table = random_table(self._game, self._scope, random)
            try:
                states = [game.new(table.names, table.rules, f"{random.getrandbits(64):x}", True)]
            except BadInput:  # Too many players for these options.
                continue
            while awaited := game.legal_moves(states[-1]):
                moves = random.choice(awaited).moves
                move = moves[random_index([move.type for move in moves], random.randrange)]
                states.append(game.judge(states[-1], move).state)
            for state in random.choices(states[:-1], k=_STATES_OF_A_GAME):
                yield table, dump(state)

    def _moves(self, table: Table, state: Json, count: int) -> Iterator[Json]:
        """Legal moves, but for the last, which may be any."""
        position = our_answer(self._game, "legal-moves", {"state": state})
        for left in reversed(range(count)):
            if not (position and self._can_play_on(table, position)):
                return
            move = self._legal_move(position)
            if "forfeit" in table.has and self._random.random() < 0.05:
                move = {"type": "forfeit", "player": self._random.choice(table.names)}
            elif left == 0 and self._random.random() < 0.4:
                move = self._doubtful_move(table, position, move)
            yield move
            self._last_move = move
            position = self._after(position, move) if left else None

    def _can_play_on(self, table: Table, position: Json) -> bool:
        if not any(awaited["moves"] for awaited in position["next"]):
            return False
        # With no seed, a draw is unknown. And an action may have opened a window.
        path, request = f"/v1/{self._game}/legal-moves", {"state": position["state"]}
        return table.has >= {UNKNOWN_CARDS, WINDOWS}.intersection(needs_of(path, request, {}))

    def _after(self, position: Json, move: Json) -> Json | None:
        return our_answer(self._game, "judge", {"state": position["state"], "move": move})

    def _legal_move(self, position: Json) -> Json:
        moves = [move for awaited in position["next"] for move in awaited["moves"]]
        move: Json = moves[random_index([move["type"] for move in moves], self._random.randrange)]
        return move

    def _doubtful_move(self, table: Table, position: Json, move: Json) -> Json:
        """A legal move with one thing changed, or an earlier move made again."""
        seats = {seat["name"]: seat for seat in position["state"]["players"]}
        seat = seats.get(move["player"], {})
        held = [card for card in seat.get("hand") or seat.get("cards") or () if card]
        others = {"player": table.names, "target": table.names, "card": held, "bid": range(12)}
        key = self._random.choice([key for key in move if others.get(key)])
        if key == "player" and self._last_move and self._random.random() < 0.5:
            return self._last_move | {"player": move["player"]}
        return move | {key: self._random.choice(others[key])}


def _without_options(state: Json) -> Json:
    return {key: value for key, value in state.items() if key != "options"}
