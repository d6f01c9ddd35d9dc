"""Strict marshmallow fields: no `"2"` or `2.7` for an integer, and no `"yes"` for a boolean.

Each has `read`, the whole check as one plain call, and `shape`, its part of the contract.
"""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, Protocol

import orjson
from marshmallow import Schema, ValidationError, fields

from referee.core.table import LONGEST_NAME
from referee.core.words import listed

Json = dict[str, Any]

# Past this, JavaScript rounds integers.
SAFE_INTEGER = 2**53 - 1
LONGEST_SEED = 256
_LONGEST_QUOTE = 40
_MORE_THAN_ANY_LIST = 10**9


def quoted(value: object) -> str:
    """A caller's value, short enough for a message."""
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    text = orjson.dumps(value).decode()
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def nearest(word: object, known: Iterable[str]) -> str:
    """A sentence that suggests what was meant, if anything is close."""
    return _nearest(str(word)[:_LONGEST_QUOTE].lower(), tuple(known))


@lru_cache(maxsize=256)  # A bad value is read again at each level, to find its place.
def _nearest(text: str, known: tuple[str, ...]) -> str:
    close = [each for each in known if each.startswith(f"{text}-") or each.endswith(f"-{text}")]
    if not 1 <= len(close) <= 2:
        close = get_close_matches(text, known, n=1)
    return f" Did you mean {listed(map(quoted, close), 'or')}?" if close else ""


class Converter(Protocol):
    """What a field needs of the contract's writer."""

    def field2property(self, field: Any) -> Json: ...

    def reference(self, schema: Schema) -> Json: ...

    def component(self, name: str, shape: Json) -> Json: ...


class Field(fields.Field[Any]):
    """Takes a description, and marshmallow's `required` and `allow_none`."""

    default_error_messages = {  # noqa: RUF012 (declared by marshmallow)
        "required": "This field is required.",
        "null": "This field cannot be null.",
    }

    def __init__(
        self, description: str = "", *, required: bool = False, allow_none: bool = False
    ) -> None:
        metadata = {"description": description} if description else {}
        super().__init__(required=required, allow_none=allow_none, metadata=metadata)

    def read(self, value: Any) -> Any:
        raise NotImplementedError

    def read_all(self, values: list[Any]) -> tuple[Any, ...]:
        return tuple(map(self.read, values))

    def shape(self, converter: Converter) -> Json:
        raise NotImplementedError

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return self.read(value)

    def _not(self, expected: str, value: object) -> None:
        """Refuses a value of the wrong kind, unless it is a `null` that is allowed."""
        if value is not None or not self.allow_none:
            raise ValidationError(f"Expected {expected}, not {quoted(value)}.")


class Boolean(Field):
    def read(self, value: Any) -> Any:
        if value is not True and value is not False:
            self._not("true or false", value)
        return value

    def shape(self, converter: Converter) -> Json:
        return {"type": "boolean"}


class Integer(Field):
    def __init__(
        self,
        description: str = "",
        *,
        minimum: int = -SAFE_INTEGER,
        maximum: int = SAFE_INTEGER,
        **kwargs: bool,
    ) -> None:
        super().__init__(description, **kwargs)
        self.minimum, self.maximum = minimum, maximum

    def read(self, value: Any) -> Any:
        if type(value) is not int:
            # To JSON Schema, 2.0 is an integer.
            if type(value) is not float or not value.is_integer():
                return self._not("an integer", value)
            value = int(value) if abs(value) <= SAFE_INTEGER else value
        if self.minimum <= value <= self.maximum:
            return value
        if self.minimum == self.maximum:
            return self._not(str(self.minimum), value)
        bound = f"at least {self.minimum}" if value < self.minimum else f"at most {self.maximum}"
        return self._not(bound, value)

    def shape(self, converter: Converter) -> Json:
        return {"type": "integer", "minimum": self.minimum, "maximum": self.maximum}


class Text(Field):
    """Any string. Callers' own text is a `Name` or a `Seed`, which have limits."""

    def read(self, value: Any) -> Any:
        if type(value) is not str:
            self._not("a string", value)
        return value

    def shape(self, converter: Converter) -> Json:
        return {"type": "string"}


class Name(Field):
    shortest, longest = 1, LONGEST_NAME

    def read(self, value: Any) -> Any:
        if type(value) is not str:
            return self._not("a string", value)
        if not self.shortest <= len(value) <= self.longest:
            span = f"{self.shortest} to {self.longest}"
            raise ValidationError(f"Expected {span} characters, not {len(value)}.")
        if "\0" in value:
            raise ValidationError("Text cannot hold a NUL character.")
        return value

    def shape(self, converter: Converter) -> Json:
        limits = {"minLength": self.shortest, "maxLength": self.longest}
        return {"type": "string", **limits, "pattern": r"^[^\x00]*$"}


