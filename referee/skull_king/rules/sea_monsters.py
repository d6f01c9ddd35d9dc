"""The Kraken, the White Whale and the Stingray, and Davy Jones, who takes them all."""

from collections.abc import Callable, Sequence

from referee.skull_king import catalogue
from referee.skull_king.cards import CARDS, DAVY_JONES, KRAKEN, STINGRAY, WHITE_WHALE
from referee.skull_king.options import Options
from referee.skull_king.results import Played
from referee.skull_king.rules.ranking import Why, strongest

Plays = Sequence[Played]

_DESTROYED = Why(catalogue.KRAKEN, wins=False, monster=KRAKEN)
_WHALE = Why(catalogue.WHITE_WHALE, monster=WHITE_WHALE)
_WHALE_NO_WINNER = Why(catalogue.WHITE_WHALE, wins=False, monster=WHITE_WHALE)
_STINGRAY = Why(catalogue.STINGRAY, monster=STINGRAY)
_STINGRAY_NO_WINNER = Why(catalogue.STINGRAY, wins=False, monster=STINGRAY)


def davy_jones_in(plays: Plays) -> bool:
    """With him in the trick, before or after them, no sea monster has any effect."""
    return any(play.card.name == DAVY_JONES for play in plays)


def _kraken(monster: Played, plays: Plays, table: Plays, options: Options) -> tuple[Played, Why]:
    if options.kraken_lead == "next-seat":
        return _next_seat(monster, table), _DESTROYED
    return strongest(plays, table[0])[0], _DESTROYED


def _whale(monster: Played, plays: Plays, table: Plays, options: Options) -> tuple[Played, Why]:
    if numbers := _numbers(plays):
        return max(numbers, key=lambda play: play.card.number), _WHALE
    if options.whale_lead == "would-have-won":
        return _without_monsters(plays, table), _WHALE_NO_WINNER
    return monster, _WHALE_NO_WINNER


def _stingray(monster: Played, plays: Plays, table: Plays, options: Options) -> tuple[Played, Why]:
    if numbers := _numbers(plays):
        return min(numbers, key=lambda play: play.card.number), _STINGRAY
    would_win = _without_monsters(plays, table)
    if would_win.card.kind == "escape":
        return would_win, _STINGRAY
    leader = would_win if options.whale_lead == "would-have-won" else monster
    return leader, _STINGRAY_NO_WINNER


# Each gives the card that wins the monster's trick, or else the one whose player leads next.
# `plays` are the cards of the `table` that are still in the trick.
EFFECTS: dict[str, Callable[[Played, Plays, Plays, Options], tuple[Played, Why]]] = {
    KRAKEN: _kraken,
    WHITE_WHALE: _whale,
    STINGRAY: _stingray,
}
for _card in CARDS.values():
    if _card.kind == "sea-monster" and _card.name not in EFFECTS:
        raise NotImplementedError(f"The sea monster {_card.name} needs a rule in EFFECTS.")


def _numbers(plays: Plays) -> list[Played]:
    return [play for play in plays if play.card.kind == "number"]


def _without_monsters(plays: Plays, table: Plays) -> Played:
    others = [play for play in plays if play.card.kind != "sea-monster"]
    return strongest(others, table[0])[0]


def _next_seat(play: Played, table: Plays) -> Played:
    """A player who played twice has one seat: that of the first card."""
    seats = [each.index if each.seat is None else each.seat for each in table]
    once = list(dict.fromkeys(seats))
    return table[(once.index(seats[play.index]) + 1) % len(once)]
