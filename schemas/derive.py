"""Schemas for the engine's plain records (moves, events, results), from their annotations."""

import dataclasses
import inspect
from collections.abc import Callable, Iterable, Mapping
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from referee.core.messages import Message

from .fields import Boolean, Choice, Field, Integer, List, Name, Text
from .record import Nested, Record, Tagged, record

# More than any hand holds: a wrong count is for the rules to refuse.
MOST_CARDS = 99

MakeField = Callable[..., Field]


class Deriver:
    """`kinds` gives the field for each of a game's own types, such as its cards."""

    def __init__(self, prefix: str, kinds: Mapping[object, MakeField]) -> None:
        self.prefix = prefix
        self.kinds: dict[object, MakeField] = {
            str: Name,
            int: Integer,
            bool: Boolean,
            Message: Text,
        }
        self.kinds |= kinds
        self._records: dict[type, type[Record]] = {}

    def moves(self, union: object) -> list[type[Record]]:
        """A field with a default may be left out."""
        return [self._move(move) for move in get_args(union)]

    def _move(self, move: Any) -> type[Record]:
        fields = {"type": Choice([move.type], required=True), **self.fields(move, complete=False)}
        return record(
            f"{self.prefix}{move.__name__}Move",
            _description(move),
            fields,
            builds=move,
            tag="type",
        )

    def event(self, events: Iterable[Any]) -> Field:
        members = []
        for event in events:
            fields = {"type": Choice([event.type], required=True), "message": Text(required=True)}
            name = f"{self.prefix}{event.__name__}Event"
            move_index = Integer("In `replay` and `host`: the move that brought it about, from 0.")
            fields |= {**self.fields(event), "move_index": move_index}
            members.append(record(name, _description(event), fields))
        return Tagged(f"{self.prefix}Event", members)

    def record(self, kind: type) -> type[Record]:
        """The schema of a record that only answers hold."""
        if kind not in self._records:
            name = self.prefix + kind.__name__
            self._records[kind] = record(name, _description(kind), self.fields(kind))
        return self._records[kind]

    def fields(self, kind: Any, complete: bool = True) -> dict[str, Field]:
        hints = get_type_hints(kind, include_extras=True)
        return {
            each.name: self._field(
                hints[each.name],
                None if complete else MOST_CARDS,
                required=complete or each.default is dataclasses.MISSING,
                **({"grows": True} if _is_code(each.name, hints[each.name]) else {}),
            )
            for each in dataclasses.fields(kind)
            if not each.name.startswith("_")
        }

    def _field(self, hint: Any, longest: int | None, **flags: bool) -> Field:
        origin, arguments = get_origin(hint), get_args(hint)
        if hint in self.kinds:
            return self.kinds[hint](**flags)
        if origin in (Union, UnionType):
            (inner,) = (argument for argument in arguments if argument is not NoneType)
            return self._field(inner, longest, allow_none=True, **flags)
        if origin is Literal:
            return Choice(arguments, **flags)  # type: ignore[arg-type]
        if origin in (tuple, list):
            return List(self._field(arguments[0], None), "", shortest=0, longest=longest, **flags)
        return Nested(self.record(hint), "", **flags)


def _is_code(name: str, hint: object) -> bool:
    """Any release may add a code, where a new card or phase needs a new option."""
    return name == "code" and get_origin(hint) is Literal


def _description(kind: type) -> str:
    return " ".join((inspect.getdoc(kind) or "").split())
