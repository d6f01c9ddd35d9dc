"""Real servers on loopback, for the benchmarks, the failover check and the tests."""

import os
import re
import shlex
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException, HTTPMessage
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Answer:
    status: int
    headers: HTTPMessage
    body: bytes


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[bytes]
    port: int
    stdout: Path
    stderr: Path

    def ask(
        self,
        path: str,
        body: bytes | None = None,
        headers: dict[str, str] | None = None,
        timeout: float = 30,
    ) -> Answer:
        """POST the body, or GET if there is none."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=timeout)
        try:
            headers = {"Content-Type": "application/json"} | (headers or {})
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        finally:
            connection.close()

    def workers(self) -> list[int]:
        """From /proc, since a slim image has no pgrep."""
        found, child = [], f"\nPPid:\t{self.process.pid}\n".encode()
        for pid in filter(str.isdecimal, os.listdir("/proc")):
            with suppress(OSError):  # The process has just ended.
                if child in Path("/proc", pid, "status").read_bytes():
                    found.append(int(pid))
        return sorted(found)

    def kill(self) -> None:
        """End the server and its workers without warning."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


def peak_megabytes(pid: int) -> float:
    """The most memory that a process has had resident."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s+(\d+) kB", status)[0]) * 1024 / 1e6


def cpu_seconds(pid: int) -> float:
    """What a process has used, in its own code and in the kernel."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_until(condition: Callable[[], object], what: str, seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} seconds for {what}.")
        time.sleep(0.05)


@contextmanager
def running(
    command: Sequence[str], port: int, root: Path = ROOT, /, **environment: str
) -> Iterator[Server]:
    """Run a command that listens on `port`, from when it answers until the block ends."""
    with tempfile.TemporaryDirectory(prefix="referee-") as directory:
        stdout, stderr = Path(directory, "stdout"), Path(directory, "stderr")
        with stdout.open("ab") as out, stderr.open("ab") as err:
            process = subprocess.Popen(
                command,
                cwd=root,
                env=os.environ | {"TMPDIR": directory} | environment,
                stdout=out,
                stderr=err,
                start_new_session=True,
            )
        server = Server(process, port, stdout, stderr)
        try:
            wait_until(lambda: _answers(server), f"{command[0]} to start")
            yield server
        finally:
            if process.poll() is None:
                process.send_signal(signal.SIGINT)
                try:
                    process.wait(10)
                except subprocess.TimeoutExpired:
                    server.kill()


def _answers(server: Server) -> bool:
    if server.process.poll() is not None:
        raise RuntimeError(f"The server did not start:\n{server.stderr.read_text()}")
    try:
        server.ask("/healthz")
    except (OSError, HTTPException):
        return False
    return True


@contextmanager
def checkout(commit: str) -> Iterator[Path]:
    """A commit's files, from git's history."""
    with tempfile.TemporaryDirectory(prefix="referee-") as directory:
        export = ["git", "-C", str(ROOT), "archive", "--end-of-options", commit]
        files = subprocess.check_output(export)
        subprocess.run(["tar", "-x", "-C", directory], input=files, check=True)
        yield Path(directory)


def procfile_command(app: str = "app:app", root: Path = ROOT) -> list[str]:
    """The Procfile's command, run by this Python, for this or another app."""
    words = shlex.split((root / "Procfile").read_text().removeprefix("web:"))
    return [sys.executable, "-m", *words[:-1], app]


@contextmanager
def gunicorn(
    app: str = "app:app",
    *options: str,
    workers: int = 1,
    port: int | None = None,
    root: Path = ROOT,
    **environment: str,
) -> Iterator[Server]:
    """Serve `app` as the Procfile does, but on loopback alone."""
    port = port or free_port()
    command = [*procfile_command(app, root), f"--bind=127.0.0.1:{port}", *options]
    with running(command, port, root, WEB_CONCURRENCY=str(workers), **environment) as server:
        yield server
