"""`suggest` and `sample`."""

import click

from referee.cli import parameters
from referee.cli.inputs import state_request
from referee.cli.local_api import ask, refusals
from referee.cli.parameters import text
from referee.cli.terminal import write_json


@click.command()
@parameters.game_argument
@click.argument("file")
@click.option("--player", type=text, metavar="NAME", help="Only this player's move.")
@click.option("--seed", type=text, help="Any text. It varies the play.")
@parameters.as_json
def suggest(game: str, file: str, player: str | None, seed: str | None, as_json: bool) -> None:
    """Write a stand-in's move for each awaited player.

    GAME is skull-king or coup. FILE (- for standard input) is JSON with a state, as for
    POST /v1/GAME/suggest, or a position, or one line from `referee simulate`.
    """
    with refusals(as_json):
        answer = ask(game, "suggest", state_request(file, player=player, seed=seed))
    for value in [answer] if as_json else answer["moves"]:
        write_json(value)


@click.command()
@parameters.game_argument
@click.argument("file")
@click.option("--seed", type=text, help="Any text. The same seed gives the same sample.")
@click.option("--json", "as_json", is_flag=True, help="Write a refusal as JSON too.")
def sample(game: str, file: str, seed: str | None, as_json: bool) -> None:
    """Fill in a state's unknown cards, and write the position as JSON.

    GAME is skull-king or coup. FILE (- for standard input) is JSON with a state, as for
    POST /v1/GAME/sample, or a position such as a seat's view.
    """
    with refusals(as_json):
        position = ask(game, "sample", state_request(file, seed=seed))
    write_json(position)
