"""Skull King's score requests and their answers: one round, or a whole sheet."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from referee.core.words import listed
from referee.skull_king import Options, sheet
from referee.skull_king.options import MOST_CARDS
from referee.skull_king.rules.scoring import WAGERS
from referee.skull_king.sheet.checks import MOST_ALLIES, MOST_LINES
from referee.skull_king.sheet.layout import Layout
from referee.skull_king.sheet.roster import MOST_NAMES
from referee.skull_king.sheet.warnings import MOST_WARNINGS

from .fields import Boolean, Converter, Integer, Json, List, Name, Object, Text
from .options import OptionsField
from .record import Nested, Record, instance, record
from .skull_king import DERIVE, SkullKingOptions

__all__ = [
    "ScoreAnswer",
    "ScoreRequest",
    "SheetAnswer",
    "SheetRequest",
    "SkullKingLayout",
    "write_score",
    "write_sheet",
]


class _Wager(Integer):
    def read(self, value: Any) -> Any:
        points = super().read(value)
        return points if points in WAGERS else self._not(listed(WAGERS, "or"), value)

    def shape(self, converter: Converter) -> Json:
        return {"type": "integer", "enum": list(WAGERS)}


class SkullKingCaptured(Record):
    """Counts of captured cards. They are turned into points and added to `bonus`."""

    builds = sheet.Captured

    fourteens = Integer("Green, yellow and purple 14s.", minimum=0)
    black_fourteen = Integer("The black 14: 0 or 1.", minimum=0)
    pirates = Integer("Pirates that the Skull King took.", minimum=0)
    mermaids = Integer("Mermaids that a pirate took.", minimum=0)
    skull_king = Integer("The Skull King, if a mermaid took him: 0 or 1.", minimum=0)
    extra_sevens = Integer("The Expansion Pack's 7s, which cost points.", minimum=0)
    extra_eights = Integer("The Expansion Pack's 8s.", minimum=0)
    first_mate = Integer("The First Mate, if the Skull King or a mermaid took him.", minimum=0)
    sea_monsters = Integer("Those that this player's Davy Jones took. Needs no trick.", minimum=0)


_compared = partial(Integer, "Only compared with what the rules give.", allow_none=True)


class SkullKingEntry(Record):
    """One player's line for a round. A line of an answer, or of a ruling's `scores`, will do."""

    builds = sheet.Entry

    name = Name("Left out on a sheet, the line's position says whose it is.", allow_none=True)
    bid = Integer("As first made. At most the cards dealt.", minimum=0, required=True)
    won = Integer("Tricks taken.", minimum=0, required=True)
    bonus = Integer("Bonus points, as on the paper pad. They may be negative.")
    captured = Nested(SkullKingCaptured)
    wager = _Wager("The points wagered with the Rascal.")
    cannonball = Boolean("Whether the bid was a cannonball.")
    allies = List(Name(), "The winner of each Loot that this player played.", longest=MOST_ALLIES)
    bid_change = Integer("Harry's change to the bid.", minimum=-1, maximum=1)
    adjustment = Integer("Points that count whatever the bid. They may be negative.")
    exact_bonus = Integer("The part of `bonus` that needs an exact bid under any scoring.")
    bid_points = _compared()
    bonus_points = _compared()
    alliance_points = _compared()
    wager_points = _compared()
    points = _compared()
    total = _compared()


class SkullKingOpenEntry(SkullKingEntry):
    """A line on a sheet that lacks its bid or its tricks. Its round is open, and not scored."""

    builds = sheet.OpenEntry  # type: ignore[assignment]

    bid = Integer("As first made. At most the cards dealt.", minimum=0, allow_none=True)
    won = Integer("Tricks taken.", minimum=0, allow_none=True)


class _SheetLine(Nested):
    """The open line's schema reads both kinds. Generated clients know the other by name."""

    def shape(self, converter: Converter) -> Json:
        return {"anyOf": [converter.reference(instance(SkullKingEntry)), super().shape(converter)]}


class _RoundOptions(OptionsField):
    """Also gives the names that were set, so that a default on purpose gets no warning."""

    def read(self, value: Any) -> Any:
        return super().read(value), frozenset(value)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return super()._deserialize(value, attr, data, **kwargs), frozenset(value)


