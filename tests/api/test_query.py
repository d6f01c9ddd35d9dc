"""Options in the query, and the type that `Accept` asks for."""

import pytest

from referee.contract.examples import EXAMPLES

ROOT = "/v1/skull-king"
ROUND = {"cards_dealt": 6, "players": [{"bid": 2, "won": 2}]}


def test_a_score_follows_the_query(client):
    """An exact bid of 2 is worth 40, and under Rascal scoring 10 for each card dealt."""
    answers = [client.post(f"{ROOT}/score{q}", json=ROUND).json for q in ("", "?scoring=rascal")]
    assert [answer["players"][0]["points"] for answer in answers] == [40, 60]


def test_a_trick_follows_the_query(client):
    answer = client.post(f"{ROOT}/trick?edition=2021", json={"cards": ["skull-king", "mermaid"]})
    assert (answer.json["winning_card"], answer.json["bonus"]) == ("mermaid", 40)


def test_a_turn_follows_the_query(client):
    """Only the Inquisitor examines."""
    players = [{"name": "Ann"}, {"name": "Bo", "cards": ["duke", "captain"]}]
    body = {"players": players, "action": {"type": "examine", "player": "Ann", "target": "Bo"}}
    assert client.post("/v1/coup/turn?inquisitor=true", json=body).json["legal"]
    assert not client.post("/v1/coup/turn", json=body).json["legal"]


def test_playable_follows_the_query(client):
    """In 2013 the first number after a character sets the suit."""
    body = {"hand": ["green-3", "black-9"], "trick": ["pirate", "green-8"]}
    assert client.post(f"{ROOT}/playable?edition=2013", json=body).json["playable"] == ["green-3"]


def test_the_bodys_own_options_win(client):
    answer = client.post(f"{ROOT}/score?scoring=rascal", json=ROUND | {"options": {}})
    assert answer.json["players"][0]["points"] == 40


@pytest.mark.parametrize("route", ["trick", "playable", "score", "sheet"])
@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("scoring=rascl", "scoring"),
        ("scorng=rascal", "scorng"),
        ("edtiion=2021", "edtiion"),
        ("White-Whale=true", "White-Whale"),
        ("loot=true&loot=false", "loot"),
    ],
)
def test_a_bad_option_is_refused(client, route, query, name):
    answer = client.post(f"{ROOT}/{route}?{query}", json=EXAMPLES[f"{ROOT}/{route}"])
    assert (answer.status_code, answer.json["errors"][0]["pointer"]) == (422, f"/options/{name}")


@pytest.mark.parametrize(
    "name",
    [
        "_",
        "api_key",
        "key",
        "token",
        "code",
        "v",
        "format",
        "version",
        "session",
        "time",
        "sorting",
        "editing",
        "tool",
        "root",
    ],
)
def test_a_name_for_a_gateway_or_a_cache_is_left_alone(client, name):
    assert client.post(f"{ROOT}/score?{name}=json", json=ROUND).status_code == 200


@pytest.mark.parametrize(
    ("accept", "chosen"),
    [
        ("application/json;charset=utf-8, text/csv;q=0.5", "application/json"),
        ("application/json; charset=UTF-8; q=0.4, text/csv; charset=utf-8", "text/csv"),
        ("text/csv;header=present", "text/csv"),
        ("text/*", "text/csv"),
        ("*/*", "application/json"),
        ("text/csv;q=0, */*", "application/json"),
        ("image/png", "application/json"),
    ],
)
def test_accept_chooses_a_sheets_type(client, accept, chosen):
    path = f"{ROOT}/sheet"
    assert client.post(path, json=EXAMPLES[path], headers={"Accept": accept}).mimetype == chosen
