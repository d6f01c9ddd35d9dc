"""The JavaScript engines in examples/ pass their selections, and a bug in one does not."""

import pytest

from tests.conformance.programs import (
    COUP_EXAMPLE,
    EXAMPLE,
    ITS_SELECTION,
    needs_node,
    node,
    planted,
)

pytestmark = needs_node

# A bug's name, the rule that it breaks, and the text that it replaces with what.
BUGS = [
    ("black is no trump", "trump-wins", "return 200 + numberOf(card);", "{}"),
    ("any suit can win", "lead-suit-wins", "suitOf(card) === lead ? 100", "suitOf(card) ? 100"),
    ("the last of equals wins", "pirate-wins", "strengths.indexOf", "strengths.lastIndexOf"),
    ("a pirate beats the King", "skull-king-wins", "return 400;", "return 250;"),
    ("later pirates are captured", "bonuses", "cards.slice(0, king).filter", "cards.filter"),
    ("a missed zero costs by the trick", "zero-bid", "? -10 * dealt", "? -10 * won"),
    ("a miss keeps its bonus", "classic-scoring", "(bid - won);", "(bid - won) + collected;"),
]
each_bug = pytest.mark.parametrize(
    ("rule", "right", "wrong"), [bug[1:] for bug in BUGS], ids=[bug[0] for bug in BUGS]
)


@pytest.fixture
def conform(referee):
    return lambda command, *more: referee(
        "conform", "--command", command, "--game", "skull-king", *ITS_SELECTION, *more
    )


def test_it_passes_its_selection_and_random_cases(conform):
    result = conform(node(EXAMPLE / "adapter.mjs"), "--random", 400, "--json")
    assert (result.code, result.json["failures"]) == (0, [])
    assert result.json["agreed"] == result.json["cases"] > 420
    assert result.json["random"] == 400


@pytest.mark.slow
@each_bug
def test_both_kinds_of_case_catch_a_bug_and_name_its_rule(conform, tmp_path, rule, right, wrong):
    result = conform(planted(tmp_path, right, wrong), "--random", 300, "--json")
    assert result.code == 1
    failed = [failure["case"] for failure in result.json["failures"]]
    assert rule in {case["rule"] for case in failed if "-random-" not in case["id"]}
    assert rule in {case["rule"] for case in failed if "-random-" in case["id"]}


@pytest.mark.slow
def test_a_bug_that_no_case_has_is_found_and_shrunk(conform, tmp_path):
    """It shows only with the yellow 11, which is taken for a pirate."""
    command = planted(tmp_path, "if (isPirate(card))", 'if (isPirate(card) || card == "yellow-11")')
    assert conform(command).code == 0
    result = conform(command, "--random", 1000, "--json")
    tricks = [failure["case"]["request"] for failure in result.json["failures"]]
    assert all("yellow-11" in trick["cards"] for trick in tricks)
    assert max(len(trick["cards"]) for trick in tricks) > 2
    smallest = {}
    for failure in sorted(
        result.json["failures"], key=lambda each: len(str(each["case"]["request"]))
    ):
        smallest.setdefault(failure["case"]["rule"], failure["case"]["request"])
    assert {(*trick, len(trick["cards"])) for trick in smallest.values()} == {("cards", 2)}


def test_the_routes_that_it_lacks_are_skipped(referee):
    result = referee("conform", "--command", node(EXAMPLE / "adapter.mjs"), "--supports", "")
    assert result.code == 0
    assert "Skipped, since the engine answered 501: " in result.out


def test_an_exception_fails_its_case_and_the_run_goes_on(referee):
    """The Coup engine throws on an action that it does not have."""
    command = node(COUP_EXAMPLE / "adapter.mjs")
    result = referee("conform", "--command", command, "--route=turn", "--supports=inquisitor")
    assert result.code == 1
    assert 'got 500\n  The answer: {"error":"TypeError: ' in result.out


TURNS = ("--route", "turn", "--supports", "")
# Ways to differ from us where the rulebook lets an engine.
LIBERTIES = {
    "loses its last card": ("player.cards.shift()", "player.cards.pop()"),
    "robs no one of nothing": (
        "if (challenger) {",
        'demand(action.type !== "steal" || target.coins); if (challenger) {',
    ),
    "lets a target challenge or block": (
        "if (block) {",
        "if (block) { demand(block.player !== challenger);",
    ),
    "takes a player's coins as they go out": (
        "player.cards.shift()",
        "{ player.cards.shift(); if (!isIn(player)) player.coins = 0; }",
    ),
    "stops as the game is won": (
        "actor.coins += gain;",
        "if (!winner(players)) actor.coins += gain;",
    ),
}


def test_the_coup_engine_passes_its_selection_and_random_turns(referee):
    command = node(COUP_EXAMPLE / "adapter.mjs")
    result = referee("conform", "--command", command, *TURNS, "--random", 300, "--json")
    assert (result.code, result.json["random"]) == (0, 300)
    assert result.json["agreed"] == result.json["cases"] > 400


@pytest.mark.slow
@pytest.mark.parametrize("change", LIBERTIES.values(), ids=LIBERTIES)
def test_differing_where_the_rulebook_is_silent_fails_only_our_rulings(referee, tmp_path, change):
    command = ["conform", "--command", planted(tmp_path, *change, COUP_EXAMPLE), *TURNS]
    result = referee(*command, "--random", 1500)
    assert result.code == 0, result.out
    assert referee(*command, "--supports", "our-rulings").code == 1


@pytest.mark.slow
def test_a_rule_in_the_known_failures_covers_its_random_cases(referee, tmp_path):
    command = planted(tmp_path, "actor.coins < 10", "true", COUP_EXAMPLE)
    (file := tmp_path / "known").write_text("rule:forced-coup\nrule:tax\nrule:taxes")
    flags = [*TURNS, "--random", 200, "--known-failures", file, "--json"]
    result = referee("conform", "--command", command, *flags)
    assert result.code == 0, result.json["failures"]
    assert {"-random-" in id for id in result.json["known_failures"]} == {True, False}
    assert (result.json["fixed"], result.json["unknown_ids"]) == (["rule:tax"], ["rule:taxes"])
