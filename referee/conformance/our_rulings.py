"""Whether a request meets a ruling of ours, where the rulebook is silent or unconfirmed.

A shipped case declares that itself. This is for requests that no one has read, so it errs on the
side of yes.
"""

from typing import Any

from referee._schemas import Json
from referee.conformance.features import places
from referee.conformance.needs import game_and_route, resolved_options

# Each entry is what a request has when it may meet one: cards, fields and options' values.
# `|` separates alternatives.
_SKULL_KING = (
    "edition=2018 mermaid skull-king|pirate|tigress",
    "edition=2018 mermaids|skull_king",
    "lead_after_character=next-number kraken|white-whale",
    "wild-15 hand",
    "plank tigress",
    "stingray pirate|tigress|skull-king|mermaid|first-mate|loot|kraken",
    "stingray white-whale|plank|last-volley",
    "davy-jones hand",
    "state graybeard=True|last-volley",
    "state pirate_abilities=True first-mate",
)
# Larger tables come from the Reformation leaflet.
_COUP_BOX_SEATS = 6


def meets_our_ruling(path: str, request: Json, expect: Json, answer: Json) -> bool:
    """`answer` is ours, and `expect` the part of it that is compared."""
    game, route = game_and_route(path)
    options = resolved_options(game, request)
    if game == "coup":
        return _in_coup(route, request, expect, answer, options)
    words = {f"{name}={value}" for name, value in vars(options).items()}
    for place, value in places(request, (route,)):
        words |= {place[-1], value} if type(value) is str else {place[-1]}
    return any(all(_has(words, part) for part in entry.split()) for entry in _SKULL_KING)


def _has(words: set[str], alternatives: str) -> bool:
    """`pirate` also stands for `pirate-rosie`."""
    names = alternatives.split("|")
    return any(word == name or word.startswith(f"{name}-") for word in words for name in names)


def _in_coup(route: str, request: Json, expect: Json, answer: Json, options: Any) -> bool:
    seats = request.get("state", request)["players"]
    if len(seats) > _COUP_BOX_SEATS and not options.reformation:
        return True
    later_seats = answer["state"]["players"] if "state" in answer else []
    penniless = [seat["name"] for seat in (*seats, *later_seats) if _is_penniless(seat)]
    if options.steal_from_empty and any(
        type(value) is dict and value.get("type") == "steal" and value.get("target") in penniless
        for _, value in places([request, expect], (route,))
    ):
        return True
    if route == "turn":
        return _in_turn(request, answer, options)
    # In a game played move by move, all else that is left open comes after a card is lost.
    return any(event["type"] == "card-lost" for event in answer.get("events", ()))


def _is_penniless(seat: Any) -> bool:
    return type(seat) is dict and seat.get("coins") == 0 and seat.get("cards") != []


def _in_turn(request: Json, answer: Json, options: Any) -> bool:
    blocker = (request.get("block") or {}).get("player")
    if blocker and blocker == request.get("challenger") and options.block_after_lost_challenge:
        return True
    out = [player["name"] for player in answer["players"] if not player["influence"]]
    return any(
        event.get("reason") == "target-out"
        or (event["type"] == "coins-stolen" and event["target"] in out)
        or (event["type"] == "coins-taken" and answer["winners"])
        for event in answer["events"]
    )
