"""A sheet's warnings, and the cap on their number."""

import dataclasses
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from referee.core.frozen import fill
from referee.core.messages import Message

MOST_WARNINGS = 100

WarningCode = Literal[
    "tricks-do-not-add-up",
    "bonus-without-trick",
    "too-many-captures",
    "too-many-cards",
    "option-is-off",
    "player-missing",
    "past-the-schedule",
    "points-differ",
    "round-not-finished",
    "column-skipped",
]


@dataclass(frozen=True)
class SheetWarning:
    """Something suspicious. `round` counts from 1, and `player_index` from 0 in that round.

    `reason` names the sentence, and `params` has its values. `row` and `column` are a file's.
    """

    code: WarningCode
    message: str
    field: str | None = None
    player: str | None = None
    player_index: int | None = None
    round: int | None = None
    row: int | None = None
    column: str | None = None
    reason: str = ""
    params: dict[str, Any] = dataclasses.field(default_factory=dict, hash=False)

    @property
    def sentence(self) -> Message:
        """The message, for wording in another language."""
        sentence: Message = self.__dict__["_sentence"]
        return sentence


class Notice(NamedTuple):
    """A warning that is not worded yet. A large sheet may have thousands, and few are kept."""

    code: WarningCode
    sentence: Message
    field: str | None = None
    player: str | None = None
    player_index: int | None = None
    round: int | None = None
    row: int | None = None
    column: str | None = None

    def as_warning(self) -> SheetWarning:
        sentence = self.sentence
        # A file's sentence gives the cell, and holds the real one as its `cause`.
        cause = sentence.values.get("cause", sentence)
        # The sentences after the first only say what follows from it, or what to do.
        while isinstance(cause.values.get("first"), Message):
            cause = cause.values["first"]
        values = {**sentence.values, **cause.values}
        params = {name: value for name, value in values.items() if not isinstance(value, Message)}
        place = self[2:]
        warning = SheetWarning(self.code, str(sentence), *place, cause.phrase.id, params)
        fill(warning, _sentence=sentence)
        return warning


def capped(notices: Sequence[Notice]) -> Sequence[Notice]:
    """The first few of each code, in order, so that one common slip hides no other kind."""
    if len(notices) <= MOST_WARNINGS:
        return notices
    seen: Counter[str] = Counter()
    turns = []
    for index, notice in enumerate(notices):
        seen[notice.code] += 1
        if seen[notice.code] <= MOST_WARNINGS:
            turns.append((seen[notice.code], index))
    kept = sorted(index for _, index in sorted(turns)[:MOST_WARNINGS])
    return [notices[index] for index in kept]
