"""Bodies that are costly to parse or to refuse, and the routes that take no body."""

from collections.abc import Iterator

from benchmarks.costly.request import Request, batch_of, filled
from benchmarks.games import GAMES
from referee.locale.catalogues import CATALOGUES

_JUDGE = "/v1/skull-king/judge"
_TYPOS = {f"mermaid_takes_kings_and_pirates_and_more{n}": 1 for n in range(5)}


def requests() -> Iterator[Request]:
    # As many lists and objects as a body may have, and short strings in the rest of it.
    nested: object = [[[[[[[[[[]]]]]]]]]]
    keyed: object = {"": {"": {"": {"": {"": {}}}}}}
    for name, tiny in [("lists", [nested] * 14_900), ("objects", [keyed] * 24_900)]:
        body = filled(lambda n: {"state": tiny, "move": ["ab"] * n}, 200_000)  # noqa: B023
        yield Request(f"1 MiB of tiny {name}", _JUDGE, body, 422)
    yield Request("1 MiB of brackets", _JUDGE, b'["",' + b"[]," * 349_000 + b"0]", 400)
    yield batch_of("tiny objects", _JUDGE, [{"state": [keyed] * 24, "move": ["ab"] * 48}], 422)
    unknown = filled(lambda n: {f"{key:x}": 0 for key in range(n)}, 200_000)
    yield Request("1 MiB of unknown fields", _JUDGE, unknown, 422)

    player = {"name": "A", "hand": ["purple-fourteen-or-the-skull-king-or-so"], "bd": 1, "wn": 1}
    state = {"options": _TYPOS, "players": [player], "trick": ["mermaids-and-pirates"]}
    move = {"type": "play", "card": "the-tigress-as-a-pirate-or-as-an-escape"}
    yield batch_of("typos", _JUDGE, [{"state": state | _TYPOS, "move": move}], 422)
    short = {
        f"{stem}{n}": 1 for n, stem in enumerate(["loot", "kraken", "score", "edit", "pirate"])
    }
    state = {"options": short, "players": [short], "history": [short], "graybeard": short}
    yield batch_of(
        "short typos", _JUDGE, [{"state": state | short, "move": move | short} | short], 422
    )
    yield batch_of("unknown paths", "/v1/skull-king/legal-moves-of-the-player", [{}], 404)
    cards = [{"cards": [f"the-tigress-as-a-pirate-or-an-escape-{n}"]} for n in range(1000)]
    yield batch_of("misspelt cards", "/v1/skull-king/trick", cards, 422)

    gzip = {"Accept-Encoding": "gzip"}
    files = ["/swagger-ui/swagger-ui-bundle.js", "/openapi.json", "/service-worker.js", "/metrics"]
    for path in files + [f"/v1/{game}/{name}" for game in GAMES for name in ("rules", "cases")]:
        yield Request(f"`{path}`", path, headers=gzip)
    # A language stays in the worker's memory once it has been asked for.
    for code in CATALOGUES:
        yield Request(f"the pages' words in {code}", f"/words.json?lang={code}")
