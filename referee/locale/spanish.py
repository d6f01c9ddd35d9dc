"""Spanish's "and" and "or", which depend on the word that follows."""

import re
from collections.abc import Sequence

from referee.locale.translation import Translation

# "Hierro" begins with a diphthong, and keeps its "y".
_SOUNDS_I = re.compile(r"[ií]|h[ií](?![aeoáéó])", re.IGNORECASE)
# Ocho and once are among the numbers that begin with an "o".
_SOUNDS_O = re.compile(r"h?[oó]|8|11\b", re.IGNORECASE)


class Spanish(Translation):
    def join(self, words: Sequence[str], last: str) -> str:
        if len(words) < 2:
            return "".join(words)
        if last == "or":
            conjunction = "u" if _SOUNDS_O.match(words[-1]) else "o"
        else:
            conjunction = "e" if _SOUNDS_I.match(words[-1]) else "y"
        return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"
