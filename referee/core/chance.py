"""Seeded draws. Stored games depend on this method for ever: see docs/formats.md."""

import hmac
import secrets
import struct
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count

from referee.core.errors import InvalidRequest

_WORD = 2**32


def new_seed() -> str:
    """128 bits: a short seed can be found from one hand by trying them all."""
    return secrets.token_hex(16)


def opening_seed(seed: str | None, deal: bool) -> str | None:
    if not deal:
        return None
    return new_seed() if seed is None else _checked(seed)


def stand_in_seed(seed: str) -> str:
    """A secret of the stand-ins' own, so that their choices tell nothing of the deal."""
    return hmac.digest(_checked(seed).encode(), b"stand-ins", "sha256").hex()


def _checked(seed: object) -> str:
    if not isinstance(seed, str):
        raise InvalidRequest(f"A seed is text, such as '42', not {seed!r}.", "seed")
    return seed


def _words(seed: str, label: str) -> Iterator[int]:
    key = _checked(seed).encode()
    for block in count():
        yield from struct.unpack(">8I", hmac.digest(key, f"{label}/{block}".encode(), "sha256"))


def pick(words: Iterator[int], size: int) -> int:
    """An index below `size`. Words of the last, partial run are skipped: they would bias it."""
    limit = _WORD - _WORD % size
    word = next(words)
    while word >= limit:
        word = next(words)
    return word % size


def draw(seed: str | None, label: str, deck: Iterable[str], number: int) -> tuple[str | None, ...]:
    """Takes cards from a deck in its fixed order. With no seed they are unknown."""
    if seed is None:
        return (None,) * number
    cards, words = list(deck), _words(seed, label)
    return tuple([cards.pop(pick(words, len(cards))) for _ in range(number)])


def roll(seed: str | None, label: str) -> float:
    """From 0 up to 1, and always the same for a seed and label: a stand-in's coin toss."""
    return next(_words(seed or "", label)) / _WORD


def rolls(seed: str, label: str) -> Callable[[int], int]:
    """A die with any number of faces, numbered from 0."""
    return partial(pick, _words(seed, label))
