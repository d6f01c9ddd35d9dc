"""The points for one player's round."""

from collections.abc import Sequence

from referee.core.rules import Rule
from referee.skull_king import catalogue
from referee.skull_king.options import Options
from referee.skull_king.results import Figures, RunningLine, ScoreLine

WAGERS = (0, 10, 20)
BID_CHANGES = (-1, 0, 1)
# What a round is worth in Rascal scoring, for each card dealt.
RASCAL_POINTS = 10
CANNONBALL_POINTS = 15


def score_lines(
    players: Sequence[Figures], dealt: int, round: int, options: Options
) -> list[ScoreLine]:
    exact = {player.name for player in players if not _off(player)}
    # An alliance pays if both bids are exact. Only the Loot's player has it written down.
    given = [
        [
            ally
            for ally in player.allies
            if ally in exact and ally != player.name and not _off(player)
        ]
        for player in players
    ]
    received = [ally for allies in given for ally in allies]
    lines = []
    for player, allies in zip(players, given, strict=True):
        if options.scoring == "rascal":
            bid_points, captured = _rascal(player, dealt)
        else:
            bid_points, captured = _classic(player, dealt, round, options)
        paying = len(allies) + (received.count(player.name) if player.name else 0)
        wager = -player.wager if _off(player) else player.wager
        bonus_points = captured + options.loot_points * paying + wager
        lines.append(
            ScoreLine(
                **vars(player),
                bid_points=bid_points,
                bonus_points=bonus_points,
                alliance_points=options.loot_points * paying,
                wager_points=wager,
                points=bid_points + bonus_points + player.adjustment,
            )
        )
    return lines


def running(line: ScoreLine, before: int) -> RunningLine:
    return RunningLine(**vars(line), total=before + line.points)


def rule_for(player: Figures, options: Options) -> Rule:
    """The rule that gives the points for this bid."""
    if options.scoring == "rascal":
        return catalogue.CANNONBALL if player.cannonball else catalogue.RASCAL_SCORING
    return catalogue.CLASSIC_SCORING if player.bid + player.bid_change else catalogue.ZERO_BID


def _off(player: Figures) -> int:
    return abs(player.bid + player.bid_change - player.won)


def _classic(player: Figures, dealt: int, round: int, options: Options) -> tuple[int, int]:
    """The points for the bid, and the bonuses that count."""
    bid, off = player.bid + player.bid_change, _off(player)
    if bid:
        points = -options.miss_points * off if off else options.trick_points * bid
    else:
        times = {"card": dealt, "round": round, "bid": 1}[options.zero_bid_per]
        points = options.zero_bid_points * (-times if off else times)
    if not off:
        return points, player.bonus
    return points, 0 if options.bonus_needs_exact_bid else player.bonus - player.exact_bonus


def _rascal(player: Figures, dealt: int) -> tuple[int, int]:
    off = _off(player)
    if not off:
        return (CANNONBALL_POINTS if player.cannonball else RASCAL_POINTS) * dealt, player.bonus
    if off > 1 or player.cannonball:
        return 0, 0
    # The round is halved as a whole, toward zero.
    for_bid = RASCAL_POINTS * dealt
    half = int((for_bid + player.bonus - player.exact_bonus) / 2)
    return for_bid // 2, half - for_bid // 2
