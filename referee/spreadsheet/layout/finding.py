"""The layout of a grid, and which tab of a workbook has the game."""

from collections.abc import Sequence

from referee.core.errors import BadInput, InvalidRequest
from referee.core.messages import Phrase
from referee.skull_king.sheet.warnings import Notice
from referee.spreadsheet.cells import MOST_TITLE_ROWS, Cell, holds_number, is_nothing, shown
from referee.spreadsheet.fields import FIGURES, KEYS, TRICKS
from referee.spreadsheet.grid.model import Grid
from referee.spreadsheet.layout.columns import read_columns
from referee.spreadsheet.layout.header import Header, find_header, read_table
from referee.spreadsheet.layout.headings import Vocabulary, names_a_round
from referee.spreadsheet.layout.left_out import leave_out_side_columns
from referee.spreadsheet.layout.model import Layout
from referee.spreadsheet.layout.rows import read_rows

_EMPTY = Phrase("file-empty", "The file is empty.")
_NO_HEADER = Phrase("no-header", "No header was found in the first {rows} rows.")
_NO_FIGURES = Phrase(
    "no-bid-or-won-column",
    "No heading is known as the bid or the tricks won. Each needs a cell of its own,"
    " since 2/1 may be read either way, and points alone cannot be scored.",
)
_MISSING = {
    "round": Phrase("no-round-column", "The header has no column for the round."),
    "player": Phrase("no-player-column", "The header has no column for the player."),
    "bid": Phrase("no-bid-column", "The header has no column for the bid."),
    "won": Phrase("no-won-column", "The header has no column for the tricks won."),
}
_TO_NAME = Phrase(
    "how-to-name", "If it has another heading, send heading=TEXT:{field} with that text."
)
_LAYOUTS = Phrase(
    "layouts",
    "A header has the columns round, player, bid and won,"
    ' or round and then "Ann bid" and "Ann won" for each player.',
)
_TWO_TABS = Phrase(
    "two-games-in-tabs",
    'This workbook holds two games or more, in the tabs "{first}" and "{second}".'
    " Send one game at a time.",
)
_TAB_SKIPPED = Phrase(
    "tab-skipped",
    'The tab "{tab}" holds numbers, but they are not counted. Only "{scored}" is scored.',
)
_HIDDEN_TAB = Phrase("hidden-tab-scored", 'The tab that is scored, "{scored}", is hidden.')


def find_layout(grids: Sequence[Grid], vocabulary: Vocabulary) -> Layout:
    """Of the grid with a game; or else of an empty template; or else the likeliest is refused."""
    headers = [find_header(grid, vocabulary) for grid in grids]
    game: tuple[Header, Layout] | None = None
    templates: dict[str | None, Layout] = {}
    faults = []
    for header in sorted(headers, key=lambda each: each.rating[:2], reverse=True):
        if game and header.rating[:2] < game[0].rating[:2]:
            break
        try:
            layout = _layout_under(header, vocabulary)
        except BadInput as fault:
            if header.rating.known == 3:
                raise
            faults.append(fault)
            continue
        if not _has_figures(layout):
            templates[layout.grid.tab] = layout
        elif game:
            first, second = (shown(str(each.grid.tab)) for each in (game[1], layout))
            raise InvalidRequest(_TWO_TABS(first=first, second=second))
        else:
            game = header, layout
    if not game and not templates:
        raise faults[0]
    layout = game[1] if game else next(iter(templates.values()))
    name = shown(layout.grid.tab or "")
    causes = [_HIDDEN_TAB(scored=name)] if layout.grid.is_hidden else []
    causes += [
        _TAB_SKIPPED(tab=shown(str(grid.tab)), scored=name)
        for grid in grids
        if grid.tab != layout.grid.tab and _holds_numbers(grid, templates.get(grid.tab))
    ]
    layout.notices[:0] = [Notice("column-skipped", cause) for cause in causes]
    return layout


def _layout_under(header: Header, vocabulary: Vocabulary) -> Layout:
    if not header.grid.rows and not header.grid.faults:
        raise Cell(1, 0).fault(_EMPTY().then(_LAYOUTS()))
    layout = Layout(header.grid, header.row)
    with layout.shown_in_refusals():
        read_table(layout, vocabulary)
        read_columns(layout, vocabulary)
        for field in TRICKS:
            if not layout.column(field):
                raise _missing(layout, vocabulary, field)
        read_rows(layout, vocabulary)
        bid = layout.counted("bid")[0]
        if not (layout.column("round") or bid.round or any(row.round for row in layout.rows)):
            # With no column of names, rounds across the top were taken for the players.
            raise _missing(layout, vocabulary, "player" if names_a_round(bid.label) else "round")
        if not (layout.column("player") or bid.player or any(row.name for row in layout.rows)):
            raise _missing(layout, vocabulary, "player")
        leave_out_side_columns(layout)
    return layout


def _missing(layout: Layout, vocabulary: Vocabulary, field: str) -> BadInput:
    """Placed at the first heading that is not known, since that may be the one."""
    vocabulary.check_used(field)
    headed = [each for each in layout.columns if each.heading]
    meanings = [c.meaning if c.likeliest else vocabulary.meaning_within(c.heading) for c in headed]
    fields = {each.fields[0] for each in meanings if each.fields}
    unknown = [each for each in headed if not each.likeliest]
    if field == "bid" and "bid" in fields and "won" not in fields:
        # `Ann bid` is only taken for a bid beside her tricks.
        field = "won"
    if not fields:
        cause = _NO_HEADER(rows=MOST_TITLE_ROWS).then(_LAYOUTS())
    elif fields.isdisjoint(TRICKS) or any(_names_both(c.heading, vocabulary) for c in unknown):
        cause, unknown = _NO_FIGURES(), []
    else:
        cause = _MISSING[field]()
    return layout.top((unknown or layout.columns)[0]).fault(cause.then(_TO_NAME(field=field)))


def _names_both(heading: str, vocabulary: Vocabulary) -> bool:
    """As `Bid/Won` does."""
    return set(TRICKS) <= {vocabulary.field(part) for part in heading.split("/")}


def _has_figures(layout: Layout) -> bool:
    return any(
        not is_nothing(text) or (column.field in TRICKS and text.isdecimal())
        for column in layout.counted(*FIGURES)
        for row in layout.rows
        if not row.is_remark and (text := row.texts.get(column.index))
    )


def _holds_numbers(grid: Grid, template: Layout | None) -> bool:
    """The rounds, names and cards of an empty template do not count."""
    cells = list(grid.rows.values())
    if template:
        cells = [each.cells for each in template.columns if each.field not in (*KEYS, "cards")]
    return any(
        holds_number(text) and not is_nothing(text) for each in cells for text in each.values()
    )
