"""What was stored in format 1 opens for ever. These files and figures must never change."""

import json
from pathlib import Path

import pytest

from referee.conformance import Case, differences

FOLDER = Path(__file__).parents[1] / "fixtures" / "format-1"
# Each game: after how many moves of its log the state was stored, and how the log ended then.
STORED = [
    ("skull-king", 72, ["Åse"], "score", [-10, 15]),
    ("coup", 94, ["Ann"], "coins", [5, 0, 0, 0, 0]),
    ("skull-king-pack", 53, ["민수"], "score", [-40, -120, -100, -130, -20, -10]),
    # These two end otherwise with the default `graybeard_follower` or `plank_takes_tigress`.
    ("skull-king-graybeard", 14, ["Åse"], "score", [60, 80]),
    ("skull-king-plank", 14, ["Bo"], "score", [-30, 50, -20]),
    ("coup-draft", 1, ["Ann"], "coins", [2, 0]),
]
each_game = pytest.mark.parametrize(("game", "saved_at", "winners", "field", "figures"), STORED)


def stored(game, kind):
    return json.loads((FOLDER / f"{game}-{kind}.json").read_bytes())


def route(game, name):
    return f"/v1/{'coup' if game.startswith('coup') else 'skull-king'}/{name}"


def holds(answer, state):
    """Whether every stored field is in the answer's state. A later release may add others."""
    case = Case(id="", rule="", description="", path="", request={}, expect={"state": state})
    return differences(case, answer.status_code, answer.json) == []


@pytest.mark.parametrize("game", [each[0] for each in STORED])
def test_a_state_opens_whole(client, game):
    state = stored(game, "state")
    assert holds(client.post(route(game, "legal-moves"), json={"state": state}), state)


@each_game
def test_a_log_and_its_seed_lead_to_the_same_state_and_end(
    client, game, saved_at, winners, field, figures
):
    log, state = stored(game, "log"), stored(game, "state")
    path, moves = route(game, "replay"), log["moves"]
    assert holds(client.post(path, json=log | {"moves": moves[:saved_at]}), state)
    for request in (log, {"state": state, "moves": moves[saved_at:]}):
        end = client.post(path, json=request).json
        assert (end["legal"], end["winners"]) == (True, winners)
        assert [player[field] for player in end["state"]["players"]] == figures


def test_a_sheet_that_we_wrote_keeps_its_rules_players_and_open_round(client):
    data = (FOLDER / "evening.csv").read_bytes()
    sheet = client.post("/v1/skull-king/sheet", data=data, content_type="text/csv").json
    # At 25 a trick: Åse has 25 + 10 + 5 + 50, Cy 30 + 20, and Bo 10 - 10 - 10.
    totals = [(each["name"], each["total"]) for each in sheet["standings"]]
    assert totals == [("Åse", 90), ("Cy", 50), ("Bo", -10)]
    assert (sheet["options"]["edition"], sheet["left"]) == ("2024", ["Bo"])
    assert [each["round"] for each in sheet["open_rounds"]] == [3]
