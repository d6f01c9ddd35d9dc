"""Decides each column's field. `labels.py` finds its player or round."""

from collections.abc import Iterable, Sequence

from referee.core.errors import BadInput
from referee.core.messages import Message, Phrase
from referee.spreadsheet.cells import BLANKS, shown
from referee.spreadsheet.fields import CAPTURES, KEYS, OF_A_PLAYER, RESULTS, ROSTER, SKIP, TRICKS
from referee.spreadsheet.layout import labels
from referee.spreadsheet.layout.fit import Fit
from referee.spreadsheet.layout.headings import Vocabulary, names_a_round, round_in
from referee.spreadsheet.layout.model import Column, Layout
from referee.spreadsheet.words import Meaning, Rank, may_be_sum

_TRANSLATED = (Rank.STANDARD, Rank.KNOWN)
_REPEATED = Phrase("column-repeated", "Column {other} already holds the same thing.")
_ROW_REPEATED = Phrase("row-repeated", "Row {other} already holds the same thing.")
_NO_OWNER = Phrase("column-without-player", "Other columns name their player, but not this one.")
_NO_ROUND = Phrase("column-without-round", "Other columns name their round, but not this one.")
_MISSING_FOR_PLAYER = {
    "bid": Phrase("no-bid-column-for-player", 'No column gives the bid of "{player}".'),
    "won": Phrase("no-won-column-for-player", 'No column gives the tricks won by "{player}".'),
}
_TO_SKIP = Phrase("how-to-skip", "To leave it out, send heading={label}:skip.")


def read_columns(layout: Layout, vocabulary: Vocabulary) -> None:
    """Raises only once every column is decided, so that the refusal shows them all."""
    labels.label_from_below(layout, vocabulary)
    _guess_unheaded(layout, vocabulary)
    chooser = _Chooser(layout)
    chooser.doubt_guesses()
    chooser.choose(layout.columns, KEYS)
    labels.label_columns(layout, vocabulary)
    chooser.choose([each for each in layout.columns if not each.field])
    chooser.leave_out_ownerless()
    if chooser.faults:
        raise chooser.faults[0]


def _guess_unheaded(layout: Layout, vocabulary: Vocabulary) -> None:
    """A column with no heading takes one from above. At the left, it may hold rounds or names."""
    above = list(layout.above.values())[:-4:-1]
    is_left = True
    for column in layout.columns:
        is_left &= column.likeliest not in TRICKS
        if column.meaning.fields or not column.cells:
            continue
        for text in [] if column.heading else [texts.get(column.index, "") for texts in above]:
            fields, rank = vocabulary.meaning(text)
            # A title is more often "Skull King" than a count of his captures.
            if fields and fields[0] not in (*TRICKS, *CAPTURES):
                fields = (*fields, *KEYS) if fields[0] in KEYS else fields
                rank = rank if rank == Rank.GIVEN else Rank.GUESSED
                column.heading, column.meaning = text, Meaning(fields, rank)
                break
        else:
            # Where the fields run down the side, the corner is their heading: `Item, R1, R2`.
            is_corner = layout.grid.is_transposed and column is layout.columns[0]
            is_corner &= column.heading not in BLANKS
            if is_left and (is_corner or not column.heading or names_a_round(column.heading)):
                column.meaning = Meaning(KEYS)


def _precedence(column: Column) -> tuple[bool, Rank, int]:
    """The surest heading first, but `Tricks` over words does not beat `Plis` over numbers."""
    needs_numbers = column.likeliest in ("round", *TRICKS) and column.rank != Rank.GIVEN
    has_none = all(round_in(text) is None for text in column.cells.values())
    return needs_numbers and has_none, column.rank, len(column.meaning.fields)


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
                doubts = [self._fit.doubt(column, field) for field in column.meaning.fields]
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
        return self._fit.doubt(column, field)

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
