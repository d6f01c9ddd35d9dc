"""Decides each column's field, and its player or round."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import pairwise

from referee.core.errors import BadInput
from referee.core.messages import Message, Phrase
from referee.spreadsheet.cells import is_amount, shown
from referee.spreadsheet.fields import KEYS, OF_A_PLAYER, RESULTS, ROSTER, SKIP, TRICKS
from referee.spreadsheet.layout import labels
from referee.spreadsheet.layout.fit import Fit
from referee.spreadsheet.layout.headings import Vocabulary, round_in
from referee.spreadsheet.layout.model import Column, Layout
from referee.spreadsheet.names import unify
from referee.spreadsheet.words import Meaning, Rank, is_surely_sum, may_be_sum

# These may be left out and change the points, so a misspelt one must not be skipped.
_SPELLCHECKED_HEADINGS = (
    *("bonus", "bonuses", "bonus points", "wager", "cannonball", "allies", "ally", "cards"),
    *("cards dealt", "fourteens", "black fourteen", "pirates", "mermaids", "skull king"),
)
_TRANSLATED = (Rank.STANDARD, Rank.KNOWN)
_REPEATED = Phrase("column-repeated", "Column {other} already holds the same thing.")
_ROW_REPEATED = Phrase("row-repeated", "Row {other} already holds the same thing.")
_MISFIT = Phrase("cell-does-not-fit-heading", '"{text}" does not fit this heading.')
_NO_OWNER = Phrase("column-without-player", "Other columns name their player, but not this one.")
_NO_ROUND = Phrase("column-without-round", "Other columns name their round, but not this one.")
_MISSING_FOR_PLAYER = {
    "bid": Phrase("no-bid-column-for-player", 'No column gives the bid of "{player}".'),
    "won": Phrase("no-won-column-for-player", 'No column gives the tricks won by "{player}".'),
}
_MISSPELT = Phrase(
    "heading-misspelt",
    'This heading is not known, but looks like "{known}". Correct it, or name its field.',
)
_TO_SKIP = Phrase("how-to-skip", "To leave it out, send heading={label}:skip.")


def read_columns(layout: Layout, vocabulary: Vocabulary) -> None:
    """Raises only once every column is decided, so that the refusal shows them all."""
    labels.label_from_below(layout, vocabulary)
    labels.guess_unheaded(layout, vocabulary)
    chooser = _Chooser(layout)
    chooser.doubt_guesses()
    chooser.choose(layout.columns, KEYS)
    if _needs_labels(layout):
        wants_rounds = _wants_rounds(layout)
        is_joined = labels.label_from_headings(layout, vocabulary)
        bare = {c.likeliest for c in layout.columns if not c.label and c.rank <= Rank.KNOWN}
        if not _is_stacked(layout) and (not is_joined or bare.issuperset(TRICKS)):
            for by_round in dict.fromkeys([wants_rounds, False]):
                if labels.label_from_above(layout, by_round):
                    break
        _read_labels(layout, vocabulary, wants_rounds)
    chooser.choose([each for each in layout.columns if not each.field])
    chooser.leave_out_ownerless()
    _count_rounds_by_cards(layout)
    if chooser.faults:
        raise chooser.faults[0]


def _count_rounds_by_cards(layout: Layout) -> None:
    """With nothing else to number the rounds, cards that go 1, 2, 3 do."""
    cards = layout.column("cards")
    if cards and not cards.label and not layout.column("round"):
        numbers = [each for each in dict.fromkeys(map(round_in, cards.cells.values())) if each]
        if len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1)):
            cards.field = "round"


def _bids(layout: Layout, rank: Rank) -> list[Column]:
    """The columns of bids that have no label, and are at least as sure as this."""
    bids = [each for each in layout.columns if each.likeliest == "bid" and not each.doubt]
    return [each for each in bids if each.rank <= rank and not each.label]


def _needs_labels(layout: Layout) -> bool:
    """Not with a column of names and one column of bids."""
    surest = next(filter(None, (_bids(layout, rank) for rank in Rank)), [])
    names, rounds = layout.column("player"), layout.column("round")
    if names and rounds and names.rank >= Rank.GUESSED:
        # Where each round has one row, a column of words is not the players.
        numbers = set(map(round_in, rounds.cells.values())) - {None}
        return len(surest) != 1 or len(surest[0].cells) <= len(numbers)
    return not names or len(surest) != 1


def _wants_rounds(layout: Layout) -> bool:
    round = layout.column("round")
    return bool(layout.column("player")) and (not round or round.rank >= Rank.GUESSED)


def _is_stacked(layout: Layout) -> bool:
    """Each player has a small table, one under the other, with the name above its header."""
    rows = layout.grid.rows
    before = {row: rows[above] for above, row in pairwise(rows) if row in layout.label_rows}
    names = [each for each in before.values() if not any(map(is_amount, each.values()))]
    return len(_bids(layout, Rank.GUESSED)) == 1 and any(each != names[0] for each in names)


def _read_labels(layout: Layout, vocabulary: Vocabulary, wants_rounds: bool) -> None:
    """Turns each label into a round or a player, who takes the place of a column of them."""
    for column in layout.columns:
        if column.label and vocabulary.skips(column.label):
            column.meaning = Meaning((SKIP,), Rank.GIVEN)
    labelled = [c for c in layout.columns if c.label and not is_surely_sum(c.label)]
    bids = [column for column in labelled if column.likeliest == "bid"]
    if wants_rounds and all(round_in(column.label) for column in bids):
        for column in labelled:
            column.round = round_in(column.label)
    else:
        cells = {column: layout.top(column)._replace(text=column.label) for column in labelled}
        # Two spellings are two players only if each has a bid.
        names = unify([[cells[each] for each in bids], *[[cell] for cell in cells.values()]])
        for column in labelled:
            column.player = names[column.label]
    for column in layout.counted(*KEYS):
        if any(getattr(each, str(column.field)) for each in bids):
            column.leave_out()
            column.meaning = Meaning()


def _precedence(column: Column) -> tuple[bool, Rank, int]:
    """The surest heading first, but `Tricks` over words does not beat `Plis` over numbers."""
    is_idle = column.likeliest in TRICKS and not any(map(is_amount, column.cells.values()))
    return is_idle and column.rank != Rank.GIVEN, column.rank, len(column.meaning.fields)


class _Chooser:
    """Gives each column the first of its meanings that is free and that its cells fit."""

    def __init__(self, layout: Layout) -> None:
        self.faults: list[BadInput] = []
        self._layout, self._fit = layout, Fit(layout)
        self._taken: dict[tuple[object, str], Column] = {}

    def doubt_guesses(self) -> None:
        """Before the labels are read, so that `Made` over yes and no is no one's tricks."""
        for column in self._layout.columns:
            if column.rank == Rank.GUESSED:
                doubts = [self._misfit(column, field) for field in column.meaning.fields]
                column.doubt = doubts[0] if all(doubts) else None

    def choose(self, columns: Iterable[Column], only: Sequence[str] = ()) -> None:
        for column in sorted(columns, key=_precedence):
            owner = column.player or column.round
            fields = [each for each in column.meaning.fields if (each in KEYS) == bool(only)]
            if SKIP in fields or (column.label and not owner):
                continue
            for field in fields:
                if not (doubt := self._doubt(column, owner, field)):
                    column.field, column.doubt = field, None
                    self._taken[owner, field] = column
                    break
                column.doubt = column.doubt or doubt

    def _doubt(self, column: Column, owner: object, field: str) -> Message | None:
        # `cards` with no label is everyone's.
        rival = self._taken.get((owner, field)) or self._taken.get((None, field))
        # Bonuses add up, but `Bono` beside `bonus` is only its translation.
        adds_up = field == "bonus" and rival and (rival.rank, column.rank) != _TRANSLATED
        if rival and not adds_up and (field == "cards" or rival.label or not owner):
            phrase = _ROW_REPEATED if self._layout.grid.is_transposed else _REPEATED
            doubt = phrase(other=self._layout.address(rival.index))
            is_a_tie = column.rank == rival.rank < Rank.GUESSED and column.cells != rival.cells
            if is_a_tie and field not in RESULTS:
                self._refuse(column, doubt)
            return doubt
        is_needed = field in (*KEYS, *TRICKS) and column.rank <= Rank.KNOWN
        if (is_needed or self._is_sure(column)) and len(column.meaning.fields) == 1:
            return None
        return self._misfit(column, field)

    def _misfit(self, column: Column, field: str) -> Message | None:
        row = self._fit.misfit(column, field)
        return None if row is None else _MISFIT(text=shown(column.cells[row]))

    def _is_sure(self, column: Column) -> bool:
        """Beside a standard word for the bid, `penalty` or `Side bet` may stand over anything."""
        bids = [each.rank for each in self._layout.columns if each.likeliest == "bid"]
        return column.rank <= (Rank.STANDARD if Rank.STANDARD in bids else Rank.KNOWN)

    def leave_out_ownerless(self) -> None:
        """A player needs a bid and tricks, and where columns have labels a figure needs one."""
        counted = self._layout.counted(*OF_A_PLAYER)
        by_player, by_round = any(c.player for c in counted), any(c.round for c in counted)
        for column in counted:
            missing = [field for field in TRICKS if (column.player, field) not in self._taken]
            if column.player and missing:
                doubt = _MISSING_FOR_PLAYER[missing[0]](player=shown(column.player))
                is_harmless = column.field in RESULTS or may_be_sum(column.label)
                if self._is_sure(column) and not is_harmless and column.cells:
                    self._refuse(column, doubt)
                column.leave_out(doubt)
            elif column.label or column.field == "cards":
                continue
            elif by_player:
                column.leave_out(_NO_OWNER())
            elif by_round and column.field not in (*ROSTER, *RESULTS):
                column.leave_out(_NO_ROUND())

    def _refuse(self, column: Column, cause: Message) -> None:
        way_out = _TO_SKIP(label=self._layout.address(column.index))
        self.faults.append(self._layout.top(column).fault(cause.then(way_out)))


def check_spelling(layout: Layout) -> None:
    for column in layout.columns:
        words = column.heading[:300].lower().replace("_", " ").strip(" :.#").split()
        is_a_sum = words and may_be_sum(words[0]) and any(each.label for each in layout.columns)
        if column.meaning.fields or not column.cells or not words or is_a_sum:
            continue
        for text in (" ".join(words), words[-1], *[word for word in words if "bonus" in word][:1]):
            if close := get_close_matches(text[:20], _SPELLCHECKED_HEADINGS, 1, 0.78):
                way_out = _TO_SKIP(label=layout.address(column.index))
                raise layout.top(column).fault(_MISSPELT(known=close[0]).then(way_out))
