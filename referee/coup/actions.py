"""The table of actions: what each claims and costs, and what blocks it."""

from dataclasses import dataclass, replace
from typing import Literal

from referee.coup.cards import AMBASSADOR, ASSASSIN, CAPTAIN, CONTESSA, DUKE, INQUISITOR, Card
from referee.coup.options import Options

# Income and convert are over at once, so they are never pending.
PendingAction = Literal[
    "foreign-aid", "coup", "tax", "assassinate", "steal", "exchange", "examine", "embezzle"
]
ActionName = Literal["income", "convert", PendingAction]

STARTING_COINS = 2
MUST_COUP_AT = 10
MOST_STOLEN = 2
CONVERT_SELF_COST = 1


@dataclass(frozen=True)
class Terms:
    """One row of the table. `gain` comes from the treasury, and `option` adds the action."""

    claim: Card | None = None
    cost: int = 0
    gain: int = 0
    draws: int = 0
    hostile: bool = False
    blocked_by: tuple[Card, ...] = ()
    option: str | None = None


_BASE: dict[str, Terms] = {
    "income": Terms(gain=1),
    "foreign-aid": Terms(gain=2, blocked_by=(DUKE,)),
    "coup": Terms(cost=7, hostile=True),
    "tax": Terms(DUKE, gain=3),
    "assassinate": Terms(ASSASSIN, cost=3, hostile=True, blocked_by=(CONTESSA,)),
    "steal": Terms(CAPTAIN, hostile=True, blocked_by=(CAPTAIN, AMBASSADOR)),
    "exchange": Terms(AMBASSADOR, draws=2),
    "examine": Terms(INQUISITOR, hostile=True, option="inquisitor"),
    "convert": Terms(cost=2, option="reformation"),
    # The claim is to hold none.
    "embezzle": Terms(DUKE, option="reformation"),
}
_WITH_INQUISITOR = _BASE | {
    "steal": replace(_BASE["steal"], blocked_by=(CAPTAIN, INQUISITOR)),
    "exchange": Terms(INQUISITOR, draws=1),
}


def actions_for(options: Options) -> dict[str, Terms]:
    return _WITH_INQUISITOR if options.inquisitor else _BASE


def missing_option(terms: Terms, options: Options) -> str | None:
    return terms.option if terms.option and not getattr(options, terms.option) else None
