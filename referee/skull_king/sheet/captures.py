"""A line's captures: their points, and how many the deck holds. The bonus table prices them."""

from collections.abc import Sequence

from referee.skull_king.cards import BOX, CARDS, DAVY_JONES
from referee.skull_king.options import Options
from referee.skull_king.results import Figures
from referee.skull_king.rules.bonuses import BONUSES, BonusRule
from referee.skull_king.sheet.checks import check_points
from referee.skull_king.sheet.lines import NOTHING, Entry, OpenEntry

_RULES = {rule.captured: rule for rule in BONUSES.values()}
_EARNERS = {kind: rule.cards for kind, rule in BONUSES.items()}
_TAKERS = {
    kind: [card for card in BOX if CARDS[card].kind in rule.taken_by]
    for kind, rule in BONUSES.items()
} | {"sea-monster": [DAVY_JONES]}


def captures_of(*lines: OpenEntry) -> list[tuple[BonusRule, int]]:
    """Each kind of capture on these lines, with its count, in the order of `Captured`."""
    taken = [vars(entry.captured) for entry in lines if entry.captured is not NOTHING]
    if not taken:
        return []
    counts = taken[0]
    if len(taken) > 1:
        counts = {field: sum([each[field] for each in taken]) for field in counts}
    return [(_RULES[field], count) for field, count in counts.items() if count]


def worth(entry: OpenEntry, options: Options) -> tuple[int, int]:
    """The points for a line's captures, and the part of them that needs an exact bid."""
    points = exact_points = 0
    for rule, count in captures_of(entry):
        points += count * rule.points(options)
        exact_points += count * rule.points(options) if rule.needs_exact_bid else 0
    return points, exact_points


def figures_of(lines: Sequence[Entry], options: Options) -> list[Figures]:
    """The lines with their captures turned into points."""
    figures = []
    for index, entry in enumerate(lines):
        points, exact_points = worth(entry, options)
        bonus, exact_bonus = entry.bonus + points, entry.exact_bonus + exact_points
        check_points(bonus, "players", index, "bonus" if entry.bonus else "captured")
        figures.append(
            Figures(
                name=entry.name,
                bid=entry.bid,
                won=entry.won,
                bonus=bonus,
                wager=entry.wager,
                cannonball=entry.cannonball,
                allies=tuple(entry.allies),
                exact_bonus=exact_bonus,
                bid_change=entry.bid_change,
                adjustment=entry.adjustment,
            )
        )
    return figures


def capturable(rule: BonusRule, options: Options) -> int:
    """How often a round can pay this bonus: none, if the deck lacks the cards or their takers."""
    deck = options.deck.copies
    if rule.taken_by and not any(card in deck for card in _TAKERS[rule.kind]):
        return 0
    return sum([deck.get(card, 0) for card in _EARNERS[rule.kind]])
