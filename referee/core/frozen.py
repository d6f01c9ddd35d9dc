"""Helpers for the frozen dataclasses that states are made of."""

from typing import TYPE_CHECKING, Any, TypeVar

__all__ = ["UNSET", "evolve", "fill", "replaced"]

T = TypeVar("T")


class _Unset:
    def __repr__(self) -> str:
        return "UNSET"


# The default of a field that is worked out from the others. A finished record never holds it.
UNSET: Any = _Unset()

if TYPE_CHECKING:
    from dataclasses import replace as evolve
else:
    _new, _set = object.__new__, object.__setattr__

    def evolve(record, /, **changes):
        """`dataclasses.replace` without the checks: a legal move keeps a state possible."""
        copy = _new(type(record))
        _set(copy, "__dict__", record.__dict__ | changes)
        return copy


def fill(record: object, /, **values: object) -> None:
    """Sets fields of a frozen record that is still being built."""
    record.__dict__.update(values)


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
