"""Requests built to cost the most, within the limits, for every route."""

from collections.abc import Iterator

from benchmarks.costly import hosting, junk, positions, sheets, workbooks
from benchmarks.costly.request import Request
from benchmarks.servers import Server

__all__ = ["Request", "requests"]


def requests(server: Server) -> Iterator[Request]:
    """Some are made by playing through `server`."""
    yield from junk.requests()
    yield from positions.requests(server)
    yield from hosting.requests(server)
    yield from sheets.requests()
    yield from workbooks.requests()
