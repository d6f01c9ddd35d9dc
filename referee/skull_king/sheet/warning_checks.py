"""What is suspicious on a sheet: it gets a warning, and is scored all the same."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from referee.core.messages import Message, Phrase
from referee.skull_king.cards import CARDS, LOOT
from referee.skull_king.options import Options, largest_hand
from referee.skull_king.results import ScoreLine
from referee.skull_king.sheet.captures import capturable, captures_of
from referee.skull_king.sheet.lines import Entry, OpenEntry, OpenRound, called, chosen
from referee.skull_king.sheet.roster import SheetPlayer
from referee.skull_king.sheet.warnings import Notice

_DECK_TOO_SMALL = Phrase(
    "deck-too-small", "This round deals {cards} cards each, but the deck has enough for {most}."
)
_TRICKS_DIFFER = Phrase(
    "tricks-do-not-add-up",
    "The tricks won add up to {won}, but the round has {cards} trick.",
    "The tricks won add up to {won}, but the round has {cards} tricks.",
    "cards",
)
_TRICKS_LOST = Phrase(
    "too-many-tricks-lost",
    "The tricks won add up to {won} of {cards}, and at most {lost} trick can go to no one.",
    "The tricks won add up to {won} of {cards}, and at most {lost} tricks can go to no one.",
    "lost",
)
_WITHOUT_TRICK = {
    "bonus": Phrase("bonus-without-trick", "{player} has a bonus, but won no trick."),
    "captured": Phrase("capture-without-trick", "{player} has captured cards, but won no trick."),
    "wager": Phrase("wager-without-trick", "{player} has the Rascal's wager, but won no trick."),
    "bid_change": Phrase(
        "bid-change-without-trick", "{player} changed the bid with Harry, but won no trick."
    ),
    "won": Phrase(
        "ally-without-trick", "{player} is named as the winner of a Loot card, but won no trick."
    ),
}
_TOO_MANY_CAPTURES = Phrase(
    "too-many-captures",
    "The bonus “{bonus:bonus}” is claimed {count} time, but this deck allows {most}.",
    "The bonus “{bonus:bonus}” is claimed {count} times, but this deck allows {most}.",
)
_NO_SUCH_CAPTURE = Phrase(
    "capture-not-in-deck", "The bonus “{bonus:bonus}” is claimed, but this deck lacks its cards."
)
_TOO_MUCH_LOOT = Phrase(
    "too-much-loot", "{count} Loot cards were played, but the deck has only {most}."
)
# Each field of a line that belongs to an option, and what is said when that is off.
_OPTION_FOR = {
    "wager": (
        "pirate_abilities",
        Phrase(
            "wager-without-option",
            "{player} has a wager, but pirate abilities are off. It counts all the same.",
        ),
    ),
    "bid_change": (
        "pirate_abilities",
        Phrase(
            "bid-change-without-option",
            "{player} changed the bid, but pirate abilities are off. It counts all the same.",
        ),
    ),
    "cannonball": (
        "cannonball",
        Phrase(
            "cannonball-without-option",
            "{player} bid a cannonball, but cannonballs are off. It counts all the same.",
        ),
    ),
    "allies": (
        "loot",
        Phrase(
            "ally-without-option",
            "{player} has an ally, but Loot is off. The alliance counts all the same.",
        ),
    ),
}
_CANNONBALL_IGNORED = Phrase(
    "cannonball-ignored", "{player} bid a cannonball, but classic scoring ignores it."
)
_EDITION_FALLS_BACK = Phrase(
    "round-edition-falls-back",
    "Round {round} has its own options, which replace all of the sheet's. They name no edition,"
    " so the round is scored by that of {used} and not of {edition}.",
)
_OPTION_FALLS_BACK = Phrase(
    "round-option-falls-back",
    "Round {round} has its own options, which replace all of the sheet's. They leave out"
    " “{option:option}”, so the round is scored without the sheet's choice for it.",
)
_PLAYER_MISSING = Phrase(
    "player-missing", "{player} is missing from round {round}, and scores nothing in it."
)
_PAST_THE_SCHEDULE = Phrase(
    "past-the-schedule", "The game should end after round {last}, but the sheet goes on."
)
POINTS_DIFFER = Phrase("points-differ", "The sheet gives {player} {given}, and the rules {right}.")
TOTAL_DIFFERS = Phrase(
    "total-differs", "The sheet gives {player} a total of {given}, and the rules {right}."
)
_WORKED_OUT = ("points", "total", "bid_points", "bonus_points", "alliance_points", "wager_points")
_written_figures = attrgetter(*_WORKED_OUT)
_NONE_WRITTEN = (None,) * len(_WORKED_OUT)
_NOT_FINISHED = {
    "bid": Phrase("bid-missing", "Round {round} is not scored yet: {player} has no bid."),
    "won": Phrase(
        "tricks-missing", "Round {round} is not scored yet: the tricks won by {player} are missing."
    ),
}


def in_lines(
    dealt: int, lines: Sequence[Entry], options: Options, round: int | None = None
) -> list[Notice]:
    """The warnings for a round that has all its bids and tricks."""
    return [
        *_cards(dealt, lines, options, round),
        *_tricks(dealt, lines, options, round),
        *_bonuses_without_tricks(lines, round),
        *_captures(lines, options, round),
        *_options_off(lines, options, round),
    ]


def in_points(
    lines: Sequence[Entry], scored: Sequence[ScoreLine], round: int | None = None
) -> Iterator[Notice]:
    """Each line's first figure that is not as the rules give it. One round has no `total`."""
    for index, entry in enumerate(lines):
        if (figures := _written_figures(entry)) == _NONE_WRITTEN:
            continue
        for field, given in zip(_WORKED_OUT, figures, strict=True):
            if given is not None and given != (right := getattr(scored[index], field, given)):
                phrase = TOTAL_DIFFERS if field == "total" else POINTS_DIFFER
                message = phrase(player=called(entry, index), given=given, right=right)
                yield Notice("points-differ", message, field, entry.name, index, round)
                break


