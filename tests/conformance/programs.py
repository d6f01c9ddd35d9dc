"""Commands for `conform --command`."""

import os
import shlex
import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "engine"
COUP_EXAMPLE = ROOT / "examples" / "engine-coup"
# What the Skull King example engine has.
ITS_SELECTION = ("--route", "trick", "--route", "score", "--supports", "")

needs_node = pytest.mark.skipif(
    not shutil.which("node") and os.environ.get("REFEREE_FULL_CHECKS") != "1",
    reason="Node.js is not installed.",
)


def node(*args):
    return shlex.join(["node", *map(str, args)])


def python(source):
    return shlex.join([sys.executable, "-Su", "-c", source])


def planted(folder, right, wrong, example=EXAMPLE):
    """The command for a copy of an example engine, with one piece of its text replaced."""
    shutil.copytree(example, folder, dirs_exist_ok=True)
    sources = {file: file.read_text() for file in folder.glob("*.mjs")}
    assert sum(source.count(right) for source in sources.values()) == 1, right
    for file, source in sources.items():
        file.write_text(source.replace(right, wrong))
    return node(folder / "adapter.mjs")
