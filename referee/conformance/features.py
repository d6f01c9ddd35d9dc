"""What an engine may lack, and the parts of a request or an answer that call for each thing."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from referee import games
from referee.core.game import Game
from referee.core.options import settings_of

GAMES: dict[str, Game[Any, Any, Any]] = {name: wire.game for name, wire in games.GAMES.items()}

# Where a value stands: its route, then the keys that lead to it. A list's index is no part of it.
Place = tuple[str, ...]

CODES, OUR_RULINGS, UNKNOWN_CARDS, WINDOWS = "codes", "our-rulings", "unknown-cards", "windows"

_POSITION_ROUTES = ("judge", "legal-moves", "new", "replay", "sample", "view")

# Each feature, with the ends of the places that call for it. `type=deal` is a move's type.
# docs/conformance.md says what each one means.
FEATURES = {
    "adjustment": "adjustment",
    "bid-change": "bid_change",
    "captured": "captured",
    CODES: "violation/code",
    "ended": "ended",
    "events": "events deltas challenges",
    "forfeit": "type=forfeit forfeited state/left first_leader",
    "host": "host/seats",
    "itemised": "bonuses conditions unpaid exact_bonus bid_points bonus_points alliance_points"
    " wager_points",
    "open-rounds": "open_rounds",
    OUR_RULINGS: "",
    "reasons": "reason violation/rule violation/params",
    "refusals": "",
    "resolved-options": "",
    "roster": "sheet/players",
    "round-options": "",
    "seed": "new/seed state/seed draws",
    "step": "step",
    "trick-so-far": "winning "
    + " ".join(f"{route}/cards_dealt {route}/lead_suit" for route in _POSITION_ROUTES),
    UNKNOWN_CARDS: "type=deal unverified",
    "warnings": "warnings",
    "window": "window",
    WINDOWS: "pending type=block type=challenge type=keep type=lose type=pass type=prove"
    " type=show type=verdict",
}

# The same for the fields and moves that only an option brings into a game.
OF_OPTIONS = {
    "cannonball": "players/cannonball move/cannonball moves/cannonball",
    "davy_jones": "davy_jones captured/sea_monsters",
    "expansion": "captured/extra_sevens captured/extra_eights forced type=force",
    "first_mate": "first_mate type=decline",
    "graybeard": "graybeard",
    "inquisitor": "shown swap type=examine type=show type=verdict",
    "last_volley": "sits_out",
    "loot": "allies ally_indexes",
    "mermaids": "captured/mermaids captured/skull_king",
    "pirate_abilities": "ability by discards undealt undealt_seen_by wager type=change-bid"
    " type=choose-leader type=decline type=discard type=force type=wager",
    "reformation": "allegiance reserve type=convert type=embezzle",
    "two_player_draft": "draft type=pick",
    "walk_the_plank": "index plank_chooser plank_index type=plank",
}


def edition_need(edition: str) -> str:
    return f"edition-{edition}"


def known_needs() -> list[str]:
    """Every name that a case of any game can need."""
    editions = [edition_need(name) for game in GAMES.values() for name in game.editions]
    options = [name for game in GAMES.values() for name in settings_of(game.options)]
    return sorted({*FEATURES, *editions, *options} - {"edition"})


@cache
def called_for(place: Place) -> frozenset[str]:
    """The features and options that a value in this place calls for."""
    ends = {"/".join(place[start:]) for start in range(len(place))}
    return frozenset(
        need
        for need, places in (FEATURES | OF_OPTIONS).items()
        if ends.intersection(places.split())
    )


def places(value: Any, place: Place) -> Iterator[tuple[Place, Any]]:
    """Every field and list item inside a JSON value, with its place. Options are not entered."""
    if isinstance(value, list):
        for item in value:
            yield place, item
            yield from places(item, place)
    elif isinstance(value, dict) and place[-1] != "options":
        for key, item in value.items():
            inside = (*place, f"type={item}" if key == "type" else key)
            yield inside, item
            yield from places(item, inside)
