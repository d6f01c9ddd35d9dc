"""Step 3: from a layout to each player's line in each round. Nothing is guessed here."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from referee.core.errors import ImpossibleState
from referee.core.messages import Phrase
from referee.skull_king.sheet import Captured, OpenEntry
from referee.skull_king.sheet.lines import NOTHING
from referee.spreadsheet.cells import BLANKS, UNKNOWN, Cell, is_nothing, whole_number
from referee.spreadsheet.fields import CAPTURES, EXTRAS, FIGURES, OF_A_PLAYER
from referee.spreadsheet.layout.model import Column, Layout, Row
from referee.spreadsheet.names import Allies

# Of cells with a player's figures. Eight who fill every standard column in each round have 112,000.
_MOST_FILLED = 125_000
_EXTRAS, _FIGURES = frozenset(EXTRAS), frozenset(FIGURES)
# A field of the engine's, and the other column that may have given it.
_ALSO_FROM = {"bid_change": "changed_bid", "adjustment": "penalty"}

_TOO_MANY_CELLS = Phrase("too-many-cells", "A file has at most {most:,} cells that are not empty.")
_CHANGES_DIFFER = Phrase(
    "bid-changes-differ", "The changed bid is not the first bid plus Harry's change."
)


@dataclass(slots=True)
class Line:
    """The cells of one row that have the same player and round."""

    layout: Layout
    row: Row
    # The columns of each field. Only `bonus` can have several.
    columns: dict[str, list[Column]]
    # The text of each field that says something.
    texts: dict[str, str]
    round: int | None
    # As it is written, until `ParsedSheet` has matched the spellings.
    name: str

    @property
    def has_figures(self) -> bool:
        return not self.row.is_remark and not _FIGURES.isdisjoint(self.texts)

    @property
    def is_named_above(self) -> bool:
        return next(iter(self.columns.values()))[0].player is not None

    def cell(self, field: str) -> Cell:
        """The cell that gave a field, or else the one with the player's name."""
        if field not in self.texts and _ALSO_FROM.get(field) in self.texts:
            field = _ALSO_FROM[field]
        columns = self.columns.get(field) or self.columns.get("player")
        if not columns:
            first = next(iter(self.columns.values()))[0]
            return self.layout.top(first)._replace(text=first.label or self.row.name)
        filled = [each for each in columns if each.index in self.row.texts]
        cell = self.layout.cell(self.row.index, (filled or columns)[0])
        return cell._replace(text=self.row.name) if field == "player" else cell

    def number(self, field: str) -> int:
        """0 for an empty cell."""
        if field not in self.texts:
            return 0
        return sum(map(self.number_under, self.columns[field]))

    def number_under(self, column: Column) -> int:
        text = self.row.texts.get(column.index, "")
        if (value := whole_number(text)) is not None:
            return value
        is_none = text in BLANKS or (column.field in _EXTRAS and is_nothing(text))
        return 0 if is_none else self.layout.cell(self.row.index, column).number()

    def entry(self, allies: Allies) -> OpenEntry:
        bid, won, texts = self._tricks("bid"), self._tricks("won"), self.texts
        counts = {field: self.number(field) for field in CAPTURES if field in texts}
        return OpenEntry(
            name=self.name,
            bid=bid,
            won=won,
            bonus=self.number("bonus") - self.number("bonus_from_captures"),
            exact_bonus=self.number("exact_bonus"),
            captured=Captured(**counts) if counts else NOTHING,
            wager=self.number("wager"),
            cannonball="cannonball" in texts and self.cell("cannonball").flag(),
            allies=allies.read(self.cell("allies")) if "allies" in texts else (),
            bid_change=self._bid_change(bid),
            # A penalty costs points, whether it is written with a minus or without.
            adjustment=self.number("adjustment") - abs(self.number("penalty")),
        )

    def _tricks(self, field: str) -> int | None:
        return None if self.texts.get(field, UNKNOWN) == UNKNOWN else self.number(field)

    def _bid_change(self, bid: int | None) -> int:
        change = self.number("bid_change")
        if bid is None or "changed_bid" not in self.texts:
            return change
        difference = self.number("changed_bid") - bid
        if change and change != difference:
            raise self.cell("changed_bid").fault(_CHANGES_DIFFER(), ImpossibleState)
        return difference


def read_lines(layout: Layout, rows: Iterable[Row]) -> Iterator[Line]:
    """Each line that says anything, if only the file's own points or a dash for a bid."""
    groups = _groups(layout)
    places = {
        column.index: (owner, field)
        for owner, columns in groups.items()
        for field in columns.keys() & {*OF_A_PLAYER} - {"cards"}
        for column in columns[field]
    }
    filled = 0
    for row in rows:
        said: dict[tuple[str | None, int | None], dict[str, str]] = {}
        for at, text in row.texts.items():
            if place := places.get(at):
                owner, field = place
                texts = said.setdefault(owner, {})
                if text not in BLANKS and not (field in _EXTRAS and is_nothing(text)):
                    texts[field] = text
                    filled += 1
        if filled > _MOST_FILLED:
            raise layout.grid.cell(row.index, 0).fault(_TOO_MANY_CELLS(most=_MOST_FILLED))
        for (player, round), columns in groups.items():
            if (found := said.get((player, round))) is not None:
                for cards in columns.get("cards", ()):
                    if row.texts.get(cards.index, "") not in BLANKS:
                        found["cards"] = row.texts[cards.index]
                yield Line(layout, row, columns, found, round or row.round, player or row.name)


def _groups(layout: Layout) -> dict[tuple[str | None, int | None], dict[str, list[Column]]]:
    """The columns of each player or round. With neither in the header, there is one group."""
    groups: dict[tuple[str | None, int | None], dict[str, list[Column]]] = {}
    for column in layout.counted(*OF_A_PLAYER):
        if column.label or column.field != "cards":
            group = groups.setdefault((column.player, column.round), {})
            group.setdefault(str(column.field), []).append(column)
    for column in layout.counted("round", "player", "cards"):
        for group in groups.values() if not column.label else ():
            group.setdefault(str(column.field), [column])
    return groups
