"""Which violation is given, and moves that are not moves at all."""

import pytest

from referee.coup import (
    Block,
    Challenge,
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


def test_a_stranger_is_told_who_plays():
    refused(table(), Income("Zed"), "unknown-player", player="Zed", players=("Ann", "Bo", "Cy"))
    assert code_for(TAXED, Pass("Zed")) == "unknown-player"
    assert code_for(TAXED, Pass("")) == "unknown-player"


@pytest.mark.parametrize(
    ("state", "move", "first"),
    [
        (TAXED, Challenge("Cy", 7), "player-eliminated"),
        (TAXED, Block("Bo", "duke", 7), "stale-move"),
        (TAXED, Income("Bo"), "wrong-phase"),
        (table(), Show("Bo", "duke"), "wrong-phase"),
        (table(), Embezzle("Bo"), "not-your-turn"),
        (AID, Block("Bo", "inquisitor"), "already-passed"),
        (AID, Block("Cy", "inquisitor"), "not-in-this-variant"),
        (table(ann(coins=10)), Embezzle("Ann"), "not-in-this-variant"),
        (table(ann(coins=10)), Steal("Ann", "Ann"), "must-coup"),
        (table(), Coup("Ann", "Ann"), "not-enough-coins"),
        (table(OUT, reformation=True), Steal("Ann", "Cy"), "invalid-target"),
        (AID, Block("Cy", "captain"), "same-faction"),
        (CHOOSING, Keep("Ann", ("inquisitor",)), "not-in-this-variant"),
        (CHOOSING, Keep("Ann", ("captain",) * 3), "wrong-card-count"),
    ],
)
def test_of_several_violations_the_first_is_given(state, move, first):
    assert code_for(state, move) == first


@pytest.mark.parametrize(
    "move",
    [Prove("Ann"), Lose("Ann", "duke"), Keep("Ann", ()), Verdict("Ann", True), Challenge("Ann")],
)
def test_a_choice_that_no_one_asked_for(move):
    params = {"player": "Ann", "move": move.type, "phase": "action", "awaited": ["Ann"]}
    assert "waits for Ann to take an action" in refused(table(), move, "wrong-phase", **params)


@pytest.mark.parametrize(
    ("move", "ending"),
    [
        (Challenge("Bo"), "can be challenged, straight after it is made."),
        (Block("Bo", "duke"), "a steal or an assassination can be blocked, after any challenge."),
        (Pass("Bo"), "the game waits for Ann to take an action."),
    ],
)
def test_a_challenge_or_block_out_of_time_is_told_when_one_can_be_made(move, ending):
    params = {"player": "Bo", "move": move.type, "phase": "action", "awaited": ["Ann"]}
    assert refused(table(), move, "wrong-phase", **params).endswith(ending)


def test_a_name_is_never_read_as_a_template():
    state = only(seat("{player}"), seat("{0!r}"))
    message = judge(state, Income("{0!r}")).violation.message
    assert message == "It is not {0!r}'s turn: {player} is to take an action."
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
