"""What one heading or label says: a field, a round, or a field with its player or round."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from referee.core.errors import InvalidRequest
from referee.core.messages import Phrase
from referee.core.table import LONGEST_NAME
from referee.spreadsheet.cells import shown, whole_number
from referee.spreadsheet.fields import OF_A_PLAYER, SKIP
from referee.spreadsheet.names import POSSESSIVE
from referee.spreadsheet.words import BY_NUMBER, HEADINGS, LINKS, Meaning, Rank, key

# Between two words: spaces or marks, or the capital of `CyBid`, or the digit of `Bid1`.
_GAP = re.compile(r"[\s_:.,/|()\[\]\-\u2013\u2014]+|(?<=[^\WA-Z_])(?=[A-Z])|(?<=[a-z])(?=\d+$)")
_LINK = re.compile(rf"[\s_]+(?:(?:{'|'.join(LINKS)})[\s_]+|d['\u2019])(?=\S)")
# Korean has no capital to show where the field of `민수예측` begins.
_HANGUL = re.compile("(?<=.)[가-힣]{2,6}$")
_LONGEST_FIELD, _MOST_WORDS = 32, 4
# `Round 3`, `R3`, `3rd` or `3라운드`, and perhaps `(3 cards)` or `(Ann deals)`.
_ROUND = re.compile(
    r"([^\d-]{0,20}?)(\d{1,9})(\D{0,20}?)(?:\s*[(:/\u2013-]\s*\2\D{1,20}|\s*\(\D{1,20} \D{1,40}\))?"
)
_UNKNOWN = Meaning()

_NO_SUCH_HEADING = Phrase("heading-not-in-file", 'The file has no heading "{text}".')


class Split(NamedTuple):
    """One way to read a heading such as `Ann bid`, `Bid (Ann)` or `R1 bid`."""

    label: str
    meaning: Meaning
    label_is_last: bool = False


class Vocabulary:
    """Our words, and over them the headings whose field the caller gave."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self._given = {key(text): Meaning((field,), Rank.GIVEN) for text, field in given.items()}
        # The caller's texts that have not been seen in the file.
        self._unused = {key(text): text for text in given}

    def given(self, text: str) -> Meaning | None:
        if meaning := self._given and self._given.get(key(text)):
            self._unused.pop(key(text), None)
        return meaning or None

    def check_used(self, field: str | None = None) -> None:
        """Refuses a heading that the caller gave, for this field or any, and the file lacks."""
        for word, text in self._unused.items():
            if field in (None, *self._given[word].fields):
                raise InvalidRequest(_NO_SUCH_HEADING(text=shown(text)))

    def meaning(self, text: str) -> Meaning:
        meaning = self.given(text) or HEADINGS.get(key(text), _UNKNOWN)
        # `alliés` is not the standard `allies`.
        is_foreign = meaning.rank == Rank.STANDARD and not text.isascii()
        return meaning._replace(rank=Rank.KNOWN) if is_foreign else meaning

    def field(self, text: str) -> str | None:
        """The likeliest field of the text as a whole."""
        return next(iter(self.meaning(text).fields), None)

    def meaning_within(self, text: str) -> Meaning:
        """That of the whole text, or else of its `bid` in `Ann bid`."""
        if not (whole := self.meaning(text)).fields and (splits := self.splits(text)):
            return splits[0].meaning
        return whole

    def splits(self, text: str, given: Meaning | None = None) -> list[Split]:
        """The likeliest first. Where the whole heading is `given`, any part may be the label."""
        if len(text) > 4 * LONGEST_NAME + _LONGEST_FIELD:
            return []
        found = [
            Split(label, meaning, is_last)
            for label, rest, is_last in _cuts(text)
            if label and (meaning := given or self.meaning(rest)).fields
            if meaning.fields[0] in (*OF_A_PLAYER, SKIP)
        ]
        if given:
            return sorted(found, key=lambda each: (each.label_is_last, -len(each.label)))
        found.sort(key=lambda each: (each.label_is_last, each.meaning.rank))
        return sorted(found, key=lambda each: each.meaning.rank == Rank.GUESSED)


def _cuts(text: str) -> Iterator[tuple[str, str, bool]]:
    """Each label, the rest, and whether the label is last. The longest rest comes first."""
    for gap in list(_GAP.finditer(text, max(1, len(text) - _LONGEST_FIELD)))[-_MOST_WORDS:]:
        yield _name_before(text[: gap.start()], gap[0]), text[gap.end() :], False
    for gap in reversed(list(_GAP.finditer(text, 1, _LONGEST_FIELD))[:_MOST_WORDS]):
        link = _LINK.match(text.lower() if text.isupper() else text, gap.start())
        yield text[(link or gap).end() :].rstrip(")]:"), text[: gap.start()], True
    text = unicodedata.normalize("NFC", text)
    if ending := _HANGUL.search(text):
        for at in range(ending.start(), ending.end() - 1):
            yield text[:at].rstrip(), text[at:], False


def _name_before(name: str, gap: str) -> str:
    """The name without its `'s`, but with what ends `Bo Jr.`, `Bo (2)` or `Bo :)`."""
    ending = re.match(r"(?:.*[)\]]|\.+)(?=.)", gap)
    name = name.rstrip() + (ending[0] if ending else "")
    return name if name.startswith("'") else POSSESSIVE.sub("", name)


def round_in(text: str) -> int | None:
    """The number of a round, however it is labelled."""
    if (number := whole_number(text)) is not None:
        return number
    parts = _ROUND.fullmatch(text)
    return int(parts[2]) if parts and _is_by_round(parts[1]) and _is_by_round(parts[3]) else None


def _is_by_round(text: str) -> bool:
    word = key(text)
    is_a_mark = not any(map(str.isalpha, text))
    return is_a_mark or word in BY_NUMBER or "round" in HEADINGS.get(word, _UNKNOWN).fields


def names_a_round(text: str) -> bool:
    """`Round 3`. A bare `3` might be anything, but a sheet with one round has round 1."""
    return whole_number(text) in (None, 1) and round_in(text) is not None
