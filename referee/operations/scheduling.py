"""How a long operation lets other requests be answered meanwhile."""

from collections.abc import Callable, Iterator
from typing import Any

# Threads share their time by themselves, so this does nothing until our gevent worker replaces it.
yield_to_other_requests: Callable[[], None] = lambda: None  # noqa: E731


class YieldingTuple(tuple[Any, ...]):
    """Yields to other requests between its items, so that the engine need not."""

    def __iter__(self) -> Iterator[Any]:
        for item in super().__iter__():
            yield_to_other_requests()
            yield item
