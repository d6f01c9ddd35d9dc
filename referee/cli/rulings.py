"""`judge` and `replay`."""

from collections.abc import Iterator

import click

from referee._schemas import Json
from referee.cli import parameters
from referee.cli.inputs import judge_request, replay_request
from referee.cli.local_api import ask, citation, refusals
from referee.cli.terminal import Line, say, write_json
from referee.core.messages import Phrase
from referee.core.rules import game_over
from referee.printable import json_text

_LEGAL = Phrase("command-legal", "Legal.")
_ALL_LEGAL = Phrase("command-all-legal", "Legal: {count} move.", "Legal: {count} moves.")
_ILLEGAL = Phrase("command-illegal", "Illegal ({code}): {message}")
_WHICH_MOVE = Phrase("command-which-move", "Move {number} of {total}, at {pointer}: {move}")
_NOT_CHECKED = Phrase("command-not-checked", "Not checked, since cards are unknown.")
_NEXT = Phrase("command-next", "Next: {players} (phase {phase}).")
# By the field of a delta.
_CHANGES = {
    "tricks": Phrase("command-tricks", "{player}: tricks {change:+}"),
    "points": Phrase("command-points", "{player}: points {change:+}"),
    "coins": Phrase("command-coins", "{player}: coins {change:+}"),
    "influence": Phrase("command-influence", "{player}: influence {change:+}"),
}


@click.command()
@parameters.game_argument
@click.argument("file")
@parameters.lang
@parameters.as_json
def judge(game: str, file: str, as_json: bool) -> bool:
    """Rule on one move.

    GAME is skull-king or coup. FILE (- for standard input) is JSON with a state and a move, as for
    POST /v1/GAME/judge, or one line from `referee simulate`.
    """
    with refusals(as_json):
        ruling = ask(game, "judge", judge_request(file))
    if as_json:
        write_json(ruling)
    elif ruling["legal"]:
        say([_LEGAL(), *_story(ruling), *_outcome(game, ruling)])
    else:
        say([*_refusal(game, ruling), *_outcome(game, ruling)])
    return bool(ruling["legal"])


@click.command()
@parameters.game_argument
@click.argument("file")
@parameters.lang
@parameters.as_json
def replay(game: str, file: str, as_json: bool) -> bool:
    """Tell a game's story, up to its first illegal move.

    GAME is skull-king or coup. FILE (- for standard input) is JSON with a state and moves, as for
    POST /v1/GAME/replay, or one game's lines from `referee simulate`.
    """
    with refusals(as_json):
        request = replay_request(file)
        answer = ask(game, "replay", request)
    if as_json:
        write_json(answer)
    else:
        say(_story(answer))
        say([""] if answer["events"] else [])
        say([*_outcome(game, answer), "", *_verdict(game, answer, request["moves"])])
    return bool(answer["legal"])


def _story(answer: Json) -> list[str]:
    return [event["message"] for event in answer["events"]]


def _verdict(game: str, answer: Json, moves: list[Json]) -> Iterator[Line]:
    index = answer["applied"]
    if answer["legal"]:
        yield _ALL_LEGAL(count=index)
    else:
        move = json_text(moves[index])
        yield _WHICH_MOVE(number=index + 1, total=len(moves), pointer=f"/moves/{index}", move=move)
        yield from _refusal(game, answer)


def _refusal(game: str, answer: Json) -> Iterator[Line]:
    violation = answer["violation"]
    yield _ILLEGAL(code=violation["code"], message=violation["message"])
    yield citation(game, violation["rule"], answer["state"]["options"])


def _outcome(game: str, answer: Json) -> Iterator[Line]:
    for rule in answer["unverified"]:
        yield _NOT_CHECKED().then(citation(game, rule, answer["state"]["options"]))
    for delta in answer["deltas"]:
        for figure, change in delta.items():
            if figure != "player" and change:
                yield _CHANGES[figure](player=delta["player"], change=change)
    if awaited := [each["player"] for each in answer["next"]]:
        yield _NEXT(players=awaited, phase=answer["phase"])
    else:
        yield game_over(tuple(answer["winners"])).sentence
