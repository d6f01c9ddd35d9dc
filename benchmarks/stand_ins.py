"""How well `suggest` plays, over seeded four-player games with the seats rotated."""

import random
from collections.abc import Iterator
from math import sqrt

from benchmarks.games import PLAYERS
from benchmarks.report import Row
from referee import coup, skull_king
from referee.skull_king.events import RoundScored


def measure(game: str, count: int) -> Row:
    if game == "skull-king":
        title, least = "four stand-ins (2021), bids made", 60
        shares = [_bids_made(number) for number in range(count)]
    else:
        title, least = "one stand-in against three random players, games won", 85
        shares = [float(_stand_in_wins(number)) for number in range(count)]
    share = sum(shares) / count
    error = sqrt(sum((each - share) ** 2 for each in shares)) / count
    figure = f"{share:.1%} ±{100 * error:.1f}"
    return Row(f"{game}: {title}", figure, f"≥{least}%", 100 * share >= least)


def _seats(number: int) -> list[str]:
    first = number % len(PLAYERS)
    return PLAYERS[first:] + PLAYERS[:first]


def _bids_made(number: int) -> float:
    # In this edition a bonus needs an exact bid, so only a bid that is made scores.
    made = [points > 0 for points in _round_points(number)]
    return sum(made) / len(made)


def _round_points(number: int) -> Iterator[int]:
    options = skull_king.Options(edition="2021")
    state = skull_king.new(_seats(number), options, seed=f"stand-in-{number}")
    while awaited := skull_king.legal_moves(state):
        player = awaited[0].player
        move = player and skull_king.suggest(state, player, f"play-{number}")
        if not move or not (ruling := skull_king.judge(state, move)).legal:
            raise RuntimeError(f"The stand-in had no legal move in game {number}.")
        for event in ruling.events:
            if isinstance(event, RoundScored):
                yield from (line.points for line in event.scores)
        state = ruling.state


def _stand_in_wins(number: int) -> bool:
    stand_in, chance = PLAYERS[0], random.Random(number)
    state = coup.new(_seats(number), seed=f"stand-in-{number}")
    while awaited := coup.legal_moves(state):
        mover = chance.choice(awaited)  # In a window, anyone may be the first to answer.
        if mover.player == stand_in:
            move = coup.suggest(state, stand_in, f"play-{number}")
        else:
            move = chance.choice(mover.moves)
        if not move or not (ruling := coup.judge(state, move)).legal:
            raise RuntimeError(f"The stand-in had no legal move in game {number}.")
        state = ruling.state
    return stand_in in state.winners
