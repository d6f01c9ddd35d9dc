"""Where readers of the rulebooks differ."""

import pytest

from referee.skull_king import (
    Graybeard,
    ImpossibleState,
    InvalidRequest,
    Options,
    Plank,
    Play,
    judge,
    playable,
    trick_result,
)
from tests.skull_king.tables import ANY, after, cards, fault, offered, ruling_on, table, waiting

PACK = Options(expansion=True, white_whale=True)


@pytest.mark.parametrize(
    ("follower", "second", "third"), [("last-leader", "Bo", "Ann"), ("round-leader", "Ann", "Bo")]
)
def test_who_follows_graybeard(follower, second, third):
    state = table(4, ANY, ANY, graybeard=True, graybeard_follower=follower)
    state = after(state, "Ann green-1, Graybeard green-2, Bo green-3")
    state = after(state, "Bo green-4, Graybeard green-9, Ann green-5, Graybeard yellow-9")
    assert waiting(state) == ("play", second)
    # Only the one who played second has shown that they lack yellow.
    state = after(state, f"{second} purple-1, {third} yellow-1, Graybeard black-1")
    assert judge(state, Play(second, "yellow-2")).violation.code == "revoke"


def test_a_state_cannot_name_another_follower_than_the_rounds_leader():
    given = {"graybeard_follower": "round-leader", "leader": "Graybeard", "tricks_played": 1}
    state = table(3, ANY, ANY, graybeard=True, **given)
    wrong = vars(state) | {"graybeard": Graybeard(follower="Bo")}
    del wrong["table"]
    assert state.graybeard.follower == "Ann"
    assert fault(lambda: type(state)(**wrong)) == (ImpossibleState, "/graybeard/follower")


def test_with_the_option_the_tigress_is_one_of_the_planks_choices():
    state = table(1, "tigress", "pirate", "plank", walk_the_plank=True, plank_takes_tigress=True)
    state = after(state, "Ann tigress-pirate, Bo pirate, Cy plank")
    assert offered(state) == {Plank("Cy", 0), Plank("Cy", 1)}
    assert ruling_on(state, Plank("Cy", 0)).trick.winner == "Bo"


def test_a_plain_wild_15_on_a_black_lead_is_played_and_stored_as_green():
    state = table(1, "black-1", "wild-15", "escape", expansion=True)
    played = after(state, "Ann black-1, Bo wild-15")
    assert played.trick == ("black-1", "wild-15-green")
    assert table(1, "", "", "escape", expansion=True, trick="black-1 wild-15") == played
    assert playable(["black-2", "green-1"], cards("black-1 wild-15"), PACK).playable == ["black-2"]
    whale = trick_result(cards("escape black-1 wild-15 white-whale"), None, PACK)
    assert whale.winning_card == "wild-15-green"


@pytest.mark.parametrize("before", ["", "green-1", "pirate black-1", "green-1 black-1"])
def test_on_any_other_lead_it_must_be_declared(client, before):
    trick = (*cards(before), "wild-15")
    pointer = f"/cards/{len(trick) - 1}"
    assert fault(lambda: trick_result(trick, None, PACK)) == (InvalidRequest, pointer)
    body = {"cards": trick, "options": {"expansion": True}}
    answer = client.post("/v1/skull-king/trick", json=body)
    assert (answer.status_code, answer.json["errors"][0]["pointer"]) == (422, pointer)


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("trick", {"cards": ["escape"], "options": {"cannonball": True}}),
        ("new", {"players": list("ABC"), "options": {"graybeard": True}}),
        ("new", {"players": list("ABCDEFGHI")}),
    ],
)
def test_a_conflict_of_options_names_settings_as_a_player_sees_them(client, route, body):
    message = client.post(f"/v1/skull-king/{route}", json=body).json["errors"][0]["message"]
    assert any(title in message for title in ("“Cannonball”", "Graybeard joins", "Expansion Pack"))


def test_a_plain_wild_15_does_not_follow_black():
    state = table(2, "black-1 yellow-1", "wild-15 black-2", expansion=True)
    ruling = judge(after(state, "Ann black-1"), Play("Bo", "wild-15"))
    assert ruling.violation.code == "must-follow-suit"
