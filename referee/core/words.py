"""Small pieces of English for messages."""

from collections.abc import Iterable, Mapping


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = ["an unknown card" if item is None else str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if abs(number) == 1 else f"{number} {noun}s"


class _Value:
    """In a template, `{cards:or}` joins a list with that word and `{coins:coin}` counts."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __format__(self, spec: str) -> str:
        if isinstance(self.value, tuple | list):
            return listed(self.value, spec or "and")
        if isinstance(self.value, int) and spec:
            return counted(self.value, spec)
        return listed([self.value])


def sentence(template: str, params: Mapping[str, object]) -> str:
    """Fills one of our own templates. Callers' text is only ever a value."""
    return template.format_map({name: _Value(value) for name, value in params.items()})


def literal(text: str) -> str:
    """Text that stands in a template as it is."""
    return text.replace("{", "{{").replace("}", "}}")
