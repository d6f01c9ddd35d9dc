"""`judge` and `replay`."""

from collections.abc import Iterator

from referee.api.operation import Json
from referee.cli.asking import ask, cited, refusals
from referee.cli.json_output import json_text, write_json
from referee.cli.requests import judge_request, replay_request
from referee.cli.terminal import say
from referee.core.words import counted, listed


def judge(game: str, file: str, as_json: bool) -> bool:
    with refusals(as_json):
        ruling = ask(game, "judge", judge_request(file))
    if as_json:
        write_json(ruling)
    elif ruling["legal"]:
        say(["Legal.", *_story(ruling), *_outcome(game, ruling)])
    else:
        say([*_refusal(game, ruling["violation"]), *_outcome(game, ruling)])
    return bool(ruling["legal"])


def replay(game: str, file: str, as_json: bool) -> bool:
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


def _verdict(game: str, answer: Json, moves: list[Json]) -> Iterator[str]:
    index = answer["applied"]
    if answer["legal"]:
        yield f"Legal: {counted(index, 'move')}."
    else:
        yield f"Move {index + 1} of {len(moves)}, at /moves/{index}: {json_text(moves[index])}"
        yield from _refusal(game, answer["violation"])


def _refusal(game: str, violation: Json) -> Iterator[str]:
    yield f"Illegal ({violation['code']}): {violation['message']}"
    yield cited(game, violation["rule"])


def _outcome(game: str, answer: Json) -> Iterator[str]:
    for rule in answer["unverified"]:
        yield f"Not checked, since cards are unknown. {cited(game, rule)}"
    for delta in answer["deltas"]:
        changes = [f"{key} {by:+}" for key, by in delta.items() if key != "player" and by]
        yield f"{delta['player']}: {', '.join(changes)}"
    if awaited := [each["player"] for each in answer["next"]]:
        yield f"Next: {listed(awaited)} (phase {answer['phase']})."
    else:
        yield f"The game is over: {listed(answer['winners'])} won."
