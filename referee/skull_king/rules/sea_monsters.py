"""The Kraken, the White Whale and the Stingray, and Davy Jones, who takes them all."""

from collections.abc import Callable, Sequence

from referee.skull_king import catalogue
from referee.skull_king.cards import CARDS, DAVY_JONES, KRAKEN, STINGRAY, WHITE_WHALE
from referee.skull_king.options import Options
from referee.skull_king.results import Played
from referee.skull_king.rules.ranking import Why, strongest, why

_DESTROYED = why(
    catalogue.KRAKEN, "kraken", "The Kraken destroys the trick.", wins=False, monster=KRAKEN
)
_HIGHEST = why(
    catalogue.WHITE_WHALE,
    "white-whale",
    "With the White Whale, the highest number of any suit wins, and the first of equals.",
    monster=WHITE_WHALE,
)
_LOWEST = why(
    catalogue.STINGRAY,
    "stingray",
    "With the Stingray, the lowest number of any suit wins, and the first of equals.",
    monster=STINGRAY,
)
_FIRST_ESCAPE = why(
    catalogue.STINGRAY,
    "stingray-escapes",
    "The Stingray finds only escapes, so the first one wins.",
    monster=STINGRAY,
)
_WHALE_FINDS_NO_NUMBER = why(
    catalogue.WHITE_WHALE,
    "white-whale-no-number",
    "With the White Whale only a number can win, and there is none.",
    wins=False,
    monster=WHITE_WHALE,
)
_STINGRAY_FINDS_NO_NUMBER = why(
    catalogue.STINGRAY,
    "stingray-no-number",
    "With the Stingray no character can win, and there is no number.",
    wins=False,
    monster=STINGRAY,
)


def davy_jones_in(plays: Sequence[Played]) -> bool:
    """With him in the trick, before or after them, no sea monster has any effect."""
    return any(play.card.name == DAVY_JONES for play in plays)


Plays = Sequence[Played]


def _kraken(monster: Played, plays: Plays, table: Plays, options: Options) -> tuple[Played, Why]:
    if options.kraken_lead == "next-seat":
        return _next_seat(monster, table), _DESTROYED
    return strongest(plays, table[0], options)[0], _DESTROYED


def _whale(monster: Played, plays: Plays, table: Plays, options: Options) -> tuple[Played, Why]:
    if numbers := _numbers(plays):
        return max(numbers, key=lambda play: play.card.number), _HIGHEST
    if options.whale_lead == "would-have-won":
        return _without_monsters(plays, table, options), _WHALE_FINDS_NO_NUMBER
    return monster, _WHALE_FINDS_NO_NUMBER


def _stingray(monster: Played, plays: Plays, table: Plays, options: Options) -> tuple[Played, Why]:
    if numbers := _numbers(plays):
        return min(numbers, key=lambda play: play.card.number), _LOWEST
    would_win = _without_monsters(plays, table, options)
    if would_win.card.kind == "escape":
        return would_win, _FIRST_ESCAPE
    leader = would_win if options.whale_lead == "would-have-won" else monster
    return leader, _STINGRAY_FINDS_NO_NUMBER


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


def _without_monsters(plays: Plays, table: Plays, options: Options) -> Played:
    others = [play for play in plays if play.card.kind != "sea-monster"]
    return strongest(others, table[0], options)[0]


def _next_seat(play: Played, table: Plays) -> Played:
    """A player who played twice has one seat: that of the first card."""
    seats = [each.index if each.seat is None else each.seat for each in table]
    once = list(dict.fromkeys(seats))
    return table[(once.index(seats[play.index]) + 1) % len(once)]
