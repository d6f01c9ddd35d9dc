"""The library's `judge` on recorded games, with no HTTP or JSON."""

import time
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from benchmarks.games import PLAYERS, Record
from referee.core.game import Game
from referee.coup.game import GAME as COUP
from referee.skull_king.game import GAME as SKULL_KING

_GAMES: dict[str, Game[Any, Any, Any]] = {game.name: game for game in (SKULL_KING, COUP)}


def gauge(name: str, records: list[Record]) -> Callable[[], float]:
    game = _GAMES[name]
    scripts = [_script(game, record) for record in records]
    return lambda: _moves_a_second(game, scripts)


def _moves_a_second(game: Game[Any, Any, Any], scripts: list[tuple[Any, list[Any]]]) -> float:
    judge, judged, started = game.judge, 0, time.perf_counter()
    while time.perf_counter() - started < 1:
        for state, moves in scripts:
            for move in moves:
                ruling = judge(state, move)
                if not ruling.legal:
                    raise RuntimeError(f"The library refused a recorded move: {move}")
                state = ruling.state
            judged += len(moves)
    return judged / (time.perf_counter() - started)


def _script(game: Game[Any, Any, Any], record: Record) -> tuple[Any, list[Any]]:
    """The record's first state and its moves, as the library's objects."""
    start = state = game.new(PLAYERS, game.options(), record.seed, True)
    moves = []
    for step in record.steps:
        legal = game.legal_moves(state)[0].moves
        moves.append(next(move for move in legal if _is_written_as(move, step["move"])))
        state = game.judge(state, moves[-1]).state
    return start, moves


def _is_written_as(move: Any, written: dict[str, Any]) -> bool:
    fields = {"type": move.type} | asdict(move)
    return all(
        fields[key] == (tuple(value) if isinstance(value, list) else value)
        for key, value in written.items()
    )
