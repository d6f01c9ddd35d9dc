"""Which violation is given, and moves that are not moves at all."""

import pytest

from referee.coup import (
    Block,
    Challenge,
    Convert,
    Coup,
    Embezzle,
    Exchange,
    ForeignAid,
    Income,
    InvalidRequest,
    Keep,
    Lose,
    Pass,
    Prove,
    Show,
    Steal,
    Tax,
    Verdict,
    judge,
)
from referee.coup.game import GAME
from tests.coup.tables import (
    ALL_PASS,
    after,
    ann,
    bo,
    code_for,
    cy,
    only,
    refused,
    ruling_on,
    seat,
    table,
)

OUT = cy("", "duke duke", coins=0)
TAXED = after(table(OUT, seat("Di")), Tax("Ann"))
AID = after(table(seat("Di"), reformation=True), ForeignAid("Ann"), Pass("Bo"))
CHOOSING = after(table(), Exchange("Ann"), ALL_PASS)
NO_DUKE_LEFT = after(table(ann(coins=7), OUT), Coup("Ann", "Bo"))


def test_a_stranger_is_told_who_plays():
    refused(table(), Income("Zed"), "unknown-player", player="Zed", players=("Ann", "Bo", "Cy"))
    assert code_for(TAXED, Pass("Zed")) == "unknown-player"
    assert code_for(TAXED, Pass("")) == "unknown-player"


@pytest.mark.parametrize(
    ("state", "move", "first", "also"),
    [
        (only(ann(), OUT), Income("Zed"), "game-over", "unknown-player"),
        (only(ann(), OUT), Income("Cy"), "game-over", "player-eliminated"),
        (TAXED, Challenge("Zed", 7), "unknown-player", "stale-move"),
        (TAXED, Challenge("Cy", 7), "player-eliminated", "stale-move"),
        (TAXED, Block("Bo", "duke", 7), "stale-move", "wrong-phase"),
        (table(), Show("Bo", "duke"), "wrong-phase", "not-your-turn"),
        (TAXED, Block("Ann", "duke"), "wrong-phase", "own-claim"),
        (table(), Embezzle("Bo"), "not-your-turn", "not-in-this-variant"),
        (AID, Block("Bo", "inquisitor"), "already-passed", "not-in-this-variant"),
        (AID, Block("Cy", "inquisitor"), "not-in-this-variant", "same-faction"),
        (table(ann(coins=10)), Embezzle("Ann"), "not-in-this-variant", "must-coup"),
        (table(ann(coins=10)), Steal("Ann", "Ann"), "must-coup", "invalid-target"),
        (table(), Coup("Ann", "Ann"), "not-enough-coins", "invalid-target"),
        (table(OUT, reformation=True), Steal("Ann", "Cy"), "invalid-target", "same-faction"),
        (AID, Block("Cy", "captain"), "same-faction", "cannot-block"),
        (CHOOSING, Keep("Ann", ("inquisitor",)), "not-in-this-variant", "wrong-card-count"),
        (CHOOSING, Keep("Ann", ("captain",) * 3), "wrong-card-count", "card-not-in-hand"),
        (NO_DUKE_LEFT, Lose("Bo", "duke"), "card-not-in-hand", "card-not-available"),
    ],
)
def test_of_two_violations_the_one_that_the_catalogue_lists_first_is_given(
    state, move, first, also
):
    assert code_for(state, move) == first
    order = [code.code for code in GAME.codes if code.rule.id != "step"]
    assert order.index(first) < order.index(also)


def test_each_cause_of_a_code_has_its_own_reason():
    state = table(bo(coins=0), OUT, reformation=True, steal_from_empty=False)
    moves = [
        *(Steal("Ann", target) for target in ("Ann", "Bo", "Cy", "Zed")),
        Convert("Ann", "Ann"),
    ]
    violations = [judge(state, move).violation for move in moves]
    assert {violation.code for violation in violations} == {"invalid-target"}
    assert [violation.reason for violation in violations] == [
        "target-is-self",
        "nothing-to-steal",
        "target-is-out",
        "target-not-at-the-table",
        "converts-self",
    ]


@pytest.mark.parametrize(
    "move",
    [Prove("Ann"), Lose("Ann", "duke"), Keep("Ann", ()), Verdict("Ann", True), Challenge("Ann")],
)
def test_a_choice_that_no_one_asked_for(move):
    params = {"player": "Ann", "move": move.type, "phase": "action", "awaited": ["Ann"]}
    assert "waiting for Ann to take an action" in refused(table(), move, "wrong-phase", **params)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (Challenge("Bo"), "can be challenged, straight after it is made."),
        (Block("Bo", "duke"), "a steal or an assassination can be blocked, after any challenge."),
        (Pass("Bo"), "Bo cannot pass now."),
    ],
)
def test_a_challenge_or_block_out_of_time_is_told_when_one_can_be_made(move, why):
    params = {"player": "Bo", "move": move.type, "phase": "action", "awaited": ["Ann"]}
    assert why in refused(table(), move, "wrong-phase", **params)


def test_a_name_is_never_read_as_a_template():
    state = only(seat("{player}"), seat("{0!r}"))
    message = judge(state, Income("{0!r}")).violation.message
    assert message == "It is {player}'s turn, not {0!r}'s."
    assert ruling_on(state, Income("{player}")).events[0].message == "{player} takes income."


@pytest.mark.parametrize(
    ("state", "move", "pointer"),
    [
        (table(), {"type": "income"}, ""),
        (table(), Steal("Ann", None), "/target"),
        (after(table(ann(coins=7), bo("? ?")), Coup("Ann", "Bo")), Lose("Bo", None), "/card"),
    ],
)
def test_a_malformed_move_is_an_error(state, move, pointer):
    with pytest.raises(InvalidRequest) as error:
        judge(state, move)
    assert error.value.pointer == pointer
    assert error.value.message.endswith(".")


def test_every_codes_rule_is_in_the_catalogue():
    ids = [rule.id for rule in GAME.rules]
    assert len(set(ids)) == len(ids)
    assert {code.rule.id for code in GAME.codes} <= set(ids)


def test_the_catalogue_names_the_option_that_adds_a_card():
    base = dict.fromkeys(["duke", "assassin", "captain", "ambassador", "contessa"])
    assert GAME.cards == {**base, "inquisitor": "inquisitor"}


def test_the_rules_route_gives_the_table_of_actions_and_the_decks(client):
    rules = client.get("/v1/coup/rules").json
    rows = {(row.pop("name"), row.pop("option")): row for row in rules["actions"]}
    assert rows["assassinate", None] == {
        "title": "Assassination",
        "claim": "assassin",
        "claims_none": False,
        "cost": 3,
        "own_cost": None,
        "gain": 0,
        "needs_target": True,
        "blocked_by": ["contessa"],
    }
    assert rows["steal", "inquisitor"]["blocked_by"] == ["captain", "inquisitor"]
    assert rows["embezzle", "reformation"]["claims_none"]
    assert rules["cards"][0] == {"name": "duke", "title": "Duke", "option": None, "copies": 3}
    assert {"players": 7, "copies": 4} in rules["decks"]
    assert {"rule": "examine", "option": "inquisitor"} in rules["optional_rules"]
