"""`trick`."""

from collections.abc import Iterator, Sequence

import click

from referee._schemas import Json
from referee.cli import parameters
from referee.cli.local_api import ask, citation, refusals
from referee.cli.parameters import read_options, text
from referee.cli.terminal import Line, say, write_json
from referee.core.messages import Phrase

GAME = "skull-king"

_WINNER = Phrase("command-winner", "Winner: card {number} of {total}.")
_LEADS = Phrase("command-leads", "Next to lead: whoever played card {number} of {total}.")
_BONUS = Phrase("command-bonus", "Bonus: {points} ({parts}).")
_BONUS_PART = Phrase("command-bonus-part", "{points} for {card:card.the}")
_ALLY = Phrase("command-ally", "Allied with the winner: whoever played card {number}.")
_PLANK = Phrase("command-plank", "Walked the plank: card {number} of {total}.")
_DAVY_JONES = Phrase("command-davy-jones", "Bonus for whoever played card {number}: {points}.")


@click.command()
@click.argument("cards", nargs=-1, required=True, type=text, metavar="CARD...")
@parameters.edition
@parameters.option
@click.option(
    "--player",
    "players",
    type=text,
    multiple=True,
    metavar="NAME",
    help="Who played the next card. Give one for each card, or none.",
)
@click.option(
    "--plank-index", type=int, metavar="N", help="The card that walks the plank, counted from 0."
)
@parameters.lang
@parameters.as_json
def trick(
    cards: Sequence[str],
    edition: str | None,
    pairs: Sequence[str],
    players: Sequence[str],
    plank_index: int | None,
    as_json: bool,
) -> None:
    """Say who wins a Skull King trick, and why.

    Give the cards in playing order: referee trick green-7 black-2 tigress-pirate

    With the Last Volley, give its player's second card last.
    """
    request = {
        "cards": list(cards),
        "players": list(players) or None,
        "options": read_options(GAME, edition, pairs),
        "plank_index": plank_index,
    }
    with refusals(as_json):
        result = ask(GAME, "trick", request)
    if as_json:
        write_json(result)
    else:
        say(_explained(result, len(cards)))


def _explained(result: Json, total: int) -> Iterator[Line]:
    yield result["reason"]["message"]
    yield citation(GAME, result["reason"]["rule"], result["options"])
    if result["plank_index"] is not None:
        yield _PLANK(number=result["plank_index"] + 1, total=total)
    if result["winner_index"] is not None:
        yield _WINNER(number=result["winner_index"] + 1, total=total)
    else:
        yield _LEADS(number=result["next_leader_index"] + 1, total=total)
    if parts := [_BONUS_PART(**bonus) for bonus in result["bonuses"]]:
        yield _BONUS(points=result["bonus"], parts=parts)
    if taken := result["davy_jones"]:
        yield _DAVY_JONES(number=taken["index"] + 1, points=taken["points"])
    for index in result["ally_indexes"]:
        yield _ALLY(number=index + 1)
    for note in result["unpaid"]:
        yield note["message"]
