"""The options. They all combine, but the draft is for two players only."""

from dataclasses import dataclass

from referee.core.options import check_settings, define_titles, flag, group

MOST_PLAYERS = 10

_VARIANTS = group(1, "variants", "Variants")
_CHALLENGES = group(2, "challenges", "Challenges and passes")


@dataclass(frozen=True, kw_only=True)
class Options:
    """The rules of one table."""

    auto_reveal: bool = flag(
        True,
        "Settle challenges at once",
        "Settles a challenge at once when the claimant's known cards decide it. Turned off, the"
        " claimant always chooses to prove or to concede.",
        _CHALLENGES,
    )
    implied_passes: bool = flag(
        False,
        "No one says pass",
        "Lets a move of a later phase, or of the next turn, close the open windows, as at a table"
        ' where no one says "pass".',
        _CHALLENGES,
    )
    block_after_lost_challenge: bool = flag(
        True,
        "Block after a lost challenge",
        "Lets a target who challenged the action, and lost, still block it.",
    )
    steal_from_empty: bool = flag(
        True, "Steal from an empty purse", "Allows a steal from a player who has no coins."
    )
    inquisitor: bool = flag(
        False,
        "Inquisitor",
        "Replaces the Ambassador with the Inquisitor, who exchanges one card or examines another"
        " player's.",
        _VARIANTS,
    )
    reformation: bool = flag(
        False,
        "Reformation",
        "Puts each player on one of two sides, and adds the reserve, convert and embezzle.",
        _VARIANTS,
    )
    two_player_draft: bool = flag(
        False,
        "Two-player draft",
        "Lets each of two players pick one of their cards in secret, and plays with seven cards in"
        " all.",
        _VARIANTS,
        most_players=2,
    )

    def __post_init__(self) -> None:
        check_settings(self)


define_titles(Options)
DEFAULTS = Options()
