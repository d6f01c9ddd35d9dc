"""JSON for other programs: UTF-8 in any locale, one value a line."""

import sys
from typing import Any

import orjson

from referee.cli.terminal import UNSAFE


def json_text(value: Any) -> str:
    """JSON allows some controls and line breaks bare. Escaped, they mean the same."""
    text = orjson.dumps(value).decode()
    if text.isascii() and "\x7f" not in text:
        return text
    return UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def write_json(value: Any) -> None:
    sys.stdout.buffer.write(json_text(value).encode() + b"\n")
