"""The counts of requests as Prometheus reads them: of all the workers, or of this process."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from referee.api import counts

_CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_BOUNDS = [floatToGoString(bound) for bound in counts.BOUNDS]  # type: ignore[no-untyped-call]


class _Totals(Collector):
    def collect(self) -> Iterator[Metric]:
        rows = list(counts.current.rows())
        yield _requests(rows)
        yield _durations(rows)
        yield CounterMetricFamily(
            "referee_log_lines_dropped",
            "Lines that standard output or standard error could not take.",
            sum(counts.current.dropped_lines),
        )


def _requests(rows: list[counts.Row]) -> Metric:
    totals: Counter[tuple[str, str, str]] = Counter()
    for row in rows:
        totals[row.method, row.route, row.status] += int(sum(row.buckets))
    family = CounterMetricFamily(
        "referee_requests", "Requests answered.", labels=["method", "route", "status"]
    )
    for labels, total in sorted(totals.items()):
        family.add_metric(labels, total)
    return family


def _durations(rows: list[counts.Row]) -> Metric:
    by_route = defaultdict(list)
    for row in rows:
        by_route[row.route].append(row)
    family = HistogramMetricFamily(
        "referee_request_duration_seconds",
        "Time from a request's headers to its answer.",
        labels=["route"],
    )
    for route, own in sorted(by_route.items()):
        buckets = map(sum, zip(*(row.buckets for row in own), strict=True))
        at_most = list(zip(_BOUNDS, accumulate(buckets), strict=True))
        family.add_metric([route], at_most, sum(row.seconds for row in own))
    return family


def exposition() -> tuple[bytes, str]:
    """The body and the content type of the answer to GET /metrics."""
    return generate_latest(_Totals()), _CONTENT_TYPE
