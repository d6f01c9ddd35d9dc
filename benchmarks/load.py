"""Load from wrk, with every answer checked."""

import json
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.servers import Server

CONNECTIONS = 32
_SCRIPT = Path(__file__).with_name("load.lua")
_SEPARATOR = b"\x1f"  # JSON cannot hold it unescaped.


@dataclass(frozen=True)
class Result:
    requests: int
    failed: int
    seconds: float
    p99_microseconds: float

    @property
    def rate(self) -> float:
        return self.requests / self.seconds


def encoded(body: object) -> bytes:
    return json.dumps(body, separators=(",", ":")).encode()


def legal_answer(server: Server, path: str, body: object) -> bytes:
    """The answer's bytes. Raises unless it, and each item if it is a batch, is a legal 200."""
    answer = server.ask(path, encoded(body))
    parsed: dict[str, Any] = json.loads(answer.body)
    items: list[dict[str, Any]] = [{"status": answer.status, "body": parsed}]
    for item in items + parsed.get("responses", []):
        if item["status"] != 200 or item["body"].get("legal") is False:
            raise RuntimeError(f"{path} refused a request: {str(item)[:2000]}")
    return answer.body


class Load:
    """Requests for one server. Each is sent once now; under load it must get the same bytes."""

    def __init__(self, server: Server, requests: Iterable[tuple[str, object]]) -> None:
        self._port = server.port
        self._records = b"".join(
            field + _SEPARATOR
            for path, body in requests
            for field in (path.encode(), encoded(body), legal_answer(server, path, body))
        )

    def attempt(self, seconds: int, connections: int = CONNECTIONS, rate: float = 0) -> Result:
        """Load the server as hard as it answers, or at about `rate` requests a second."""
        pause_ms = 1000 * connections / rate if rate else 0
        with tempfile.NamedTemporaryFile() as records:
            records.write(self._records)
            records.flush()
            command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=10s"]
            command += ["-s", str(_SCRIPT), f"http://127.0.0.1:{self._port}"]
            command += ["--", records.name, str(pause_ms)]
            output = subprocess.run(command, capture_output=True, check=True).stdout
        return Result(**json.loads(output.splitlines()[-1]))

    def run(self, connections: int = CONNECTIONS, rate: float = 0) -> Result:
        """Like `attempt`, for a second. One failed request voids the measurement."""
        result = self.attempt(1, connections, rate)
        if result.failed or not result.requests:
            raise RuntimeError(f"{result.failed} of {result.requests} requests failed.")
        return result
