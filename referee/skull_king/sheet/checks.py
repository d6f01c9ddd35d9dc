"""The lines that no game can produce. They are refused."""

from collections.abc import Sequence

from referee.core.errors import BadInput, ImpossibleState, InvalidRequest
from referee.core.messages import Message, Phrase
from referee.core.table import LARGEST_FIGURE, check_name_length
from referee.skull_king.options import MOST_CARDS, Options
from referee.skull_king.rules import graybeard
from referee.skull_king.rules.scoring import BID_CHANGES, WAGERS
from referee.skull_king.sheet.lines import NOTHING, OpenEntry, called

MOST_SHEET_ROUNDS = 1000
MOST_LINES = 12
# A player has played no more Loot than cards.
MOST_ALLIES = MOST_CARDS

TOO_MANY_ROUNDS = Phrase("too-many-rounds", "A sheet holds rounds 1 to {most:,}.")
_NO_LINES = Phrase("round-without-players", "A round needs at least one player.")
TOO_MANY_LINES = Phrase("too-many-in-a-round", "At most {most} players can play a round.")
_BAD_DEAL = Phrase("bad-cards-dealt", "A round deals 1 to {most} cards to each player.")
_BAD_TRICKS = {
    "bid": Phrase("bad-bid", "A bid must be a whole number, 0 or more."),
    "won": Phrase("bad-tricks-won", "The tricks won must be a whole number, 0 or more."),
}
_PAST_THE_DEAL = {
    "bid": Phrase(
        "bid-above-cards",
        "{player} cannot bid more than {cards}: only {cards} card was dealt.",
        "{player} cannot bid more than {cards}: only {cards} cards were dealt.",
        "cards",
    ),
    "won": Phrase(
        "won-above-cards",
        "{player} cannot have won more than {cards} trick: only {cards} card was dealt.",
        "{player} cannot have won more than {cards} tricks: only {cards} cards were dealt.",
        "cards",
    ),
}
_BAD_CHANGE = Phrase("bad-bid-change", "Harry changes a bid by at most one, up or down.")
_CHANGE_OUT_OF_RANGE = Phrase(
    "changed-bid-out-of-range",
    "Harry would change the bid of {player} to {bid}, but it must stay between 0 and {cards}.",
)
_BAD_POINTS = Phrase("bad-points", "Points must be a whole number.")
_TOO_MANY_POINTS = Phrase("too-many-points", "No game gives or takes more than {most:,} points.")
_BAD_COUNT = Phrase("bad-capture-count", "Captured cards must be a whole number, 0 or more.")
_TOO_MANY_CARDS = Phrase("impossible-capture-count", "No game has that many cards to capture.")
_BAD_WAGER = Phrase("bad-sheet-wager", "A wager must be {wagers:or} points.")
_TOO_MANY_ALLIES = Phrase("too-many-allies", "A player has at most {most} allies in a round.")
_UNKNOWN_ALLY = Phrase("ally-not-playing", "{ally} is named as an ally, but is not in this round.")
_NAME_TWICE = Phrase(
    "name-twice-in-a-round",
    "{player} is listed twice in this round. Two players need two different names.",
)
_GRAYBEARD_LISTED = Phrase(
    "graybeard-on-sheet", "Graybeard neither bids nor scores, so leave him off the sheet."
)
_GRAYBEARD_CROWD = Phrase(
    "graybeard-with-more-players", "Graybeard joins only two players, but this round has {count}."
)


def check_size(lines: Sequence[OpenEntry]) -> None:
    if not lines:
        raise InvalidRequest(_NO_LINES(), "players")
    if len(lines) > MOST_LINES:
        raise InvalidRequest(TOO_MANY_LINES(most=MOST_LINES), "players")


def check_round_number(number: int, field: str) -> None:
    if type(number) is not int or not 1 <= number <= MOST_SHEET_ROUNDS:
        raise InvalidRequest(TOO_MANY_ROUNDS(most=MOST_SHEET_ROUNDS), field)


def check_points(points: int, *path: str | int) -> None:
    if type(points) is not int:
        raise InvalidRequest(_BAD_POINTS(), *path)
    if abs(points) > LARGEST_FIGURE:
        raise ImpossibleState(_TOO_MANY_POINTS(most=LARGEST_FIGURE), *path)


def check_name(name: str, options: Options) -> None:
    check_name_length(name, "name")
    if options.graybeard and name == graybeard.NAME:
        raise ImpossibleState(_GRAYBEARD_LISTED(), "name")


def check_round(
    dealt: int, lines: Sequence[OpenEntry], options: Options, may_be_open: bool
) -> None:
    check_size(lines)
    if type(dealt) is not int or not 1 <= dealt <= MOST_CARDS:
        raise InvalidRequest(_BAD_DEAL(most=MOST_CARDS), "cards_dealt")
    names: set[str] = set()
    for index, entry in enumerate(lines):
        try:
            _check_extras(entry)
            if entry.name is not None:
                check_name(entry.name, options)
                if entry.name in names:
                    raise ImpossibleState(_NAME_TWICE(player=entry.name), "name")
                names.add(entry.name)
            _check_tricks(entry, called(entry, index), dealt, may_be_open)
        except BadInput as error:  # `within` costs too much to enter for every line.
            error.path = ("players", index, *error.path)
            raise
    if options.graybeard:
        if len(lines) > 2:
            raise ImpossibleState(_GRAYBEARD_CROWD(count=len(lines)), "players", 2)
        names.add(graybeard.NAME)
    for index, entry in enumerate(lines):
        for place, ally in enumerate(entry.allies):
            if ally not in names:
                raise ImpossibleState(_UNKNOWN_ALLY(ally=ally), "players", index, "allies", place)


def _check_extras(entry: OpenEntry) -> None:
    if type(entry.bonus) is not int:  # Its size is checked once the captures are added.
        raise InvalidRequest(_BAD_POINTS(), "bonus")
    check_points(entry.adjustment, "adjustment")
    check_points(entry.exact_bonus, "exact_bonus")
    if entry.captured is not NOTHING:
        for field, count in vars(entry.captured).items():
            if type(count) is not int or count < 0:
                raise InvalidRequest(_BAD_COUNT(), "captured", field)
            if count > LARGEST_FIGURE:
                raise ImpossibleState(_TOO_MANY_CARDS(), "captured", field)
    if type(entry.wager) is not int or entry.wager not in WAGERS:
        raise InvalidRequest(_BAD_WAGER(wagers=WAGERS), "wager")
    if type(entry.bid_change) is not int or entry.bid_change not in BID_CHANGES:
        raise InvalidRequest(_BAD_CHANGE(), "bid_change")
    if len(entry.allies) > MOST_ALLIES:
        raise InvalidRequest(_TOO_MANY_ALLIES(most=MOST_ALLIES), "allies")


def _check_tricks(entry: OpenEntry, player: str | Message, dealt: int, may_be_open: bool) -> None:
    for field, count in (("bid", entry.bid), ("won", entry.won)):
        if count is None and may_be_open:
            continue
        if type(count) is not int or count < 0:
            raise InvalidRequest(_BAD_TRICKS[field](), field)
        if count > dealt:
            raise ImpossibleState(_PAST_THE_DEAL[field](player=player, cards=dealt), field)
    if entry.bid is not None and not 0 <= (bid := entry.bid + entry.bid_change) <= dealt:
        message = _CHANGE_OUT_OF_RANGE(player=player, bid=bid, cards=dealt)
        raise ImpossibleState(message, "bid_change")
