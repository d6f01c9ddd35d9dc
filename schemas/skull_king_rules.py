"""What Skull King's `/rules` has beyond any game's: its cards and figures, as data."""

from referee.core.messages import title
from referee.skull_king.cards import CARDS
from referee.skull_king.options import CONFLICTS, SCHEDULES, Options
from referee.skull_king.rules.bonuses import BONUSES
from referee.skull_king.rules.plank import can_walk
from referee.skull_king.rules.scoring import CANNONBALL_POINTS, RASCAL_POINTS, WAGERS

from .fields import AnyOf, Boolean, Field, Integer, Json, List, Text
from .record import Nested, Record


class SkullKingDeclaration(Record):
    """A name that a card is played under."""

    name = Text(required=True)
    title = Text(required=True)
    walks_the_plank = Boolean("Under the options in the query.", required=True)


class SkullKingBonusRule(Record):
    """A bonus for each captured card of some kind."""

    kind = Text(required=True)
    title = Text(required=True)
    captured = Text("The field of a sheet's `captured` that counts them.", required=True)
    cards = List(Text(), "The cards that earn it.", required=True)
    option = Text("The option that holds its points, if any.", required=True, allow_none=True)
    points = Integer("Under the options in the query.", required=True)
    needs_exact_bid = Boolean("Even where the scoring pays bonuses on a miss.", required=True)


class SkullKingSchedule(Record):
    """A value for the option `schedule` that has a name."""

    name = Text(required=True)
    title = Text(required=True)
    schedule = List(Integer(), required=True)


class SkullKingFigures(Record):
    """What a round is worth in Rascal scoring, for each card dealt."""

    rascal_points = Integer(required=True)
    cannonball_points = Integer(required=True)


class SkullKingConflict(Record):
    """`option` cannot be on while `other` has `value`."""

    option = Text(required=True)
    other = Text(required=True)
    value = AnyOf([Boolean(), Integer(), Text()], required=True)
    message = Text(required=True)


FIELDS: dict[str, Field] = {
    "bonuses": List(Nested(SkullKingBonusRule), required=True),
    "wagers": List(Integer(), "What may be wagered with the Rascal.", required=True),
    "schedules": List(Nested(SkullKingSchedule), required=True),
    "figures": Nested(SkullKingFigures, required=True),
    "conflicts": List(
        Nested(SkullKingConflict), "Options that are refused together.", required=True
    ),
}
CARD_FIELDS: dict[str, Field] = {
    "kind": Text("Such as `number`, `escape`, `pirate` or `sea-monster`.", required=True),
    "suit": Text(required=True, allow_none=True),
    "number": Integer("`null` too where it is declared in play.", required=True, allow_none=True),
    "played_as": List(Nested(SkullKingDeclaration), required=True),
    "removed_by": Text("The option that takes it out, if any.", required=True, allow_none=True),
    "walks_the_plank": Boolean("Under the options in the query.", required=True),
}


def write(options: Options) -> Json:
    return {
        "bonuses": [
            {
                "kind": rule.kind,
                "title": title("bonus", rule.kind),
                "captured": rule.captured,
                "cards": rule.cards,
                "option": rule.worth if isinstance(rule.worth, str) else None,
                "points": rule.points(options),
                "needs_exact_bid": rule.needs_exact_bid,
            }
            for rule in BONUSES.values()
        ],
        "wagers": WAGERS,
        "schedules": [
            {"name": name, "title": title("schedule", name), "schedule": schedule}
            for name, schedule in SCHEDULES.items()
        ],
        "figures": {"rascal_points": RASCAL_POINTS, "cannonball_points": CANNONBALL_POINTS},
        "conflicts": CONFLICTS,
    }


def write_card(name: str, options: Options) -> Json:
    card = CARDS[name]
    return {
        "copies": card.copies,
        "kind": card.kind,
        "suit": card.suit,
        "number": card.number or None,
        "played_as": [
            {
                "name": way,
                "title": title("card", way),
                "walks_the_plank": can_walk(CARDS[way], options),
            }
            for way in card.played_as
        ],
        "removed_by": card.removed_by,
        "walks_the_plank": can_walk(card, options),
    }
