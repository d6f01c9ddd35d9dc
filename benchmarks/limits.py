"""What the costliest requests cost."""

import re
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection

from benchmarks import costly
from benchmarks.costly.request import BATCH, MIB, Request
from benchmarks.report import Row, at_most
from benchmarks.servers import Answer, Server, cpu_seconds, gunicorn, peak_megabytes

_CROWD = 20


@dataclass(frozen=True)
class Cost:
    request: Request
    cpu_seconds: float
    extra_mib: float  # Of answer, beyond the request's own size.
    health_ms: float  # The longest that /healthz took meanwhile.
    peak_mb: float  # The worker's, since it started.


def _ask(server: Server, request: Request) -> Answer:
    answer = server.ask(request.path, request.body, request.headers, timeout=120)
    first_item = re.match(rb'{"responses":\[{"status":(\d+)', answer.body)
    status = int(first_item[1]) if first_item else answer.status
    if status != request.status or b'"legal":false' in answer.body[:100]:
        raise RuntimeError(f"{request.name} got {status}: {answer.body[:500]!r}")
    return answer


def _cost(server: Server, request: Request) -> Cost:
    """The request goes twice, so that the health checks do not count as its CPU time."""
    [worker] = server.workers()
    before = cpu_seconds(worker)
    extra = len(_ask(server, request).body) - len(request.body or b"")
    seconds, waits = cpu_seconds(worker) - before, [0.0]
    if request.path == BATCH:
        with ThreadPoolExecutor(1) as pool:
            asked = pool.submit(_ask, server, request)
            while not asked.done():
                started = time.perf_counter()
                server.ask("/healthz")
                waits.append(time.perf_counter() - started)
                time.sleep(0.005)
            asked.result()
    return Cost(request, seconds, extra / MIB, 1000 * max(waits), peak_megabytes(worker))


def _leave_unread(server: Server, request: Request) -> None:
    """Send it on many connections at once, and read no more than the start of each answer."""

    def send(connection: HTTPConnection) -> None:
        with suppress(ConnectionError):  # The worker may hang up to make room.
            connection.request("POST", request.path, request.body, request.headers)
            connection.sock.recv(1)

    with ExitStack() as stack, ThreadPoolExecutor(_CROWD) as pool:
        connections = [HTTPConnection("127.0.0.1", server.port, 120) for _ in range(_CROWD)]
        list(pool.map(send, [stack.enter_context(closing(each)) for each in connections]))


def measure(pattern: str) -> Iterator[Row]:
    """The worst of the requests whose names match. Each one's cost goes to standard error."""
    with gunicorn() as server:
        costs = []
        for request in costly.requests(server):
            if re.search(pattern, request.name):
                costs.append(cost := _cost(server, request))
                figures = f"{cost.cpu_seconds:.2f} s, peak so far {cost.peak_mb:3.0f} MB"
                print(f"{figures}: {request.name}", file=sys.stderr)
        if not costs:
            raise SystemExit(f"No costly request's name matches {pattern!r}.")
        largest = max(costs, key=lambda cost: cost.extra_mib)
        _leave_unread(server, largest.request)
        crowded_mb = peak_megabytes(server.workers()[0])
    slowest = max(costs, key=lambda cost: cost.cpu_seconds)
    title = f"Most CPU of {len(costs)} requests: {slowest.request.name}"
    yield at_most(title, slowest.cpu_seconds, 1, "s", 2)
    yield at_most("Largest answer, beyond its request", largest.extra_mib, 8, "MiB", 2)
    longest_wait = max(cost.health_ms for cost in costs)
    yield at_most("Longest wait for `/healthz` during a batch", longest_wait, 100, "ms")
    yield at_most("The worker's peak memory", costs[-1].peak_mb, 160, "MB")
    yield at_most(f"With {_CROWD} of the largest answers left unread", crowded_mb, 160, "MB")
