"""Which card wins a trick that no sea monster decides."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.core.rules import Rule
from referee.skull_king import catalogue
from referee.skull_king.cards import TRUMP, Kind
from referee.skull_king.results import Played


class Why(NamedTuple):
    """The rule that decides a trick. `reasons.py` tells it to the table."""

    rule: Rule
    # With `False`, no one wins, and the card only says who leads next.
    wins: bool = True
    # The sea monster that acts, if one does.
    monster: str | None = None


_MERMAID_TAKES_KING = Why(catalogue.MERMAID_TAKES_KING)
_KING = Why(catalogue.KING_WINS)
_MERMAID_TAKES_MATE = Why(catalogue.FIRST_MATE_TAKEN)
_FIRST_MATE = Why(catalogue.FIRST_MATE_WINS)
_PIRATE = Why(catalogue.PIRATE_WINS)
_MERMAID = Why(catalogue.MERMAID_WINS)
_TRUMP = Why(catalogue.TRUMP_WINS)
_LEAD_SUIT = Why(catalogue.LEAD_SUIT_WINS)
_ESCAPES = Why(catalogue.ALL_ESCAPES)
_NO_WINNING_CARD = Why(catalogue.NO_WINNING_CARD, wins=False)


def strongest(plays: Sequence[Played], led: Played) -> tuple[Played, Why]:
    """Of two alike, the first wins. The Kraken and the White Whale count as escapes here.

    With no card that can win, the player of the card that was `led` leads again.
    """
    first: dict[Kind, Played] = {play.card.kind: play for play in reversed(plays)}
    if "skull-king" in first:
        if "mermaid" in first:
            return first["mermaid"], _MERMAID_TAKES_KING
        return first["skull-king"], _KING
    if "first-mate" in first:
        if "mermaid" in first:
            return first["mermaid"], _MERMAID_TAKES_MATE
        return first["first-mate"], _FIRST_MATE
    if "pirate" in first:
        return first["pirate"], _PIRATE
    if "mermaid" in first:
        return first["mermaid"], _MERMAID
    if "number" in first:
        best = _highest_number(plays, first["number"])
        return best, _TRUMP if best.card.suit == TRUMP else _LEAD_SUIT
    escape = next((play for play in plays if play.card.can_win), None)
    return (escape, _ESCAPES) if escape else (led, _NO_WINNING_CARD)


def _highest_number(plays: Sequence[Played], first: Played) -> Played:
    """The highest black, or else the highest of the first number's suit."""
    best = first
    for play in plays:
        if play.card.suit == best.card.suit:
            if play.card.number > best.card.number:
                best = play
        elif play.card.suit == TRUMP:
            best = play
    return best
