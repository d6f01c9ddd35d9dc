"""Random tables and random games, for every game."""

import random
from dataclasses import dataclass

import orjson
from hypothesis import currently_in_test_context, note, settings
from hypothesis import strategies as st
from hypothesis.control import current_build_context

from referee import coup, skull_king
from referee.core.options import settings_of
from referee.games import GAMES
from referee.skull_king.options import PACK
from schemas.record import instance
from tests.cli.manual import FULL_CHECKS

WIRE = GAMES
NAMES = ["Ann", "Bo", "Cy", "<b>Åse</b>", "{player}", "=1+1", "Graybeard", "李", "Jo/~", "Kit"]
# Every game with every number of players.
SEATINGS = [
    (name, count) for name, wire in WIRE.items() for count in range(2, wire.game.most_players + 1)
]
# Far more than any game takes: one that gets here does not end.
MOST_MOVES = 3000


class Script(random.Random):
    """Chance as a string of bytes, which Hypothesis can shrink.

    A zero, as all are past the end, is the simplest choice: an option off, or the first move.
    """

    def __new__(cls, data):
        return super().__new__(cls)

    def __init__(self, data):
        self._bytes = iter(data)

    def random(self):
        return next(self._bytes, 0) / 256

    def choice(self, items):
        return items[int(self.random() * len(items))] if len(items) > 1 else items[0]


def random_options(game, count, rng):
    chosen = {}
    for name, setting in settings_of(game.options).items():
        if setting.type == "boolean":
            chosen[name] = rng.random() > 0.4
        elif setting.type == "integer-list":
            chosen[name] = [rng.choice(range(1, 11)) for _ in range(rng.choice((1, 2)))]
        elif rng.random() > 0.5:
            chosen[name] = rng.choice(
                list(setting.choices or range(setting.minimum, setting.maximum + 1))
            )
    if game.name == "coup":
        chosen["two_player_draft"] &= count == 2
        return chosen
    chosen["graybeard"] &= count == 2
    chosen["expansion"] |= count > 8
    if any(chosen[option] for option in PACK):
        chosen["highest_number"] = 14
    chosen["walk_the_plank"] &= not chosen["graybeard"]
    chosen["cannonball"] &= chosen.get("scoring") == "rascal"
    return chosen


scripts = st.binary(min_size=1000, max_size=1000)


def games(number):
    """That many random games in a full run, as in CI, and fewer in a quick one."""
    return settings(max_examples=number if FULL_CHECKS else max(number // 3, 2))


def _tell(step):
    """A failing game is printed move by move, once it has been shrunk."""
    if currently_in_test_context() and current_build_context().is_final:
        note(repr(step))


@dataclass
class Table:
    """`script` picks the options, the deal and the moves. `rng` is for a test's other needs."""

    name: str
    count: int
    script: random.Random | bytes

    def __post_init__(self):
        if isinstance(self.script, bytes):
            self.script = Script(self.script)
        self.rng = random.Random(self.script.random())
        self.wire = WIRE[self.name]
        self.game = self.wire.game
        self.library = {"skull-king": skull_king, "coup": coup}[self.name]
        self.names = NAMES[: self.count]

    def start(self, deal=True, **fixed):
        options = self.game.options(**random_options(self.game, self.count, self.script) | fixed)
        _tell(options)
        return self.game.new(self.names, options, f"seed-{self.rng.random()}", deal)

    def play(self, state, host_moves=False):
        """Yields each state, the move chosen from its `next`, and the ruling."""
        for _ in range(MOST_MOVES):
            awaited = self.game.legal_moves(state)
            if state.phase == "over":
                assert not awaited
                assert state.winners
                return
            assert awaited
            assert all(each.moves for each in awaited)
            move = host_moves and self._host_move(state)
            move = move or self._choose(self.script.choice(awaited).moves)
            _tell(move)
            ruling = self.game.judge(state, move)
            assert ruling.legal, ruling.violation.message
            yield state, move, ruling
            state = ruling.state
        raise AssertionError("The game does not end.")

    def _choose(self, moves):
        # Mostly passing lets actions get as far as their blocks and effects.
        passes = [move for move in moves if move.type == "pass"]
        return self.script.choice(passes if passes and self.script.random() < 0.75 else moves)

    def _host_move(self, state):
        if (roll := self.script.random()) < 0.7:
            return None
        player = self.rng.choice(self.names)
        if roll > 0.8:
            move = self.library.Deal(player, (self.rng.choice(list(self.game.cards)),))
        elif roll > 0.79:
            move = self.library.Forfeit(player)
        elif self.name == "coup":
            move = coup.Pass()
        else:
            return None
        return move if self.game.judge(state, move).legal else None

    def as_json(self, state):
        return orjson.loads(orjson.dumps(self.wire.write_state(state)))

    def from_json(self, data):
        return self.game.state(**instance(self.wire.state).parse(data))
