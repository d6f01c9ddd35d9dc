"""Names in a file: forgiving as people type them, exact and inert as we write them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

import orjson

from referee.core.messages import Phrase
from referee.core.table import LONGEST_NAME
from referee.skull_king.sheet.checks import MOST_ALLIES
from referee.spreadsheet.cells import Cell, is_nothing, shown, trimmed
from referee.spreadsheet.words import means_sum

_FORMULA_STARTS = ("=", "+", "-", "@")
# A spreadsheet that splits on another separator would begin a cell here, with a formula.
_INNER_FORMULA = r"""(?=[\s"']*[=+\-@\uff1d\uff0b\uff0d\uff20])"""
_BEFORE_INNER_FORMULA = re.compile(rf"(?<=[;\t\r\n]){_INNER_FORMULA}")
_INNER_GUARD = re.compile(rf"(?<=[;\t\r\n])'{_INNER_FORMULA}")
# What a spreadsheet would rewrite as a number, a date or a truth value: `007`, `1/2`, `true`.
_REWRITTEN = re.compile(r"(?![1-9][0-9]{0,8}$)[$€£(.,]*\d[\d\s.,:/%()$€£eE+\-]*")
# Past this many in one file, an ally's name has to be exact.
_MOST_SPELLINGS = 2000
_TRUTH_VALUES = ("true", "false")
_BETWEEN_ALLIES = re.compile(r"[;,|&]")
POSSESSIVE = re.compile(r"(?<=\w)['\u2019]s$|(?<=s)['\u2019]$", re.IGNORECASE)
_APOSTROPHES = re.compile("[\u2018\u2019\u02bc\u00b4`]")
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]"
)

_NO_NAME = Phrase("name-missing", "This row has figures, but no player's name.")
_LONG_NAME = Phrase("name-too-long", "A name has at most {most} characters, and this has {count}.")
_NUL = Phrase("name-with-nul", 'The name "{text}" holds a NUL character.')
_ALLY_OR_ALLIES = Phrase(
    "one-ally-or-several", '"{text}" may be one ally or several. Write a list: ["Ann", "Bo"].'
)


def _as_seen(name: str) -> str:
    """The same for spellings that a reader cannot tell apart."""
    if name.isascii() and "`" not in name:
        return name
    return unicodedata.normalize("NFC", _APOSTROPHES.sub("'", _INVISIBLE.sub("", name)))


def folded(name: str) -> str:
    """The same for spellings that look alike, but for letter case or spaces."""
    return " ".join(_as_seen(name).casefold().split())


def read_name(cell: Cell) -> str:
    """`'X'` is exactly X, and so is `'X` where X would need the apostrophe."""
    text = cell.text
    # Decomposed accents are longer, but nothing past this can be a name.
    if len(text) > 4 * LONGEST_NAME:
        name = text
    elif _is_guarded(text):
        name = _INNER_GUARD.sub("", text[1:].removesuffix("'"))
    else:
        name = unicodedata.normalize("NFC", text)
    if not name:
        raise cell.fault(_NO_NAME())
    if len(name) > LONGEST_NAME:
        raise cell.fault(_LONG_NAME(most=LONGEST_NAME, count=len(name)))
    if "\0" in name:
        raise cell.fault(_NUL(text=shown(name)))
    return name


def write_names(table: Collection[str]) -> dict[str, str]:
    """An apostrophe makes a spreadsheet take the cell as text. A second one keeps its end."""
    spellings = Counter(map(folded, table))
    written = {}
    for name in table:
        has_twin, is_guarded = spellings[folded(name)] > 1, _needs_guard(name)
        is_closed = has_twin or (is_guarded and (name[-1] == "'" or not trimmed(name[-1])))
        inert = _BEFORE_INNER_FORMULA.sub("'", name)
        written[name] = f"'{inert}'" if is_closed else f"'{inert}" if is_guarded else name
    return written


def _needs_guard(name: str) -> bool:
    return (
        unicodedata.normalize("NFKC", name[:1]).startswith((*_FORMULA_STARTS, "'"))
        or trimmed(name[:1]) == ""
        or trimmed(name[-1:]) == ""
        or not unicodedata.is_normalized("NFC", name)
        or means_sum(name)
        or "\n" in name
        or "\r" in name
        or _BEFORE_INNER_FORMULA.search(name) is not None
        or _REWRITTEN.fullmatch(name) is not None
        or name.lower() in _TRUTH_VALUES
    )


