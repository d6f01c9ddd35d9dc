"""`trick`."""

from collections.abc import Iterator, Sequence

from referee.api.operation import Json
from referee.cli.asking import ask, cited, read_options, refusals
from referee.cli.json_output import write_json
from referee.cli.terminal import say

GAME = "skull-king"


def run(cards: Sequence[str], edition: str | None, pairs: Sequence[str], as_json: bool) -> None:
    options = read_options(GAME, edition, pairs)
    with refusals(as_json):
        result = ask(GAME, "trick", {"cards": list(cards), "options": options})
    if as_json:
        write_json(result)
    else:
        say(_explained(result, len(cards)))


def _explained(result: Json, cards: int) -> Iterator[str]:
    yield result["reason"]["message"]
    yield cited(GAME, result["reason"]["rule"])
    if result["winner_index"] is not None:
        yield f"Winner: card {result['winner_index'] + 1} of {cards}."
    else:
        yield f"Next to lead: the player of card {result['next_leader_index'] + 1} of {cards}."
    if result["bonuses"]:
        parts = [f"{bonus['points']} for {bonus['card']}" for bonus in result["bonuses"]]
        yield f"Bonus: {result['bonus']} ({', '.join(parts)})."
    for index in result["ally_indexes"]:
        yield f"Allied with the winner: the player of card {index + 1}."
