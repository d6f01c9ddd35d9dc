"""One game's rates and latency, each against the baseline's."""

from collections import defaultdict
from collections.abc import Callable, Collection
from statistics import mean

from benchmarks import games, library
from benchmarks.games import Record
from benchmarks.load import Load
from benchmarks.report import Row, compared
from benchmarks.servers import Server

ROWS = ("judge", "p99", "batch", "replay", "library", "fastapi")
_MEASURES = {
    "judge": ("`judge`, requests a second", 0.6),
    "batch": ("`batch` of 100, rulings a second", 2),
    "replay": ("`replay` of a whole game, moves a second", 8),
    "library": ("the library's `judge`, moves a second", 20),
    "fastapi": ("FastAPI and pydantic echo, requests a second", None),
}


def measure(
    game: str,
    records: list[Record],
    referee: Server,
    baseline: Server,
    fastapi: Server | None,
    rows: Collection[str],
    seconds: int,
    repeats: int,
) -> list[Row]:
    steps = games.mid_game(records)
    echoes = [(f"/{game}", step) for step in steps]
    echo = Load(baseline, echoes)
    judge = Load(referee, [(f"/v1/{game}/judge", step) for step in steps])

    # The baseline runs in the middle, as near in time as it can be to all the others.
    rates: dict[str, Callable[[], float]] = {}
    if "batch" in rows:
        batch = Load(referee, [("/v1/batch", games.batch(game, steps))])
        rates["batch"] = lambda: batch.run(seconds, connections=2).rate * len(steps)
    if "replay" in rows:
        replay = Load(referee, [(f"/v1/{game}/replay", record.replay()) for record in records])
        moves = mean(len(record.steps) for record in records)
        rates["replay"] = lambda: replay.run(seconds, connections=2).rate * moves
    rates["baseline"] = lambda: echo.run(seconds).rate
    if "judge" in rows or "p99" in rows:
        rates["judge"] = lambda: judge.run(seconds).rate
    if "library" in rows:
        rates["library"] = lambda: library.moves_a_second(game, records, seconds)
    if fastapi:
        typed_echo = Load(fastapi, echoes)
        rates["fastapi"] = lambda: typed_echo.run(seconds).rate

    figures = defaultdict(list)
    for _ in range(repeats):
        for name, rate in rates.items():
            figures[name].append(rate())
        if "p99" in rows:
            for name, load in [("baseline", echo), ("judge", judge)]:
                half = figures[name][-1] / 2
                figures[f"{name} p99"].append(load.run(seconds, rate=half).p99_ms)

    def row(name: str) -> Row:
        if name == "p99":
            title = f"{game}: `judge`, 99th percentile at half load"
            return compared(title, figures["judge p99"], figures["baseline p99"], most=2, unit="ms")
        title, least = _MEASURES[name]
        return compared(f"{game}: {title}", figures[name], figures["baseline"], least=least)

    return [row(name) for name in ROWS if name in rows]
