"""The requests that are recorded from each release, good and untidy, each with a name."""

import json
import random
from base64 import b64encode

from referee.conformance import load_cases
from tests.compatibility import sample_sheets

GAMES = ("skull-king", "coup")
PLAYERS = ["Ann", "Bø", "민수", "Di O'Neil"]
TRICK = "/v1/skull-king/trick"
SHEET = "/v1/skull-king/sheet"
CARDS = {"cards": ["purple-14", "pirate", "skull-king"], "players": PLAYERS[:3]}

TABLES = {
    "plain": ("skull-king", 3, {"schedule": [1, 3]}),
    "2013": ("skull-king", 4, {"edition": "2013", "schedule": [4]}),
    "graybeard": ("skull-king", 2, {"edition": "2021", "graybeard": True, "schedule": [2, 3]}),
    "rascal": ("skull-king", 3, {"scoring": "rascal", "cannonball": True, "schedule": [3]}),
    "advanced": (
        "skull-king",
        4,
        {"edition": "2021", "schedule": [9]}
        | dict.fromkeys(["loot", "kraken", "white_whale", "pirate_abilities"], True),
    ),
    "pack": (
        "skull-king",
        4,
        {"edition": "2024", "schedule": [9]}
        | dict.fromkeys(["expansion", "first_mate", "stingray", "davy_jones"], True)
        | dict.fromkeys(["walk_the_plank", "last_volley"], True),
    ),
    "base": ("coup", 3, {}),
    "reformation": ("coup", 4, {"reformation": True, "inquisitor": True, "auto_reveal": False}),
    "draft": ("coup", 2, {"two_player_draft": True}),
}
QUERIES = [
    *["format=json", "version=1", "session=abc", "time=1700000000", "_=1", "key=k", "debug"],
    *["utm_source=app", "callback=f", "token=a%20b", "id=7&id=8", "page=2", "mode=x", "api_key=k"],
    *["lang=de", "lang=ko", "lang=xx", "lang=", "edition=2021", "edition=1999", "editon=2021"],
    *["kraken=true&loot=true", "kraken=maybe", "edition=2021&scoring=rascal", "schedule=1,2"],
]
HEADERS = [
    *[("Accept", kind) for kind in ("*/*", "text/html", "application/xml", "text/csv", "")],
    *[("Accept-Language", tag) for tag in ("da", "fr-CA,en;q=0.5", "ja,es;q=0.1", "*", ";;q=")],
    *[("Content-Encoding", coding) for coding in ("identity", "utf-8", "gzip")],
    *[("X-Request-ID", "table-7"), ("Origin", "https://a.example"), ("Accept-Encoding", "gzip")],
    *[("Authorization", "Bearer x"), ("Cookie", "a=b")],
    *[
        ("Content-Type", kind)
        for kind in (
            *["", "text/plain", "application/x-www-form-urlencoded", "APPLICATION/JSON"],
            *["application/json; charset=utf-8", "application/json;charset=ISO-8859-1"],
            *["application/vnd.api+json", "text/xml", "multipart/form-data"],
        )
    ],
]


def request(path, body=None, headers=None, method=None):
    if not isinstance(body, bytes | None):
        body = json.dumps(body, ensure_ascii=False).encode()
    return {
        "method": method or ("GET" if body is None else "POST"),
        "path": path,
        "headers": ({} if body is None else {"Content-Type": "application/json"}) | (headers or {}),
        "body": b64encode(body or b"").decode(),
    }


def all_requests(client):
    """Games are played through `client`, so that each state is as its release writes it."""
    for game in GAMES:
        for case in load_cases(game)[::6]:
            seed = {"seed": "case"} if case.path.endswith("/new") else {}  # Else it deals anew.
            yield f"case {case.id}", request(case.path, seed | case.request)
    for name, table in TABLES.items():
        yield from _game(client, name, *table)
    yield from _queries_and_headers()
    yield from _bodies()
    yield from _other_routes()
    yield from _sheets(client)


