"""A game's options, from the settings that its engine declares."""

from functools import lru_cache
from typing import Any

import orjson

from referee.core.options import Setting, settings_of

from .fields import Boolean, Choice, Field, Integer, Json, List
from .record import Nested, Record, record


def options_schema(name: str, options: type[Any], conditions: Json | None = None) -> type[Record]:
    defaults = options()
    fields = {
        option: _field(setting, getattr(defaults, option))
        for option, setting in settings_of(options).items()
    }
    return record(name, options.__doc__ or "", fields, options, conditions)


def _field(setting: Setting, default: object) -> Field:
    # In words, not as `default`: generated clients would send it, and so override an edition.
    text = f"{setting.description} With no options: `{orjson.dumps(default).decode()}`."
    if setting.type == "boolean":
        return Boolean(text)
    if setting.type == "choice":
        return Choice(setting.choices or (), text)
    if setting.type == "integer":
        return Integer(text, minimum=setting.minimum, maximum=setting.maximum)
    item = Integer(minimum=setting.minimum, maximum=setting.maximum)
    return List(item, text, shortest=1, longest=setting.max_items)


class OptionsField(Nested):
    """Every state of a table repeats its options, so each spelling of them is read just once."""

    def __init__(self, schema: type[Record], description: str = "", **kwargs: bool) -> None:
        super().__init__(schema, description, **kwargs)
        self._read_text = lru_cache(256)(lambda text: self.schema.read(orjson.loads(text)))

    def read(self, value: Any) -> Any:
        try:
            text = orjson.dumps(value)
        except orjson.JSONEncodeError:
            return self.schema.read(value)
        return self._read_text(text)


def options_from_text(schema: Record, texts: dict[str, list[str]]) -> Json:
    """A query's options as JSON values. What does not convert is left for the schema to refuse."""
    return {name: _from_text(schema.fields.get(name), values) for name, values in texts.items()}


def _from_text(field: object, texts: list[str]) -> object:
    if isinstance(field, List):
        parts = [part for text in texts for part in text.split(",")]
        return [_from_text(field.item, [part]) for part in parts]
    if len(texts) > 1:
        return texts
    if isinstance(field, Boolean | Integer):
        try:
            return orjson.loads(texts[0])
        except orjson.JSONDecodeError:
            return texts[0]
    return texts[0]