def _is_guarded(text: str) -> bool:
    return len(text) > 1 and text[0] == "'" and (text[-1] == "'" or _needs_guard(text[1:]))


def unify(groups: Iterable[Iterable[Cell]]) -> dict[str, str]:
    """The player that each spelling means.

    `Ann` and `ANN` are two players if they share a group, such as a round, and else one.
    """
    # Each text as a name: without regard to case, as it looks, and exactly.
    forms: dict[str, tuple[str, str, str]] = {}
    # The forms that two different names of one group have in common, each with its index.
    shared: set[tuple[int, str]] = set()
    for group in groups:
        seen: dict[tuple[int, str], str] = {}
        for cell in group:
            if cell.text not in forms:
                name = read_name(cell)
                forms[cell.text] = folded(name), _as_seen(name), name
            *loose, name = forms[cell.text]
            shared.update(
                [form for form in enumerate(loose) if seen.setdefault(form, name) != name]
            )
    first: dict[tuple[int, str], str] = {}
    players = {}
    for text, each in forms.items():
        loosest = next(form for form in enumerate(each) if form not in shared)
        players[text] = each[-1] if _is_guarded(text) else first.setdefault(loosest, each[-1])
    return players


class Allies:
    """Reads the cells that name allies, among the players of one file."""

    def __init__(self, players: Collection[str]) -> None:
        self._players = players
        self._alike: dict[str, list[str]] = {}
        for name in players:
            self._alike.setdefault(folded(name), []).append(name)
        self._meant: dict[str, str] = {}

    def read(self, cell: Cell) -> tuple[str, ...]:
        """Names between semicolons or the like, or a JSON list of exact names."""
        if cell.text.startswith("[") and (exact := _json_names(cell.text)) is not None:
            return exact
        parts = _BETWEEN_ALLIES.split(cell.text, MOST_ALLIES)
        is_a_name = len(parts) > 1 and folded(cell.text) in self._alike
        known = self._meant
        allies = tuple(filter(None, [known.get(part) or self._ally(cell, part) for part in parts]))
        if not is_a_name:
            return allies
        if len(allies) > 1 and all(ally in self._players for ally in allies):
            raise cell.fault(_ALLY_OR_ALLIES(text=shown(cell.text)))
        return (self._ally(cell, cell.text),)

    def _ally(self, cell: Cell, part: str) -> str:
        """A name that fits no one, or several, is left for the engine to refuse."""
        name = part and trimmed(part)
        if name and name not in self._players and len(self._meant) < _MOST_SPELLINGS:
            name = read_name(cell._replace(text=name))
            # The heading `Chris' bid` gives the player Chris.
            alike = self._alike.get(fold := folded(name)) or self._alike.get(
                POSSESSIVE.sub("", fold), []
            )
            name = alike[0] if len(alike) == 1 else name
        self._meant[part] = name
        return name


def may_name_allies(text: str, players: Collection[str]) -> bool:
    """`players` are `folded`."""
    parts = [part for part in _BETWEEN_ALLIES.split(text, MOST_ALLIES) if part.strip()]
    is_list = text.startswith("[") and _json_names(text) is not None
    is_several = bool(parts) and all(folded(part) in players for part in parts)
    return is_list or is_several or folded(text) in players


def write_allies(allies: Sequence[str], written: Mapping[str, str]) -> str:
    """`written` has each player's name as the file spells it."""
    if not allies:
        return ""
    plain = "; ".join(allies)
    if (
        _BETWEEN_ALLIES.search("".join(written))
        or any(written.get(name, name) != name for name in allies)
        or plain.startswith("[")
        or is_nothing(plain)
    ):
        # With no bare semicolon, no spreadsheet finds a cell's start inside the list.
        return orjson.dumps(allies).decode().replace(";", "\\u003b")
    return plain


def _json_names(text: str) -> tuple[str, ...] | None:
    try:
        names = orjson.loads(text)
    except orjson.JSONDecodeError:
        return None
    is_names = all(isinstance(name, str) and len(name) <= LONGEST_NAME for name in names)
    return tuple(names) if is_names else None
