"""A game makes the same few small records again and again: moves, events, pending actions."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


def cached(make: Callable[P, T]) -> Callable[P, T]:
    """`make`, handing out a recent result again. Only for frozen records of public facts.

    Finding one takes a fraction of the time that a frozen dataclass takes to build.
    """
    return cast(Callable[P, T], lru_cache(1024, typed=True)(make))
