"""Helpers for tests that run the command as a process of its own."""

import os
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-P", "-m", "referee.cli"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}


def run(*args, env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120} | options
    return subprocess.run([*COMMAND, *args], env=ENVIRONMENT | (env or {}), **options)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def fetch(url):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=30) as got:
        return got.read()


@contextmanager
def serving(command, cwd, env):
    """Runs `serve` on a free port, and gives its URL."""
    port = free_port()
    process = subprocess.Popen(
        [*command, "serve", "--port", str(port)],
        cwd=cwd,
        env=env | {"WEB_CONCURRENCY": "1"},
        stdout=subprocess.DEVNULL,
    )
    url, deadline = f"http://127.0.0.1:{port}", time.monotonic() + 60
    try:
        while True:
            try:
                fetch(f"{url}/healthz")
                break
            except OSError:
                assert process.poll() is None, "The server exited."
                assert time.monotonic() < deadline, "The server did not start."
                time.sleep(0.1)
        yield url
    finally:
        process.terminate()
        code = process.wait(60)
    assert code == 0
