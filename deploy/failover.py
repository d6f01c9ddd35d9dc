"""Show that no request fails behind nginx when a replica does: `python -m deploy.failover`."""

import json
import os
import signal
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from benchmarks import games
from benchmarks.load import Load, legal_answer
from benchmarks.report import markdown
from benchmarks.servers import Server, gunicorn, wait_until
from deploy.proxy import nginx

_SECONDS = 6


def _same_bytes(first: Server, second: Server, game: str, record: games.Record) -> bool:
    requests = [
        (f"/v1/{game}/new", {"players": games.PLAYERS, "seed": record.seed}),
        *((f"/v1/{game}/judge", step) for step in record.steps),
        (f"/v1/{game}/replay", record.replay()),
    ]
    same = sum(legal_answer(first, *sent) == legal_answer(second, *sent) for sent in requests)
    print(f"{game}: {same} of {len(requests)} answers are the same bytes from both replicas.")
    return same == len(requests)


def _under_load(load: Load, log: Path, upset: Callable[[], object]) -> tuple[int, int, int]:
    """How many requests were answered, how many of them nginx retried, and how many failed."""
    logged = log.stat().st_size
    with ThreadPoolExecutor(1) as pool:
        run = pool.submit(load.attempt, _SECONDS)
        time.sleep(1)
        upset()
        result = run.result()
    lines = log.read_bytes()[logged:].splitlines()
    retried = sum("," in json.loads(line)["replicas"] for line in lines)
    return result.requests, retried, result.failed


def _kill_workers(replica: Server) -> None:
    for worker in replica.workers():
        os.kill(worker, signal.SIGKILL)
        time.sleep(1)


def _reload(replica: Server) -> None:
    old = set(replica.workers())
    replica.process.send_signal(signal.SIGHUP)
    wait_until(lambda: old.isdisjoint(replica.workers()), "the old workers to leave")


def _stop(replica: Server) -> None:
    replica.process.terminate()
    replica.process.wait(60)


def main() -> int:
    with ExitStack() as stack:
        # Each hashes strings differently, which would show up any answer that hangs on set order.
        first = stack.enter_context(gunicorn(workers=2, PYTHONHASHSEED="1"))
        second = stack.enter_context(gunicorn(workers=2, PYTHONHASHSEED="2"))
        # All the load comes from one address, so the rate limit is lifted.
        proxy, log = stack.enter_context(nginx(first.port, second.port, rate="1000000r/s"))

        records = {game: games.play(proxy, game, "failover") for game in games.GAMES}
        good = [_same_bytes(first, second, game, record) for game, record in records.items()]
        judge = [(f"/v1/{game}/judge", step) for game in records for step in records[game].steps]
        load = Load(proxy, judge)

        upsets: dict[str, Callable[[], object]] = {
            "Each worker of replica 1 is killed in turn": lambda: _kill_workers(first),
            "Replica 2 is reloaded": lambda: _reload(second),
            "Replica 1 is killed, with its workers": first.kill,
            "Replica 1 starts again": lambda: stack.enter_context(
                gunicorn(workers=2, port=first.port)
            ),
            "Replica 2 is stopped": lambda: _stop(second),
        }
        lines = []
        for name, upset in upsets.items():
            answered, retried, failed = _under_load(load, log, upset)
            lines.append([name, f"{answered:,}", f"{retried:,}", f"{failed:,}"])
            good.append(answered > 0 and failed == 0)
    print("\n" + markdown(["Under load", "Requests", "Retried", "Failed"], lines))
    return int(not all(good))


if __name__ == "__main__":
    sys.exit(main())
