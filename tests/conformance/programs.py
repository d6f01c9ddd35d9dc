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
    source = (folder / "engine.mjs").read_text()
    assert source.count(right) == 1, right
    (folder / "engine.mjs").write_text(source.replace(right, wrong))
    return node(folder / "adapter.mjs")
