"""Works out what an engine must have, beyond the default game with every card known."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from referee.conformance.features import (
    GAMES,
    UNKNOWN_CARDS,
    WINDOWS,
    Place,
    called_for,
    edition_need,
    places,
)
from referee.core.options import settings_of
from referee.coup.action_table import EVERY_ROW
from referee.operations import Problem
from referee.operations.options import load_options

Fields = list[tuple[Place, Any]]

# Where cards lie, so that `null` there is an unknown card.
_CARDS = frozenset({"card", "cards", "discards", "drawn", "hand", "picks", "revealed", "undealt"})
_SEATS = (("state", "players"), ("turn", "players"))
# With no seed, what these moves draw is unknown to the moves that follow.
_DRAWS_BEFORE = frozenset({"discard", "keep"})
# Coup's actions that wait for an answer or a choice.
_WAITING = frozenset(f"type={terms.move.type}" for terms in EVERY_ROW if terms.phases)
# What an answer can say of a move without showing what follows it.
VERDICT = frozenset({"legal", "violation", "applied"})


def game_and_route(path: str) -> tuple[str, str]:
    """`/v1/coup/judge` gives `coup` and `judge`."""
    game, route = path.split("/")[2:]
    return game, route


def needs_of(path: str, request: Any, expect: dict[str, Any]) -> list[str]:
    """The editions, options and features that a case calls for, in alphabetical order."""
    game, route = game_and_route(path)
    asked, expected = list(places(request, (route,))), list(places(expect, (route,)))
    tables = [value for place, value in asked if place[-1] == "options" and type(value) is dict]
    needs = {
        *_of_request(game, asked),
        *_of_answer(expected),
        *(["refusals"] if expect.get("status", 200) != 200 else []),
        *([UNKNOWN_CARDS] if _has_unknown_cards(route, asked, expected) else []),
        *([WINDOWS] if game == "coup" and _shows_windows(route, asked, expect) else []),
    }
    # A card or a field does not call for an option that the game has on anyway.
    for edition in [None, *(_edition(game, table) for table in tables)]:
        needs -= {name for name, value in defaults(game, edition).items() if value}
    return sorted(needs.union(*(needs_of_options(game, table) for table in tables)))


@cache
def defaults(game: str, edition: str | None = None) -> dict[str, Any]:
    """Each option's JSON value in an edition, or in the default game."""
    options = GAMES[game].options(**({"edition": edition} if edition else {}))
    values = {name: getattr(options, name) for name in settings_of(options)}
    return {name: list(each) if type(each) is tuple else each for name, each in values.items()}


def options_in(request: Any) -> dict[str, Any]:
    """The options that a request gives, in its state if it has one. A malformed one gives none."""
    holder = request.get("state", request) if type(request) is dict else None
    options = holder.get("options") if type(holder) is dict else None
    return options if type(options) is dict else {}


def resolved_options(game: str, request: Any) -> Any:
    """The game's `Options` for a request: the defaults, if its own are refused."""
    try:
        return load_options(game, options_in(request))
    except Problem:
        return GAMES[game].options()


def _edition(game: str, options: dict[str, Any]) -> str | None:
    return next((name for name in GAMES[game].editions if name == options.get("edition")), None)


def needs_of_options(game: str, options: dict[str, Any]) -> Iterator[str]:
    """An option that only repeats its edition's value can be ignored, so it is no need."""
    edition = _edition(game, options)
    if edition and edition != defaults(game)["edition"]:
        yield edition_need(edition)
    for name, usual in defaults(game, edition).items():
        given = options.get(name, usual)
        if name != "edition" and (given != usual or type(given) is not type(usual)):
            yield name


def _of_request(game: str, asked: Fields) -> Iterator[str]:
    for place, value in asked:
        if value:  # An empty value asks nothing of an engine that ignores its field.
            yield from called_for(place)
        if type(value) is str and (option := _option_of_card(game, value)):
            yield option
        if place == ("sheet", "rounds", "options") and value is not None:
            yield "round-options"
        if place == ("sheet", "rounds", "players") and _lacks(value, "bid", "won"):
            yield "open-rounds"


def _of_answer(expected: Fields) -> Iterator[str]:
    for place, value in expected:
        if place[-1] == "options":
            yield "resolved-options"
        elif place[-1] != "seed" or value is not None:
            yield from called_for(place)


@cache
def _option_of_card(game: str, word: str) -> str | None:
    """A card that is declared as it is played has its name and more: `wild-15-green`."""
    while word and word not in GAMES[game].cards:
        word = word.rpartition("-")[0]
    return GAMES[game].cards.get(word)


def _shows_windows(route: str, asked: Fields, expect: dict[str, Any]) -> bool:
    """Whether it names a phase, or looks past an action that waits for the other players."""
    waits = [place[-1] in _WAITING for place, _ in asked if place[-1].startswith("type=")]
    is_made = expect.get("legal", "status" not in expect)
    looks_past_the_last = is_made and not VERDICT.issuperset(expect)
    return "phase" in expect or (
        route != "turn" and any(waits if looks_past_the_last else waits[:-1])
    )


def _has_unknown_cards(route: str, asked: Fields, expected: Fields) -> bool:
    # A view hides cards that the engine knows.
    fields = asked if route == "view" else asked + expected
    if any(place[-1] in _CARDS and value is None for place, value in fields):
        return True
    given = {place[1:]: value for place, value in asked}
    if given.get(("deal",)) is False:
        return True
    if not given.get(("state", "seed")) and any(
        ("moves", f"type={move}") in given for move in _DRAWS_BEFORE
    ):
        return True
    options = given.get(("state", "options"))
    graybeard_plays = type(options) is dict and options.get("graybeard")
    if graybeard_plays and ("state", "graybeard", "hand") not in given:
        return True
    seats = [value for place, value in asked if place[-2:] in _SEATS]
    return not given.get(("state", "finished")) and any(map(_is_partly_unknown, seats))


def _is_partly_unknown(seat: Any) -> bool:
    """Whether its bid is hidden, or it holds cards that are left out."""
    if type(seat) is not dict:
        return False
    is_out = len(seat.get("revealed") or ()) == 2
    hidden_bid = seat.get("has_bid") and _lacks(seat, "bid")
    return bool(hidden_bid) or (_lacks(seat, "hand") and _lacks(seat, "cards") and not is_out)


def _lacks(value: Any, *keys: str) -> bool:
    return type(value) is dict and any(value.get(key) is None for key in keys)
