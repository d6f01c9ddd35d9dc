"""Decides what each row under the header is: figures, totals or a remark."""

from referee.core.messages import Phrase
from referee.spreadsheet.cells import (
    BLANKS,
    UNKNOWN,
    Cell,
    is_amount,
    is_nothing,
    shown,
    whole_number,
)
from referee.spreadsheet.fields import FIGURES, RESULTS, ROSTER, SETTINGS, SKIP, TRICKS
from referee.spreadsheet.grid.delimited import SEPARATORS
from referee.spreadsheet.grid.model import Texts
from referee.spreadsheet.layout.header import OTHER_TABLE
from referee.spreadsheet.layout.headings import Vocabulary, names_a_round, round_in
from referee.spreadsheet.layout.model import Layout, Row
from referee.spreadsheet.names import folded
from referee.spreadsheet.words import HEADINGS, REMARKS, Rank, is_surely_sum, key, may_be_sum

_NUMBERS_ABOVE = Phrase(
    "row-above-header-skipped",
    "This row holds numbers, but it is above the header, so they are not counted.",
)
_NUMBERS_BELOW = Phrase(
    "row-skipped", "This number has no round or no player, so it is not counted."
)
_ROW_IN_A_CELL = Phrase("row-in-one-cell", '"{text}" looks like a whole row in one cell.')
_NO_ROUND = Phrase(
    "row-without-round", 'This row has figures but no round. Give its number, or "Total" for sums.'
)
_NAMES_DIFFER = Phrase(
    "names-differ", "These are not the names above the header. Give each player their own columns."
)


def read_rows(layout: Layout, vocabulary: Vocabulary) -> None:
    _RowReader(layout, vocabulary).read()