def _game(client, name, game, seats, options):
    root, chance = f"/v1/{game}", random.Random(name)
    start = {"players": PLAYERS[:seats], "options": options, "seed": name}
    position = client.post(f"{root}/new", json=start).json
    if "state" not in position:
        return  # This release lacks one of the options.
    steps = []
    while position["next"]:
        move = chance.choice(chance.choice(position["next"])["moves"])
        steps.append({"state": position["state"], "move": move})
        position = client.post(f"{root}/judge", json=steps[-1]).json
    middle = steps[len(steps) // 2]
    state, moves = middle["state"], [step["move"] for step in steps]
    view = client.post(f"{root}/view", json={"state": state, "player": "Ann"}).json
    for label, route, body in [
        ("new", "new", start),
        ("new undealt", "new", {"players": PLAYERS[:seats], "options": options, "deal": False}),
        ("judge", "judge", middle),
        ("judge last", "judge", steps[-1]),
        ("judge too late", "judge", {"state": position["state"], "move": moves[0]}),
        ("legal-moves", "legal-moves", {"state": state}),
        ("view", "view", {"state": state, "player": "Ann"}),
        ("view spectator", "view", {"state": state}),
        ("suggest", "suggest", {"state": state, "seed": name}),
        ("sample", "sample", {"state": view["state"], "seed": name}),
        ("replay", "replay", {"state": steps[0]["state"], "moves": moves}),
        ("replay illegal", "replay", {"state": state, "moves": [middle["move"]] * 3}),
    ]:
        yield f"game {name} {label}", request(f"{root}/{route}", body)
    items = [{"path": f"{root}/judge", "body": body} for body in [*steps[:2], {}]]
    yield f"game {name} batch", request("/v1/batch", {"requests": items})


def _queries_and_headers():
    score = {"cards_dealt": 2, "players": [{"bid": 2, "won": 2, "bonus": 10}]}
    for query in QUERIES:
        yield f"query trick?{query}", request(f"{TRICK}?{query}", CARDS)
        yield f"query score?{query}", request(f"/v1/skull-king/score?{query}", score)
    for query in QUERIES[::4]:
        new = {"players": PLAYERS, "seed": "query"}
        yield f"query new?{query}", request(f"/v1/skull-king/new?{query}", new)
        yield f"query sheet?{query}", request(f"{SHEET}?{query}", sample_sheets.JSON["plain"])
    for name, value in HEADERS:
        yield f"header {name}: {value}", request(TRICK, CARDS, {name: value})


def _bodies():
    text = json.dumps(CARDS, ensure_ascii=False, indent="\t").replace("\n", "\r\n")
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp949"):
        yield f"body in {encoding}", request(TRICK, text.encode(encoding, "replace"))
    for name, body in {
        "empty": b"",
        "cut short": b'{"cards": ["pirate"',
        "a list": [],
        "a repeated key": b'{"cards": ["escape"], "cards": ["pirate", "green-1"]}',
        "nulls": CARDS | {"players": None, "options": None},
        "an unknown field": CARDS | {"comment": "hello"},
        "a misspelt card": {"cards": ["pirat"]},
        "a card in capitals": {"cards": ["Pirate"]},
        "an edition as a number": CARDS | {"options": {"edition": 2021}},
        "a whole number as a float": CARDS | {"options": {"highest_number": 14.0}},
    }.items():
        yield f"body {name}", request(TRICK, body)
    items = [{"path": "/v1/nothing", "body": {}}, {"path": TRICK}, {"path": TRICK, "body": CARDS}]
    yield "batch untidy", request("/v1/batch", {"requests": items})
    yield "batch empty", request("/v1/batch", {"requests": []})


def _other_routes():
    for path in [
        *(f"/v1/{game}/{name}" for game in GAMES for name in ("rules", "cases")),
        *["/v1/coup/rules?format=json", "/v1/coup/rules?lang=fr", "/v1/coup/cases?version=1"],
        *["/", "/docs", "/trick", "/score-pad", "/coup", "/healthz", "/metrics", "/words.json"],
        *["/openapi.json", "/openapi.yaml", "/v1/coup/judge", "/v1/chess/rules"],
    ]:
        yield f"GET {path}", request(path)
    yield "HEAD", request("/v1/coup/rules", method="HEAD")
    yield "PUT", request(TRICK, CARDS, method="PUT")
    asking = {"Origin": "https://a.example", "Access-Control-Request-Method": "POST"}
    yield "preflight", request(TRICK, headers=asking, method="OPTIONS")


def _sheets(client):
    as_csv = {"Content-Type": "text/csv"}
    for name, sheet in sample_sheets.JSON.items():
        yield f"sheet {name}", request(SHEET, sheet)
        yield f"sheet {name} as CSV", request(SHEET, sheet, {"Accept": "text/csv"})
        exported = client.post(SHEET, json=sheet, headers={"Accept": "text/csv"})
        if exported.status_code == 200:
            yield f"sheet {name} sent back", request(SHEET, exported.data, as_csv)
    for name, data in sample_sheets.files():
        yield f"file {name}", request(SHEET, data, as_csv)
    for query in ("edition=2021&scoring=rascal", "schedule=1,2", "lang=es", "format=json"):
        yield f"file ?{query}", request(f"{SHEET}?{query}", sample_sheets.LONG.encode(), as_csv)
    for kind, name in [
        ("text/csv; charset=windows-1251", "Иван".encode("cp1251")),
        ("text/csv; charset=euc-kr", "민수".encode("cp949")),
        ("text/csv; charset=latin1", "Œuf".encode("cp1252")),
        ('text/csv; charset="UTF-8"; header=present', "Åse".encode()),
        *((kind, b"Ann") for kind in ("application/vnd.ms-excel", "application/octet-stream")),
        *((kind, b"Ann") for kind in ("text/plain", "text/csv; charset=klingon")),
    ]:
        data = sample_sheets.LONG.encode().replace(b"Ann", name)
        yield f"file as {kind}", request(SHEET, data, {"Content-Type": kind})
