"""Prometheus metrics: of all the workers under gunicorn, else of this process."""

import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_REGISTRY = CollectorRegistry()
_REQUESTS = Counter(
    "referee_requests",
    "Requests answered.",
    ["method", "route", "status"],
    registry=_REGISTRY,
)
_DURATION = Histogram(
    "referee_request_duration_seconds",
    "Time from a request's headers to its answer.",
    ["route"],
    buckets=(0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5),
    registry=_REGISTRY,
)


@cache  # Finding a series by its labels costs more than counting in it.
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(method, route, status), _DURATION.labels(route)


def observe(method: str, route: str, status: int, seconds: float) -> None:
    """Count a request. Labels are kept for ever, so none may be a caller's own text."""
    requests, duration = _series(method, route, status)
    requests.inc()
    duration.observe(seconds)


def exposition() -> tuple[bytes, str]:
    """The body and the content type of the answer to GET /metrics."""
    registry = _REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry), _CONTENT_TYPE
