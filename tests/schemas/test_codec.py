"""`referee.codec` reads and writes just what the routes do."""

import random

import pytest

from referee import codec, coup, skull_king
from referee.contract.examples import EXAMPLES
from tests.play.tables import Table


@pytest.mark.parametrize("deal", [True, False])
@pytest.mark.parametrize("game", ["skull-king", "coup"])
def test_a_game_goes_between_the_api_and_the_library(client, game, deal):
    table = Table(game, 3, random.Random(f"codec{deal}"))
    start, moves = table.start(deal), []
    for state, move, ruling in table.play(start, host_moves=True):
        sent = codec.dump({"state": state, "move": move})
        assert codec.load_move(game, sent["move"]) == move
        answer = client.post(f"/v1/{game}/judge", json=sent).json
        assert codec.load_state(game, answer["state"]) == ruling.state
        assert codec.dump(ruling) == answer
        assert codec.dump(ruling.events) == answer["events"]
        assert codec.dump(table.game.legal_moves(ruling.state)) == answer["next"]
        moves.append(move)
    answer = client.post(f"/v1/{game}/replay", json=codec.dump({"state": start, "moves": moves}))
    assert codec.dump(table.game.replay(start, moves)) == answer.json


def test_a_move_is_written_without_its_defaults():
    assert codec.dump(skull_king.Bid("Ann", 2)) == {"type": "bid", "player": "Ann", "bid": 2}


def test_a_violation_is_written_with_its_message():
    violation = coup.judge(coup.new(["Ann", "Bo", "Cy"]), coup.Coup("Ann", "Bo")).violation
    written = codec.dump(violation)
    assert (written["code"], written["params"]["cost"]) == ("not-enough-coins", 7)
    assert written["message"] == violation.message


def test_a_trick_a_score_and_a_sheet_are_written_as_their_routes_do(client):
    def post(route, **body):
        return client.post(f"/v1/skull-king/{route}", json=body).json

    trick = codec.dump(skull_king.trick_result(["green-14", "pirate"]))
    assert trick["bonus"] == 10
    assert trick.items() <= post("trick", cards=["green-14", "pirate"]).items()
    lines = [{"name": "Ann", "bid": 1, "won": 1}, {"name": "Bo", "bid": 1, "won": 1}]
    entries = tuple(skull_king.Entry(**line) for line in lines)
    score = codec.dump(skull_king.score_round(1, entries))
    assert score["warnings"]
    assert score == post("score", cards_dealt=1, players=lines)
    sheet = skull_king.score_sheet([skull_king.Round(players=entries)])
    assert codec.dump(sheet) == post("sheet", rounds=[{"players": lines}])


def test_a_tuple_is_read_as_a_list():
    state = codec.load_state("coup", {"players": ({"name": "Ann"}, {"name": "Bo"})})
    assert state.turn == "Ann"


@pytest.mark.parametrize(
    ("load", "data", "pointer", "cause"),
    [
        (codec.load_state, {"players": [{"name": "A"}, {"name": 1}]}, "/players/1/name", "string"),
        (codec.load_state, EXAMPLES["/v1/coup/judge"], "/state", "no field"),
        (codec.load_state, '{"players": []}', "", "Expected an object"),
        (codec.load_state, {"players": {"Ann", "Bo"}}, "", "not a JSON value"),
        (codec.load_move, {"type": "bid", "player": "Ann", "bid": 1}, "/type", '"income"'),
        (codec.load_move, {"type": "steal", "player": "Ann"}, "/target", "required"),
        (codec.load_move, None, "", "null"),
        (codec.load_move, coup.Tax("Ann"), "", "not a JSON value"),
    ],
)
def test_what_the_api_refuses_is_an_invalid_request(load, data, pointer, cause):
    with pytest.raises(coup.InvalidRequest) as caught:
        load("coup", data)
    assert caught.value.pointer == pointer
    assert cause in caught.value.message


def test_an_impossible_state_is_told_apart():
    with pytest.raises(coup.ImpossibleState) as caught:
        codec.load_state("coup", {"players": [{"name": "Ann"}, {"name": "Ann"}]})
    assert caught.value.pointer == "/players/1/name"


def test_a_misspelt_game_gets_a_hint():
    with pytest.raises(coup.InvalidRequest, match='Did you mean "skull-king"'):
        codec.load_state("skull_king", {})


def test_what_is_not_ours_is_not_written():
    with pytest.raises(TypeError, match="set"):
        codec.dump({"Ann"})
