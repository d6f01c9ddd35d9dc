"""Games with the most cards, players, unknown cards, legal moves and events."""

from collections.abc import Iterator

from benchmarks import games
from benchmarks.costly.request import Request, batch_of, filled, long_names
from benchmarks.games import Json, Record
from benchmarks.servers import Server

_SKULL_KING, _COUP = "/v1/skull-king", "/v1/coup"
_NAMES = list("ABCDEFGHIJ")


def requests(server: Server) -> Iterator[Request]:
    options = games.every_card(server) | {"schedule": [99]}
    yield from _skull_king_positions(options)
    yield from _skull_king_games(server, options)
    yield from _coup()


def _skull_king_positions(options: Json) -> Iterator[Request]:
    deal = {"players": _NAMES[:2], "seed": "costly", "options": options}
    yield batch_of("the largest deals", f"{_SKULL_KING}/new", [deal])
    bids = {"schedule": [99], "scoring": "rascal", "cannonball": True}
    named = {"players": long_names(2), "options": bids}
    yield batch_of("the most bids, with long names", f"{_SKULL_KING}/new", [named])

    hands: list[tuple[str, list[str | None]]] = [
        ("one unknown card", [None, "green-1", "green-2"]),
        ("unknown cards", [None] * 30),
        ("known cards", [f"{suit}-{n}" for suit in ("green", "black") for n in range(1, 15)]),
    ]
    for kind, hand in hands:
        state = {
            "options": options | {"schedule": [len(hand) - 1]},
            "round": 1,
            "ability": "pirate-bendt",
            "players": [{"name": "A", "bid": 0, "hand": hand}, {"name": "B", "bid": 0}],
        }
        for route in ("legal-moves", "suggest"):
            name = f"`{route}` for Bendt with {kind}"
            yield batch_of(name, f"{_SKULL_KING}/{route}", [{"state": state}])

    unknown = {"hand": [None] * 30, "trick": ["green-1"], "options": options}
    yield batch_of("`playable` for unknown hands", f"{_SKULL_KING}/playable", [unknown])
    cards = ["skull-king", "mermaid", "first-mate", "loot", "kraken", "black-14", "davy-jones"]
    yield batch_of("busy tricks", f"{_SKULL_KING}/trick", [{"cards": cards, "options": options}])


def _skull_king_games(server: Server, options: Json) -> Iterator[Request]:
    steps = games.play(server, "skull-king", "costly", options, most_moves=20).steps
    states = [step["state"] for step in steps]
    in_a_trick = [each for each in states if each["trick"] and not each["forced"]]
    state: Json = _brief(in_a_trick[-1]) | {"options": options, "seed": None}
    state["players"] = [{"name": seat["name"], "bid": 0} for seat in state["players"]]
    for route in ("legal-moves", "view", "suggest", "sample"):
        body = {"state": state} | ({"seed": "costly"} if route == "sample" else {})
        yield batch_of(f"`{route}` for large unknown hands", f"{_SKULL_KING}/{route}", [body])

    rounds = options | {"schedule": [99] * 30}
    for kind, names in [("short", _NAMES[:2]), ("long", long_names(9))]:
        record = games.play(server, "skull-king", "costly", rounds, players=names)
        yield _replay(f"Skull King with {kind} names", _SKULL_KING, record)
    record = games.play(server, "skull-king", "costly", rounds, players=_NAMES[:2], deal=False)
    yield _replay("Skull King with unknown hands", _SKULL_KING, record)


def _coup() -> Iterator[Request]:
    options = {"reformation": True, "inquisitor": True}
    ten = {"players": _NAMES, "seed": "costly", "options": options}
    yield batch_of("Coup tables of ten", f"{_COUP}/new", [ten])
    rich = {"players": [{"name": name, "coins": 7} for name in _NAMES]}
    yield batch_of("the most Coup actions", f"{_COUP}/legal-moves", [{"state": rich}])
    yield batch_of("Coup samples for ten", f"{_COUP}/sample", [{"state": rich, "seed": "costly"}])
    claim = rich | {"pending": {"action": "tax", "phase": "challenge"}}
    yield batch_of("Coup suggestions for nine", f"{_COUP}/suggest", [{"state": claim}])

    hands = {"A": ["duke", "duke"], "B": ["captain", "captain"], "C": ["contessa", "contessa"]}
    turn = {
        "players": [{"name": name, "cards": hands.get(name, [None, None])} for name in _NAMES],
        "action": {"type": "steal", "player": "B", "target": "A"},
        "challenger": "C",
        "block": {"player": "A", "card": "captain"},
        "block_challenger": "D",
    }
    yield batch_of("Coup turns with two challenges", f"{_COUP}/turn", [turn])

    # Exchanges never end a game. With implied passes, each one says that nine others pass.
    for kind, names, status in [("short", _NAMES, 200), ("long", long_names(10), 413)]:
        state = {"options": {"implied_passes": True}, "players": [{"name": n} for n in names]}
        moves = [
            move
            for name in names * 250
            for move in (
                {"type": "exchange", "player": name},
                {"type": "keep", "player": name, "cards": [None, None]},
            )
        ]
        record = Record("costly", [{"state": state, "move": move} for move in moves])
        yield _replay(f"Coup with {kind} names", _COUP, record, status)


def _replay(name: str, root: str, record: Record, status: int = 200) -> Request:
    body = filled(record.replay, 5000)
    return Request(f"the longest replay of {name}", f"{root}/replay", body, status)


def _brief(state: Json) -> Json:
    """Without the fields that are empty, so that a batch holds more of it."""
    return {name: value for name, value in state.items() if value}
