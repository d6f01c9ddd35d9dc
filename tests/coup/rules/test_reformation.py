"""Reformation: sides, conversion and embezzlement."""

import pytest

from referee.coup import (
    Assassinate,
    Block,
    Challenge,
    Convert,
    Coup,
    Embezzle,
    Examine,
    ForeignAid,
    Lose,
    Options,
    Pass,
    Prove,
    Steal,
    Tax,
    new,
)
from referee.coup.events import (
    ActionDeclared,
    CardsReplaced,
    ClaimProved,
    CoinsTaken,
    Converted,
    TurnStarted,
)
from referee.coup.ruling import ChallengeResult
from tests.coup.tables import (
    ALL_PASS,
    after,
    ann,
    bo,
    code_for,
    coins,
    offered,
    refused,
    ruling_on,
    table,
    waiting,
)

# By default Ann and Cy are loyalists, and Bo is a reformist.
START = table(ann(coins=7), reformation=True, inquisitor=True)
HOSTILE = [Coup, Assassinate, Steal, Examine]


def sides(state):
    return [player.allegiance for player in state.players]


def test_sides_alternate_unless_given():
    state = new(["Ann", "Bo", "Cy", "Di"], Options(reformation=True))
    assert sides(state) == ["loyalist", "reformist", "loyalist", "reformist"]
    state = table(ann(allegiance="reformist"), reformation=True)
    assert sides(state) == ["reformist", "reformist", "loyalist"]


@pytest.mark.parametrize("move", [Convert("Ann"), Embezzle("Ann")])
def test_its_actions_need_the_option(move):
    params = {"player": "Ann", "action": move.type, "option": "reformation"}
    refused(table(), move, "not-in-this-variant", **params)


def test_the_actions_that_it_adds_and_removes():
    base, reformed = offered(table()), offered(table(reformation=True))
    converts = {Convert("Ann"), Convert("Ann", "Bo"), Convert("Ann", "Cy")}
    assert reformed - base == {*converts, Embezzle("Ann")}
    assert base - reformed == {Steal("Ann", "Cy")}


@pytest.mark.parametrize("action", HOSTILE)
def test_no_one_attacks_their_own_side(action):
    params = {"action": action.type, "target": "Cy", "allegiance": "loyalist"}
    refused(START, action("Ann", "Cy"), "same-faction", player="Ann", **params)
    assert code_for(START, action("Ann", "Bo")) is None


@pytest.mark.parametrize("action", HOSTILE)
@pytest.mark.parametrize("other", [bo(allegiance="loyalist"), bo("", "duke duke", coins=0)])
def test_one_side_alone_turns_on_itself(action, other):
    state = table(ann(coins=7), other, reformation=True, inquisitor=True)
    assert after(state, action("Ann", "Cy")).pending.target == "Cy"


@pytest.mark.parametrize("move", [Block("Cy", "duke"), Pass("Cy")])
def test_no_one_blocks_their_own_sides_foreign_aid(move):
    state = after(START, ForeignAid("Ann"))
    assert waiting(state) == ("block", "Bo")
    params = {"action": "foreign-aid", "target": "Ann", "allegiance": "loyalist"}
    refused(state, move, "same-faction", player="Cy", **params)


def test_on_one_side_everyone_may_block_foreign_aid():
    state = after(table(bo(allegiance="loyalist"), reformation=True), ForeignAid("Ann"))
    assert waiting(state) == ("block", "Bo", "Cy")


def test_anyone_may_challenge_anyone():
    assert waiting(after(START, Tax("Ann"))) == ("challenge", "Bo", "Cy")
    state = after(START, ForeignAid("Ann"), Block("Bo", "duke"))
    assert waiting(state) == ("challenge-block", "Ann", "Cy")


