"""Looks words up in `words.toml`."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from enum import IntEnum
from itertools import product
from pathlib import Path
from typing import NamedTuple

from referee.spreadsheet.fields import CHOICES, SKIP

# Not every sign: an emoji may be a player's name.
_MARKS = re.compile(r"[\s_:.,/|()\[\]#*?!'°\-\u2013\u2014\u2019\u200b-\u200f\ufeff]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_LONGEST_WORD = 40
_LANGUAGES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).values()


class Rank(IntEnum):
    """How sure a heading's meaning is. The lowest wins."""

    GIVEN = 0  # By the caller, with `heading`.
    STANDARD = 1
    KNOWN = 2
    GUESSED = 3
    UNKNOWN = 4


class Meaning(NamedTuple):
    """The fields that a heading may stand for, the likeliest first."""

    fields: tuple[str, ...] = ()
    rank: Rank = Rank.UNKNOWN


def words_in(text: str) -> list[str]:
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return (
        [text.casefold()] if text.isalnum() else list(filter(None, _MARKS.split(text.casefold())))
    )


def key(text: str) -> str:
    """The same for `Tricks won`, `tricks_won` and `tricksWon:`."""
    return text if len(text) > _LONGEST_WORD else "".join(words_in(text)) or text


def _listed(text: str) -> Iterator[str]:
    for entry in filter(str.strip, text.split(",")):
        for parts in product(*[side.split("|") for side in entry.split("+")]):
            yield from (" ".join(order).strip() for order in (parts, parts[::-1]))


def _other(name: str) -> list[str]:
    return [word for each in _LANGUAGES for word in _listed(each["other"].get(name, ""))]


def _keys(name: str) -> frozenset[str]:
    return frozenset(map(key, _other(name)))


def _headings() -> dict[str, Meaning]:
    found: dict[str, Meaning] = {}
    own_names = {field: field for field in CHOICES if field != SKIP}
    for rank in (Rank.STANDARD, Rank.KNOWN, Rank.GUESSED):
        tables = [each.get(rank.name.lower(), {}) for each in _LANGUAGES]
        for table in [*tables, own_names] if rank == Rank.KNOWN else tables:
            for field, words in table.items():
                for word in map(key, _listed(words)):
                    fields, best = found.get(word, Meaning((), rank))
                    found[word] = Meaning(tuple(dict.fromkeys([*fields, field])), best)
    return found


HEADINGS = _headings()
LINKS = tuple(dict.fromkeys(_other("link")))
BY_NUMBER, REMARKS, RULES = _keys("by_number"), _keys("remark"), _keys("rules")
# Matched as they are written, in lower case: `-1` is no yes.
YES = frozenset(map(str.lower, [*_other("yes"), "1,0"]))
NO = frozenset(map(str.lower, [*_other("no"), "0,0"]))

_SUMS, _NAMES, _EVERYONE = _keys("sum"), _keys("name"), _keys("everyone")
_IN_A_SUM = {*_SUMS, *_EVERYONE, *_keys("link"), *_keys("in_a_sum")} | {
    word for word, meaning in HEADINGS.items() if meaning.rank <= Rank.KNOWN
}


def means_sum(text: str) -> bool:
    """`Total` or `Sum of bids`. Every word has to belong, so Total Recall is no sum."""
    if len(text) > _LONGEST_WORD:
        return False
    words = words_in(text)
    return "".join(words) in _SUMS or (not _SUMS.isdisjoint(words) and _IN_A_SUM.issuperset(words))


def may_be_sum(text: str) -> bool:
    """Also `All`. An apostrophe makes a player of any name, as in `'Total`."""
    return not text.startswith("'") and (means_sum(text) or key(text) in _EVERYONE)


def is_surely_sum(text: str) -> bool:
    """Not `All`, nor a name such as Sum or Suma: for those, the figures decide."""
    return not text.startswith("'") and means_sum(text) and _NAMES.isdisjoint(words_in(text))