class Seed(Name):
    longest = LONGEST_SEED


class Choice(Field):
    """One of some strings. With a `component` name, the contract lists them just once.

    One that `grows` is in answers only, where a later release may give it other values.
    """

    def __init__(
        self,
        choices: Iterable[str],
        description: str = "",
        *,
        component: str = "",
        noun: str = "",
        grows: bool = False,
        **kwargs: bool,
    ) -> None:
        super().__init__(description, **kwargs)
        self.choices = dict.fromkeys(choices)
        self.component, self.noun, self.grows = component, noun, grows
        # Our own strings go on in place of the JSON's, since the engine finds them faster.
        self._own = {each: each for each in (*self.choices, *[None] * self.allow_none)}

    def read_all(self, values: list[Any]) -> tuple[Any, ...]:
        """A whole hand in one step."""
        try:
            return tuple(map(self._own.__getitem__, values))
        except (KeyError, TypeError):
            return super().read_all(values)

    def read(self, value: Any) -> Any:
        try:
            return self._own[value]
        except (KeyError, TypeError):  # A list or an object cannot be looked up.
            expected = self.noun or listed(map(quoted, self.choices), "or")
            hint = nearest(value, self.choices) if isinstance(value, str | int) else ""
            raise ValidationError(f"Expected {expected}, not {quoted(value)}.{hint}") from None

    def shape(self, converter: Converter) -> Json:
        if self.grows:
            so_far = listed([f"`{choice}`" for choice in self.choices])
            about = f"More values may be added. So far: {so_far}."
            return {"type": "string", "x-extensible-enum": list(self.choices), "description": about}
        if len(self.choices) == 1:
            return {"type": "string", "const": next(iter(self.choices))}
        shape = {"type": "string", "enum": list(self.choices)}
        return converter.component(self.component, shape) if self.component else shape


class List(Field):
    """Loads as a tuple. Only its first bad item is reported, so that a refusal stays quick."""

    def __init__(
        self,
        item: Field,
        description: str = "",
        *,
        shortest: int = 0,
        longest: int | None = None,
        **kwargs: bool,
    ) -> None:
        super().__init__(description, **kwargs)
        if not isinstance(item, Field):
            raise TypeError("For a list of one of marshmallow's own fields, use its own List.")
        self.item, self.shortest, self.longest = item, shortest, longest
        self._most = _MORE_THAN_ANY_LIST if longest is None else longest

    def read(self, value: Any) -> Any:
        if type(value) is not list:
            return self._not("a list", value)
        if not value and not self.shortest:
            return ()
        if not self.shortest <= len(value) <= self._most:
            most = "or more" if self.longest is None else f"to {self.longest}"
            raise ValidationError(f"Expected {self.shortest} {most} items, not {len(value)}.")
        return self.item.read_all(value)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if type(value) is list and self.shortest <= len(value) <= self._most:
            for index, item in enumerate(value):
                try:
                    self.item.read(item)
                except ValidationError:
                    self._explain(index, item)
        return self.read(value)

    def _explain(self, index: int, item: object) -> None:
        try:
            self.item.deserialize(item)
        except ValidationError as error:
            raise ValidationError({index: error.messages}) from None

    def shape(self, converter: Converter) -> Json:
        shape: Json = {"type": "array", "items": converter.field2property(self.item)}
        if self.shortest:
            shape["minItems"] = self.shortest
        if self.longest is not None:
            shape["maxItems"] = self.longest
        return shape


class AnyOf(Field):
    """Any of some fields. Only answers have one, so it is never read."""

    def __init__(self, members: Iterable[Field], description: str = "", **kwargs: bool) -> None:
        super().__init__(description, **kwargs)
        self.members = list(members)

    def shape(self, converter: Converter) -> Json:
        return {"anyOf": [converter.field2property(member) for member in self.members]}


class Map(Field):
    """An object with any keys. Only answers have one, so it is never read."""

    def __init__(self, item: Field, description: str = "", **kwargs: bool) -> None:
        super().__init__(description, **kwargs)
        self.item = item

    def shape(self, converter: Converter) -> Json:
        return {"type": "object", "additionalProperties": converter.field2property(self.item)}


class Object(Field):
    """Any object, left as it is for a later step to read."""

    def read(self, value: Any) -> Any:
        if type(value) is not dict:
            self._not("an object", value)
        return value

    def shape(self, converter: Converter) -> Json:
        return {"type": "object"}
