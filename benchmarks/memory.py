"""A worker's memory over a long run of rulings."""

from collections.abc import Mapping

from benchmarks import games
from benchmarks.games import Record
from benchmarks.load import Load
from benchmarks.report import Row
from benchmarks.servers import Server, megabytes

_MOST_MB = 80
_MOST_GROWTH_MB = 1


def measure(referee: Server, records: Mapping[str, list[Record]], requests: int) -> list[Row]:
    [worker] = referee.workers()
    judge = Load(
        referee,
        [(f"/v1/{game}/judge", step) for game in records for step in games.mid_game(records[game])],
    )
    judge.run(3)  # Each connection's buffers are made before the first reading.
    before, sent = megabytes(worker, "VmRSS"), 0
    while sent < requests:
        sent += judge.run(3).requests
    after, peak = megabytes(worker, "VmRSS"), megabytes(worker, "VmHWM")
    return [
        Row(
            "A worker's peak memory, over the whole run",
            f"{peak:.1f} MB",
            "",
            "",
            f"under {_MOST_MB} MB",
            peak < _MOST_MB,
        ),
        Row(
            f"Its memory after {sent:,} more requests, against before",
            f"{after:.1f} MB",
            f"{before:.1f} MB",
            "",
            f"grows under {_MOST_GROWTH_MB} MB",
            after - before < _MOST_GROWTH_MB,
        ),
    ]
