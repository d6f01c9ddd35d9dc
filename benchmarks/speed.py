"""Rates and latency, each measured in turns with what it is compared to."""

from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean

from benchmarks import games, library
from benchmarks.games import GAMES, Json, Record
from benchmarks.load import Load
from benchmarks.report import Row, compared
from benchmarks.servers import Server, gunicorn

# Takes one measurement, which lasts a second.
Gauge = Callable[[], float]

_TITLES = {
    "judge": "`judge`, requests/s",
    "batch": "`batch`, rulings/s",
    "replay": "`replay`, moves/s",
    "library": "library, moves/s",
}
# As multiples of the echo's rate.
_TARGETS = {
    "skull-king": {"judge": 0.7, "batch": 2.3, "replay": 18, "library": 20},
    "coup": {"judge": 0.7, "batch": 3, "replay": 18, "library": 20},
}


def measure(repeats: int) -> Iterator[Row]:
    with gunicorn() as referee, gunicorn("benchmarks.echo:app") as echo:
        for game in GAMES:
            records = games.whole_games(referee, game)
            steps = games.mid_game(records)
            gauges = _route_gauges(referee, game, records) | {
                "echo": _rate(echo, "/", steps),
                "host": _rate(referee, f"/v1/{game}/host", list(map(games.hosted, steps))),
                "library": library.gauge(game, records),
                "p99": _p99_at_half_load(referee, f"/v1/{game}/judge", steps),
                "echo p99": _p99_at_half_load(echo, "/", steps),
            }
            order = ["host", "judge", "echo", "batch", "replay", "library", "p99", "echo p99"]
            figures = _in_turns({name: gauges[name] for name in order}, repeats)
            for name, target in _TARGETS[game].items():
                yield compared(f"{game} {_TITLES[name]}", figures[name], figures["echo"], target)
            title = f"{game} `host`, requests/s, against `judge`"
            yield compared(title, figures["host"], figures["judge"], 0.6)
            title = f"{game} `judge`, p99, µs"
            yield compared(title, figures["p99"], figures["echo p99"], 2, lower_is_better=True)


def against(other: Path, repeats: int) -> Iterator[Row]:
    """This checkout against another, on the same packages. Each gets its own states."""
    with gunicorn() as ours, gunicorn(root=other) as theirs:
        for game in GAMES:
            our_gauges, their_gauges = (
                _route_gauges(server, game, games.whole_games(server, game))
                for server in (ours, theirs)
            )
            for name, gauge in our_gauges.items():
                figures = _in_turns({"ours": gauge, "theirs": their_gauges[name]}, repeats)
                yield compared(f"{game} {_TITLES[name]}", figures["ours"], figures["theirs"], 1)


def _in_turns(gauges: dict[str, Gauge], repeats: int) -> dict[str, list[float]]:
    figures: dict[str, list[float]] = {name: [] for name in gauges}
    for _ in range(repeats):
        for name, gauge in gauges.items():
            figures[name].append(gauge())
    return figures


def _route_gauges(server: Server, game: str, records: list[Record]) -> dict[str, Gauge]:
    steps, replays = games.mid_game(records), [record.replay() for record in records]
    moves = mean(len(record.steps) for record in records)
    return {
        "judge": _rate(server, f"/v1/{game}/judge", steps),
        "batch": _rate_of_items(server, "/v1/batch", [games.batch(game, steps)], len(steps)),
        "replay": _rate_of_items(server, f"/v1/{game}/replay", replays, moves),
    }


def _rate(server: Server, path: str, bodies: list[Json]) -> Gauge:
    load = Load(server, [(path, body) for body in bodies])
    return lambda: load.run().rate


def _rate_of_items(server: Server, path: str, bodies: list[Json], items_each: float) -> Gauge:
    """Large requests need few connections to keep a worker busy."""
    load = Load(server, [(path, body) for body in bodies])
    return lambda: load.run(connections=2).rate * items_each


def _p99_at_half_load(server: Server, path: str, bodies: list[Json]) -> Gauge:
    load = Load(server, [(path, body) for body in bodies])
    half = load.run().rate / 2
    return lambda: load.run(rate=half).p99_microseconds
