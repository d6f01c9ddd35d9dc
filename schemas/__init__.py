"""JSON to the engine's objects and back. Installed, this package is `referee._schemas`.

So its modules import each other relatively, and the rest of the code imports from that name.
"""

from . import (
    answers,
    batch,
    catalogue,
    coup,
    fields,
    host,
    openapi,
    options,
    problem,
    record,
    sheet,
    skull_king,
    trick,
    turn,
    values,
    wire,
    words,
)
from .answers import to_json
from .fields import Json, nearest, quoted
from .options import options_from_text
from .record import Record, Tagged, faults, instance
from .wire import MOST_MOVES, SharedSchemas, Wire

__all__ = [
    "MOST_MOVES",
    "Json",
    "Record",
    "SharedSchemas",
    "Tagged",
    "Wire",
    "answers",
    "batch",
    "catalogue",
    "coup",
    "faults",
    "fields",
    "host",
    "instance",
    "nearest",
    "openapi",
    "options",
    "options_from_text",
    "problem",
    "quoted",
    "record",
    "sheet",
    "skull_king",
    "to_json",
    "trick",
    "turn",
    "values",
    "wire",
    "words",
]
