"""Schemas of JSON objects, and the fields that hold them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, post_load, pre_load

from referee.core.errors import InvalidRequest, Path
from referee.core.frozen import maker
from referee.core.messages import Message
from referee.core.words import listed

from .fields import Choice, Converter, Field, Json, nearest, quoted

_MOST_UNKNOWN_FIELDS = 5


class Record(Schema):
    """Its class name and docstring are its name and description in the contract."""

    # What the loaded fields are passed to, as keyword arguments.
    builds: ClassVar[Callable[..., Any]] = dict
    # JSON Schema for conditions across fields, which the engine checks.
    conditions: ClassVar[Json] = {}
    # A field that only tells this record from others, and is not passed to `builds`.
    tag: ClassVar[str] = ""

    class Meta:
        register = False

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        own = {name: field for name, field in self.fields.items() if isinstance(field, Field)}
        # Keyword arguments bind much faster under our own, interned, names than under the JSON's.
        self._readers = {name: (name, field.read, _blank(field)) for name, field in own.items()}
        self._required = frozenset(name for name, field in own.items() if field.required)
        self._make = None if self.builds is dict else maker(type(self).builds)
        self._names = [field.data_key or name for name, field in self.load_fields.items()]
        if len(own) < len(self.fields) or self._hooks != Record._hooks:
            # Only `load` knows a hook, or one of marshmallow's own fields. It is slower, but right.
            self.read = self.load  # type: ignore[method-assign]

    def read(self, data: Any) -> Any:
        """The same checks as `load` without its bookkeeping, so an error has no place."""
        readers, values = self._readers, {}
        try:
            for key, value in data.items():
                name, read, blank = readers[key]
                values[name] = value if value is blank else read(value)
        except (KeyError, AttributeError):
            raise ValidationError("An unknown field, or not an object.") from None
        if not values.keys() >= self._required:
            raise ValidationError("A required field is missing.")
        return self._build(values)

    def parse(self, data: Any) -> Any:
        """Good input is checked once, by `read`. For bad input, `load` finds each fault."""
        try:
            return self.read(data)
        except ValidationError:
            return self.load(data)

    @pre_load
    def _check_names(self, data: Any, **kwargs: Any) -> Any:
        if type(data) is not dict:
            raise ValidationError(f"Expected an object, not {quoted(data)}.")
        if not (unknown := [name for name in data if name not in self._names]):
            return data
        errors = {name: [self._why_unknown(name)] for name in unknown[:_MOST_UNKNOWN_FIELDS]}
        known = {name: value for name, value in data.items() if name in self._names}
        raise ValidationError({**errors, **self.validate(known)})

    def _why_unknown(self, name: str) -> str:
        hint = nearest(name, self._names) or f" The fields are {listed(self._names)}."
        return f"There is no field {quoted(name)} here.{hint}"

    @post_load
    def _finish(self, values: Json, **kwargs: Any) -> Any:
        return self._build(values)

    def _build(self, values: Json) -> Any:
        if self.tag:
            del values[self.tag]
        try:
            return self._make(values) if self._make else values
        except InvalidRequest as error:
            raise _placed(error) from None


def _blank(field: Field) -> object:
    """The `null`, `false` or 0 that the field takes as it is. Most of a state's values are one."""
    for value in (None, False, 0):
        with suppress(ValidationError, NotImplementedError):
            if field.read(value) is value:
                return value
    return field  # A sentinel that matches no JSON value.


def _placed(error: InvalidRequest) -> ValidationError:
    messages: Any = [error.sentence]
    for step in reversed(error.path):
        messages = {step: messages}
    return ValidationError(messages)


def faults(error: ValidationError) -> Iterator[tuple[Path, str | Message]]:
    """Each message of a refusal, with the path to its field."""
    return _faults(error.messages, ())


def _faults(messages: Any, path: Path) -> Iterator[tuple[Path, str | Message]]:
    if isinstance(messages, dict):
        for step, inner in messages.items():
            yield from _faults(inner, path if step == "_schema" else (*path, step))
    else:
        yield from ((path, message) for message in messages)


def record(
    name: str,
    description: str,
    fields: dict[str, Field],
    builds: Callable[..., Any] = dict,
    conditions: Json | None = None,
    tag: str = "",
) -> type[Record]:
    """A `Record` class made from data, for schemas that each game has in its own form."""
    made: type[Record] = type(name, (Record,), {**fields, "__doc__": description})
    # Set afterwards, so that a field may have one of these names.
    made.builds, made.conditions, made.tag = builds, conditions or {}, tag
    return made


@cache
def instance(schema: type[Record]) -> Record:
    return schema()


class Nested(Field):
    def __init__(self, schema: type[Record], description: str = "", **kwargs: bool) -> None:
        super().__init__(description, **kwargs)
        self.schema = instance(schema)

    def read(self, value: Any) -> Any:
        return None if value is None and self.allow_none else self.schema.read(value)

    def read_all(self, values: list[Any]) -> tuple[Any, ...]:
        return tuple(map(self.read if self.allow_none else self.schema.read, values))

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return self.schema.load(value)

    def shape(self, converter: Converter) -> Json:
        return converter.reference(self.schema)


class Tagged(Field):
    """One of several records, told apart by a field that is a constant in each."""

    def __init__(
        self,
        component: str,
        members: Iterable[type[Record]],
        description: str = "",
        *,
        tag: str = "type",
        **kwargs: bool,
    ) -> None:
        super().__init__(description, **kwargs)
        self.component, self.tag = component, tag
        self.members = {_constant(member, tag): instance(member) for member in members}
        self._tags = Choice(self.members, required=True)

    def read(self, value: Any) -> Any:
        try:
            member = self.members[value[self.tag]]
        except (KeyError, TypeError):
            if type(value) is not dict:
                return self._not("an object", value)
            raise ValidationError({self.tag: self._why_no_member(value)}) from None
        return member.read(value)

    def parse(self, data: Any) -> Any:
        """As `Record.parse`, for a value that is not inside a record."""
        try:
            return self.read(data)
        except ValidationError:
            return self.deserialize(data)

    def _why_no_member(self, value: Json) -> Any:
        try:
            return self._tags.read(value[self.tag])
        except KeyError:
            return [f"This field is required: {listed(map(quoted, self.members), 'or')}."]
        except ValidationError as error:
            return error.messages

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        tag = value.get(self.tag) if type(value) is dict else None
        member = self.members.get(tag) if type(tag) is str else None
        return member.load(value) if member else self.read(value)

    def shape(self, converter: Converter) -> Json:
        references = {tag: converter.reference(member) for tag, member in self.members.items()}
        mapping = {tag: reference["$ref"] for tag, reference in references.items()}
        return converter.component(
            self.component,
            {
                "oneOf": list(references.values()),
                "discriminator": {"propertyName": self.tag, "mapping": mapping},
            },
        )


def _constant(member: type[Record], tag: str) -> str:
    field = instance(member).fields[tag]
    assert isinstance(field, Choice)
    return next(iter(field.choices))
