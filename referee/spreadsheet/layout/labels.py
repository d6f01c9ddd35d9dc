"""Finds whose each column is, or which round's: in its heading, above it or below it."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from referee.spreadsheet.cells import BLANKS, MOST_COLUMNS, is_amount
from referee.spreadsheet.fields import KEYS, OF_A_PLAYER, ROSTER, SKIP, TRICKS
from referee.spreadsheet.grid.model import Texts
from referee.spreadsheet.layout.headings import Split, Vocabulary, round_in
from referee.spreadsheet.layout.model import Column, Layout
from referee.spreadsheet.names import folded, unify
from referee.spreadsheet.words import Meaning, Rank, is_surely_sum, key

# A label and the columns that it stands over.
_Block = tuple[str, list[Column]]


def label_from_below(layout: Layout, vocabulary: Vocabulary) -> None:
    """`Bid` and `Won` may each stand over a row of all the names."""
    row, texts = next(iter(layout.body.items()), (0, {}))
    owners: dict[Column, Column] = {}
    owner = None
    for column in layout.columns:
        owner = column if column.heading else owner
        if owner and owner.likeliest in OF_A_PLAYER and texts.get(column.index, "") not in BLANKS:
            owners[column] = owner
    bidders, winners = (
        {texts[each.index] for each, owner in owners.items() if owner.likeliest == field}
        for field in TRICKS
    )
    if len(bidders) < 2 or not bidders <= winners or any(map(is_amount, texts.values())):
        return
    layout.label_rows.add(row)
    del layout.body[row]
    for column in layout.columns:
        text = column.cells.pop(row, "")
        if text in bidders and (owner := owners.get(column)):
            column.heading, column.meaning = owner.heading, owner.meaning
            column.label, column.is_label_apart = text, True
        elif not column.heading:
            column.heading, column.meaning = text, vocabulary.meaning(text)


def label_columns(layout: Layout, vocabulary: Vocabulary) -> None:
    """Gives columns their player or round, unless each row has both."""
    if not _needs_labels(layout):
        return
    rounds = layout.column("round")
    wants_rounds = bool(layout.column("player")) and (not rounds or rounds.rank >= Rank.GUESSED)
    is_joined = _label_from_headings(layout, vocabulary)
    bare = {each.likeliest for each in layout.columns if not each.label and each.rank <= Rank.KNOWN}
    if (not is_joined or bare.issuperset(TRICKS)) and not _is_stacked(layout):
        for by_round in dict.fromkeys([wants_rounds, False]):
            if _label_from_above(layout, vocabulary, by_round):
                break
    _read_labels(layout, vocabulary, wants_rounds)


def _needs_labels(layout: Layout) -> bool:
    """Not with a column of names and one column of bids, which is surer than any other."""
    names, rounds = layout.column("player"), layout.column("round")
    bids = [each for each in layout.columns if each.likeliest == "bid" and not each.doubt]
    surest = [each for each in bids if each.rank == min(other.rank for other in bids)]
    if not names or len(surest) != 1:
        return True
    if not rounds or names.rank < Rank.GUESSED:
        return False
    # Where each round has one row, a column of words is not the players.
    return len(surest[0].cells) <= len(set(map(round_in, rounds.cells.values())) - {None})


def _is_stacked(layout: Layout) -> bool:
    """Each player has a small table, one under the other, so the names label rows."""
    bids = [each for each in layout.columns if each.likeliest == "bid" and not each.doubt]
    titles = list(layout.titles().values())
    return len(bids) == 1 and any(each != titles[0] for each in titles)


def _label_from_headings(layout: Layout, vocabulary: Vocabulary) -> bool:
    """As in `Ann bid`. A label counts only if it has both a bid column and a tricks column."""
    times = Counter([column.heading for column in layout.columns])
    columns = [each for each in layout.columns if not each.field and not each.label]
    splits = {
        each: vocabulary.splits(each.heading, each.meaning if each.rank == Rank.GIVEN else None)
        for each in columns
    }
    # `Tricks bid` and `Tricks won` are not the columns of a player called Tricks.
    whole = [each for each in columns if each.likeliest in TRICKS and not each.doubt]
    if {each.likeliest for each in whole} == set(TRICKS):
        splits |= {each: [] for each in whole if each.rank or times[each.heading] > 1}
    bidders, winners = (
        {folded(s.label) for each in splits.values() for s in each if s.meaning.fields[0] == field}
        for field in TRICKS
    )
    labels = {label for label in bidders & winners if not is_surely_sum(label)}
    for column, found in splits.items():
        if split := _choose_split(column, found, labels):
            column.label, column.meaning = split.label, split.meaning
    return bool(labels)


def _choose_split(column: Column, splits: Sequence[Split], labels: set[str]) -> Split | None:
    for split in splits:
        if folded(split.label) in labels and split.meaning.rank <= column.rank:
            return split
    if column.meaning.fields:
        return None
    # `Anne bonus` beside `Ann bid` is a slip to tell of, but `Bid accuracy` is no one's bid.
    slips = [each for each in splits if not each.label_is_last and each.meaning.rank <= Rank.KNOWN]
    return next((each for each in splits if SKIP in each.meaning.fields), None) or (
        slips[0] if slips and labels else None
    )


def _label_from_above(layout: Layout, vocabulary: Vocabulary, wants_rounds: bool) -> bool:
    """Takes the row that labels the most bids. A label may be merged, centred or repeated."""
    # The header's own unknown words may be the labels, as where the caller gives fields by letter.
    unknown = {at: text for at, text in layout.headings.items() if not vocabulary.field(text)}
    columns = [each for each in layout.columns if _takes_label(each, layout, wants_rounds)]
    bids = [each for each in columns if each.likeliest == "bid"]
    bids = [each for each in bids if each.cells] or bids
    best: tuple[tuple[int, ...], int, list[_Block]] = (0, 0, 0), 0, []
    for row, texts in [*reversed(layout.above.items()), (layout.header, unknown)]:
        texts = dict(islice(texts.items(), MOST_COLUMNS))
        blocks = _blocks(layout, columns, texts, wants_rounds)
        labels = [label for label, block in blocks if label and set(block) & set(bids)]
        # A formula or an error value stands for a figure too.
        words = [label for label in labels if not is_amount(label) and label[0] not in "=#"]
        counts_up = [round_in(label) for label in labels[:2]] == [1, 2]
        remarks = [label for label in words if label[0] == "(" or label[-1] in "!?"]
        rating = len(set(labels)), len(words), -len(remarks)
        is_whole = row != layout.header or rating[0] == len(bids) > 1
        if (words or counts_up) and is_whole and rating > best[0]:
            best = rating, row, blocks
    _, row, blocks = best
    for label, block in blocks:
        layout.label_rows.add(row)
        for column in block:
            column.label, column.is_label_apart = label, True
    return bool(blocks)


def _takes_label(column: Column, layout: Layout, wants_rounds: bool) -> bool:
    field = column.likeliest
    is_headed = column.index in layout.headings or column.rank == Rank.GIVEN
    if column.field or column.doubt or column.label or not is_headed:
        return False
    if field == "cards":
        return sum([each.likeliest == "cards" for each in layout.columns]) > 1
    is_a_players = any(each in OF_A_PLAYER for each in column.meaning.fields)
    return is_a_players and not (wants_rounds and field in ROSTER)


def _blocks(
    layout: Layout, columns: Sequence[Column], texts: Texts, wants_rounds: bool
) -> list[_Block]:
    """The next block begins at a new label, or at a heading that the block already has."""
    blocks: list[_Block] = []
    # A label may stand a little early, over a column that is empty or not known.
    taken = {each.index for each in layout.columns if each.meaning.fields and not each.doubt}
    if wants_rounds:
        texts = {at: text for at, text in texts.items() if round_in(text) or is_surely_sum(text)}
    # Over the first column stands a title, unless the tables side by side each have such a column.
    keys = [each.index for each in layout.counted(*KEYS)]
    start = min(keys, default=0) + 1
    rounds = [each for each in layout.columns if each.heading and each.likeliest == "round"]
    if wants_rounds or len(rounds) == sum([each.likeliest == "bid" for each in columns]) > 1:
        start, taken = start - 1, taken - {*keys}
    start = min(start, columns[0].index) if columns else 0
    for column in columns:
        early = [texts[at] for at in range(start, column.index) if at in texts and at not in taken]
        own = texts.get(column.index, "")
        label = (own if own not in BLANKS else "") or "".join(early[-1:])
        current, block = blocks[-1] if blocks else ("", [])
        is_repeat = any(_are_alike(column, each) for each in block)
        # A player may have several bonus columns side by side.
        is_repeat &= not (block and block[-1].likeliest == column.likeliest == "bonus")
        if not blocks or is_repeat or (own and current and label not in ("", current)):
            blocks.append((label if own or label != current else "", []))
        elif not current:
            blocks[-1] = label, block
        blocks[-1][1].append(column)
        start = column.index + 1
    return blocks


def _are_alike(one: Column, other: Column) -> bool:
    if one.likeliest == other.likeliest == "bonus":
        return key(one.heading) == key(other.heading)
    return one.meaning == other.meaning


def _read_labels(layout: Layout, vocabulary: Vocabulary, wants_rounds: bool) -> None:
    """Turns each label into a round or a player, who takes the place of a column of them."""
    for column in layout.columns:
        if column.label and vocabulary.field(column.label) == SKIP:
            column.skip()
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
