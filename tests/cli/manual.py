"""Reads the commands out of a page of the docs, to run them as they are written."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from tests.cli.processes import COMMAND, ROOT

FULL_CHECKS = os.environ.get("REFEREE_FULL_CHECKS") == "1"
TOOLS = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
# Stands in for an install.
FROM_CHECKOUT = f'referee() {{ PYTHONPATH={shlex.quote(str(ROOT))} {shlex.join(COMMAND)} "$@"; }}\n'


def blocks(page, language, heading=None):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    if heading:
        text = re.split(r"\n#+ ", text.split(f"# {heading}\n")[1])[0]
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert found
    return found


def shell(script, cwd, env=None):
    """What a script prints. It must succeed."""
    done = subprocess.run(
        ["sh", "-ec", script],
        cwd=cwd,
        env={name: value for name, value in (os.environ | (env or {})).items() if value},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=900,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout
