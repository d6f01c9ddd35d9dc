"""The kept baseline. `python -m tests.compatibility.renew` makes today's interface the new one."""

import json
from pathlib import Path

import yaml

from referee.cli.commands import referee
from referee.paths import CONTRACT
from tests.compatibility import command, contract, library

FOLDER = Path(__file__).with_name("baseline")


def read_contract():
    return yaml.load(CONTRACT.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


PARTS = {
    "contract": (lambda: contract.describe(read_contract()), contract.breaks),
    "library": (library.describe_modules, library.breaks),
    "command": (lambda: command.describe(referee, "referee"), command.breaks),
}


def kept(part):
    return json.loads((FOLDER / f"{part}.json").read_text())


def renew():
    for part, (describe, breaks) in PARTS.items():
        now, file = describe(), FOLDER / f"{part}.json"
        for change in breaks(kept(part), now) if file.exists() else ():
            print(f"Accepted a breaking change: {change}")
        # A line for each name, so that a diff shows what changed.
        lines = [f"{json.dumps(name)}: {json.dumps(now[name])}" for name in sorted(now)]
        file.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    renew()
