"""A working request for each POST route, and a bad one for each problem, for the contract."""

from typing import Any

from referee._schemas import Json

_SKULL_KING: Json = {
    "round": 2,
    "leader": "Ann",
    "trick": ["green-8"],
    "players": [
        {"name": "Ann", "hand": ["yellow-2"], "bid": 1},
        {"name": "Bo", "hand": ["green-3", "black-9"], "bid": 1},
    ],
}
_COUP: Json = {
    "turn": "Ann",
    "players": [
        {"name": "Ann", "coins": 2, "cards": ["captain", "contessa"]},
        {"name": "Bo", "coins": 2, "cards": ["duke"], "revealed": ["assassin"]},
    ],
}
_NEW = {"players": ["Ann", "Bo", "Cy"], "seed": "an example: real seeds are secret"}
_TRICK = {"cards": ["purple-14", "pirate", "skull-king"], "players": ["Ann", "Bo", "Cy"]}
_SEATS = [{"player": "Ann"}, {"player": "Bo"}]
_TAX = {"type": "tax", "player": "Ann"}


def _play(player: str, card: str) -> Json:
    return {"type": "play", "player": player, "card": card}


def _hidden(state: Json, **unknown: Any) -> Json:
    """The state as Bo sees it."""
    ann, bo = state["players"]
    return state | {"players": [ann | unknown, bo]}


def _line(name: str, bid: int, won: int, **more: Any) -> Json:
    return {"name": name, "bid": bid, "won": won, **more}


_TWO_PLAYERS = [{"name": "Ann"}, {"name": "Bo"}]
SMALLEST_STATES: dict[str, Json] = {
    "skull-king": {"round": 1, "players": _TWO_PLAYERS},
    "coup": {"players": _TWO_PLAYERS},
}

EXAMPLES: dict[str, Json] = {
    "/v1/skull-king/host": {
        "state": _SKULL_KING,
        "seats": _SEATS,
        "sender": "Bo",
        "move": _play("Bo", "green-3"),
    },
    "/v1/skull-king/judge": {"state": _SKULL_KING, "move": _play("Bo", "black-9")},
    "/v1/skull-king/new": _NEW,
    "/v1/skull-king/legal-moves": {"state": _SKULL_KING},
    "/v1/skull-king/view": {"state": _SKULL_KING, "player": "Bo"},
    "/v1/skull-king/replay": {
        "state": _SKULL_KING,
        "moves": [_play("Bo", "green-3"), _play("Ann", "yellow-2")],
    },
    "/v1/skull-king/suggest": {"state": _SKULL_KING},
    "/v1/skull-king/sample": {"state": _hidden(_SKULL_KING, hand=[None]), "seed": "one of many"},
    "/v1/skull-king/trick": _TRICK,
    "/v1/skull-king/playable": {"hand": ["green-3", "black-9", "tigress"], "trick": ["green-8"]},
    "/v1/skull-king/score": {
        "cards_dealt": 3,
        "players": [_line("Ann", 3, 3, captured={"pirates": 1}), _line("Bo", 1, 0)],
    },
    "/v1/skull-king/sheet": {
        "rounds": [
            {"players": [_line("Ann", 1, 1), _line("Bo", 0, 0)]},
            {"players": [_line("Ann", 1, 0), _line("Bo", 2, 2, bonus=10)]},
        ]
    },
    "/v1/coup/host": {"state": _COUP, "seats": _SEATS, "sender": "Ann", "move": _TAX},
    "/v1/coup/judge": {"state": _COUP, "move": _TAX},
    "/v1/coup/new": _NEW,
    "/v1/coup/legal-moves": {"state": _COUP},
    "/v1/coup/view": {"state": _COUP, "player": "Ann"},
    "/v1/coup/replay": {
        "state": _COUP,
        "moves": [
            _TAX,
            {"type": "challenge", "player": "Bo"},
            {"type": "lose", "player": "Ann", "card": "captain"},
        ],
    },
    "/v1/coup/suggest": {"state": _COUP, "player": "Ann"},
    "/v1/coup/sample": {"state": _hidden(_COUP, cards=[None, None]), "seed": "one of many"},
    "/v1/coup/turn": {"players": _COUP["players"], "action": _TAX, "challenger": "Bo"},
    "/v1/batch": {
        "requests": [
            {"path": "/v1/skull-king/trick", "body": _TRICK},
            {"path": "/v1/coup/judge", "body": {"state": _COUP, "move": _TAX}},
        ]
    },
}


def _bad(route: str, **request: Any) -> Json:
    return {"path": f"/v1/{route}", "method": "POST", **request}


# By the status that each is refused with, as arguments for Flask's `test_request_context`.
BAD_REQUESTS: dict[int, Json] = {
    400: _bad("coup/new", data=""),
    405: _bad("coup/new", method="GET"),
    409: _bad("coup/new", json={"players": ["Ann", "Ann"]}),
    413: _bad("batch", json={"requests": [{}] * 1001}),
    415: _bad("coup/new", data="<players/>", content_type="application/xml"),
    422: _bad("skull-king/trick", json={"cards": ["green-8", "scull-king"]}),
}
# What a game's routes show in place of those.
BAD_REQUESTS_OF_GAME: dict[str, dict[int, Json]] = {
    "coup": {
        422: _bad("coup/judge", json={"state": _COUP, "move": _TAX | {"type": "taxes"}}),
    },
}
