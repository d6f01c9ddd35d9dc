"""Settling one trick: the plank, Davy Jones, the last sea monster, and then the winner."""

from collections.abc import Sequence

from referee.skull_king.cards import CARDS, DAVY_JONES, FIRST_MATE, PLANK, PlayedCard
from referee.skull_king.options import Options
from referee.skull_king.results import DavyJones, Played, Reason, TrickResult
from referee.skull_king.rules import plank, sea_monsters
from referee.skull_king.rules.bonuses import BONUSES, allies, bonuses
from referee.skull_king.rules.follow_suit import lead_suit
from referee.skull_king.rules.ranking import Why, strongest
from referee.skull_king.rules.reasons import Account


def plays_of(cards: Sequence[PlayedCard], seats: Sequence[str | None]) -> list[Played]:
    return [Played(index, seats[index], CARDS[card]) for index, card in enumerate(cards)]


def _decide(
    table: list[Played], walker: int | None, options: Options
) -> tuple[Played, Why, list[Played], list[Played]]:
    """The card that wins or leads, and why; the cards still in; and the sea monsters taken out."""
    plays = table if walker is None else [play for play in table if play.index != walker]
    monsters = [play for play in plays if play.card.kind == "sea-monster"]
    if not monsters:
        return *strongest(plays, table[0]), plays, monsters
    if sea_monsters.davy_jones_in(plays):
        plays = [play for play in plays if play.card.kind != "sea-monster"]
        return *strongest(plays, table[0]), plays, monsters
    last = monsters[-1]
    return *sea_monsters.EFFECTS[last.card.name](last, plays, table, options), plays, []


def settle(
    cards: Sequence[PlayedCard],
    seats: Sequence[str | None],
    options: Options,
    plank_index: int | None = None,
) -> TrickResult:
    """The result of a trick whose cards are known to be possible. `seats` played them."""
    walker = plank.walker(cards, plank_index, options) if PLANK in cards else None
    table = plays_of(cards, seats)
    play, why, plays, taken = _decide(table, walker, options)
    changed_by, davy_jones = [], None
    if walker is not None:
        changed_by.append(PLANK)
    if taken:
        index = cards.index(DAVY_JONES)
        points = len(taken) * BONUSES["sea-monster"].points(options)
        davy_jones = DavyJones(index, seats[index], points)
        changed_by.append(DAVY_JONES)
    if why.monster:
        changed_by.append(why.monster)
    earned = bonuses(plays, play, options) if why.wins else []
    allied = options.loot and why.wins and not why.monster
    return TrickResult(
        winner_index=play.index if why.wins else None,
        winner=play.seat if why.wins else None,
        winning_card=play.card.name if why.wins else None,
        next_leader_index=play.index,
        next_leader=play.seat,
        lead_suit=lead_suit(cards, options),
        bonus=sum([bonus.points for bonus in earned]) if earned else 0,
        bonuses=earned,
        ally_indexes=allies(plays, play, options) if allied else [],
        reason=Reason(why.rule.id, changed_by, Account(table, plays, play, why, walker, options)),
        plank_index=walker,
        davy_jones=davy_jones,
    )


def pass_lead(result: TrickResult, leader: str, index: int) -> None:
    """The player who is due to lead sits out the next trick."""
    result.next_leader, result.next_leader_index = leader, index
    result.reason._account.leads_instead = leader


def mark_last_trick(result: TrickResult) -> None:
    """The reason is not to say who leads next: the next round has a leader of its own."""
    result.reason._account.ends_round = True


def winner_so_far(
    cards: Sequence[PlayedCard], seats: Sequence[str], options: Options
) -> str | None:
    """No one, while that depends on which pirate walks the plank."""
    table, winners = plays_of(cards, seats), set()
    choices: Sequence[int | None] = plank.candidates(cards, options) or [None]
    for walker in choices:
        play, why, _, _ = _decide(table, walker, options)
        winners.add(play.seat if why.wins else None)
    return winners.pop() if len(winners) == 1 else None


def abilities_won(cards: Sequence[PlayedCard], result: TrickResult) -> list[PlayedCard]:
    """The pirates whose abilities go to the winner: its own, or the First Mate's captures."""
    if result.winning_card == FIRST_MATE:
        return [
            card
            for index, card in enumerate(cards)
            if CARDS[card].kind == "pirate" and index != result.plank_index
        ]
    return [result.winning_card] if result.winning_card else []