@pytest.mark.parametrize(
    ("target", "cost", "converted", "expected"),
    [
        (None, 1, Converted("Ann", "reformist"), ["reformist", "reformist", "loyalist"]),
        ("Bo", 2, Converted("Bo", "loyalist"), ["loyalist", "loyalist", "loyalist"]),
        ("Cy", 2, Converted("Cy", "reformist"), ["loyalist", "reformist", "reformist"]),
    ],
)
def test_converting_pays_the_reserve_and_is_over_at_once(target, cost, converted, expected):
    move = Convert("Ann", target)
    ruling = ruling_on(table(ann(coins=cost), reformation=True, reserve=4), move)
    state = ruling.state
    assert (sides(state), coins(state), state.reserve) == (expected, [0, 2, 2], 4 + cost)
    declared = ActionDeclared("Ann", "convert", target, None, cost)
    assert ruling.events == [declared, converted, TurnStarted("Bo")]
    params = {"player": "Ann", "action": "convert", "coins": cost - 1, "cost": cost}
    refused(table(ann(coins=cost - 1), reformation=True), move, "not-enough-coins", **params)


@pytest.mark.parametrize(("target", "has"), [("Ann", 1), ("Zed", 2)])
def test_a_conversions_target_is_another_player(target, has):
    state = table(ann(coins=has), reformation=True)
    assert code_for(state, Convert("Ann", target)) == "invalid-target"


def test_a_player_who_names_themselves_is_told_how_to_change_sides():
    params = {"player": "Ann", "target": "Ann"}
    move = Convert("Ann", "Ann")
    message = refused(START, move, "invalid-target", action="convert", **params)
    assert message.endswith("another player, or no one in order to change sides.")
    message = refused(START, Steal("Ann", "Ann"), "invalid-target", action="steal", **params)
    assert message == "Ann must aim the steal at another player."


def embezzling(cards, **more):
    return after(table(ann(cards), **{"reformation": True, "reserve": 5, **more}), Embezzle("Ann"))


@pytest.mark.parametrize("reserve", [0, 5])
def test_embezzling_takes_the_whole_reserve(reserve):
    ruling = ruling_on(embezzling("duke duke", reserve=reserve), ALL_PASS)
    assert (coins(ruling.state), ruling.state.reserve) == ([2 + reserve, 2, 2], 0)
    assert ruling.events[2:] == [CoinsTaken("Ann", reserve, "reserve"), TurnStarted("Bo")]


@pytest.mark.parametrize("cards", ["duke assassin", "? duke"])
def test_an_embezzler_with_a_duke_is_caught(cards):
    ruling = ruling_on(embezzling(cards), Challenge("Bo"))
    assert ruling.challenge == ChallengeResult("Ann", "Bo", "duke", "challenge-won", "Ann")
    state = after(ruling.state, Lose("Ann", "duke"))
    assert (coins(state), state.reserve, state.turn) == ([2, 2, 2], 5, "Bo")


@pytest.mark.parametrize("cards", ["contessa assassin", "assassin contessa"])
def test_an_honest_embezzler_shows_and_replaces_the_whole_hand(cards):
    ruling = ruling_on(embezzling(cards), Challenge("Bo"))
    proof = ClaimProved("Ann", ("assassin", "contessa"), lacks="duke")
    assert ruling.events[1:3] == [proof, CardsReplaced("Ann", 2)]
    assert (ruling.state.players[0].cards, ruling.unverified) == ((None, None), [])
    state = after(ruling.state, Lose("Bo", "captain"))
    assert (coins(state), state.reserve) == ([7, 2, 2], 0)


def test_a_face_up_duke_does_not_count_against_an_embezzler():
    state = table(ann("assassin", "duke"), reformation=True)
    ruling = ruling_on(state, Embezzle("Ann"), Challenge("Bo"))
    assert (ruling.challenge.loser, ruling.state.players[0].cards) == ("Bo", (None,))


def test_a_hand_with_a_duke_is_no_proof():
    state = after(embezzling("assassin duke", auto_reveal=False), Challenge("Bo"))
    refused(state, Prove("Ann"), "card-not-in-hand", player="Ann", card="duke")


def test_an_unknown_card_is_taken_not_to_be_a_duke():
    ruling = ruling_on(embezzling("? assassin"), Challenge("Bo"), Prove("Ann"))
    assert ruling.events[0] == ClaimProved("Ann", ("assassin", None), lacks="duke")
    assert ruling.unverified == ["embezzle"]
