import copy
import json

import pytest

MUST_FOLLOW = {
    "state": {
        "round": 2,
        "leader": "Ann",
        "trick": ["green-8"],
        "players": [
            {"name": "Ann", "hand": ["yellow-2"], "bid": 1},
            {"name": "Bo", "hand": ["green-3", "black-9"], "bid": 1},
        ],
    },
    "move": {"type": "play", "player": "Bo", "card": "black-9"},
}
FOLLOWS = MUST_FOLLOW | {"move": {"type": "play", "player": "Bo", "card": "green-3"}}
BLUFF = {
    "state": {
        "players": [
            {"name": "Ann", "cards": ["captain", "contessa"]},
            {"name": "Bo", "cards": ["duke"], "revealed": ["assassin"]},
        ]
    },
    "moves": [
        {"type": "tax", "player": "Ann"},
        {"type": "challenge", "player": "Bo"},
        {"type": "lose", "player": "Ann", "card": "captain"},
    ],
}
POOR_COUP = {"type": "coup", "player": "Bo", "target": "Ann"}
BROKEN = BLUFF | {"moves": [*BLUFF["moves"], POOR_COUP, {"type": "income", "player": "Bo"}]}


def rule_text(client, game, id):
    rules = client.get(f"/v1/{game}/rules").json["rules"]
    return next(rule["text"] for rule in rules if rule["id"] == id)


def test_a_legal_move_exits_0_and_says_what_it_did(referee):
    result = referee("judge", "skull-king", "-", stdin=FOLLOWS)
    lines = result.out.splitlines()
    assert (result.code, result.err, lines[0]) == (0, "", "Legal.")
    assert lines[-2:] == ["Ann: tricks +1", "Next: Ann (phase play)."]


def test_an_illegal_move_exits_1_with_its_code_and_rule(referee, client, tmp_path):
    file = tmp_path / "move.json"
    file.write_text(json.dumps(MUST_FOLLOW))
    result = referee("judge", "skull-king", file)
    assert (result.code, result.err) == (1, "")
    assert result.out.startswith("Illegal (must-follow-suit): ")
    assert rule_text(client, "skull-king", "follow-suit") in result.out


def test_what_unknown_cards_left_unchecked_is_said(referee):
    request = copy.deepcopy(MUST_FOLLOW)
    del request["state"]["players"][1]["hand"]
    result = referee("judge", "skull-king", "-", stdin=request)
    assert result.code == 0
    assert "Not checked, since cards are unknown. Rule follow-suit: " in result.out


@pytest.mark.parametrize(
    ("command", "game", "body", "code"),
    [
        ("judge", "skull-king", FOLLOWS, 0),
        ("judge", "skull-king", MUST_FOLLOW, 1),
        ("judge", "coup", MUST_FOLLOW, 2),
        ("judge", "skull-king", [], 2),
        ("replay", "coup", BLUFF, 0),
        ("replay", "coup", BROKEN, 1),
        ("replay", "coup", BLUFF | {"moves": [POOR_COUP] * 5001}, 2),
    ],
)
def test_json_is_the_routes_own_answer(referee, client, command, game, body, code):
    result = referee(command, game, "-", "--json", stdin=body)
    assert result.json == client.post(f"/v1/{game}/{command}", data=json.dumps(body)).json
    assert result.code == code


def test_replay_tells_the_story(referee, client):
    story = [
        event["message"] for event in client.post("/v1/coup/replay", json=BLUFF).json["events"]
    ]
    result = referee("replay", "coup", "-", stdin=BLUFF)
    ending = ["", "Ann: influence -1", "Next: Bo (phase action).", "", "Legal: 3 moves."]
    assert result.out.splitlines() == story + ending


def test_replay_points_at_the_first_illegal_move(referee):
    result = referee("replay", "coup", "-", stdin=BROKEN)
    pointer = 'Move 4 of 5, at /moves/3: {"type":"coup","player":"Bo","target":"Ann"}'
    assert f"{pointer}\nIllegal (not-enough-coins): " in result.out


def test_each_fault_of_a_request_gets_a_line(referee):
    result = referee("judge", "coup", "-", stdin={})
    assert (result.code, result.out) == (2, "")
    assert sorted(line.split(": ")[1] for line in result.err.splitlines()) == ["/move", "/state"]


def test_an_impossible_state_is_bad_input_not_an_illegal_move(referee):
    request = copy.deepcopy(FOLLOWS)
    request["state"]["players"][0]["hand"] = ["green-8"]
    assert referee("judge", "skull-king", "-", stdin=request).error.startswith("/state/")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("indent", [None, 2])
def test_json_is_read_as_windows_saves_it(referee, encoding, indent):
    text = json.dumps(FOLLOWS, indent=indent).replace("\n", "\r\n") + "\r\n"
    assert referee("judge", "skull-king", "-", stdin=text.encode(encoding)).code == 0


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'{"state":\n\n oops', "line 3"),
        (b'{"state": "\xe9"}', "UTF-8"),
        (json.dumps(FOLLOWS).encode() + b"\n{}", "line 2"),
        (b" " * (2**20 + 1), "1 MiB"),
        (b"\n" * (2**20 + 1), "1 MiB"),
    ],
    ids=["empty", "not JSON", "not UTF-8", "two values", "a long line", "many lines"],
)
def test_a_bad_file_names_its_cause(referee, data, cause):
    assert cause in referee("judge", "skull-king", "-", stdin=data).error
