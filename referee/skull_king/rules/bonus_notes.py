"""What a table asks about a trick's bonuses: when they count, and why one is not paid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from referee.core.messages import Message, Phrase
from referee.skull_king import catalogue
from referee.skull_king.cards import CARDS, LOOT, TIGRESS_ESCAPE, PlayedCard
from referee.skull_king.options import Options
from referee.skull_king.results import Played, TrickResult
from referee.skull_king.rules import graybeard
from referee.skull_king.rules.bonuses import BONUSES, bonus_for
from referee.skull_king.rules.reasons import which

_NO_WINNER = Phrase("unpaid:no-winner", "{card:card.The} earns nothing: no one wins the trick.")
_WALKED = Phrase("unpaid:plank", "{card:card.The} earns nothing, having walked the plank.")
_MONSTER = Phrase(
    "unpaid:sea-monster", "{card:card.The} earns nothing: with a sea monster only numbers count."
)
_OTHER_WINNER = Phrase(
    "unpaid:other-winner", "{card:card.The} earns nothing when {winner:card.the} wins."
)
_ESCAPED = Phrase("unpaid:tigress", "The Tigress earns nothing: she was played as an escape.")
_TOO_LATE = Phrase(
    "unpaid:after-the-king",
    "{card:card.The} earns nothing: by these rules only pirates played before the Skull King do.",
)
_WORTH_NOTHING = Phrase(
    "unpaid:worth-nothing", "By these rules there is no bonus for taking {card:card.the}."
)
_OWN_LOOT = Phrase("unpaid:own-loot", "{card:card.The} makes no alliance: it won the trick itself.")
_NO_ALLY = Phrase("unpaid:no-ally", "{card:card.The} makes no alliance: Graybeard does not bid.")

_IF_EXACT = Phrase("paid:exact", "A bonus of {points} counts only if the winner's bid is exact.")
_ALWAYS = Phrase("paid:always", "A bonus of {points} counts whatever the winner's bid.")
_HALF = Phrase(
    "paid:rascal", "A bonus of {points} counts in full on an exact bid, and by half when one off."
)
_CANNONBALL = Phrase("paid:cannonball", "On a cannonball it counts only if the bid is exact.")
_DAVY_JONES = Phrase(
    "paid:davy-jones", "Whoever played Davy Jones gets {points}, if their own bid is exact."
)
_DAVY_JONES_NAMED = Phrase(
    "paid:davy-jones-named", "{player} gets {points} for Davy Jones, but only on an exact bid."
)
_ALLIANCE = Phrase(
    "paid:alliance",
    "Whoever played {card:card.the} is allied with the winner. Each gets {points} if both bids are"
    " exact.",
)
_ALLIANCE_NAMED = Phrase(
    "paid:alliance-named",
    "{player} played Loot, and is allied with {winner}. Each gets {points} if both bids are exact.",
)
_GRAYBEARD = Phrase("paid:graybeard", "Graybeard does not score, so his bonus goes to no one.")


@dataclass(frozen=True)
class Condition:
    """What it takes for some of a trick's points to count."""

    rule: str
    message: Message


def conditions(plays: Sequence[Played], result: TrickResult, options: Options) -> list[Condition]:
    found = list(_for_bonuses(result, options))
    if found and graybeard.is_among(options, result.winner):
        found = [Condition(catalogue.GRAYBEARD.id, _GRAYBEARD())]
    if taken := result.davy_jones:
        phrase = _DAVY_JONES_NAMED if taken.player else _DAVY_JONES
        if graybeard.is_among(options, taken.player):
            phrase = _GRAYBEARD
        found.append(Condition(catalogue.DAVY_JONES.id, phrase(**vars(taken))))
    if alliances := [_alliance(plays[at], plays, result, options) for at in result.ally_indexes]:
        found.append(Condition(catalogue.LOOT.id, reduce(Message.then, alliances)))
    return found


def _for_bonuses(result: TrickResult, options: Options) -> Iterator[Condition]:
    rascal = options.scoring == "rascal"
    rule = (catalogue.RASCAL_SCORING if rascal else catalogue.CLASSIC_SCORING).id
    strict = options.bonus_needs_exact_bid and not rascal
    exact = sum([bonus.points for bonus in result.bonuses if strict or bonus.needs_exact_bid])
    if result.bonus != exact:
        said = (_HALF if rascal else _ALWAYS)(points=result.bonus - exact)
        yield Condition(rule, said.then(_CANNONBALL()) if options.cannonball else said)
    if exact:
        yield Condition(rule, _IF_EXACT(points=exact))


def _alliance(
    loot: Played, plays: Sequence[Played], result: TrickResult, options: Options
) -> Message:
    if loot.seat is None:
        return _ALLIANCE(card=which(loot, plays), points=options.loot_points)
    return _ALLIANCE_NAMED(player=loot.seat, winner=result.winner, points=options.loot_points)


@dataclass(frozen=True)
class Unpaid:
    """A card that often earns a bonus, and here does not."""

    index: int
    card: PlayedCard
    rule: str
    message: Message


def unpaid(plays: Sequence[Played], result: TrickResult, options: Options) -> Iterator[Unpaid]:
    winner = None if result.winner_index is None else plays[result.winner_index]
    for play in plays:
        if play.index in result.ally_indexes or not _expects_bonus(play, plays):
            continue
        if winner and play.index != result.plank_index and bonus_for(play, winner, options):
            continue
        if play is not winner or play.card.kind in ("number", "escape"):
            rule, phrase = _cause(play, winner, result, options)
            message = phrase(card=which(play, plays), winner=winner and which(winner, plays))
            yield Unpaid(play.index, play.card.name, rule or result.reason.rule, message)


def _expects_bonus(play: Played, plays: Sequence[Played]) -> bool:
    card, kinds = play.card, {other.card.kind for other in plays}
    if card.name == LOOT or card.number == 14:
        return True
    if card.name == TIGRESS_ESCAPE:
        return "skull-king" in kinds
    if card.bonus is None or card.kind == "sea-monster":
        return False
    captors = BONUSES[card.bonus].taken_by
    return (
        not captors
        or not kinds.isdisjoint(captors)
        or (card.kind == "pirate" and "first-mate" in kinds)
    )


def _cause(
    play: Played, winner: Played | None, result: TrickResult, options: Options
) -> tuple[str | None, Phrase]:
    """The rule's id, if it is not the one that decided the trick, and the sentence."""
    card = play.card
    if play.index == result.plank_index:
        return catalogue.PLANK.id, _WALKED
    if winner is None:
        return None, _NO_WINNER
    if card.kind == "number":
        return (catalogue.BONUSES if card.bonus else catalogue.ZERO_FOURTEEN).id, _WORTH_NOTHING
    if any(CARDS[each].kind == "sea-monster" for each in result.reason.changed_by):
        return None, _MONSTER
    if card.name == LOOT:
        return catalogue.LOOT.id, _OWN_LOOT if play is winner else _NO_ALLY
    kind = card.bonus or "pirate"
    if winner.card.kind not in BONUSES[kind].taken_by:
        return None, _OTHER_WINNER
    if not BONUSES[kind].points(options):
        return catalogue.BONUSES.id, _WORTH_NOTHING
    return (
        (catalogue.TIGRESS.id, _ESCAPED)
        if card.bonus is None
        else (catalogue.BONUSES.id, _TOO_LATE)
    )