def _round(
    options: tuple[Options | None, frozenset[str]] = (None, frozenset()), **fields: Any
) -> sheet.OpenRound:
    return sheet.OpenRound(options=options[0], stated=options[1], **fields)


_lines = partial(List, shortest=1, longest=MOST_LINES, required=True)
_round_number = partial(Integer, minimum=1, maximum=sheet.MOST_SHEET_ROUNDS)


class SkullKingScoreRequest(Record):
    """One round, for the whole table or for one player."""

    cards_dealt = Integer("To each player.", minimum=1, maximum=MOST_CARDS, required=True)
    players = _lines(Nested(SkullKingEntry))
    options = OptionsField(SkullKingOptions)
    round = _round_number("For `zero_bid_per`. Left out, `cards_dealt`.", allow_none=True)


class SkullKingRound(Record):
    """One round of a sheet. With `options`, it is scored by those and not by the sheet's."""

    builds = _round

    cards_dealt = Integer(
        "Left out, the schedule's number, or as many as the deck allows.",
        minimum=1,
        maximum=MOST_CARDS,
        allow_none=True,
    )
    players = _lines(_SheetLine(SkullKingOpenEntry))
    options = _RoundOptions(SkullKingOptions)


class SkullKingSheetPlayer(Record):
    """A player who joins late, leaves early or starts with points."""

    builds = sheet.SheetPlayer

    name = Name(required=True)
    joins_at = _round_number("The first round that this player plays.")
    leaves_after = _round_number("The last one. Who leaves early cannot win.", allow_none=True)
    starting_score = Integer("The total before any round.")


class SkullKingSheetRequest(Record):
    """A game's rounds so far."""

    rounds = List(
        Nested(SkullKingRound), "From the first on.", longest=sheet.MOST_SHEET_ROUNDS, required=True
    )
    options = OptionsField(SkullKingOptions)
    players = List(Nested(SkullKingSheetPlayer), "Some or all of them.", longest=MOST_NAMES)
    ended = Boolean("Whether the game stopped before its schedule did.")


DERIVE.kinds[dict[str, Any]] = Object
SkullKingWarning = record(
    "SkullKingWarning",
    "Something suspicious, which is scored all the same. What does not apply is `null`."
    " `round` counts from 1, and `player_index` from 0 within that round. `reason` names the"
    " sentence and `params` has its values. `row` and `column` are a file's, such as 3 and `C`.",
    DERIVE.fields(sheet.SheetWarning) | {"message": Text(required=True)},
)
DERIVE.kinds |= {
    sheet.SheetWarning: partial(Nested, SkullKingWarning),
    sheet.Captured: partial(Nested, SkullKingCaptured),
    sheet.OpenEntry: partial(Nested, SkullKingOpenEntry),
    sheet.SheetPlayer: partial(Nested, SkullKingSheetPlayer),
}
SkullKingLayout = DERIVE.record(Layout)

ScoreRequest = SkullKingScoreRequest
SheetRequest = SkullKingSheetRequest
ScoreAnswer = record(
    "SkullKingScoreAnswer",
    "Each player's points for a round, with the options that were used.",
    DERIVE.fields(sheet.RoundScore),
)
SheetAnswer = record(
    "SkullKingSheetAnswer",
    "A scored sheet. `rounds` has the scored rounds and `open_rounds` the others. `warnings` holds"
    f" those of every round, up to {MOST_WARNINGS}. `winners` is empty until `finished`.",
    DERIVE.fields(sheet.Sheet),
)


def write_score(score: sheet.RoundScore | sheet.SheetRound) -> Json:
    return vars(score) | {"warnings": _unworded(score.warnings)}


def write_sheet(scored: sheet.Sheet) -> Json:
    rounds = [write_score(round) if round.warnings else round for round in scored.rounds]
    return vars(scored) | {"rounds": rounds, "warnings": _unworded(scored.warnings)}


def _unworded(warnings: Iterable[sheet.SheetWarning]) -> list[Json]:
    written = [vars(warning) | {"message": warning.sentence} for warning in warnings]
    for warning in written:
        del warning["_sentence"]
    return written
