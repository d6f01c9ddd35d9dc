"""The languages in which a player can read a ruling: English, and one for each `.po` file here."""

from collections.abc import Iterable
from typing import Protocol

from babel import negotiate_locale

from referee.core.messages import ENGLISH, Language, Message
from referee.locale.catalogues import CATALOGUES, load
from referee.locale.translation import own_name

__all__ = ["language_for", "languages", "word"]

_CODES = {code.lower(): code for code in CATALOGUES}


class _Worded(Protocol):
    @property
    def sentence(self) -> Message: ...


def language_for(tags: Iterable[str]) -> Language:
    """The first of `tags` that there is a language for, or else English. `de-AT` finds German."""
    wanted = [tag.lower().replace("_", "-") for tag in ([tags] if isinstance(tags, str) else tags)]
    best = negotiate_locale(wanted, [ENGLISH.code, "*", *_CODES], sep="-", aliases={})
    return load(_CODES[best]) if best in _CODES else ENGLISH


def languages() -> dict[str, str]:
    """Each language's code, with its name in that language. English is first."""
    return {code: own_name(code) for code in (ENGLISH.code, *CATALOGUES)}


def word(subject: _Worded | Message, language: str) -> str:
    """An event, a violation, a trick's reason or a sheet's warning in a language, such as "de"."""
    return language_for([language]).word(
        subject if isinstance(subject, Message) else subject.sentence
    )
