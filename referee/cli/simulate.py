"""`simulate`."""

import sys
from collections.abc import Iterator, Sequence
from itertools import count

import click
import orjson

from referee._schemas import Json
from referee.cli import parameters
from referee.cli.local_api import ask, refusals
from referee.cli.parameters import read_options, text
from referee.cli.terminal import Failure, progress, write_json
from referee.core.chance import rolls
from referee.core.random_player import random_index
from referee.games import GAMES

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
# Leaves room for the game's number within the API's limit on a seed.
LONGEST_SEED = 200
_FOR_TWO = ("graybeard", "two_player_draft")


@click.command()
@parameters.game_argument
@click.option(
    "--games", type=click.IntRange(1, 10**9), default=1, show_default=True, help="How many games."
)
@click.option("--seed", type=text, default="0", show_default=True, help="Any text.")
@click.option(
    "--players", type=int, help="How many play.  [default: 4, or 2 where the options are for two]"
)
@parameters.edition
@parameters.option
@parameters.lang_or_english
@parameters.always_json
def simulate(
    game: str, games: int, seed: str, players: int | None, edition: str | None, pairs: Sequence[str]
) -> None:
    """Write random games as JSON Lines, each move with its ruling.

    GAME is skull-king or coup. The same seed and flags give the same games.
    """
    options = read_options(game, edition, pairs)
    if players is None:
        players = 2 if any(map(options.get, _FOR_TWO)) else 4
    most = GAMES[game].game.most_players
    if not 2 <= players <= most:
        raise Failure(f"--players takes 2 to {most} for {game}, not {players}.")
    if len(seed) > LONGEST_SEED:
        raise Failure(f"--seed takes at most {LONGEST_SEED} characters, not {len(seed)}.")
    table = {"players": list(NAMES[:players]), "options": options}
    with refusals():
        # On one terminal with the games, the bar would be written into their lines.
        for number in progress(range(games), games, "Games", wanted=not sys.stdout.isatty()):
            for step in _steps(game, table, f"{seed}/{number}"):
                write_json({"game": number, **step})
            sys.stdout.flush()


def _steps(game: str, table: Json, seed: str) -> Iterator[Json]:
    position = ask(game, "new", table | {"seed": seed})
    for index in count():
        if not position["next"]:
            return
        request = {"state": position["state"], "move": _random_move(position, seed, index)}
        position = ask(game, "judge", request)
        yield {"index": index, **request, "ruling": position}


def _random_move(position: Json, seed: str, index: int) -> Json:
    """Sorted first, since the order of `next` is no part of the contract."""
    moves: list[Json] = [move for awaited in position["next"] for move in awaited["moves"]]
    moves.sort(key=lambda move: orjson.dumps(move, option=orjson.OPT_SORT_KEYS))
    return moves[random_index([move["type"] for move in moves], rolls(seed, f"simulate/{index}"))]
