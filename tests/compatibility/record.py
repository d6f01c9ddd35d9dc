"""Record each release's answers and public names: `python -m tests.compatibility.record`.

It takes the releases from git's history, and runs them on this environment's packages.
"""

import json
import lzma
import os
import shutil
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from benchmarks.servers import ROOT, checkout
from tests.compatibility import answers, library, sample_requests

RELEASES = ("223ec62", "6324888")
FOLDER = Path(__file__).with_name("releases")


def recorded(release):
    return json.loads(lzma.decompress((FOLDER / f"{release}.json.xz").read_bytes()))


def record(release):
    """Call it in a process that imports `referee` from that release."""
    client = import_module("referee.api").create_app().test_client()
    requests = list(sample_requests.all_requests(client))
    exchanges = {name: [request, answers.send(client, request)] for name, request in requests}
    assert len(exchanges) == len(requests), "Two requests have the same name."
    names = library.describe_modules(filter(find_spec, library.MODULES))
    text = json.dumps({"exchanges": exchanges, "library": names})
    (FOLDER / f"{release}.json.xz").write_bytes(lzma.compress(text.encode()))
    print(f"{release}: {len(exchanges)} requests, {len(names)} public names", file=sys.stderr)


def record_all():
    for release in RELEASES:
        with checkout(release) as folder:
            for ours in ("tests", "benchmarks"):
                shutil.rmtree(folder / ours)
            subprocess.run(
                [sys.executable, "-m", __spec__.name, release],
                cwd=folder,
                env=os.environ | {"PYTHONPATH": str(ROOT)},
                stdout=subprocess.DEVNULL,  # The request log.
                check=True,
            )


if __name__ == "__main__":
    record(sys.argv[1]) if sys.argv[1:] else record_all()
