"""Callers' text, made safe to print in a terminal or a report."""

import re
from typing import Any

import orjson

# Controls, line breaks, changes of writing direction, and what UTF-8 or XML cannot hold.
_UNSAFE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def safe(text: str) -> str:
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def json_text(value: Any) -> str:
    """JSON allows some controls and line breaks bare. Escaped, they mean the same."""
    text = orjson.dumps(value).decode()
    if text.isascii() and "\x7f" not in text:
        return text
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
