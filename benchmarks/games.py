"""Seeded four-player games, played through the API."""

import json
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from benchmarks.load import legal_answer
from benchmarks.servers import Server

Json = dict[str, Any]

GAMES = ("skull-king", "coup")
PLAYERS = ["Ann", "Bo", "Cy", "Di"]
# If every chance to challenge were taken half the time, Coup would end in a few turns.
_WEIGHTS = {"pass": 8.0}


@dataclass(frozen=True)
class Record:
    """A game: each step is a `judge` request, with the state just as the API gave it."""

    seed: str
    steps: list[Json]

    def replay(self, count: int | None = None) -> Json:
        moves = [step["move"] for step in self.steps[:count]]
        return {"state": self.steps[0]["state"], "moves": moves}


def play(
    server: Server,
    game: str,
    seed: str,
    options: Json | None = None,
    weights: Mapping[str, float] = _WEIGHTS,
    most_moves: int = 5000,
    players: Sequence[str] = PLAYERS,
    deal: bool = True,
) -> Record:
    """Play random legal moves until the game ends. A type of move has weight 1 unless given."""
    chance = random.Random(seed)
    start: Json = {"players": players, "options": options or {}}
    start |= {"seed": seed} if deal else {"deal": False}
    position = json.loads(legal_answer(server, f"/v1/{game}/new", start))
    steps: list[Json] = []
    while position["next"] and len(steps) < most_moves:
        moves = position["next"][0]["moves"]
        [move] = chance.choices(moves, [weights.get(move["type"], 1) for move in moves])
        steps.append({"state": position["state"], "move": move})
        position = json.loads(legal_answer(server, f"/v1/{game}/judge", steps[-1]))
    return Record(seed, steps)


def whole_games(server: Server, game: str) -> list[Record]:
    return [play(server, game, f"benchmark-{number}") for number in range(8)]


def every_card(server: Server) -> Json:
    """Skull King's newest edition, with each option that adds a card."""
    rules = json.loads(server.ask("/v1/skull-king/rules").body)
    adding = {card["option"] for card in rules["cards"]} - {None}
    flags = [each["name"] for each in rules["options"] if each["type"] == "boolean"]
    newest = max(edition["name"] for edition in rules["editions"])
    return {"edition": newest} | {name: True for name in flags if name in adding}


def mid_game(records: list[Record]) -> list[Json]:
    """100 `judge` requests, drawn from the middle third of each game."""
    steps = [
        step
        for record in records
        for step in record.steps[len(record.steps) // 3 : 2 * len(record.steps) // 3]
    ]
    return random.Random(0).sample(steps, 100)


def hosted(step: Json) -> Json:
    """A `judge` request as a host would send it, for the players and a spectator."""
    listeners = zip([*PLAYERS, None], ["en", "ko", "da", "de", "fr"], strict=True)
    seats = [{"player": player, "lang": language} for player, language in listeners]
    return step | {"seats": seats, "sender": step["move"]["player"]}


def batch(game: str, steps: list[Json]) -> Json:
    return {"requests": [{"path": f"/v1/{game}/judge", "body": step} for step in steps]}
