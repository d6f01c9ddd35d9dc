"""Hosted tables with the most seats, labels and stand-ins' moves."""

import json
from collections.abc import Iterator

from benchmarks import games
from benchmarks.costly.request import Request, batch_of, long_names
from benchmarks.games import Json
from benchmarks.load import encoded, legal_answer
from benchmarks.servers import Server

_LANGUAGES = ["en", "ko", "da", "de", "fr", "es"]
_MOST_SEATS = 16


def requests(server: Server) -> Iterator[Request]:
    every_card = games.every_card(server)
    tables: list[tuple[str, str, int, Json]] = [
        ("Skull King for two", "skull-king", 2, every_card | {"schedule": [99] * 30}),
        ("Skull King for nine", "skull-king", 9, every_card | {"schedule": [99] * 30}),
        ("Coup for ten", "coup", 10, {"reformation": True, "inquisitor": True}),
    ]
    for title, game, count, options in tables:
        names, path = long_names(count), f"/v1/{game}/host"
        start = {"players": names, "options": options, "seed": "costly"}
        state = json.loads(legal_answer(server, f"/v1/{game}/new", start))["state"]
        listeners = [*names, *[None] * (_MOST_SEATS - count)]
        seats = [
            {"player": name, "lang": _LANGUAGES[index % len(_LANGUAGES)]}
            for index, name in enumerate(listeners)
        ]
        played = {"state": state, "seats": seats, "stand_ins": names}
        yield Request(f"`host` of {title}, all stand-ins", path, encoded(played))
        # One spectator's answer is short, so the limit on answers does not stop the stand-ins.
        yield batch_of(f"hosts of {title}, with stand-ins", path, [played | {"seats": [{}]}])
        yield batch_of(f"hosts of {title}, with 16 seats", path, [{"state": state, "seats": seats}])
