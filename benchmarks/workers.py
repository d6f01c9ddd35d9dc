"""Compare gunicorn's worker classes on the baseline app: `python -m benchmarks.workers`."""

import socket
import time
from contextlib import ExitStack
from statistics import median

from benchmarks.load import Load, encoded
from benchmarks.report import markdown
from benchmarks.servers import Server, gunicorn

_APP = "benchmarks.baseline:app"
_CLASSES = {
    "sync": ["--worker-class=sync"],
    "gthread, 8 threads": ["--worker-class=gthread", "--threads=8"],
    "gevent": ["--worker-class=gevent"],
    "Referee's": [],
}
_BODY = {"players": [{"name": "Ann", "hand": ["green-8"] * 7, "bid": 1, "score": 20}] * 4}
# What an idle client, one slow with its headers and one slow with its body have sent.
_STALLS = [
    b"",
    b"POST /echo HTTP/1.1\r\nHo",
    b"POST /echo HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    b"Content-Length: 99\r\n\r\n{",
]


def _wait_behind(server: Server, count: int, sent: bytes) -> str:
    """How long a request takes while `count` connections stall after sending `sent`."""
    with ExitStack() as stack:
        for _ in range(count):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(sent)
        time.sleep(0.5)
        started = time.perf_counter()
        try:
            server.ask("/echo", encoded(_BODY), timeout=1)
        except TimeoutError:
            return "stalls"
        return f"{1000 * (time.perf_counter() - started):.0f} ms"


def main() -> None:
    with ExitStack() as stack:
        servers = [stack.enter_context(gunicorn(_APP, *options)) for options in _CLASSES.values()]
        loads = [Load(server, [("/echo", _BODY)]) for server in servers]
        repeats = [[load.run(2) for load in loads] for _ in range(5)]
        lines = [
            [
                name,
                f"{median(result.rate for result in results):,.0f}",
                f"{median(result.p99_ms for result in results):.0f} ms",
                *(", ".join(_wait_behind(server, n, sent) for sent in _STALLS) for n in (50, 500)),
            ]
            for name, server, *results in zip(_CLASSES, servers, *repeats, strict=True)
        ]
    heading = ["Worker", "Requests a second", "p99 at full load"]
    heading += [f"Behind {n} idle, slow-header, slow-body clients" for n in (50, 500)]
    print(markdown(heading, lines))


if __name__ == "__main__":
    main()
