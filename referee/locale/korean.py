"""Korean's lists, which a catalogue cannot express."""

from collections.abc import Sequence
from typing import Any
from unicodedata import normalize

from referee.core.messages import Writer
from referee.locale.translation import Translation


class Korean(Translation):
    def join(self, words: Sequence[str], last: str) -> str:
        """CLDR's "and" is 및, which is officialese. Two take 과 or 와, and more take commas."""
        if last == "or":
            return super().join(words, last)
        if len(words) == 2 and "가" <= (syllable := words[0][-1:]) <= "힣":
            ends_in_consonant = len(normalize("NFD", syllable)) == 3
            return f"{words[0]}{'과' if ends_in_consonant else '와'} {words[1]}"
        return ", ".join(words)

    def _writer(self, spec: str) -> Writer:
        """A term's forms are particles, and a list takes its particle once, at its end."""
        write = super()._writer(spec)
        kind, _, form = spec.removesuffix(".or").partition(".")
        if not form:
            return write
        bare, last = super()._writer(kind), "or" if spec.endswith(".or") else "and"

        def write_list(value: Any) -> str:
            items = value if isinstance(value, tuple | list) else [value]
            return self.join([*map(bare, items[:-1]), *map(write, items[-1:])], last)

        return write_list
