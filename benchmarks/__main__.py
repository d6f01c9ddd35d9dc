"""Measure Referee's speed, its costliest requests and its stand-ins, as Markdown tables."""

import argparse
import os
import platform
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks import limits, speed, stand_ins
from benchmarks.games import GAMES
from benchmarks.report import Row, table

SUBJECTS = ("speed", "costly", "stand-ins")


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError
    return int(text)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=SUBJECTS, default=SUBJECTS, help="what to measure (all)")
    add("--repeats", type=positive, default=9, help="speed: how many runs of a second (9)")
    add("--against", type=Path, metavar="FOLDER", help="speed: also compare with this checkout")
    add("--named", default="", metavar="PATTERN", help="costly: only the requests that match")
    add("--matches", type=positive, default=1000, help="stand-ins: how many games (1000)")
    arguments = parser.parse_args()
    if arguments.against and not (arguments.against / "Procfile").is_file():
        parser.error(f"{arguments.against} is not a checkout of Referee: it has no Procfile.")
    if "speed" in arguments.only and not shutil.which("wrk"):
        parser.error("wrk is not installed.")
    return arguments


def _tables(arguments: argparse.Namespace) -> Iterator[tuple[str, list[Row]]]:
    if "speed" in arguments.only:
        yield "Speed", list(speed.measure(arguments.repeats))
        if other := arguments.against:
            yield f"Against {other}", list(speed.against(other, arguments.repeats))
    if "costly" in arguments.only:
        yield "The costliest requests", list(limits.measure(arguments.named))
    if "stand-ins" in arguments.only:
        yield "Stand-ins", [stand_ins.measure(game, arguments.matches) for game in GAMES]


def main() -> int:
    arguments = _arguments()
    machine = f"{os.cpu_count()} cores, {platform.machine()} {platform.system()}"
    print(f"One worker; {machine}, Python {platform.python_version()}.")
    all_met = True
    for title, rows in _tables(arguments):
        print(f"\n## {title}\n\n{table(rows)}", flush=True)
        all_met &= all(row.met for row in rows)
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