class _RowReader:
    """A round or a name that is written once holds for the rows below it, as merged cells do."""

    def __init__(self, layout: Layout, vocabulary: Vocabulary) -> None:
        self._layout, self._vocabulary = layout, vocabulary
        self._rounds, self._names = layout.column("round"), layout.column("player")
        bids = layout.counted("bid")
        self._needs_round = not any(each.round for each in bids)
        self._needs_name = not any(each.player for each in bids)
        self._figures = {each.index: each for each in layout.counted(*FIGURES)}
        self._others = {each.index for each in layout.counted(*ROSTER, *RESULTS, *SETTINGS)}
        won = {(each.player, each.round): each.index for each in layout.counted("won")}
        self._pairs = [(each.index, won.get((each.player, each.round), -1)) for each in bids]
        body = layout.body
        self._last_line = next((r for r in reversed(body) if self._has_bid_and_tricks(body[r])), 0)
        players = {each.label for each in bids if each.player}
        labels = [texts for row, texts in layout.above.items() if row in layout.label_rows]
        self._names_above = {at: row[at] for row in labels for at in row if row[at] in players}
        self._round: int | None = None
        self._name = ""
        self._names_in_round_one: set[str] = set()
        # Whether the round above is `Total`, which may be merged over a row for each player.
        self._in_totals = False

    def read(self) -> None:
        layout = self._layout
        titles = layout.titles() if self._needs_name and not self._names else {}
        for row, texts in layout.grid.rows.items():
            if row in layout.body and self._begins_standings(row, texts):
                layout.notices.append(
                    layout.grid.cell(row, min(texts)).notice("column-skipped", OTHER_TABLE())
                )
                break
            if row in titles:
                # With no column for the names, one stands over each table, as in `Player: Ann`.
                self._name = min(titles[row].values(), key=lambda text: key(text) in HEADINGS)
            if row in layout.body:
                self._take(row, texts)
                continue
            self._take_round_above(texts)
            if row < layout.header and row not in layout.label_rows:
                self._check_title(row, texts)

    def _begins_standings(self, row: int, texts: Texts) -> bool:
        """The numbers begin again at 1, and from there on no bid has its tricks."""
        if row <= self._last_line or not self._rounds or self._round in (None, 1):
            return False
        name = texts.get(self._names.index, "") if self._names else ""
        return (
            round_in(texts.get(self._rounds.index, "")) == 1
            and any(self._is_figure(texts[at], at) for at in self._figures.keys() & texts)
            and name in self._names_in_round_one
        )

    def _has_bid_and_tricks(self, texts: Texts) -> bool:
        return any(
            is_amount(texts[bid]) and is_amount(texts[won])
            for bid, won in self._pairs
            if bid in texts and won in texts
        )

    def _take_round_above(self, texts: Texts) -> None:
        """With no column for the rounds, `Round 3` holds for the rows under it."""
        if self._needs_round and not self._rounds:
            self._round = next(map(round_in, filter(names_a_round, texts.values())), self._round)

    def _check_title(self, row: int, texts: Texts) -> None:
        layout = self._layout
        # What stands in the table's first column is a title or a label.
        numbers = (at for at in texts if at > layout.columns[0].index and is_amount(texts[at]))
        if (at := next(numbers, None)) is not None and texts[at] != str(self._round):
            cell = layout.grid.cell(row, at)
            layout.notices.append(cell.notice("column-skipped", _NUMBERS_ABOVE()))

    def _take(self, row: int, texts: Texts) -> None:
        layout = self._layout
        label = texts.get(self._rounds.index, "") if self._rounds else ""
        name = texts.get(self._names.index, "") if self._names else ""
        if SKIP in (self._vocabulary.field(label), self._vocabulary.field(name)):
            return
        round = round_in(label) if label else None
        if round is None and self._is_total(label, name, texts):
            layout.totals.append(Row(row, texts, self._round, name if self._names else self._name))
            self._in_totals = bool(name and label) or (self._in_totals and not label)
            return
        numbers = [at for at in self._figures.keys() & texts if self._is_figure(texts[at], at)]
        is_line = any(texts.get(a, "") not in BLANKS and b in texts for a, b in self._pairs)
        is_mistyped = is_line and key(name) not in REMARKS
        if round is not None:
            self._round, self._in_totals = round, False
            self._add(row, texts, round, name)
        elif (numbers or is_mistyped) and self._continues(label, name, is_line):
            self._add(row, texts, self._round, name)
        elif numbers:
            self._skip_figures(row, label or name, min(numbers), is_line)
        else:
            self._take_remark(row, texts, name)

    def _is_figure(self, text: str, at: int) -> bool:
        if self._figures[at].field in TRICKS:
            return is_amount(text) or text in (UNKNOWN, "=")
        is_in_words = self._figures[at].field in ("allies", "cannonball")
        return not is_nothing(text) and (is_amount(text) or is_in_words)

    def _is_total(self, label: str, name: str, texts: Texts) -> bool:
        if label:
            return may_be_sum(label) or self._vocabulary.field(label) in RESULTS
        if name:
            return self._in_totals or (not self._needs_round and is_surely_sum(name))
        return any(map(may_be_sum, set(texts.values()) - BLANKS))

    def _continues(self, label: str, name: str, is_line: bool) -> bool:
        """Whether figures with no round of their own belong to the round above, or need none."""
        if label or not self._needs_name or (self._needs_round and self._round is None):
            return False
        if name and not self._needs_round:
            is_a_heading = self._vocabulary.meaning(name).rank <= Rank.KNOWN and not is_line
            return key(name) not in REMARKS and not is_a_heading
        return bool(name) or (is_line and self._names is not None)

    def _add(self, row: int, texts: Texts, round: int | None, name: str) -> None:
        # Only a name at the left of its rounds holds for several of them.
        names, rounds = self._names, self._rounds
        if names and (name or not rounds or rounds.index < names.index):
            self._name = name
        if round == 1:
            self._names_in_round_one.add(self._name)
        self._layout.rows.append(Row(row, texts, round if self._needs_round else None, self._name))

    def _skip_figures(self, row: int, label: str, at: int, is_line: bool) -> None:
        layout = self._layout
        if key(label) in REMARKS:
            return
        if is_line and self._rounds:
            cell = layout.cell(row, self._rounds)
            if cell.text:
                cell.number()  # Refuses it, with the reason why it is no number.
            raise cell.fault(_NO_ROUND())
        cell = layout.cell(row, self._figures[at])
        layout.notices.append(cell.notice("column-skipped", _NUMBERS_BELOW()))

    def _take_remark(self, row: int, texts: Texts, name: str) -> None:
        """It may still give options, a starting score or points."""
        self._take_round_above(texts)
        self._check_names_again(row, texts)
        if len(texts) == 1:
            _check_is_one_cell(self._layout.grid.cell(row, min(texts)))
        if not self._others.isdisjoint(texts) or (
            name and not self._figures.keys().isdisjoint(texts)
        ):
            name = name if self._names else self._name
            self._layout.rows.append(Row(row, texts, None, name, is_remark=True))

    def _check_names_again(self, row: int, texts: Texts) -> None:
        """Where the row of names is written again, the columns have to keep their players."""
        first = {at: folded(name) for at, name in self._names_above.items()}
        again = {at: folded(texts[at]) for at in first if texts.get(at, "") not in BLANKS}
        if len(again) < len(first) or again == first or any(map(is_amount, again.values())):
            return
        cell = self._layout.grid.cell(row, next(at for at in first if again[at] != first[at]))
        if row + 1 in self._layout.label_rows:
            raise cell.fault(_NAMES_DIFFER())
        if set(again.values()) & set(first.values()):
            self._layout.notices.append(cell.notice("player-missing", _NAMES_DIFFER()))


def _check_is_one_cell(cell: Cell) -> None:
    """A row that uses another separator is a single cell, and must not pass for a remark."""
    for separator in SEPARATORS:
        parts = cell.text.split(separator, 20)
        if len(parts) > 2 and sum([whole_number(part.strip()) is not None for part in parts]) >= 2:
            raise cell.fault(_ROW_IN_A_CELL(text=shown(cell.text)))