def in_options(number: int, round: OpenRound, of_sheet: Options) -> list[Notice]:
    """A round's options replace the sheet's, where callers often expect them to be added."""
    own = round.options
    if own is None or own is of_sheet:
        return []
    # The schedule and what follows a tie are the whole game's, so no round changes them.
    set_here = {*round.stated, *chosen(own), "schedule", "tie"}
    messages = [
        _EDITION_FALLS_BACK(round=number, option=name, used=own.edition, edition=value)
        if name == "edition"
        else _OPTION_FALLS_BACK(round=number, option=name)
        for name, value in chosen(of_sheet).items()
        if name not in set_here and getattr(own, name) != value
    ]
    return [Notice("option-is-off", message, "options", round=number) for message in messages]


def missing_players(
    round: int, lines: Sequence[Entry], everyone: Sequence[SheetPlayer]
) -> list[Notice]:
    present = {entry.name for entry in lines}
    missing = [each.name for each in everyone if each.name not in present and each.plays(round)]
    return [
        Notice("player-missing", _PLAYER_MISSING(player=name, round=round), None, name, None, round)
        for name in missing
    ]


def past_the_schedule(round: int) -> Notice:
    return Notice("past-the-schedule", _PAST_THE_SCHEDULE(last=round - 1), round=round)


def not_finished(round: int, lines: Sequence[OpenEntry]) -> Notice:
    """Names the first bid that is missing, or else the first count of tricks."""
    field, index = next(
        (field, index)
        for field in _NOT_FINISHED
        for index, entry in enumerate(lines)
        if getattr(entry, field) is None
    )
    name = lines[index].name
    message = _NOT_FINISHED[field](round=round, player=name)
    return Notice("round-not-finished", message, field, name, index, round)


def _cards(
    dealt: int, lines: Sequence[Entry], options: Options, round: int | None
) -> Iterator[Notice]:
    """Only a warning: an expansion that we do not know makes the deck larger."""
    if dealt > (most := largest_hand(options, max(2, len(lines)))):
        message = _DECK_TOO_SMALL(cards=dealt, most=most)
        yield Notice("too-many-cards", message, "cards_dealt", round=round)


def _tricks(
    dealt: int, lines: Sequence[Entry], options: Options, round: int | None
) -> Iterator[Notice]:
    won = sum([entry.won for entry in lines])
    if won == dealt or len(lines) == 1:
        return
    lost = dealt if options.graybeard else _most_tricks_lost(options, len(lines))
    message: Message
    if won > dealt or not lost:
        message = _TRICKS_DIFFER(won=won, cards=dealt)
    elif won + lost < dealt:
        message = _TRICKS_LOST(won=won, cards=dealt, lost=lost)
    else:
        return
    yield Notice("tricks-do-not-add-up", message, "won", round=round)


def _most_tricks_lost(options: Options, players: int) -> int:
    """No one may win a sea monster's trick, or one that holds only cards that never win."""
    monsters = sum([CARDS[card].kind == "sea-monster" for card in options.deck.copies])
    # The plank counts twice, for the pirate who walks it.
    never_win = options.davy_jones + options.last_volley + 2 * options.walk_the_plank
    return monsters + never_win // players


def _bonuses_without_tricks(lines: Sequence[Entry], round: int | None) -> Iterator[Notice]:
    allies = {ally for entry in lines for ally in entry.allies}
    for index, entry in enumerate(lines):
        if entry.won:
            continue
        # What Davy Jones earns is in `exact_bonus`.
        if entry.bonus != entry.exact_bonus:
            field = "bonus"
        # Davy Jones takes his sea monsters whoever wins the trick.
        elif any(rule.captured != "sea_monsters" for rule, _ in captures_of(entry)):
            field = "captured"
        elif entry.wager:
            field = "wager"
        elif entry.bid_change:
            field = "bid_change"
        elif entry.name in allies:
            field = "won"
        else:
            continue
        message = _WITHOUT_TRICK[field](player=called(entry, index))
        yield Notice("bonus-without-trick", message, field, entry.name, index, round)


def _captures(lines: Sequence[Entry], options: Options, round: int | None) -> Iterator[Notice]:
    for rule, count in captures_of(*lines):
        if count > (most := capturable(rule, options)):
            phrase = _TOO_MANY_CAPTURES if most else _NO_SUCH_CAPTURE
            message = phrase(bonus=rule.kind, count=count, most=most)
            yield Notice("too-many-captures", message, f"captured.{rule.captured}", round=round)
    if options.loot:
        count, most = sum([len(entry.allies) for entry in lines]), options.deck.copies[LOOT]
        if count > most:
            message = _TOO_MUCH_LOOT(count=count, most=most)
            yield Notice("too-many-captures", message, "allies", round=round)


def _options_off(lines: Sequence[Entry], options: Options, round: int | None) -> Iterator[Notice]:
    for index, entry in enumerate(lines):
        if not (entry.wager or entry.bid_change or entry.cannonball or entry.allies):
            continue
        for field, (option, phrase) in _OPTION_FOR.items():
            if getattr(entry, field) and not getattr(options, option):
                if field == "cannonball" and options.scoring != "rascal":
                    phrase = _CANNONBALL_IGNORED
                message = phrase(player=called(entry, index))
                yield Notice("option-is-off", message, field, entry.name, index, round)
